{# The days that an incremental tally makes again, to pick up late labels.

   Whole days are replaced. A key with the segment or the labels in it would keep stale rows: NULL
   matches nothing, and a late label moves a row from one cell to another. #}
{% macro recent_rows(rows) %}
    select * from {{ rows }}
    {% if is_incremental() %}
    where scored_on >= (
        select coalesce(max(scored_on) - {{ var('lookback_days') }}, date '0001-01-01') from {{ this }}
    )
    {% endif %}
{% endmacro %}
