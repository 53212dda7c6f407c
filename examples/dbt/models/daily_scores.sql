{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='scored_on') }}

with recent as (
    {{ recent_rows(ref('labelled')) }}
),

tally as (
    {{ cm_sql.score_tally('recent', 'label', 'score', by=['scored_on', 'plan']) }}
)

select * from tally
