{# A class that a challenger has ruined. Of the class's rows that just one model gets right, a sign test asks whether
   that model is the baseline more often than not. An average can hide a small class, and a test of the average is weak
   on a few rows. #}

{# The normal deviate, from the weight that is `lost` and `gained`. `squares` are their squared weights or, if that is
   more, the squares of each cluster's net loss. #}
{% macro sign_test(lost, gained, squares) -%}
    {%- set changed = 'nullif(' ~ lost ~ ' + ' ~ gained ~ ', 0)' %}
    {%- set share_lost %}({{ lost }} / {{ changed }}){% endset %}
    {%- set size %}(power({{ changed }}, 2) / {{ squares }}){% endset -%}
    coalesce({{ cm_sql.limit_z(share_lost, size, '0.5') }}, 0)
{%- endmacro %}


{# The sums of the joint cells that binary_ruin needs. #}
{% macro changes_by_label() %}
    {% set sums = [] %}
    {% for label, lost, gained in [('pos', 'tp_fn', 'fn_tp'), ('neg', 'tn_fp', 'fp_tn')] %}{% do sums.extend([
        {'name': label ~ '_lost', 'sql': lost},
        {'name': label ~ '_gained', 'sql': gained},
        {'name': label ~ '_changed_sq', 'sql': lost ~ '_sq + ' ~ gained ~ '_sq'},
        {'name': label ~ '_net_sq', 'sql': 'power(' ~ lost ~ ' - ' ~ gained ~ ', 2)'},
    ]) %}{% endfor %}
    {% do return(sums) %}
{% endmacro %}


{# For a select list: the greater deviate of the two classes that the metric sees (ruin_z). #}
{% macro binary_ruin(call) -%}
    greatest(0
    {%- for label in ['pos', 'neg'] %}
        {%- set squares = label ~ '_changed_sq' %},
            sees_{{ label }} * {{ cm_sql.sign_test(label ~ '_lost', label ~ '_gained',
                'greatest(' ~ squares ~ ', ' ~ label ~ '_net_sq)' if call.cluster else squares) }}
    {%- endfor %}) as ruin_z,
        sign(pos_lost + pos_gained) + sign(neg_lost + neg_gained) as sign_tests,
        sees_pos + sees_neg = 1 and has_fixed_rows = 1 as is_of_one_class
{%- endmacro %}


{# cm_ruins: cm_cell_slopes with each segment's surest ruin_z, its ruined_class and that class's recall by each model.
   Only a class whose recall falls by more than `margin` counts, as any two models trade a little between classes. #}
{% macro class_ruin(call, margin) -%}
{%- set class, inner = cm_sql.over_segment(call, ', actual_class'), cm_sql.by_cluster(call) %}
{%- set surest_first = ' order by class_z desc, ' ~ cm_sql.bytewise('actual_class') ~ ' asc nulls last' %}
{%- set surest = cm_sql.over_segment(call, surest_first) %}
{%- set squares = 'greatest(class_sq, cluster_sq)' if call.cluster else 'class_sq' %}
{%- call cm_sql.step('cm_class_changes', 'What the challenger loses and gains in each class.', reused=true) %}
    select *, sum(w) {{ class }} as class_w, sum(w * baseline_hit) {{ class }} as class_right,
        sum(w * is_changed * baseline_hit) {{ class }} as lost,
        sum(w * is_changed * (1 - baseline_hit)) {{ class }} as gained,
        sum(w_sq * is_changed) {{ class }} as class_sq
    {%- if call.cluster %},
        sum(net * cluster_net) {{ class }} as cluster_sq
    from (
        select *, sum(net) {{ cm_sql.over_segment(inner, ', actual_class') }} as cluster_net
        from (select *, w * is_changed * (2 * baseline_hit - 1) as net from cm_cell_slopes) as cm_nets
    ) as cm_cluster_nets
    {%- else %}
    from cm_cell_slopes
    {%- endif %}
{%- endcall %}

{%- call cm_sql.step('cm_ruins', 'The class of each segment that is most surely ruined.', reused=true) %}
    select *, first_value(class_z) {{ surest }} as ruin_z, first_value(actual_class) {{ surest }} as ruined_class,
        first_value(class_right / nullif(class_w, 0)) {{ surest }} as recall_before,
        first_value((class_right - lost + gained) / nullif(class_w, 0)) {{ surest }} as recall_after,
        round(sum(w * is_changed / nullif(lost + gained, 0)) {{ cm_sql.over_segment(call) }}) as sign_tests
    from (
        select *,
            case when lost - gained > {{ margin }} * class_w
                then {{ cm_sql.sign_test('lost', 'gained', squares) }} else 0 end as class_z
        from cm_class_changes
    ) as cm_tested
{%- endcall %}
{%- endmacro %}


{% macro ruin_columns() %}
    {% do return(['ruin_z', 'ruined_class', 'recall_before', 'recall_after', 'sign_tests']) %}
{% endmacro %}
