{# Each row's own place in the order of a score, which clusters and pairs of models need. #}

{# cm_ids, and cm_places: cm_scored with pos_total and neg_total and, if there are ranking `metrics`, for each score the
   weight of the positives and of the negatives above the row's (<role>_pos_above) and at it (<role>_pos_tied). #}
{% macro default__score_places(call, inputs, metrics) -%}
{{ cm_sql.numbered_rows(call, inputs, true) }}

{%- call cm_sql.step('cm_places', "The weight above each row's score, and at it.", reused=true) %}
    select *
        {%- for score in inputs.scores if metrics %}
        {%- set downward = 'partition by id order by ' ~ score.role ~ '_score desc' %}
        {%- for class, weight in {'pos': 'w else 0', 'neg': '0 else w'}.items() %}
        {%- set sum = 'sum(case when actual then ' ~ weight ~ ' end)' %}
        {%- set tied = sum ~ ' over (' ~ downward ~ ' range between current row and current row)' %},
        {{ tied }} as {{ score.role }}_{{ class }}_tied,
        {{ sum }} over ({{ downward }}) - {{ tied }} as {{ score.role }}_{{ class }}_above
        {%- endfor %}
        {%- endfor %}
    from cm_scored join (
        select {{ cm_sql.short_side() }}id, pos as pos_total, neg as neg_total from cm_ids
    ) as cm_totals using (id)
{%- endcall %}
{%- endmacro %}
