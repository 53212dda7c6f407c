{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='scored_on') }}

with recent as (
    {{ recent_rows(ref('labelled')) }}
),

tally as (
    {{ cm_sql.confusion_matrix('recent', 'label', 'prediction', by=['scored_on', 'plan']) }}
)

select * from tally
