{{ config(materialized='view') }}

-- Stands in for your table of outcomes. Those of the last two days have yet to arrive.
select id, label from {{ ref('sample') }} where scored_on < date '2026-01-29'
