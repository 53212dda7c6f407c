{{ config(materialized='view') }}

-- Stands in for the table that your model writes to.
select id, scored_on, plan, score, prediction, new_prediction from {{ ref('sample') }}
