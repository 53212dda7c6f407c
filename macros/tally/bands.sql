{# Segments that are periods of a time, or ranges of a number. #}

{# The call, with a source that has each band as cm_band_<place>. #}
{% macro with_bands(call) %}
    {% set ranged, timed = [], [] %}
    {% for segment in call.by %}
        {% if segment.edges %}{% do ranged.append(dict(segment, role='a banded column')) %}{% endif %}
        {% if segment.has_period %}{% do timed.append(segment) %}{% endif %}
    {% endfor %}
    {% set relation -%}
        {%- if call.bands %}(

-- The bands.
    select *
        {%- for segment in ranged %},
        case{% for edge in segment.edges %}
            when {{ cm_sql.passes_threshold(segment, edge.sql) }} then '[{{ edge.text }}, {{ edge.next }})'{% endfor %}
        end as cm_band_{{ segment.place }}
        {%- endfor %}
        {%- for segment in timed %},
        {{ cm_sql.period_start('cm_' ~ segment.id, segment.every) }} as cm_band_{{ segment.place }}
        {%- endfor %}
    from {% endif %}{{ cm_sql.with_times(call, timed, cm_sql.with_numbers(call, ranged, call.source.relation)) }}
        {%- if call.bands %}
    ) as cm_bands{% endif %}
    {%- endset %}
    {% do return(dict(call, source=dict(call.source, relation=relation))) %}
{% endmacro %}


{# The SQL that reads a segment's value from the source. #}
{% macro segment_value(segment) %}{{ 'cm_band_' ~ segment.place if segment.is_banded else segment.sql }}{% endmacro %}


{# Terms that sort ranges by their lower edge, each before a comma. #}
{% macro range_order(range) -%}
    {{ range }} is null asc, {{ range }} not like '[-inf%' asc,
    {{ cm_sql.try_double('regexp_replace(substr(' ~ range ~ ", 2), ',.*', '')") }} asc,
    {% endmacro %}
