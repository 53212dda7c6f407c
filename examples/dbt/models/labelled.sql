{{ config(materialized='view') }}

-- A left join keeps the predictions that still wait for a label.
select predictions.*, labels.label
from {{ ref('predictions') }} as predictions
left join {{ ref('labels') }} as labels on labels.id = predictions.id
