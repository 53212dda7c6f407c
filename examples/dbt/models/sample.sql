{{ config(materialized='ephemeral') }}

-- The sample has no ids and no dates, so its rows are numbered and dealt out over 30 days.
select *, date '2026-01-01' + cast(id % 30 as int) as scored_on
from (select *, row_number() over () as id from read_csv('{{ var("predictions_file") }}')) as numbered
