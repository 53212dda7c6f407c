-- The DuckDB macros of cm_sql 0.1.0. Generated from macros/ by `make macros`: do not edit.

create or replace macro cm_counts(actual, predicted, positive := null) as 
list_transform([list_transform(list_transform(list_transform(map_entries(histogram(struct_pack(a := actual, p := predicted))), lambda cm_entry: struct_pack(
    n := cast(cm_entry['value'] as bigint),
    labels := list_transform([
        struct_pack(t := case when (regexp_matches(typeof(cm_entry['key']['a']), '^(STRUCT|MAP|UNION|TUPLE|.*]$)')
                or (typeof(cm_entry['key']['a']) in ('JSON', 'VARIANT') and left(cast(cm_entry['key']['a'] as text), 1) in ('[', '{')))
            then error(
                'cm_sql: actual holds ''' || coalesce(substr(cast(cm_entry['key']['a'] as text), 1, 80), 'NULL') || ''','
                || ' but the column ''' || 'actual' || ''' must hold one plain value in each row.'
                || ' [nested_value: ' || coalesce(substr(cast(cm_entry['key']['a'] as text), 1, 80), 'NULL') || ']')
            else trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from cast(cm_entry['key']['a'] as text)) end,
            is_fraction := regexp_matches(typeof(cm_entry['key']['a']), '^(FLOAT|DOUBLE|DECIMAL)')),
        struct_pack(t := case when (regexp_matches(typeof(cm_entry['key']['p']), '^(STRUCT|MAP|UNION|TUPLE|.*]$)')
                or (typeof(cm_entry['key']['p']) in ('JSON', 'VARIANT') and left(cast(cm_entry['key']['p'] as text), 1) in ('[', '{')))
            then error(
                'cm_sql: predicted holds ''' || coalesce(substr(cast(cm_entry['key']['p'] as text), 1, 80), 'NULL') || ''','
                || ' but the column ''' || 'predicted' || ''' must hold one plain value in each row.'
                || ' [nested_value: ' || coalesce(substr(cast(cm_entry['key']['p'] as text), 1, 80), 'NULL') || ']')
            else trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from cast(cm_entry['key']['p'] as text)) end,
            is_fraction := regexp_matches(typeof(cm_entry['key']['p']), '^(FLOAT|DOUBLE|DECIMAL)')),
        struct_pack(t := trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from coalesce(cast(positive as text), '1')), is_fraction := false)
    ], lambda cm_text: case
            when cm_text['t'] in ('', '0', '1') then nullif(cm_text['t'], '')
            when lower(cm_text['t']) = 'true' then '1'
            when lower(cm_text['t']) = 'false' or regexp_matches(cm_text['t'], '^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$') then '0'
            when regexp_matches(cm_text['t'], '^-?[0-9]+([.]0+|,0|,00)$') then regexp_replace(cm_text['t'], '[.,].*', '')
            when regexp_matches(cm_text['t'], '^[-+]?(0|[1-9][0-9]{0,14})([.][0-9]*)?[eE][-+]?[0-9][0-9]?$')
                or regexp_matches(cm_text['t'], '^([+](0|[1-9][0-9]{0,14})([.][0-9]*)?|-?(0|[1-9][0-9]{0,14})[.]|[-+]?[.][0-9]+)$')
                then case when abs(cast(cm_text['t'] as double)) between 1e-6 and 1e19
                    then regexp_replace(cast(cast(cast(cast(cm_text['t'] as double) as text) as decimal(38, 18)) as text), '[.]?0+$', '')
                    else cast(cast(cm_text['t'] as double) as text) end
            when not (cm_text['is_fraction']) then cm_text['t']
            when lower(cm_text['t']) in ('nan', '-nan') then null
            when regexp_matches(cm_text['t'], '[.][0-9]*$') then regexp_replace(cm_text['t'], '0+$', '')
            else cm_text['t']
        end
    )
)), lambda cm_typed: struct_pack(
    n := cm_typed['n'],
    labels := list_transform(cm_typed['labels'], lambda cm_label: struct_pack(
        class := case
            when lower(cm_label) = 'yes' or (lower(cm_label) in ('y', 't') and lower(cm_typed['labels'][3]) in ('1', 'yes')) then '1'
            when lower(cm_label) = 'no' or (lower(cm_label) in ('n', 'f') and lower(cm_typed['labels'][3]) in ('1', 'yes')) then '0'
            else lower(cm_label)
        end, label := cm_label))
)), lambda cm_pair: struct_pack(
    n := cm_pair['n'],
    a := cm_pair['labels'][1]['class'] = cm_pair['labels'][3]['class'],
    p := cm_pair['labels'][2]['class'] = cm_pair['labels'][3]['class'],
    usable := cm_pair['labels'][1]['class'] is not null and cm_pair['labels'][2]['class'] is not null,
    others := list_filter(cm_pair['labels'][1:2], lambda cm_side: cm_side['class'] <> cm_pair['labels'][3]['class'] and cm_side['class'] <> '(not ' || cm_pair['labels'][3]['class'] || ')'
                and (cm_pair['labels'][3]['class'] || cm_side['class']) not in ('1(not yes)', '0(not no)'))
))], lambda cm_cells: if(
    list_transform([struct_pack(first := list_min(flatten(list_transform(cm_cells, lambda cm_cell: cm_cell['others']))), last := list_max(flatten(list_transform(cm_cells, lambda cm_cell: cm_cell['others']))))], lambda cm_other: case
        when positive is not null and if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null) is not null
            then error(
                'cm_sql: expected the positive class ''' || positive || ''' and one other,'
                || ' but the labels include ''' || substr(cm_other['first']['label'], 1, 80) || '''' || 
                coalesce(' and ' || '''' || substr(if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null), 1, 80) || '''', '') || '.'
                || ' Check how positive is spelt.'
                || ' For more than two classes use class_report or multiclass_metrics,'
                || ' or in an audit pass classes; pass probabilities as score.'
                || ' [not_two_classes: ' || substr(cm_other['first']['label'], 1, 80) || ']')
        when positive is null and (if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null) is not null or cm_other['first']['class'] not in ('0', '-1'))
            then error(
                'cm_sql: expected labels such as 0/1, -1/1, true/false or yes/no,'
                || ' but they include ''' || substr(cm_other['first']['label'], 1, 80) || '''' || 
                coalesce(' and ' || '''' || substr(if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null), 1, 80) || '''', '') || '.'
                || ' Name the positive class with positive.'
                || ' For more than two classes use class_report or multiclass_metrics,'
                || ' or in an audit pass classes; pass probabilities as score.'
                || ' [not_two_classes: ' || substr(cm_other['first']['label'], 1, 80) || ']')
        else true end)[1],
    struct_pack(
        n := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(cm_cell['usable'], cm_cell['n'], 0))), 0) as bigint),
        n_missing := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(not cm_cell['usable'], cm_cell['n'], 0))), 0) as bigint),
        tp := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(cm_cell['a'] and cm_cell['p'], cm_cell['n'], 0))), 0) as bigint),
        fp := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(not cm_cell['a'] and cm_cell['p'], cm_cell['n'], 0))), 0) as bigint),
        tn := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(not cm_cell['a'] and not cm_cell['p'], cm_cell['n'], 0))), 0) as bigint),
        fn := cast(coalesce(list_sum(list_transform(cm_cells, lambda cm_cell: if(cm_cell['a'] and not cm_cell['p'], cm_cell['n'], 0))), 0) as bigint)
    ), null))[1];
comment on macro cm_counts is 'Aggregate: a struct of n, n_missing, tp, fp, tn and fn.';

create or replace macro cm_n(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['n'];
comment on macro cm_n is 'Aggregate: Rows that were counted.';

create or replace macro cm_n_missing(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['n_missing'];
comment on macro cm_n_missing is 'Aggregate: Rows left out for a missing value.';

create or replace macro cm_tp(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['tp'];
comment on macro cm_tp is 'Aggregate: True positives.';

create or replace macro cm_fp(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['fp'];
comment on macro cm_fp is 'Aggregate: False positives.';

create or replace macro cm_tn(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['tn'];
comment on macro cm_tn is 'Aggregate: True negatives.';

create or replace macro cm_fn(actual, predicted, positive := null) as 
cm_counts(actual, predicted, positive := positive)['fn'];
comment on macro cm_fn is 'Aggregate: False negatives.';

create or replace macro cm_accuracy(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) + cast(cm_cell['tn'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_accuracy is 'Aggregate: Share of rows predicted correctly.';

create or replace macro cm_error_rate(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['fp'] as double) + cast(cm_cell['fn'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_error_rate is 'Aggregate: Share of rows predicted wrongly.';

create or replace macro cm_precision(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double), 0))[1];
comment on macro cm_precision is 'Aggregate: Share of predicted positives that are positive.';

create or replace macro cm_recall(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_recall is 'Aggregate: Share of actual positives that were found.';

create or replace macro cm_f1(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: 2 * cast(cm_cell['tp'] as double) / nullif(2 * cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_f1 is 'Aggregate: Harmonic mean of precision and recall.';

create or replace macro cm_specificity(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tn'] as double)) / nullif(cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double), 0))[1];
comment on macro cm_specificity is 'Aggregate: Share of actual negatives that were cleared.';

create or replace macro cm_npv(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tn'] as double)) / nullif(cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_npv is 'Aggregate: Share of predicted negatives that are negative.';

create or replace macro cm_fpr(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['fp'] as double)) / nullif(cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double), 0))[1];
comment on macro cm_fpr is 'Aggregate: Share of actual negatives that were flagged.';

create or replace macro cm_fnr(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['fn'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_fnr is 'Aggregate: Share of actual positives that were missed.';

create or replace macro cm_fdr(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['fp'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double), 0))[1];
comment on macro cm_fdr is 'Aggregate: Share of predicted positives that are negative.';

create or replace macro cm_false_omission_rate(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['fn'] as double)) / nullif(cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_false_omission_rate is 'Aggregate: Share of predicted negatives that are positive.';

create or replace macro cm_prevalence(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_prevalence is 'Aggregate: Share of rows that are positive.';

create or replace macro cm_selection_rate(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_selection_rate is 'Aggregate: Share of rows predicted positive.';

create or replace macro cm_balanced_accuracy(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double)) + cast(cm_cell['tn'] as double) * (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)))
                / nullif(2 * (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double)), 0))[1];
comment on macro cm_balanced_accuracy is 'Aggregate: Mean of recall and specificity.';

create or replace macro cm_mcc(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) * cast(cm_cell['tn'] as double) - cast(cm_cell['fp'] as double) * cast(cm_cell['fn'] as double))
                / nullif(sqrt(((cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double)))
                * ((cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double)))), 0))[1];
comment on macro cm_mcc is 'Aggregate: Matthews correlation between label and prediction.';

create or replace macro cm_kappa(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: 2 * (cast(cm_cell['tp'] as double) * cast(cm_cell['tn'] as double) - cast(cm_cell['fp'] as double) * cast(cm_cell['fn'] as double))
                / nullif((cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double))
                + (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fn'] as double)), 0))[1];
comment on macro cm_kappa is 'Aggregate: Agreement beyond chance (Cohen).';

create or replace macro cm_jaccard(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double)) / nullif(cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double) + cast(cm_cell['fn'] as double), 0))[1];
comment on macro cm_jaccard is 'Aggregate: Overlap of predicted and actual positives.';

create or replace macro cm_youden_j(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (cast(cm_cell['tp'] as double) * cast(cm_cell['tn'] as double) - cast(cm_cell['fp'] as double) * cast(cm_cell['fn'] as double))
                / nullif((cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double)), 0))[1];
comment on macro cm_youden_j is 'Aggregate: Recall plus specificity, less 1.';

create or replace macro cm_lift(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: cast(cm_cell['tp'] as double) * ((cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)) + (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double)))
                / nullif((cast(cm_cell['tp'] as double) + cast(cm_cell['fp'] as double)) * (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)), 0))[1];
comment on macro cm_lift is 'Aggregate: Precision over prevalence.';

create or replace macro cm_lr_positive(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: cast(cm_cell['tp'] as double) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double))
                / nullif(cast(cm_cell['fp'] as double) * (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)), 0))[1];
comment on macro cm_lr_positive is 'Aggregate: Recall over false positive rate.';

create or replace macro cm_lr_negative(actual, predicted, positive := null) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: cast(cm_cell['fn'] as double) * (cast(cm_cell['tn'] as double) + cast(cm_cell['fp'] as double))
                / nullif(cast(cm_cell['tn'] as double) * (cast(cm_cell['tp'] as double) + cast(cm_cell['fn'] as double)), 0))[1];
comment on macro cm_lr_negative is 'Aggregate: False negative rate over specificity.';

create or replace macro cm_fbeta(actual, predicted, positive := null, beta := 1) as 
list_transform([cm_counts(actual, predicted, positive := positive)], lambda cm_cell: (1 + cast(beta as double) * cast(beta as double)) * cast(cm_cell['tp'] as double)
                / nullif((1 + cast(beta as double) * cast(beta as double)) * cast(cm_cell['tp'] as double)
                + cast(beta as double) * cast(beta as double) * cast(cm_cell['fn'] as double) + cast(cm_cell['fp'] as double), 0))[1];
comment on macro cm_fbeta is 'Aggregate: F-score in which recall counts beta times as much as precision.';

create or replace macro _cm_sql_phrases() as 
'_s, 0§ w_sq§_v, 0§_fn_sq§_sq as§_tn_sq§_tp_sq§ as is§, 1, 0§, 1, 1§_fn_up§_tn_up§_fp_up§_tp_up§) as n§ as cm§_h) as§_s) as§, 0, 0§`#0~#2§\ as f1§) as is§, sum(n§_1 else§_fp * c§_tp * c§_fp * b§_tp * b§_z * f1§_1,
sum§_in_all§)`#0~#2§) as tn§ not is§ and is§_u,
sum§ pos_sq§
end as§_rate_z§) as fp§) as fn§) as tp§.cm_set§ cm_set§~at=all§_low, r§_low,
r§=ks\~#0§ neg_sq§_rate_r§\cm_set§, sum(w§ < 0 or§,
sum(n§,
sum(w§ then 0§_h)) as§_h2 end§, 0), 0§ then 1§_v,
sum§_sq) as§) as cm§_fn), 0§, 0) as§_rows_v§ else 0§_r * (1§ end as§~#15~#48§\ as mcc§_tn * (c§_tn * (b§_high,
r§.roc_auc§\ as fdr§\ as npv§\ as fpr§\,
sum(0§_pull_up§_h2,
sum§_tp * (c§_tp * (b§\,
sum(w§\~#21\cm§_sq,
neg§\~by\, 0§)
end as§_ks_part§\\cm_set§, cm_set§) + c_fp§) + b_fp§)) as cm§,
sum(tn§ cm_list§¶at_most§_sq + tn§,
sum(fp§,
sum(fn§) as neg§ such as§) + 1e-3§_micro_r§_macro_r§) as all§\~#2\ as§_z * `#0§), 2), 0§,
sum(tp§=roc_auc§) as pos§ end) as§_up + fp§ join cm§~at_most§ from cm§_fn_down§_tn_down§_fp_down§_tp_down§) end as§(roc_auc§_roc_auc§ must be§_sq,
sum§ is null§ roc_auc§_sq + fp§
from cm§
) as cm§`at_most§_sq + fn§), 1, 80§), 0) as§ as text§\\,
sum(w§:log_loss§)
* own_z§, level
)§, such as§, class
)§ (fp + fn§\ as gini§, 1§ side = 2§) * own_z§_d`metric§_h`metric§_tp * ((c§_tp * ((b§\
) as cm§ then own§_v / 4 as§, roc_auc§)), 0) as§:youden_j§, 0§ a column§_sum,
sum§_tn - all§ side = 1§_scale, 2§,
sum(neg§,
2 * (tp§(cm_score§) * (c_tn§) * (b_tn§, 0))) as§ cm_class§=f1_micro§_sq + neg§)`at_most§¶at_least§_sq_above§_v / 1 as§=f1_macro§ cm_tally§_neg_down§((tn + fn§((tn + fp§((tp + fn§ side = 0§_pos_down§,
sum(pos§(f1_micro§(f1_macro§_f1_micro§ > 0 then§_term) as§_log_loss§ true end§~at_least§\ as text§_f1_macro§ order by§)) end as§, but got§_unit) as§(log_loss§~weight\1§
group by§ f1_micro§ f1_macro§(youden_j§=youden_j§), 0)), 0§_moment_2§_moment_1§\`at_most§ cm_score§ youden_j§=log_loss§`at_least§), 0)) as§ log_loss§_s * (abs§((tp + fp§_tn + all§_tp + all§ r
where r§,
r.recall§'', 1, 2, 0§_sq,
fp_sq§\ as fnr_z§\ as fnr_s§\ as fnr_d§`\~#47~#49§\ as brier§\,
sum(pos§\`\\ as cm§\
when ''f1§\ as kappa§_value_low§_s,
recall§\cm_nudged§ pos_above§\, 0§_v`cluster§_h2`metric§ neg_above§ column of§~min_ratio§ brier_sum§_tp + c_fp§_tp + b_fp§_pull_down§ as weight§, log_loss§\min_cases§_h,
((rest§,
log_loss§'', 1§.cm_\place§\~#102~#86§(pos + neg§_tn * (all§\case when§\,
abs(sum§, pos, neg§
end§`weight\\r§_s§ ''log_loss§_gini_part§~prove=yes§~#432\ + 1§ value_low§_s) - 1 as§_tp + c_fn§_tp + b_fn§ tn§ using (id§ a§\~#2\,
`#0§_tn + c_fp§_tn + b_fp§ ''youden_j§ fp§ fn§`\\
end as§) as brier§\cm_counts§ cannot be§`at§`\\at_most§\~#0\,
sum§.cm_actual§_label) in§)`at_least§ as bigint§_size) / 2§:list\~#85§_slope) as§\~#0\
when§ * roc_auc§(0
+ power§_down + fp§_move,
(tp§_bottom, 0§(cm_actual§ cm_actual§) as score§,
sum(once§ cast(cast§ cm_stored§~cluster\z§\~#2\,
sum§(''`at_most§\`at_least§_d`cluster§_tn + rest§_move * (1§\~#2\
when§_unit,
max§ end) over§ cm_parsed§_h2))
else§_tp + rest§ case when§ as double§.\refuse\\§(case when§(cm_stored§\\
or ratio§_weighted_z§\
union all§\ as lift_z§'', False, 1§ is_bounded§_fn§_each_model§\\,
abs(sum§:f1§_true_class§_z * `class§ on `totals§, ''f1_micro§, ''f1_macro§) = 1§ fixed_rows§, ''log_loss§_classes
),§ last_class§~cluster\f1§) as bigint§_tn§_tp§,
neg_above§, best_edge§\\,
roc_auc§_weighted_d§ on true
),§\,
log_loss§ p_adjusted§=fnr\\
when§=fpr\\
when§, ''youden_j§ - log_loss§ id, bucket§ bigint) as§_metrics=ks§_value_high§ cases * (1§ kappa_high§_spreads
),§~#2§\cm_numbers§`\~#21\ > 0§\,
sum(once§, 0§_r,
`metric§)`\\
end as§\\ as kappa§) as§ score_gini§ = 0§\\case when§_fp§ or§_slope,
sum§_r)), kappa§ group_name§\ as recall§=mcc\\
when§
where case§ weight_sum§_h2`\\,
sum§\cm_cluster§\
end§.error_rate§_high`\\,
r§\error_rate§
)§~weight\\cm§:error_rate§ value_high§_z * `score§=fdr\\
when§=npv\\
when§_tn * (rest§ cm_numbers§_sq§'' or (lower§_low§_up§_z * recall§\~#67§\~#66§\~#65§\~#64§ cm_cluster§, case when§_class_list§_h2`cluster§_brier_part§`\\
) as cm§\name\count§~weight\~#0§_r§+00) * root§-01) * root§(tn§_inverse_sq§((pos + neg§
when lower§_rate - 0.5§\\
when ''f1§ ''fdr'' then§ ''fnr'' then§ ''npv'' then§(fp§(fn§`\\at_least§_rate§,
sum(score§+00)
* root§ ''fpr'' then§ ''mcc'' then§_weighted_r§_bottom), 0§ * log_loss§ all
select§ * (tp + fn§), 0)
+ (tp§_fn§\~#61\
when§) as§_error_rate§ actual and§ the column§=fbeta\~#61§ end§ nulls last§_square_sum§\~cluster\z§ has_weight§ - youden_j§_rate'' then§) as double§\~#2\cm_set§ end§`\\
from cm§(''`at_least§_k_accuracy§ * (tn + fp§_sq§_sq§(error_rate§)\number\at§=error_rate§ error_rate§(1 / nullif§,
case when§,
cast(max(n§ + takes_neg§\ as fbeta_z§_z§ (fn)`metric§ - min_value§ max§ min§
),§) as bin_low§:f1§`\\a name in§_with_scores§-01§ (fp)`metric§=f1\~classes§ baseline_ks§, 1§_gain / sqrt§_label`\\ as§¶`\\
cm_both§\,
0
- (case§\max_missing§~scores\~#85§\ as§ * case when§ + sign(base§ cm_baseline§\,
(1 + cast§_size * (own§) else 0 end§), 0)`metric§,
coalesce(n§§_weighted_h2§(pos§_base - base§ + case when§_tally`\\
),§_neg_up
else§ + n_missing§ ''error_rate§\,
0
+ (case§(score_score§)
/ nullif(c§)
/ nullif(b§_baseline_tn§ mcc_padding§ class names§_label_tally§`\\
group by§_ids§ as baseline§\\,
log_loss§.lr_negative§.lr_positive§\ as jaccard§\,
((rest_fp§ - pos_above§ score_brier§=lift\\
when§ when 1 then§\
+ cm_class§_d, coalesce§ '''' end\text§§ listed_text§) as changed§ be negative§:lr_negative§:lr_positive§_micro§_r))
+ kappa§_macro§_above + pos§_each§ ''gini'' then§_sq§(cm_baseline§: a weighted§ + rest_size§ * rest_rate§) / (f1§, cm_cluster§_rate§~classes=all§
else§) as§(cm_subtotal§ cm_subtotal§_high§\) then null§ ''lift'' then§_baseline_tp§\,
case
when§_class`\~#47§ is_seen and§)) as§ id§\~#0§~weight\~#17§ lift_centre§\~#2~cluster§) / 2) - 0.5§(0§=f1_weighted§ 1§~ignore_case§ most_weight§ and§\name\weight§_rise§_fall§) * (tn + fn§_above + neg§ rest§_sq / nullif§\,
sum(power§) over () as§\\,
try_cast§'' then power§_micro'' then§_macro'' then§,
sum§ + fn§)) as§, null, null§_sq§) + (tn + fp§ * ((tp + fn§ + fp§~cluster\~#2§(f1_weighted§_f1_weighted§\~#138\
when§ - f1§_baseline_fn§_baseline_fp§_tp / nullif§ * is_actual§, 1§§ actual_text§\ * cm_count§_padding) as§(listed_text§
else§
when§\,
case when§ f1_weighted§) * (tn + fp§ + fn) * (tn§_fp§ score_score§ * 0.99999e0§ * 1.00001e0§(lr_negative§=lr_negative§(lr_positive§=lr_positive§(actual_text§_h2, 2) / 16§\\¶`\\cm_set§ is not null§ lr_negative§ lr_positive§ actual then§~scores:list§_fp§_fn§\'' as double§ as (
select§(substr(cast§\,
((1 + cast§\~#99~classes§) + sign(base§ (baseline_fp§_label)`\~#50§_below§\
when ''kappa§:kappa_linear§_macro§,
r.precision§\\
sum(`class§_low,
roc_auc§
left§ + 1§ + fp)`metric§=fdr\~classes§=fnr\~classes§=npv\~classes§_z§_s§_micro§_macro§_d§~by§\ * power(-ln§ + c§ + b§, 0))
- ((all§) as bin_high§_high§_z§=kappa_linear§\\,
r§ + fn)`metric§\~#2\,
recall§\ as§ (baseline_tp§(freedom, 1e9§.kappa§\,
2 * (kappa§=mcc\\ as mcc§=fdr\\ as fdr§=npv\\ as npv§,
sum(flagged§¶`\\
cm_curve§)\number\beta§ >= case when§¶`\\
cm_label§\ as§))`score§\\,
((rest_fp§_v, precision§_above§ pos§_score`weight§_tail§, ''error_rate§) - 2 * grade§ stored tally§ label§\ as accuracy§_z * accuracy§=fbeta\\
when§¶`\\
cm_class§ listed_class§ cm_own_score§ as predicted§
order by ¶by§ ''f1'' then f1§(listed_class§_sum§ the positive§¶`\\
cm_cells§(actual_label§ stand in for§~count~scores§\\,
sum(power§_high`\\
from§_low,
(recall§ - mcc§_sq§.cm_predicted§_sum§ baseline and§ * (is_actual§ / (pos + neg§ join (select§`#138§ is_reference§ fbeta§_down§\greatest((tn§, score_score§ + score_gini§ / (0.5 + abs§_h§ actual_place§`\\ as double§\number\costs§~+null_values§ * neg§ ''fbeta'' then§ * error_rate§_size / total§_label_spread§_kappa_chance§
and§ *, case when§ left§_part§`count~weight§))
+ (tp + fp§_up,
coalesce§ ''lr_negative§ ''lr_positive§=recall_micro§ - 2§,
sum§\''1''`positive§ - fdr§ - npv§ - fnr§)) else 0 end§(cm_predicted§ ''kappa'' then§=recall_macro§) as§ double) then§\\) then null§ fbeta_centre§ kappa_centre§ - fpr§_fn§(w_sq * power§_top
/ nullif§ listed_place§ actual_label§ is_best then§_others_above§ actual_class§\\,
case
when§) / nullif(tp§_fn)
/ nullif§))
/ nullif(2§(kappa_linear§(recall_micro§(recall_macro§_recall_micro§\~classes=all§ is§ / nullif(pos§_fp§_fp§_recall_macro§\+null_values§ then§
from (select§\~scores:list§\\,
case when§_kappa_linear§_is_predicted§) as baseline§ kappa_linear§ recall_micro§ recall_macro§_class_\place§_weight`count§_s / 2
+ sqrt§_s / 2
- sqrt§_d§ + fn§_sq) / nullif§\\'' as double§_positive_rate§.positive_rate§ numbers.\most§~#747\,
recall§\ as lift_rise§_z§_s§_macro§\~#100~classes§`\~classes=all§\~#2\,
(recall§\sqrt(variance§`\~#15~cluster§_tally§_above + taken§,
coalesce(neg§,
coalesce(pos§\\,
r.log_loss§\\ as§)`class§`\~#99~classes§\,
fpr_z * fpr§, 0))
- ((rest§, ''f1_weighted§ challenger_ks§~cluster\kappa§_d§_curve§_size) / total§~cluster\~#119§) as§_share§, ''lr_negative§, ''lr_positive§(2§_label§ as difference§_set & (cm_set§)`classes\~#98§§(`count§_2,
sum(`count§(100§)`#138§_high,
(recall§ reference_low§,
(select list§))
/ nullif((c§))
/ nullif((b§ + 2 * padding§_challenger_tn§ kappa_padding§ holds numbers§ cluster_error§ as challenger§)
),§¶`\\
cm_parsed§ positive_rate§(''\number\bins§\\
when ''kappa§\
when ''recall§\ as precision§_sq§_number() over§_tp + c§_tp + b§, actual_class§, cm§§_keys§(positive_rate§\\place\\¶`#85§ judged_groups§_metrics=brier§))
- (2§\cm_comparable§`\~ignore_case§(cm_challenger§ baseline_text§, n, n_missing§,
sum(baseline§\\¶`\\cm_class§ - gini§,
sum§=f1§,
n,
n_missing§_parts§`#138§\`#138§_z * precision§_h2§_total - score§)
/ nullif(all§) * (is_actual§`\\,
case when§_part§: actual holds§`assumes_nulls§:listed`scores§ * (tn§ score§) / nullif(all§_challenger_tp§,
greatest(all§,
coalesce(sum§(baseline_text§_h§¶`\\
cm_counts§))
in (''''\text§ join (
select§~cluster\\sign§\~#2§(1 - case when§_scores`weight§)`\\ as§))), 0) as mcc§ ''recall'' then§ + baseline_fn§_tp + baseline§ ''f1§ cross§) = ''false'' or§ as§))
/ nullif(tp§ + fn§), 0))
- ((all§_top§) / nullif((tn§_challenger_fn§§_slope, 2)) as§(w§ w§ abs§_z) * greatest§_missing§_challenger_fp§ not§) as§(positive_text§
from (
select§`class_metrics§ - lr_negative§ - lr_positive§\~weight\1e-14§~weight\\1e-10§~score_metrics§) + power§§) as predicted§`score_metrics§(''\number\beta§_metrics=kappa§~class_metrics§ (partition by§_omission_rate§_z§_z§_s§, 0§ own§_scored§ (challenger_fp§\\,
(16, ''kappa§ as least_error§\~#15§~totals\true¶by§:recall§_d§`\~#100~classes§\gini§, ''kappa_linear§, ''recall_micro§, ''recall_macro§\cm_grade_costs§\,
sum(baseline§\] as§) end
else cast§`\\
),§\\false`classes§ baseline_label§ standard_error§ ''skipped''
when§\text\reference§\f1§ score§\
end,`\\ 0) as§ (challenger_tp§ * baseline_hit§ baseline_brier§_pos_up end / 2§ ''0''
else lower§:fbeta§\(select * from§)`\~#99~classes§ ks_r + sqrt(ks§ ks_r - sqrt(ks§=lift\\ as lift§~cluster\recall§§,
coalesce((top§~by\, null`\~by§¶`\\
cm_numbers§`max_difference§~max_difference§=kappa§\ as prevalence§)`metric§\ as§\~classes\,
sum§\selection_rate§_micro§_macro§_metrics§)
/ nullif(sqrt§_counts§ abs(difference§_ids§\classes:listed§.selection_rate§) / (kappa§ brier§ desc§ r§_spread§\\
when ''recall§_top§_place§\name\predicted§ brier§) as grouped_by§\`\\'' as double§, 0)))
- (((all§ baseline_class§ has_scores and§:selection_rate§_weighted§_up§=jaccard\\
when§)
/ nullif(rest§ * kappa_linear§ asc§ ''roc_auc'' then§_listed§_fall,
`cluster§\`#138§(support§(once§_bits_set§)`#138§(top§_rate§\~#97~predicted§(predicted_size§ then§ fdr§ fnr§ npv§) / nullif(rest§ mcc§)`score_metrics§) else 0§_term_sq§ id§`\\ as (
select§ top§(sqrt(((tp + fp§_fn§_fn§_tn§_tn§_fp§_fp§ ''jaccard'' then§ fpr§\, actual_place§ (select * from§_sum end§
then§`cluster§,
sum§ baseline_score§_z * `\~cluster§,
(tp * tn - fp§ + fn) / nullif§
order by level§_tp§_tp§) / nullif((pos§ ''1''
when lower§\\ as§ - kappa§ predicted then§ predicted_text§~cluster\\
when§_weighted'' then§ total§~count§\cm_weight * cm§\~classes\
when§_z, 2) / nullif§,
max(predicted§_weight§(regexp_replace§=top§(predicted_text§,
max§_low§(null§ regexp_replace§ * fn)
/ nullif§((tp§ + fp + tn + fn§) / nullif((all§)
/ nullif((all§) as challenger§'' then coalesce§(selection_rate§~confidence\\cm§=selection_rate§¶`\\the segment§ selection_rate§_s / 4)))) / (1§_centre, 0)), 2§ error(
''cm_sql§ regexp_matches§`binary_metrics§\,
fdr_z * fdr_z§\,
npv_z * npv_z§_value§\\, cast(''\place§_micro§_macro§\,
fnr_z * fnr_z§_micro§_macro§_size§`classes~cluster§ ''mcc§\\,
greatest(all§_seen / baseline§_h * ks ks§:kappa_quadratic§:recall§_weighted§\¶classes:listed§~predicted\~#113§_weighted§\brier§§\,
(1, ''accuracy§\, null`\\, null§\
+ sign((cm_set§`\~#113~positive§, 0§=kappa_quadratic§\~count§_d~cluster§\~#2\,
precision§ predicted_label§_h§ for two classes§_1§_high§_size * own_rate§)`\~#100~classes§(reference_value§~predicted\\ and§_baseline§ * (1 - baseline§\~#2§ challenger_text§ baseline§=kappa§\ as§\ as§ + siblings_size§)`metric§ ¶by§_low,
2 * (kappa§ ''selection_rate§\\,
sum§`confidence\\, 0§\ as specificity§,
(tp_up§\\ as§_micro§_macro§_score§\\
when§_micro§_macro§\\(select * from§_labelled§
where§_seen, 0) - (pos§`#85§\\place\\¶`\~#85§`\~confidence\cm§`\\
from (select§\~threshold\ and§\
when ''ks'' then§_against_highest§_low,
(precision§~#43§ + c_fp§ + b_fp§=accuracy\\
when§§~prove§`confidence\\, r§,
tp§) / (recall§,
sum(challenger§_high`confidence§:list\~predicted§ * (tn§ predicted_class§(''`\\'' as double§'' then§))) as§(challenger_text§_centre * w)) as§_metrics§_count§~confidence\\,
r§ desc§ + challenger_fn§_tp + challenger§=recall_weighted§=precision_micro§~confidence\\, r§=precision_macro§, '''')
when lower§_class§~confidence\\ as§,
max(challenger§ < 0§~weight\cm_count§ ''accuracy'' then§ () as§(kappa_quadratic§(recall_weighted§(precision_micro§(precision_macro§_recall_weighted§_precision_micro§\,
max(predicted§)`binary_metrics§ - recall§_precision_macro§ > 1§ and§_most§) / nullif((rest§_kappa_quadratic§ kappa_quadratic§ recall_weighted§ precision_micro§ precision_macro§), 0)`confidence§§=mcc\\,
(15, ''mcc§\`at~costs§~#747\,
precision§_z§_z§_s§_s§_micro§_macro§ * top§_parts§)`metric§\~#2\,
(precision§ baseline_matches§=ks§:fnr=fdr§:fpr=fnr§:npv=fpr§`\~#150§_d§_ranking_averages§\\cm_spreads`\\
)§_size * (leftover§=jaccard\~classes§=npv\~cluster\npv§_micro§_macro§~confidence§~score\~predicted§ challenger_label§ baseline_text in§ baseline§ rows_used§ * all_challenger§ is§~confidence\~#119§\,
`#0~#2~cluster§ *`#0§ challenger_brier§ - top§=fbeta\\ as fbeta§_sum§) * ((c§) * ((b§, ''selection_rate§_hit - challenger§\, baseline_place§, w, w_sq, actual§_side§) as§~metric§\~classes~cluster§,
f1§_seen / predicted§_padding§ * ks ks§ end > 1e-50 then§\\
- cast(''`costs§_h2`\\,
predicted§`scores§_size§\
when ''precision§ predicted§))) as§)) <= 1e-8 * (pos§`#85§ lift§))
/ nullif(((all§_tn§_move,
((baseline§ challenger_class§ id§\~weight\cm_count§ number§=ks§~#747\,
predicted§_down§\cm_ordered_sides§ mcc_centre + mcc§ mcc_centre - mcc§(pos§_tn + baseline_fp§_fn§_fp§, 0§ * selection_rate§ then§§_score§, ''0+$'', '''')
else§`maximize§\\¶scores:classes§)
+ fp§ - roc_auc§) + tn§§_weight§_s§ ''precision'' then§_metrics§_scale§ challenger_score§`weight\\), 0) as§'', cast§\~#85§ - jaccard§ ''kappa§_v, sum(h * h) as§ distinct§\~#85§_z§_h§ <= 0§§§_d§ * (1 - predicted§`\\
from (
select§~predicted~scores§))
- ((all§ when§ + fp§ «value».\between§_least§ id§`#0~class_metrics§ is_share then top§(pos§\\`at§_rise§_z§_z§_z§_s§\\cm_spreads`\\
),§ ''lift§_seen / challenger§ baseline§
window cm_down as§, level, top_level§=fbeta§:fnr=fdr§:fpr=fnr§:npv=fpr§_d§:precision§:average_precision§=accuracy\~classes§\balanced_accuracy§\,
(select list(cm§\~#0§, ''kappa_quadratic§, ''recall_weighted§, ''precision_micro§, ''precision_macro§¶metrics`\\metrics§ - positive§=accuracy§'', True, 1)`metric§(neg§§) * 1.000000000001§.average_precision§_`#85§_occurring§,
`\~weight\cast(r§\kappa§ ks(ks§_scored§¶include`\\include§\\,
top§\f1§§ - reference_value§~cluster\precision§ predicted_matches§ * rest_challenger§_totals
),§`\~threshold\
when§ * (1 - challenger§ challenger§`confidence\\,
pos§) end_parsed§ *, 0§~metric§ * reference_value§~confidence\\,
(fp§_weighted§\~#86§, null§§_class = `positive§_`scores§~metric§ then§ / 4 / (((1§(neg§\\
when ''precision§.balanced_accuracy§~confidence\\,
(tp§ in§) / 2§§§_cost§ weight§~strategy=quantile§:balanced_accuracy§`confidence\\,
(tp§§§=prevalence\\
when§ * kappa_quadratic§ glob(\text\source§
<= cast§`\~#85§(`confidence~count§\~classes\greatest§_rate§_rate§ & (`totals§`confidence\\,
sum§\, predicted_place§\\
when§(sqrt§) * fn§ * `binary_metrics§`confidence~weight§), coalesce§§'', cast§~confidence~scores§ ''recall§,
min§ < -1 then -1
when§\~#138§_h2§~cluster\\greatest§ lift§_baseline§_weight§_z * sqrt(coalesce§ - accuracy§ / nullif§_baseline§ ''error§)`#0§=average_precision§_average_precision§ null§ + all§_balanced_accuracy§(average_precision§(least(0, coalesce§ usable§~weight=weight_sum§ average_precision§(balanced_accuracy§=balanced_accuracy§ balanced_accuracy§ ¶by§~#2~binary_metrics§`gate~gate=yes\\,
r§,
sees_pos * (tp_fn§ + (positive§_below + (1 - takes§\~#102§\\ * 10)`confidence§_weighted§\ as_z§\ as_s§_metrics§_flagged
),§
),§ not§\\,
(2§~cluster~confidence§`\\
),§)))
/ nullif(2 * (c§ * (c§ * ((c§)))
/ nullif(2 * (b§ * (b§ * ((b§_baseline§ + rest§_fn§_tn§_fp§_tp§ baseline_precision§\\, w_sq`\\, actual§.metric,
r.value,
r§=lift\\,
(19, ''lift§ ''ks§_weighted§`\~#720\,
sum(brier§_weighted§\\, \place\\¶`class§\~#45§`confidence§,
row§ *,
max§\~#67§_gini§§\, 0§ challenger_matches§(mcc mcc§_kept where§,
`at~weight§=recall§:recall=f1§:mcc§:precision§`confidence\\,
(pos§, actual, predicted§=fpr§)`metric§ (tp§'', False, 1)`metric§=precision\~classes§=fdr\\,
fdr_z * fdr§=npv\\,
npv_z * npv§§\log_loss§,
balanced_accuracy§~#89§() over cm_down - 1§§§ as c§ as b§¶`\\
cm_cell_slopes§_bottom§¶`\\
cm_grade_costs§_hit§ challenger_text in§ challenger§: '' || actual_label§_sum§_s§.kappa§ - rows_used§(fpr§(recall§_z§_metrics§ precision§)
/ nullif(baseline§ \name\scores:list\§) else 0§§)`metric§=fdr§=fnr§=npv§\recall§§ rows§ predicted_fraction§`\\ end§ (''n'', ''f§ (''y'', ''t§§ support§ *, sum§\\¶`\\
) as§§_baseline§:precision§§:accuracy§\
when§§=fdr§=fnr§=npv§_cases - (own_cases§ demographic_parity§§((flagged + cleared§) * neg§~#17§,
average_precision§§§\, challenger_place§) as§, quote=''"'', escape§\ as§\\`#85§=mcc§_micro§_micro§_macro§_macro§
+ (((1 - predicted§ as§_fn§_number§ cross§ ks§) = ''yes§§`confidence\~weight§) as§ ''f1§_s) > 1§_s) < 0§_weighted§\\
when§\\
when§_tn + challenger_fp§_weighted§ * f1§_padding§§ classes.''
|| '' [no§\lower§ ''brier'' then brier§ class§(
''cm_sql: expected§, average_precision§_`\~#85§ is§'')`#0§ / nullif(positives§ fbeta§ kappa§((rest§_tn§(''\number\threshold§.*, actual§=gini§, balanced_accuracy§\,
sum§_bounds§ * tn - fp§_r§_tn§_fn§=specificity\\
when§_baseline§) / nullif(baseline§ 1§
>= cast§ / worth§) / (precision§)
/ (f1§ + fp§ * total / total_sq§(greatest§,
\place§_fp§`cluster~confidence§ ''average_precision§_grouped_by, '''') as§_weight§)
+ (tp§_r§)
+ (tp§_values§'' then§'' then§_baseline§ * from§ > 0§_centre * w_sq)) as§_sq§(positive§_r,
`binary_metrics§ kappa§ * (tp§ * (all§ ''specificity'' then§=precision_weighted§) / nullif§_actual * predicted§,
max(1 / total) as§§\~weight=weight_sum§ - selection§ ''balanced_accuracy§\~#2\,
max(baseline§(support§=gini§)) * tp§\\`#85§\\,
`binary_metrics§ * (tp§\~weight\1 / nullif§§§(precision_weighted§_precision_weighted§ text§ - precision§ precision_weighted§ + tn + fn§=fbeta§,
coalesce(segment_n§\c = k§\cast(null§ ''bin§ fn§\ as§
)\number\§=kappa§\\,
r.top§\,
r.kappa_quadratic§\\ as§ positive_label
when§ (((c§ (((b§_baseline§ * all§(changed§\~#2§§ are§=fbeta\\ + abs(fbeta§=kappa\\ + abs(kappa§, level as threshold§ mcc_v, mcc§_weighted§~scores§ side < 2§ ''mcc§ ''fdr§ ''fnr§ ''fpr§ ''npv§ ''fbeta§, predicted_class
),§_brier_sum§_brier§))
/ nullif(baseline§_bottom§§ challenger§ + baseline§=ks\\
when ''ks'' then§~confidence\cm_sized§_hit)) as is_changed§, better, widest_gap§_h * gini gini§=jaccard§:recall=f1§§§:mcc§\ as§ ''top§) / (own§§ (tp + tn§\~classes§\\,
error§\,
recall§§_weighted§_micro§_macro§§ - fn_fn§_fp * (c§_fp * (b§)), 0§, ''average_precision§ power§ desc§ negative_class,
max§ negative_label,
min§_baseline,
case
when§)))
when§ > least§ end§
when§\,
balanced_accuracy§_place§_h§~#691\
select * from§\~cluster§_values§ *,
coalesce(sum(pos§) * (c§) * (b§_centred§(challenger§§ * challenger§:prevalence§:precision§§ usable§\,
sum§\\¶`score\~predicted§\
from left§)) + 1_d§§ score§ tail_area,
sqrt(-ln§§§ * (all§, ''balanced_accuracy§((support + baseline§)) / total, coalesce§§, actual§`\~#49§ id§\\,
coalesce(sum(neg§ place) as reference§_u_sq * power§=lift§\false§§§))
/ nullif§`predicted§)
/ nullif(predicted§\~threshold\positive§_as_prediction)
- is§ join§_subtotal`count\~#21§ true§))
else -ln(greatest§), 2))
over§\\,
coalesce(sum(pos§.false§) / nullif(predicted§), 2)) as§\~#17§ place§_down§§\~#2~#43\,
predicted§_2 end§\
where cm§'' then§_h2§) / 2e0§_padding§ coalesce§\\,
`cluster\\ as cm§:false§ + (selection§))`#0§ * fn§ specificity§ * sum§) * (all§ * balanced_accuracy§ () then§(most§_z§ + balanced_accuracy§ - fp * fn)
/ nullif§ - error_rate§) * (all§_challenger§_chance§_sum§_sum§
else§ + f1§_r§_challenger§ *,
case§¶by`\\, cm_`\\\place§) end
when§)) then 1§\\greatest§_rate§ - prevalence§.220446049250313e-16§\\, has§\\
<= cast§\\`\~#85§ + fn§\~#2\,
max(predicted§ predicted§ unbounded preceding§ * average_precision§
then§`class§), 0§=brier§~weight§,
`confidence~weight§), 2§§ + tn§=brier§ then§ - balanced_accuracy§(false§`\\lower(`\\), \text§_high§=f1§=kappa§ false§=false§) over§\cast(floor§\\
case when abs(cast§(rest_pos, 0))
- (all§(len(cm_list) as text§))
/ nullif(c§))
/ nullif(b§`\\) as cm_labelled
)§=gini\~#0\,
(6, ''gini§(''`edges§ tn§=f1§=mcc ''mcc§`\~#720§§_precision`confidence§ value§_flagged,
sum(cleared§(pos_sq§.9980420859688958e-02§.2755714260859240e-01§_challenger§ * rest§\,
(15§_actual * (challenger§ baseline§=brier§ challenger_precision§ + pos_total§ + neg_total§.\most§=fbeta\\,
(22, ''fbeta§\\`edges§ ''gini§_rise§_rise§_z§_s§ ''lift§(value * 1e10 + 0.318§\,
f1§, total§§§, 2), 600)) - 1)) end§ ((((c§ ((((b§ baseline§ baseline§_errors - (own_errors§_tp_tp§_spread, 0)))) as mcc§\\
and§§=accuracy§\
when§(''\number§_d§_place§=fpr§§=specificity\~classes§\reference\`reference§§§§§(`score§) * c((c§) * b((b§\\cm_rows§, ''precision_weighted§`#47§\side = 0§§~classes§(tp§`#49§ recall§§ *, row§)`\\
end cases§ as§ as§_accuracy as accuracy§_sq§)
/ nullif(challenger§(baseline_size§`\~#47§~confidence§=fdr§=fnr§=npv§_size§ worth_bounds§ + (recall§ + (precision§ + (precision§ / total§))
- (c§))
- (b§, 1§_inverse(once§ and last_label_place§_centre,
all_scale as§ * neg_total§ lower(positive_label§_challenger§\`\\))))\text\source\§\\
+ abs(cast(''`costs§§§:specificity§:prevalence§§\
when§\
when§ brier_r + sqrt(brier§ brier_r - sqrt(brier§=jaccard\\ as jaccard§)), fdr fdr§)), npv npv§)), fnr fnr§)), fpr fpr§ * (all§ * (rest§ *,
sum§_cluster_sums§§`\~#49§\~#0§ * brier§§§`\~#21§\~#21§\,
sum(0
+ (sign(once§=fbeta§=kappa§((tp§,
recall§))
/ nullif(predicted§_padding§_padding§,
max§§ * gini gini§\\`\\\place§\weight\`count~weight§ is_actual and actual§) / 2§_hit§_values§), 2))) as§,
max(total) as total§\
else`\\
),§)
then§§_cluster\name\cluster§`\\,
`\~weight\cast(r§_rise§_fall§§§§_padding§ * support * coalesce§_cost§§) || ''.''
|| '' Store a§ * pos_total§_`#85§\place\\`+null_values§§) / (1 - (lr_negative§§) / (1 - (lr_positive§\
when§§§§ score§\number\beta\`\\
from§_challenger§) / nullif(challenger§(baseline§ + kappa§ - kappa§\
when§§_u / nullif(1 - least§\~#17§
union ¶by§_count§\\ as§ + fbeta§ - fbeta§_r§))
* ((tp§ tp§((support + predicted§_challenger§\greatest§ * (rest§§~confidence§)))
/ nullif(2e-5 * c§)))
/ nullif(2e-5 * b§ recall§`classes§ error(concat(''cm_sql§_rise§_fall§ - specificity§§ ''false§ ''precision§(positives, negatives§§\\
>= cast§§ * coalesce§=mcc§ then w§_linear§)
/ nullif§
+ cast§§(greatest(0, coalesce§\case when 1 / nullif§ + cast§_r)),
least((coalesce§ ¶by`\\cm_`\\, \place§_centre, 0),
coalesce§~binary_metrics§\
from_values§ >= 37 else exp§ coalesce(greatest(abs§_sq_below + (1 - takes§ pos_above§_z§ / nullif§`#123§_place as§\case§ + 1.1576466199349612e§ + 6.5976062019611115e§ / nullif(fewest_cases§)))), 0§§§ 2§_challenger§
then power(difference§§(baseline§`\~#47§§§=recall\\ + abs(recall§.''
when ''unclear'' then§~cluster\fdr§~cluster\npv§:fbeta§\\
) as (place§ ''brier§`\~#719\,
sum§~cluster\fnr§\\ * cm§,`classes§ ''fbeta§~cluster\fpr§§\,
roc_auc_z§\\,
(flagged) / nullif§ ''ratio§))
/ nullif(challenger§(baseline§ challenger§ + challenger§\(cm - 1§\ or§((flagged_sq + cleared§_flagged + all_cleared§ ks(ks ks§_h * brier brier§(coalesce§=precision§ * coalesce§,
tp,
fp§_up§_z§), 0~confidence§\\,
`predicted\\ as cm§_levels_summed§_h2§ ''value§§§))) as§_formulas§, baseline, challenger§`cluster\\, cm_cluster§_cut,
first_value(sign§_score and§\, null§(recall§_z§_tn - c_fp * (c§_tn - b_fp * (b§(mcc_h * mcc mcc§§\
when label <> listed§)`classes§_sum§`\~#432\ + 1§`\~#720§`\~#719§_up§\
+ case when§\\place\\¶`\~predicted§ * error§\
when§, place, metric, value§\precision§\ as§) / total§ predicted§, positives, negatives§,
sum(cell cell§ in§ gini(gini§_scale,
w§_value§§§:specificity§`\~#17§\ as§\\,
sum§_fall,
`binary_metrics§\recall§) * (tn§§_mcc_mcc§ predicted§§((score) - 0.5§, ''false§((support + challenger§(baseline§ `classes§_numbers§_ratio§¶classes§\
else§ ''kappa§_size * own§_weighted§_weighted§ * (tp_up§§))
+ kappa§ as level§§ * cm§ grade) + sum§ grade) - sum§ (
select§ '''''' || actual§_rank() over (order by§ lowest§\\¶`cluster~confidence§§)
/ (kappa§§=overall~totals=rollup§(pos§§_fn§_as_label§ usable and w§ || '']'') else§ in (null`+null_values§ metric§_linear§\\
when§ materialized (
select§§'', cast(''`#138§) * (rest§_tp§\\`scores§_weight§_r§§) * (rest§ * false§, ¶`cluster~confidence§§_unit + z * z / 4)) as§ - error§\\1e-10`\~weight\1e-14§ ''selection§\~#0§\\
+ min§~scores§(predicted§ - false§_count§§§_r,
`confidence~weight§_missing_missing§(10) || chr(13) || chr§)) + 1e-3§), coalesce§ and§\\case when 1 / nullif§)`#0§\`#0§_score§ holds '''''' || coalesce§) * cast§(`class§ list of 1 to§_rate§(''`confidence§=lift ''lift§\ as§ ks§ ''weight§\
cm§§)
+ (c§)
+ ((c§§)
+ (b§)
+ ((b§ when 2 then challenger§_seen§ above§_own_score_stored§=tp)) * tp§=fn)) * fn§=fp)) * fp§:kappa=jaccard§`\~#743§`\~#736§`\~#735§`\~#733§`\~#731§ then§_micro§_macro§\\,
r§_spreads
)§`\~#45§\ and§_d§''
else ''unclear''
end as§§§§§ challenger§ challenger§_bottom§_bottom§\actual\`\\ || '''''' must§ baseline§\ value_low, value_high§_squares - (own_squares§)), gini gini§) / max(total h§(kappa kappa§_scale * (log_loss_term§ (floor * cast§((floor * cast§=prevalence§=lift§§§\cm§\
when§_metrics§`\\
)§\~predicted§`scores§_child and§ - (own§ equalized_odds§ whole number§_weighted§§))
- ((rest§_cell_slopes§=accuracy§\,
coalesce((grade * (2§ - score_score + 1e-150§ - least_score + 1e-150§
)§\~predicted§\\,
r§§_s§\~#0§_tn + (c§_tn + (c§_tn + (b§_tn + (b§(challenger_size§§ dense§ types in '', first_file§_sq§ + fp§ all§=jaccard§ * (2§=accuracy\\ as accuracy§,
count value§((1§) + c_fn§) + c_fn§) + b_fn§) + b_fn§
when§ *, count§_fraction§ pos§§_size + 0.5§_precision_r + (average§\\ as§§ ¶by§§§§§,
max§_inverse
/ power(nullif§.''
|| '' [score_as_class§,
case side when 0 then§ <> negative_class then§ highest,
count(*) as n§_sq§§) + (tn§§§_tp + (c§_tp + (c§_tp + (b§_tp + (b§§,
max§\ where§_name || '''''',''
|| '' but§ (place, metric§ * brier brier§§_seen§ ''recall§ - 2 / (1 + (f1_r + (f1§ f1§)) + 1)) as§(predicted§'' then§ * recall§§ * (1 - support / total§ > total * 1e-13
then 1§§ -ln(greatest§=jaccard§_up§ * (neg / 2§ score§ actual§ first.''
|| '' [changing§(coalesce§, actual§ + kappa§'')`#0§,
`#0§(challenger§\~#0§ probabilities as score§'', cast(''`#138§_r§_rise§_fall§_s§)
/ (recall§(predicted§(greatest§_v§) * coalesce§ pos(neg§`\\
when in§_r§ jaccard§_chance§(«item» as double)\each§§_d§_hit§_sum + neg§§_part§ (regexp_matches(typeof§§_padding§), 0§_h§§ then n n§ when§_weight§(coalesce(*columns(''(?i§§§_z§§
else coalesce(try_cast§§ id§`#0~class§_rate§)) end§\~#138§=gini\\
when§\\
when§ `scores§`by§ rest§ *,
((rest§
),§_predicted§, 0§, 0§, 0\`\\
end§§\\,
((rest§))
- (2§§,
pos§ 0.95§=jaccard\\ + abs(jaccard§\,
jaccard_z * jaccard_z§ kappa_v, kappa§:kappa=jaccard§\ as lift§_z§,
pos,
neg§ ''jaccard§(rows§_z§§_s§))
- (((c§))
- (((b§ baseline§§(challenger§_paired§ *, `cluster§\ and is_sure`confidence§(brier(brier§=fdr fdr§=npv npv§¶`\~count\
`count~weight§_below\~weight§§§=specificity§:f1=specificity§=lift§\\¶`classes§=fpr§ fn§ tp§(tp§ «value».\whole§ * value§§_rise_moved
)§§§§§ *,
sum§(`score§_influences
)`\~#48\with§§§§§ f1§\,
accuracy§ ''jaccard§_numbered_graded§, max(kind) as last_kind§ value > bound then rate§_down§`\~#430`\~#432§=accuracy§_`scores§))
in (''''\place§=accuracy§ + (precision§) / (2 - auc) + auc / (1§ - ((1§§ + (c§§ + (b§§ baseline§ brier(brier§§_label) = ''no§_count`\\
from§§((far§`\~predicted§=mcc§=fdr§=fnr§=npv§§ * fn§§ + fn§§`\~#49§\~#0~#17§\~#0§(((all§ challenger§_sq§(challenger§_baseline, cm_challenger§ *, coalesce§§ *`score§\\place\\¶scores:classes§ ''roc_auc§`confidence§)
/ nullif§_up)
/ nullif§ * (tp_down§§§ = ''selection§,
precision§_padding§_padding§_padding§ || '']'')
else§§ keeps§¶`\\
(select * from read§ fdr§~confidence§~scores§`confidence\\,
predicted§\ as§,
(error + (error§) * fn fbeta§)`#0§§ * baseline§¶`\\
cm_rows§\\place\\¶scores:columns§)), `binary_metrics§_fn§ / 4§ cm§_padding§_seen§~scores§))`binary§(coalesce(wrong_pairs, 0§ score§ `cluster§: a§ *, null_none from§_unit,
greatest(coalesce§_tp§ * score§§) > 1.000001§(fn§(tp§§_tp§~#2~binary§~cluster(power§ is not§~scores§§) * (tn((tn§) * (fn((fn§ / 1 / (predicted§§ + recall§§) * (fp((fp§§\~#0§(coalesce(listed_classes§ then§\cast(count(*) as double§\\ * (abs(cast§) - \number§) * (tp((tp§_h2§) + \number§ > 1 then§((1§) over§)
over§=recall§)
+ power§ + 2.1174058011772043e+00§ + 2.0445596833433162e+00§ + 1.1810553886810418e+00§ + 2.1410640386926951e-03§ + 4.5329268071847346e-02§ + 7.9263789869281134e-03§ + 8.5416097410456976e-04§_fn))
* (((c§_fn))
* (((b§ changed_share§§=kappa ''kappa§\\
when§\ is not§~cluster~scores\\greatest§~cluster§§ all§~#89§(disagreement§\
cast§\\,
(((rest§\\,
(((rest§(baseline§ baseline§§ freedom >= 2.999999 then§=jaccard\\,
(17, ''jaccard§, 0))
+ (((1 - challenger§§ when reached else§\ as fbeta§§_micro§§ ''accuracy§§\~#2§ accuracy§\,
recall§_d§\\,
(((rest§ stand_in§_paired§,
`cluster§(ks§ challenger§§_baseline,
\name\baseline§ reached then§ / greatest(judged_groups§ total_sq(w§, cm_chosen§(brier brier§§=npv§:f1=specificity§\\
when§\
when§\
when§ then§`classes\~#49§.accuracy.accuracy§¶`\\
cm_moved§\\,
`binary§ * (2 * value - value_low§\,
`cluster§=jaccard\~cluster\jaccard§ * pos) * neg_sq)) as neg§§§§'', 1§)
+ baseline§,
cast§)
/ sum§`confidence§`confidence§,
value§_linear_r + (kappa_linear§ as§(lift_h * lift lift§§_listed_class: '' || label§_centre§_file, arg_max(file, kind§,
min(kind) as first_kind§=precision§\\,
(tp§`#49 `#49§ '''''' || predicted§_predicted§
when§, 1§\\,
(((rest§_label§ * is_changed§) * (support§_grade§§ '''''' || label || '''''', and§_class and negative_class§_baseline§§\cm_weight_sq`weight\~#17§_`\~predicted§=lift§\precision§) * (tp + fn§ when§), 0§), 0§(((rest§§))
+ (sign(once§
- (sign(once§)) / total, 0)
+ coalesce§\error§\\\place\\¶scores:columns§\place\\`#85§~weight§_r§
+ (sign(once§§`\~count§ as§, list(file) filter (kind§ + predicted§\\
when§)
+ is_actual * (coalesce§'' then§_down§~threshold§ and§§§§_as_label§ § (select *¶classes:listed§\\`predicted§_quadratic§) / nullif(tn§§'' then§ true§\\¶by§§§) / nullif(tn§§(power(listed_classes - 1§¶`\\
cm_tally§§) * (tp§§))`cluster§_low§,
(1§\\,
`#0§§ * predicted§ accuracy§'' then§) else cast(try§_centre§\\ * (abs(cast§ * tn - fp§(160) from cast§~weight§), 0), 0)) / nullif(power§, 0§\~#2\cm_`#0§))
over§))) then ''incomplete''
when§), 1§ (f1§`\~#721§ > cast§§§_weighted§\r§\\, 0, 0_spread§\,
mcc§ net_hits§_fp, 0\`\~#61§'', -1§§§=f1§§_agreed§ holds§\\ + abs§=accuracy\\ + abs(accuracy§~cluster\jaccard§ judged_rows_rated§§: it needs more rows, or a§_z§_s§_z§ ''accuracy§_r§_micro§_macro§`classes§~cluster\average_precision§§=f1§_parts§)))
- (((all§§ challenger§_bottom§(w§
)§§¶`\\
cm_placed§=precision\\
and precision§.fn`\\,
r§_predicted_predicted§(cell,
max(abs§_common: '' || first_actual§, which holds '''''' || first§ -1_bits_sets§ (lr§:tp\`costs=tn§:fn\`costs=tp§:fp\`costs=fn§\\
and§§`\~#753§:lift§:jaccard§=recall§=npv§`\~#696§_d§=accuracy§¶`\\
cm_nudged§\\,
tp§\\,
2§ parent§) / (rest§ equal_opportunity§_down§\,
precision§§~confidence§¶`\\
cm_ranked§§_h2§_kappa * ((1§§(label§ * case§§
when§_high§_class_formulas§ true§§_h§_terms, actual§§§ double[]) as from§\ as_class_\name§ place§ * selection§`\\
when§)), 0§)), 0§=mcc§ challenger§_centre§_actual, actual, id, least§ - (far§=fbeta§=kappa§=prevalence§_rise§§ and§\\, cm§_kappa_kappa§`\\
from§,
cast(r.n§ * coalesce§'' then§§ *, unnest(generate_series§, fdr, false§(0
+ (sign(once§)
/ nullif§_down)
/ nullif§: predicted§_sq§_padding§§§§_linear'' then§ ''precision§§§((tn), coalesce§)
+ predicted§ predicted§), 0§ * precision§§ * challenger§), 1) in§ '' || coalesce§~cluster\\)`binary_metrics§¶`\\
cm§, 0§§\\`\~predicted§), coalesce§¶`\\
cm§ max§ (values
(0§ <> `positive§ then§§§)
/ (precision§((tp§))
- (all§ predicted§ *, actual§\\,
`weight§_centre + lr_negative_rise§_centre_fall§_centre + lr_positive_rise§_centre_fall§§_rate§=accuracy§§~confidence\\_high§~confidence\\_low§§§§§_high§_micro§_macro§ not§ within the metric§|[1-9][0-9]{0,14})([.][0-9§.''
|| '' [not_a_probability§(both '' '' || chr(9) || chr§§\\¶`cluster§), False, 2§), True, 2§_move,
pos
/ nullif(all_pos§)), 0))
- (2§ (mcc§ (fdr§ (fnr§ (fpr§ (npv§)) as real)
else§_d§ (own§ all§)`metric§) * c(((c§) * b(((b§((baseline§, 0§§§§ * (baseline_hit - baseline§_class§_gini_sum§\,
0§¶`\\
cm_runs§) + c§) + b§\\,
(18§~strategy§`weight§`weight§~cluster\accuracy§\\,
f1§ mcc§ ''prevalence§§)`classes§\~#2§\greatest(ks(ks§~cluster§=fdr§=npv§))
- (c§))), 0§))
- (b§))), 0§\\,
(14§=f1§§§§(gini§\\1§=accuracy\~cluster\accuracy§_tn_fp§_fp_tn§_fn_fp§_tp_fn§ tp_fn_tp§`\~#45§ ks(ks§ * ks_term§ ks_term§_side_flagged
),§¶`\\
cm_flagged§_challenger\name\challenger§§=fbeta§:lift§:jaccard§=recall§§ count§_size * siblings_rate + 0.5§§_actual§)
+ challenger§§§ baseline§
),§) = count) then sum§§, '''')¶classes§_size * leftover§§ as§(baseline§§_place§ challenger§¶`\\
cm_centred§`strategy§=specificity§§ * (predicted§ * baseline§_challenger§§`\~#746\cm_`\~#746\, \place§=specificity§§§=prevalence\\ as prevalence§\~#0§\not null§.8325546111576977e0 as root§ baseline§\(select§ on§(all§_difference§`\~#745\cm_`\~#745\, \place§§§\~classes§§§§§ least§§§§§§))
- ((all§§_class`\~positive~threshold§_padding§_centre§) desc§~maximize§_micro§_macro§_without_each_moves§_linear§) as§_numbers§ column '', name, ''.''))
when§_critical_criticals§¶`\\
cm_spreads§§=accuracy§_tp§\null§§§§§§_tp * all_fp * all§§\\
when§_s§_centre + youden_j§ - average_precision§\
when§) / nullif((tp§§(w§ end, 2§\\positive_class`\~positive§\~#119§_centre§ precision§(''NaN'' as null§_linear§ + precision§§§'' then§§_seen and§ ('''', ''0'', ''1'') then nullif§§ then label§\~#0§), False, 1_most§), True, 1_least§§§§_metrics§=precision§: '' || coalesce§_runs_summed§ at_most§\~#2\,
(16§, bin§ (lift§_sq_below§=f1§`\~#734§§_z§ / nullif§ leftover§ parent§ siblings§\,
(11§, 1§ (((c§ (((b§§§§_chosen§=precision\\ + abs(precision§\neg_total - neg_above - neg§\pos_total - pos§) > 1 + \number§§_variances_row_tests§=f1§§§§ ''specificity§\,
precision§_d§)), 0§)), 0§§ baseline§(w§\, null§(brier§ own_cases - (children_cases§ from§_r,
`#0~#2~confidence~weight§) - c((c§ * (c§) - b((b§ * (b§ kappa§_tp *, cell as§ gini(gini gini§`\~#758§`\~#757§`\~#756§`\~#755§=fbeta§§§`\~#701§`\~#700§`\~#699§`\~#698§§=jaccard§§§=f1 ''f1'' then§ pos_total§§§_cut§§_macro§\\,
selection§(kappa_h * kappa kappa§ grade§ grade§ shared_null§)) + 1e-3§ everything - ((tp + fp + fn§=prevalence§ false§ recall§_micro§_macro§\~#0§=lift§\`threshold\~#52§ *,
actual§_rows§§\,
((rest§_fall§§§ + baseline§§§§`\\, baseline§§,
(fpr_r + (fpr§)
+ tn§\,
((rest§))
- ((rest§_case=yes\\lower§§§ mcc kappa§,
tp§ + predicted§(predicted§§_tn§_fp§§_tp§)`#0§§_bottom§§.\among\\accuracy§§§_fn§§§, 2§ (
select§ < cast(''Infinity'' as double§ lift§_segments_sets§§§ predicted§§§_term§_unit * total_sq / total) as§(cast§~confidence~weight\\greatest§\`assumes_nulls§§_every_pair§\~#2\,
(3§§ (fbeta§ (kappa§ (error§=gini\\
when gini§\,
actual_place`\\,
predicted§,
class§§((tn§=jaccard§, place, metric§_h2§\ as§~cluster\prevalence§ as§_place`\\,
n,
n_missing,
cell§=mcc§=fdr§=fnr§=fpr§=npv§\\,
brier§~cluster§_sq§_weighted§ kappa§_linear§_micro§=mcc§,
r.difference,
r.low,
r.high§ * (baseline§§_h2§§§\ then ''undefined''`confidence§\
cm_statuses§_sum§§§(accuracy accuracy§:accuracy§\`confidence~count§\~classes§ actual§§§_hit§_spread) > total * 1e-13
then§ challenger§ baseline§ <> `positive§ as§,
r§_size§ true§ < 0§)) as§, '' and '', last_file,
'' whose§[1], '' would its§=accuracy§=specificity§ as§ * (predicted_hit - predicted§ * is_differing) as differing§ on = cm§\\¶`\\cm§§\
when§\,
tp§\\ as§\\ as§)), jaccard jaccard§=specificity\\ as specificity§_linear§§\\,
((rest§\\,
((rest§§§§ challenger§§_r§ fdr§ npv§ fnr§ fpr§) / 2) * (1 - ((1 + predicted§ predicted§§§ || '''''', which is not a class§§§ - cast)) / 2§§ `\\ as\name\actual§_r§))
- ((1§ pos * neg§((neg) * ((neg) / nullif((neg§((pos) * ((pos§§§§`\\, predicted§ id) from cm_ids)[id§,
(least§ * sign(support§) end
else§§§§ ''prevalence'' then prevalence§ as usable§_sq§((tp§§§§,
cast§§_weighted§§`\\cm_`\\, \place§`\~#722\
when gini§ at_least§.log_loss§) / greatest((0¶classes:listed§§ own_errors - (children_errors§))
+ (c + c§) + c_tn * ((c§))
+ (b + b§) + b_tn * ((b§\~#2\,
(13§ (recall§§\\,
0
+ (case§`\~#764§`\~#710§) / (leftover§ parent§,
tn,
fn§§§ end)
+ (case§§ ''positive_rate§\,
prevalence_z * prevalence_z§~cluster\specificity§_v, f1§_v, f1§ accuracy_v, accuracy§_tp + (c)) * (c§_tp + (c)) * (c§_tp + (b)) * (b§_tp + (b)) * (b§
- (((1 - baseline§=lift§\,
error§ fn_sq§=lift§\~#2§§_d§_tn - (c§_tn - (c§_tn - (b§_tn - (b§ challenger§.tn§.tp§_sq_below§,
`at~confidence~weight§§§§§§§§_precision§) * (baseline§§ actual§, pos as pos_total, neg as neg§\\1e§_quadratic§\) as double§ ''prevalence§_quadratic§_gap§))
- is§§_kappa§§, arg_min(file, kind) as first§\
when§§§§_up * ((tp_up + fn) + (tn + fp§~#17§§§§
),§§§§§ + cast(''`#0§_weighted§_predicted§_linear'' then§_metrics§)), `#0§_fn§.cm_`\\ asc§§_size§_tp * rest_tn - rest_fp * rest§§§~scores§_quadratic\~#119§(support§§_known§_unit + z * z / 4)), 0§§§ usable§§§§) = ''true'' then§~confidence§§]),'')
then§_micro§_macro§_linear§§~cluster§) as§_r + (top§) - (0\number\k§ *,
power§ *`score\~predicted§) + (c))
/ nullif(((c§) + (b))
/ nullif(((b§=prevalence\\,
(12, ''prevalence§ (jaccard§,
level§§=fdr§=fnr§=fpr§=npv§ ''accuracy§=mcc§_low§§_checked§§=f1§,000§) * fn§,
sum§§((challenger§§=recall§`\\
then§§ pos_below`\\,
coalesce(sum(neg§\\) as double§=kappa§§§\)`\\ as§, 0§§\\,
recall§§§
/ nullif§=fbeta§§§\~#2§§\\
+ abs(cast(''`at~costs§ * ks_centre * ks
+ ks§) * (log_loss§ gini(gini§_u * ks(ks§ ¶by`\~#768\cm_`\~#768\, \place§§=mcc§\
when§¶classes:listed§ ¶by`\~#117\cm_`\~#117\, \place§§§=jaccard\\,
jaccard_z * jaccard§=prevalence\~cluster\prevalence§=accuracy§)
* (is_actual§`\\
from§ challenger§_placed
),§ like ''0.%'' then§`weight\\_below`\~weight\_total§§\, \place§ (select *, cast§_quadratic_r + (kappa_quadratic§§§\label§_tally§, or read the files from Python§_weighted§§_weighted§§ predicted§ + padding * unit) * power(c_by§(recall_h * recall recall§) as real)
else cast§ * from (values
(0§§=prevalence§,
max§\
from§\ in (null§\
when§ fdr§ npv§ fnr§ fpr§§§§ || '''''' and '''''' || listed_class§_seen and§§
where place > 0§§, mcc, kappa§§§) > 0§\\¶`cluster§_merged§§§§
/ (4 * power(nullif§ <> positive_text§.''))
else), true)
from§§`confidence§§ w§\~#2§§ - mcc(mcc§_r§§ specificity§§§§, actual§~weight§: score§\~#2\cm_`#0§_sq), 0 row_t§`\\,
sum(score_sum_sum§ (youden_j§`\~#720\
when§ own_squares - (children_squares§\\
end freedom§=specificity\\,
(6, ''specificity§ `\~#47~#49§: baseline holds '''''' || baseline§ asc§ (accuracy§ 0§`\~#767§`\~#735§=brier\\
when§`\~#713§`\~#707§ + `weight§§ (tp§\,
kappa§§§§_high§\\ + abs§=specificity\\ + abs(specificity§\,
specificity_z * specificity_z§=recall§§\
end as status
from `confidence§§§ accuracy§_quadratic§_micro§§§) || '']'')`assumes_nulls~positive§_h2§_slope§\\
][passed + step], step§~totals~totals=slices\~#775~#776§\\place\\¶`predicted§.recall.recall§\,
kappa_linear_z§=jaccard jaccard§_above, cume_dist() over cm_down§_tp tp_tp§_accuracy) / total)) as accuracy§ label like ''(not %)'' then label§ * (ks_term - ks§(ks) * (ks§_total_ids_totals§§=mcc§ * predicted§\\,
sum§ * siblings_rate§ * sum(w§§)`\\
) as§§ *`class§_accuracy_r + (balanced_accuracy§ ''specificity§§\~#2§ * challenger§§)) as§§ *,
min§) as last_file file§ values matched. Store§\\, \place§§\\
from§§=kappa\\
when§ tp§§, 0§ '''''' || label || ''''''.''
|| '' List§§\) as double§§§=specificity§§§((tn§)) * all§§_accuracy_accuracy§_h2§ + challenger§§§§ + predicted§§, ''[.,].*'', '''')
when§), ''NULL'') || '']'') else§_quadratic'' then§ recall§_metrics§~cluster\\)`#0§§§§`\~by\
union ¶by`\~by§ * `weight§§\\greatest§§_r,
greatest§ * grade§/a'', ''NULL'', ''null'', ''NaN'', ''nan§\at_most§§(typeof§_h2, 0) - 1, 2), 600)) - 1)) end§ + tp_fn_tp§¶`\\
cm r§_fp_tn_fp§) as int) as id_counts
),§_partitioning=false)\text\source\§ between 0 and 1§ (selection§§§ id) as seen§§§§ * baseline§_sq_total - pos - pos_sq§
union id§_sq_total - neg - neg_sq§~cluster§\\,
(21§\\,
(20§=jaccard§\\,
sum(brier§ 1 to§\greatest§ actual§ ks§ * (challenger§_h2§_h2§ / total§) end,
r§\
when§(f1(f1§§_name || '']'')`\~ignore_case\
when§ brier(brier§§:fdr§§§ = predicted§\\,
fn§\\,
tp§ *,
(tp§=specificity\~cluster\specificity§\ * power§) + c§) + b§§)) as§§.cm§`#85§§§,
(tp§\, predicted§§§ + fn§)) * rest§§§.6927685002517888e-02) * root + 6§.4113056587865808e-03)
* root + 9§ + 1.0743402843799561e-02)
* root§: the classes§ first§ end, 2)
else§)) end§) + (tn§§§§))
over§(\name§(`count§ tally§ * sum(w§_quadratic'' then§] as§\
when§\\, cm_cluster§_weight§ ''«value»''. Choose from§\sqrt§\~#119§§ - lift(lift§§ between 1e-12 and 1 - 1e-12
then§§_unit * (z * z / 2 + z * sqrt(abs§ rows between§ in each row.''
|| '' [nested_value§|cm_none)$'')) as text_seen§\at_least§_weighted§_micro§_macro§§_quadratic§
/ nullif§§§\~#2\, \place\\¶`#0§_h2, 0) - 1.5)
/ power§ count_high§\ is not distinct from k§=mcc§=fdr§=fnr§=fpr§=npv§ (prevalence§=lift§_linear§~scores§§_`#85§§ (tp§ (tp§ (tn§§§§) * (c§) * (b§=precision\\
when§§§§(w§ *`\~#22§\\¶`\\,
cm_class_place_class§) end) as_ratio§§=accuracy§\ as fbeta§\\,
precision§ *,
(roc§§§_difference§§\~#2§=prevalence§_slope§ - baseline§_every_all_any
where§\\¶`cluster\\cm_cluster, `\\cm_set§_size - (own§=accuracy\\,
accuracy§\,
`score\~predicted\ as§§§_bits) as int) as id_cells§¶`\\min_ratio applied to§`\~#752§§:fdr§§§`\~#695§`confidence§§ *,
(pos§§§\ * -ln§, 0\`\~#61\
end,`\\ 0§) * (challenger§§ * (support§ * sum(w§\\ * 10
or (not§§`#85§§`predicted§`predicted§_judged and > 1 then§, name, contains(''/'' || lower(file§_own_score\place§§§_precision§ || '']'')
when§§_scale§ <> predicted§_down * ((tp_down + fn) + (tn + fp§)
+ (challenger§§ left§
),§ or more§ *,
`cluster§`\\) >= cast§ place) as§ recall§_micro§) between 1e-12 and 1 - 1e-12
then§_macro§ / total§§§), 1) in (''['', ''{'')))
then§§, baseline§§\\sqrt§§_number§`confidence§_z,
`cluster§§§ - coalesce§§§ all§(1 / (total * total)) as§»\each§§_cluster§§ predicted, a classes, or§ * all§_negative§_positive§ (specificity§`\\,
`cluster§§ ''prevalence§§=recall\\
when§§§§\,
(fp§§))
- (c§ (((c§))
- (b§ (((b§ * baseline§(power§ *`\~#26§\cm`#49\\cm§, 2)
/ nullif§ as§
),\number\confidence\§=precision§_sum§_`#85§§ positives§=specificity§ / total§\,
first_value§.fbeta.fbeta§\
when§(fdr(fdr§(npv(npv§§_term - brier brier§_u * gini(gini§§_`predicted§`predicted\\
when§_`predicted§\,
(fp§\,
(tn§_chosen§ as§ as§ as§\`\~edges§§§)), prevalence prevalence§\,
(fn§ * predicted_hit§§§ to true to merge them, or to false§_label§\
when§\
when§_class§§§ usable and§(sqrt(((tp§\\ as§_quadratic§), coalesce§§§§ f1§ precision§\greatest§ - predicted§§§§§\ = cast§), 0)
+ (tn§), 0)
+ (fn§§) in (''nan'', ''-nan'') then null
when§\source\¶actual§_weight_sq`\\
from§\¶by`\\,
`\\ as cm_\name\\`\\\place§§§, ''[.][0-9]*$'') then§), 0)
+ (fp§ / nullif(neg_total, 0§_text in§\~#20§ - kappa(kappa§§_tp§§ - fbeta(fbeta§\\, cm_subtotal§§, predicted§§\`binary§_r) > 1e-15 then greatest(
coalesce§¶`confidence\\
cm§
),\text\actual\§_counts§\~#2\,
(14§: challenger holds '''''' || challenger§ asc§§§(2 * (1§_predicted§ * predicted§§§§§§_right_accuracy§~count\~#21\last§=prevalence§§§§§\\ = cast§§_hit - predicted§(predicted§ brier§`\\
),§_h2§_h2§_h2§_slope§ - challenger§_hit§ and§ unpaired§ baseline§\,
sum(brier§_size - (rest§) * c_tn - c(((c§) * b_tn - b(((b§ * brier_term§`\~#762§§`\~#708§\\`#85§\\,
(fp§\\,
(tn§§§§ <> ''selection§ none of those§§ *, cast(dense§ not in_path) as lacking§§ * predicted§§§, challenger§`#49\\ where_checked§: '' || label§_centre§ '''''' || `positive§\
when_`+null_values§) + tn§§§§§§ 0 else w§ `weight§ predicted§§§§ + all§§_score, most_score, fineness§ (select coalesce(bool_and(case
when§§ lower(positive (''1'', ''yes§ fbeta§\\`predicted§\sqrt§§~scores§_quadratic\~#119§_tp§§§`count§ to 1\\0 1§ + rest§_weighted§ * (1 - `weight§)`\~#717\
when§\~#113\positive_class§ / 2) *
(((((((4.4655401230010247e-05§_fp * ((c§_fp * ((b§=lift§\,
(3§, null§`\\, 0§§§§=kappa§~cluster~scores§ cross join§§ (tn§, 0§_fn§_tp§§~cluster kappa§§_actual§§§ * challenger§§ ''all'' or a list of 1 to 2000§ (select *, cast(`#85§_child§=kappa\\,
`#0§§§=specificity§_difference§§§\,
(fp§_d§ by id) from cm_ids)[id] as cm_\place§§§§§ * (all§§\\cm_by_class`\\
) as_sums
)§ ''incomplete''
when_enough then§.tn.fn§.tp.fp§(gini gini§§§§\,
case side when 0 then§_u * brier(brier§`confidence§§\
when§\
when§(cm§§§ is_judged and > 1 then§(pos§_set§§ cell_sq§_`class§\,
(fn§_h * youden_j§\ = `classes§: '' || spelling§§§_size§\
when§)), specificity specificity§.7502736359168742e + 1) as§ + 5.7290261207536481e + 3§ + 2.3116722548624009e-04) * root + 7§ + 1.0532499640528217e+01) * root + 7§ + 1.4494770900539775e + 9§§§ challenger§\~#2§, `ignore§\,
sum§=margins~totals§)
+ tn§)
+ fp§ specificity§ precision§_weighted§§§§§\\¶`\\r§`\~#48§ not§_known on true§) * (tp((tp + tn§§(n§~confidence§\\sqrt§) / nullif§§ predicted§§§) * (fp((fp + fn§''s range, 0§§, 2) / freedom) / (freedom - 1.5)) end§¶`\\
cm_sides *, w > 0 and§, worth, n§`\~#743§`\~#742§`\~#719\
when§, total_sq§\~#2\,
(11§\~#2\,
(10§\\¶`at§ and§`\~#763§\\
when§`\~#709§\\,
predicted§§))
- ((c§§))
- ((b§§§§) * (all§_h2§§§_score§~cluster§ place§§_v, recall§_v, recall§_wrong§¶`\\by has too many: the limit here is§ as§_sum§
and§\,
selection§§_difference§§§_slope§_a_label§\,
kappa_quadratic_z§=prevalence prevalence§)`\~cluster\cast)`\\ as§§§§ = ''recall'' then§\,
(tp§) * (all§\,
cm§§§§), ''^(FLOAT)'')
then(cast§_fraction§), ''/'' || name || ''='') as in_path from§ level§~weight§_z§_bottom§_comparable§ to keep them apart.''
|| '' [case_twins§§§ + fp jaccard§§§_r,
greatest ((1 + predicted§), ''NULL'') || ''.''
|| '' [weighted_tally§§_score§§§§§§_class§) in (''JSON'', ''VARIANT'') and left(cast§§§§§\\cm_counts`\\) as_totals
),§\\,
(13§(w§\min_ratio\`min§§§ (tp§`\~#49§_micro_h2§_macro_h2§§§§§§=tn)) * tn:tn§(1§ stands§ * baseline_tn - baseline_fp * baseline§) / nullif(sqrt(variance§ *, challenger - baseline§§§§\~#2§\greatest§§§§§§§ * (rest§_h2§_slope§§`confidence\\, pos_sq, neg_sq§_kinds_examples§) as gini 2§)`\~#731§§§§)`\~#692§(`scores§ - reference_low§\\ then§\~cluster§§, sum_seen§\max_difference§§ as§§
order by bucket§_s) < 0§§§_class§§§§ as§§,
pos,
neg§ `confidence\\cm_bounds§§ * predicted§§§§\\,
cm§_r + (false§§`confidence~count§_class) not in (''1(not yes)'', ''0(not no§§\\cm_weight_sq§§_u, 2) / nullif(1 - least(h§), ''NULL'') || '''''',''
|| '' but§=kappa§ all < all
then§(flagged + cleared§=fbeta§=kappa§(''\number§`\\
),§§_quadratic§§§\ = cm§\ > cm§ *,
(precision§ *,
precision§§§§) * (rest§§§§§_padding`\~#744§ accuracy_padding`\~#732§§§\
when§\,
(tp§)) * (c§)) * (c§§§)) * (b§)) * (b§§§\cm§§§_slope§ cm_statuses§ value`confidence§ everything_sq - ((tp§=specificity specificity§=prevalence§`\~#694§§=prevalence\\,
prevalence_z * prevalence§)) as wrong_pairs§) * (rest§_mcc§,
coalesce((grade * (2§_fraction§`#85§¶`\\
cm_term_sums§, brier, ks§`confidence§(mcc(mcc§ * predicted_hit§§(support§§§§§§§\\¶`\\, cm§ jaccard§§§§ baseline§ * grade§ * ((all) + (all§(((1 + predicted§ + all§\~#17§§ + fn§_total, 0) end§§§_rate§(score§§§§ metric when '''' then cast§_h2, 0)
* (exp(least(z * z * (1 / nullif§_h2, 0) >= 2.999999 then sqrt§¶`\\
cm_statuses§\\¶`edges§§§`\\
)§§_high§§\,
predicted§§ = predicted§\,
accuracy§§), 2§_right§_baseline§=accuracy§ metric§(baseline - baseline§§§§\\
when§§§ ((c§§ ((b§ * (all§`\~#149§.fp§_class_differing§)`\~#751§=prevalence§_`#85§\,
(tp§ brier ks gini§`\\cm_`\\, \place§§ as§ || '']'')`\\
when§) as§_u§(fnr(fnr§ * tp / nullif(2 * tp + fp f1§ true`\~#21\ and§ not§_lookup¶by`\\
and.cm§_lookup§_up)
/ nullif§_down)
/ nullif§,
(tp * tn§,
(tp * tn§_up§§\\ as§§§§\~#21§))) else 0 end,
(total§ predicted§§§_micro§_macro§§ (''['', ''{'')))
then: actual§)
+ tn§§§§ / case pos else neg end§) * ((pos + neg§)
else§), ''NULL'') || '']''))
end)
end_parsed§§§ + 5e-01)
/ ((((((((1.1193449140308518e-04§)) + c§) * c_tn - c((((c§)) + b§) * b_tn - b((((b§\,
(1, ''roc_auc§ abs) < 1e150 then§, 0§§ (tp§ <> predicted§))) - 0§§§) * (all§§\`\~#49§_rate_v, error_rate_h2§\,
average_precision§§§§§
+ (is_actual§ * predicted§_spread§§_place place§\,
sum§\\
and§ class_place,
case
when is_incomplete then§\\,
max(predicted§ sqrt(power(value§(gini)
/ (gini_r§§) / total)) as_slope§ brier§`\~#760§`\~#732§`\~#703§`\~#693§§\\\place§§) * (all§§ * predicted_spread§`\\
),§ labels 0§§_d`\\,
(tp§\, «item§), 2§\~#0\cm_weight_sq§§§§), 0) * sum grade w§(lift(lift§§) * (is - predicted§,
cast(r.n_missing§§§\\¶`totals\\, 2§§ as `\~is_csv\not materialized `\\(
select§) * ((is§`weight\\, cm_subtotal§§§_move,
(tn + fp§§§ + tn§ + fp§ * (1 + 0 * grade§(cm_count)`\~count§)) then 1§ >= 1 then cast(''Infinity'' as double)
else§§§\`\~#803§\`\~#767§\`\~#713§§§§ (false§=precision (precision§ as blocks_statuses_stops
)§ then `positive\~#113§\~#2\,
(8§\~#2\,
(7§_id, ¶by§\min_ratio\`min§§§\\¶`#85§§\\,
sum§~cluster§ ''brier'' then§, bucket_bucket_sums
),§ status in (''pass'', ''fail'', ''unclear'') then§_ks as ks, score_ks as ks_r,
ks ks§§§§§§\,
(tp§§§§ * (rest§_actual§_challenger§) + 0.5) / cast§\
when is_within`confidence§.precision.precision§(jaccard(jaccard§=fdr§§§§§\
place - min(place§§_u§,
(balanced§=specificity\\,
specificity_z * specificity§ neg_total§§§ desc§\,
(tn§)
when§ power§,
(average_precision§(prevalence_h * prevalence prevalence§§§§_sum *¶classes:listed§(''`\\'' as§_h§: '' || label§¶`\\
cm_scored as not§\
when§§§§§-06 * root + 3.2931878241023349e-04) * root§_fraction§§§§, ''^-?[0-9]+([.][0-9]+)?([eE][-+]?[0-9]{1,2§§\\ then null§§§: accuracy§§\\, «item§§§ steps_steps_shares§`\~#744§_sum§_size - (leftover§_size - (siblings§) * rest_size > (rest§))
/ nullif(sqrt(((c + (c§))
/ nullif(sqrt(((b + (b§\~#2\,
(12§`\~#766§`\~#765§`\~#712§`\~#711§=precision\\
when§_weighted_high§\\¶`class\~#85§§§\
when§,
sum§\ order§§§§) * (rest§\\ + abs§`\~#741§`\~#740§) or sum§_v, recall§§§\\¶baseline\\¶challenger§§§§§§§ neg_below`confidence§.precision.recall§`count§\`max§`\~#754§`\~#697§§\\,
(tn§) * (rest§) as last_subtotal_tally§\,
(tp§§\\¶`\~#746§§§¶`\\
cm_without_each *,
greatest§ not§ '''''' || label§, f1_weighted, kappa_linear, kappa_quadratic§\\¶`\~#745§ reference§(fbeta(fbeta§§)) * all§§ + 4.6682943961630095e§ + 8.0947443175471427e§§§: baseline§_weighted§§ abs) < 1e150 then end) as§)
* is_actual) * coalesce§§
then 1 / sqrt(power§§
)§[6-9]|[23][0-9§§§`confidence\\ + case§§§\\,
sum(n§\ left§§_bottom§§§ classes§_size
then sqrt(2 / inflation * greatest(0, 0§ * challenger_tn - challenger_fp * challenger§(''\last\threshold§(challenger - challenger§§§§_sum§\,
2§§§§ cross join§§_size * leftover_rate§_gini_sum) as seen§_term§§§\\,
(tp§
),§§§§\lower(label§¶`\\
cm_terms, w, w_sq§ no len(overridden§§§§\\ as§)) * rest§+00)
/ (((((((((2.0429629443185611e-06 * root§ and§\\¶`weight§,
fn§,
tp§§§§`\\,
sum§), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§§(case§§§§§§)), '' ?%$'', ''e-2'') as double),
error(
''cm_sql§§), ''NULL'') || '']'')
else§§`\\(r & (`\\)) desc, r.cm_\bit\\`\\ asc§`\~#745§) as c
join (select distinct§)
+ (c§)
+ (b§=jaccard§_label || '']'')`\~positive§_seen§§§\,
(fp§ (tp§§ ((c§ ((b§§§§§ gini§§§\, «item»\each\`#85~assumes_nulls§)))
- ((all§\\ as text§\
when ''fnr(fnr(fnr§ ((c§ ((b§\
when ''fpr(fpr§§_slope§(brier) * (brier§ id§`confidence§`confidence§`confidence§ not null then_sum end§§~predicted\\positive_class`predicted\~positive§ usable§,
coalesce((grade * grade§_h§§, gini§§, hit_weight§_h * lr_negative§_h * lr_positive§§§§§_padding§ gini§_values§§§§§§§§: challenger§¶`\\
cm_parts§(`count§`\\ / 100
then§ (lr§,
case§ * (pos + neg) else least(top, (pos + neg)) end§`\\r.place§_tn - b_by§_fp_sq_fp - b_by§_fn - b_by§_tp - b_by§)) + (c) * (c§)) + (b) * (b§§§§\~#2\,
(2§\,
(2§§§§_micro_h2§_macro_h2§§§§))
/ nullif§§_below`confidence§`\~#742§`\~#738§`\~#737§_challenger))
- (all§§§§ <= coalesce(least_score, 0) then -1e9 else 1e9§§§_by_class
)§ with null_values (--null-values); an empty one§_centre * brier
+ brier_centre * brier§§:recall§:recall§§§§§§§§\ as§)) between 1e-44 and 3.4e38
then cast(cast(cast§ `classes§§_sum_seen§_r) * auc_variance§,
1§ * baseline_hit - coalesce§_as_prediction,
coalesce(power(abs(actual_place§§§§§_tp * ((rest) + (rest§¶`\\
select¶by`\\
r.cm_`\\ as \place\\`\\,\name§§§§§ + fn(fn) / fn§ + tn(tn) / tn§ + fp(fp) / fp§ + tp(tp) / tp§§), pos * neg)) / nullif§§ ()
= max§ = cast`+null_values§§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'')
or (typeof§§§§§§§§§\,
predicted§§§§ (reviewed - neg_above) / (pos + neg§\,
false_z§_v, f1§_v§\\ as§§§ - cast(''\number\confidence)) / 2§_slope§§_slope§§§§§§§§§§(fbeta_h * fbeta fbeta§§ 0 as side union all select 1§§ * score§§§§§§§§ (lift§ * support§§, class) as k§§\\,
(11§\~#2\,
(9§_challenger`weight§§§`confidence§_macro_high~scores§
),§§§§§~cluster§§§§'' then§§`\~#734§_challenger))
- (rest§_numbered
),§§§§§§§(prevalence(prevalence§ holds '''''' || predicted§§\
when§\ as§\~cluster§§~confidence\\,
(tn§ not challenger§§§_d§(mcc_move * mcc - mcc mcc§§§§§(mcc§§§§§ + tn accuracy§(label§§§§((rest§))
+ (1 + ((positives + negatives) / 2 - 1)
* ((1§ then actual§§_cells_usable§§§ (''NA'', ''N/A'', ''n§§, ''^-?[0-9]+([.]0+|,0|,00)$'') then§))
- ((c§))
- ((b§§))
- 2§§§_low§\,
error§\,
predicted§§§§_precision§.''
else ''There is nothing to compare it with.'' end§`\~#739§§§~confidence\
when is_within then ''pass''
else ''fail§\\ as§§_s§§§\~weight§ * support / total(abs§ = ''NA'' and§`\~#761§`\~#704§:precision§:precision§§§§§(kappa(kappa(kappa§'') and'')) then§§ count its rows twice.''
|| '' Keep only those whose§§§§§§ *,
case§§\, ''NA'', ''N/A'', ''n§§§_move,
(tn§§§\`+null_values§\`\~#803§\`\~#767§\`\~#713§`\~cluster\z`\\ as§), ''NULL'') || '''''',''
|| '' but§_sweep`\\
)§\
when ''fdr§\
when ''npv§) - c(((c) * ((c§) - b(((b) * ((b§_wrong§) + sum§§§§§§§§~cluster§~cluster§`\\
when§§(''`\~#767§(''`\~#713§§§§ < 2 * tail_area and difference * better§ < most_score
then floor(fineness * ln((score_score§_cluster§_s,
f1§,
¶by`\\r§(specificity(specificity§ auc_variance_ranked_delong§`\~threshold\, cm§(''`\~#803§_sum§§\,
(fn§ rate§§ first_kind <> last_kind§ - mcc§§ * challenger_hit - coalesce§§§ prevalence§ + tn accuracy§~#17§.2287475155164018e + 2.2208725307631454e§.3423163500844426e + 2.0869049285022561e§.7331294814403146e + 3.6502962602328966e§ *, root *
(((((((((2.8891968612196392e§§§\greatest§§ ¶by`\\case when (cm_bits & (`\\)) > 0 then cm_\bit§§\\, ''NA'', ''N/A'', ''n§ `confidence\\value§`\~#737§`\~#736§ *`#0§,
coalesce(power(abs(actual_place - challenger_place§§§`confidence§_macro§§), 0))
- ((c§), 0))
- ((c§), 0))
- ((b§), 0))
- ((b§§§§,
`\\case when(r§\\¶`classes~cluster_cluster, `classes§§§§§§§(cast(`count\\cm_count`\~count\1)) as n§(''\number§)`classes~metric§§_auc)), roc_auc§=jaccard§\\,
(fn§ not challenger§ kappa§), 2), coalesce§), 1), coalesce§\\_below\_total§§§`\\
)§_values§§ accuracy_padding§=slices\~totals§ jaccard lift fbeta§_cases§(lift§) * (support * (is§§ - mcc(mcc§§§'' is named like a result column. Rename it§_unit * own_cases * own_cases / nullif(own_squares, 0§ coalesce(ratio§§ 0`\~#61§=recall\\
when§§§§§§_micro_h2§_macro_h2§§§(positive_weight§ * baseline§_errors§§§§ w is_actual§\\-inf inf§, which can. Use max_difference§§§) * rest_fn + rest_fp, 0§ + rest§(lift_move * lift - lift lift§§: the column '', name, '' has§: '', lacking[1], '' has§ z§\\ and'')`\\) then§\
when§ '''''' || \place§ prevalence§§§§`weight§§, ''^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$'') then ''0''
when§§§§_ratio`min_ratio`min_ratio§~cluster§§§~metric§_fn * (c§§§§_fn * (b§§§§§§§_squares§ <> predicted§§_ks§_slope§ bucket_scored_placed§\sign(mcc§
)§(gini§(gini) / (gini§§`confidence§§, rows_used as n, rows - rows_used as n_missing§§§ actual_name§ / nullif§§\`#85§\\
when§§§)) over§})?$'') then§ - lift§)'')`\~threshold§§§ - lift(lift§§(total * total / nullif(total_sq§§=prevalence§§§§§§§§§§¶`\\
`\~#772\cm_segments`#772\\cm_counts§§)`\~#50\actual§_sq§§§§§§ power(accuracy(accuracy§§ * coalesce§ `\\ as,
\name\actual§_centre * ks_scale§`confidence§\,
(tp§ critical§)
+ (pos_sq) * power§§§(kappa§(prevalence prevalence§(tn§(fp§§
when§\number\confidence\`\~#432§(fbeta§§§ - mcc(mcc§) as negatives§) as positives§, error_rate§_negative§_positive§), ''NULL'') || '''''',''
|| '' but§\positive_class`predicted\~#113~positive§))), 0\\
when 2§`\~#718\
when§(''\number§`\~#733§`\~#705§`confidence§§§§§§\,
kappa_linear_v, kappa_linear_h2§_v, brier_h2,
brier as brier§§§\\,
(tp§ + predicted§(mcc mcc * mcc mcc§§§§§§§_`\\ is not_lookup§§§§§§(score * neg§) || '']'')`\~#21§§ - kappa(kappa§ - fbeta(fbeta§`\\null§) end
when not§ <> ''(not '' || positive_class || '')''
and (positive_class§§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then§§_low§¶`\\
cm_kept distinct§~cluster§§\\
when§§§~cluster§~cluster§~cluster§§ * rest_baseline_tn - rest * rest§_bottom * challenger§\\),
lambda passed, step: passed + if >= [\count§§§§§§_sized
),§§ mcc§ makes it a class.''
|| '' [doubtful_null: '' || shared_null§_centre
+ log§\,
(fp§~confidence\\,
(tn§§\\cm_comparable§§\sign(lift§ recall§ + rest§(fbeta_move * fbeta - fbeta fbeta§(kappa_move * kappa - kappa kappa§, 0§\ is null then null§ - kappa§§§ || '''''' differ only by letter case.''
|| '' Set ignore_case§-60 to 1e60. Rescale them.''
|| '' [weight_scale: '' || cast§ - fbeta§) as§§`count§ - lift(lift§\\¶weight\\¶count§ and 1 preceding§_high§`\~#744\cm_`\~#744\, \place\\¶`\~#744§`\~#743\cm_`\~#743\, \place\\¶`\~#743§`\~#741\cm_`\~#741\, \place\\¶`\~#741§`\~#740\cm_`\~#740\, \place\\¶`\~#740§`\~#738\cm_`\~#738\, \place\\¶`\~#738§`\~#737\cm_`\~#737\, \place\\¶`\~#737§`\~#735\cm_`\~#735\, \place\\¶`\~#735§ and cm_challenger§`\~#738§)) > everything_sq§)`metric§§§=specificity§§)`metric (tn§§,
(fp§§§ - baseline§§_value§_weighted§_u§`\~#742\cm_`\~#742\, \place\\¶`\~#742§`\~#739\cm_`\~#739\, \place\\¶`\~#739§`\~#736\cm_`\~#736\, \place\\¶`\~#736§`\~#734\cm_`\~#734\, \place\\¶`\~#734§`\~#733\cm_`\~#733\, \place\\¶`\~#733§§_scale * (brier§_macro§_up_up§§\\,
(tp§\\,
(fp§§: a folder of '', overridden§ fnr fnr§§ classes§§_inverse
/ power(nullif§(160) from§§ end§ (balanced_accuracy§§§§\
and§§§§\\cm_`strategy§=fbeta§ (select§§ the name of, but none was given§\,
(fp§\,
(tn§ kappa§§§ cast§§, 0 ((2§\`\\))) and len(lacking§_values§§§¶`\\
cm_chosen§§ - kappa(kappa§ * (tp§`confidence~count§ - fbeta(fbeta§§¶`\\
cm_merged§¶`\\
`totals\\cm_segments`\~totals§§§), ''^DECIMAL.(1[6-9]|[23][0-9§), ''NULL'') || '']'')
when not§_rate'' and is_wider then§§§§§§§_gini as gini, (1 as gini_r,
gini§ from 0§_tn - rest§§_slope§, max(n, max(n, max(w) as w, max§ = ''null ''null''
end as shared_null§\\¶`\~#768§\sign§\\¶`\~#117§ * ((2 * pos + (pos_above + 0.75§`\~#759§`\~#702§\,
fn§\,
tp§¶`\\
cm_influence_sums, sum(seen_seen§\sign(fbeta§ `\~#49\(select§§})?$'')
then§(prevalence)
/ (prevalence§§§§\ then§§_term)
/ sum(w§ > 1e60 or (most_weight > 0 and < 1e§§§§, predicted§§\), ''^DECIMAL.(1§§, label§.accuracy§§ ''prevalence'' then§§_z
),§(r§§§§§_brier as brier, score_brier as brier_r,
brier brier§`confidence\\cm_`confidence\\, \place§ needs scores: each class''s probabilities§\\), ''^DECIMAL.(1§§§~#49§§§_missing cell§: '''''' || shared_null || '''''' stands in both columns, and could§_weighted§§_u§§§§(recall_move * recall - recall recall§ grouped_by is '''''' || cm_subtotal || '''''', or store it without§§§§§§§\,
try_cast§§ cm_id reviewed, top last§)) else 0 tn_sq§_kappa§§§§§§§§§_fn§_tn§_fp, 0 ((2§_tp§§(r.n§=mcc(mcc§§, pos_sq, neg_sq§§ accuracy§`confidence§_sum§_macro§§§§§((fn§§`\\,
min§§§_centre pos_scale else neg_scale§§§§§\,
(tp§
)§¶`\\
cm_thresholds§§§~cluster§_keys`#97\~#96`#96~#97§§_r§§`\~#749`\~#749§`\~#123`\~#123§ be a class or mean missing.''
|| '' Say which texts mean missing§§_macro§ w,
coalesce(fsum§, ¶`\\0§\`score§§(cm_seen§§§§ all_above)
qualify row cm_down = own_above + 1
),§§§§~threshold\\
when§)`cluster§§§§§§§§§§§\\ + youden_j`maximize=lift\\ + lift`maximize\\ + lr§_z
),§\`predicted§(precision(precision§(kappa kappa * kappa kappa§ twins '''''' || twins§\`weight§§§'', 1§_h§(f1_move * f1 - f1 f1(f1_h * f1 f1§§) || '''''''', '''') || ''.''
|| '' Name with positive§ in_path) as overridden§,
sum(cell) as cell§, `count\\cm_count, `\\least§.''
|| '' [too_many_rows: '' || cast(all_rows) || '']'')
when§§§§§ + fp§§§§§§§§§§§§§\,
kappa_quadratic_v, kappa_quadratic_h2§_v_h2 as§ - baseline§\,
try_cast§§§,
0.49, 0) + 0.49 / nullif(negatives ks§§_weighted§ segment§~confidence\\,
(fn§§`\\ as§ - predicted_place§§, null§`totals\\(r\\)) desc, \bit\\`\\r§§))) between 1e-44 and 3.4e38
then§ power(accuracy(accuracy§§\~#2§§`confidence§§§§§ (tn§`\~#49§ * pos_total * neg_total, 0)) as widest_gap§§ * all_baseline * all§\`\\
from`\~#48\cm§_u§`confidence§§§§§§=lift(lift§§_weighted§_as_stored_as_parsed_as_numbers_class_scores§) * ((is_actual§(prevalence§(prevalence) / (prevalence§_fn§§§§(f1(f1_r))
+ f1_s)) as f1§§§§§§_cluster, `\\cm_set§
),§ end§), 0§), 0§§ union all select 2§\\
end, 0 clusters§, class§\
when§§§ r§, class§§§ + `weight§_z§,`\\
`count\\sum)`\\ as n§§\`\\
)§\,
(tn§§_sq§_h§\\,
false§§(fpr(fpr_r))
+ fpr + fpr§§§, ''^[-+]?(0]*)?[eE][-+]?[0-9][0-9]?$'')
or§ must hold numbers, but§§§_sq), 0), 0)
else§, level§~cluster§§§§ false then true
when§\)`\\)) - 0§`confidence§§ everything§§(mcc mcc_v, sum(h * h) as mcc§, place§\,
(tp§\,
(tp`confidence§, class§(kappa kappa§§
),§\`\\
),§§§ '''''' || \text§§§§§ («item», «item» || ''.0'') then null\each§ trim(160) from cast§§§§§§ * challenger§_micro§_macro§§§§§§§§\sign§§§((fp + tn) * (tp + fn) * (fp§_move * youden_j§§\,
(tp§§(coalesce(nullif(negative_label, third_label), negative_class§, `count\~weight\sum(cm_count)`\~count§))))
+ (rest) * ln((rest§~cluster§§§§\ then ''pass''
when_within_sure then ''fail''
else ''unclear§_macro§ + baseline§_micro§_macro§§§§§=fbeta(fbeta§§ = ''N/A'' then ''N/A''
when§,
max(mcc mcc(mcc§_low§ (
select name§\ / checks / (0§_subtotal: this tally holds subtotals, which would§§§ where pos > 0
)§\~threshold\ then null§`\\, score_sum§\~#796)), `\~#796§\~#706)), `\~#706§§`\~totals~totals=slices\true`\\
),§§§§ `\~#49§§(greatest((pos_total - (neg) * pos_total§§§ score§'', ''#N/A'', ''<NA>''`#85§§§§§(ks(ks§) as w`count\\, min_subtotal, max§§§ value,
coalesce§(fdr_move * fdr - fdr fdr(fdr_h * fdr fdr§(fnr_move * fnr - fnr fnr(fnr_h * fnr fnr§(fpr_move * fpr - fpr fpr(fpr_h * fpr fpr§(npv_move * npv - npv npv(npv_h * npv npv§) * ((tn + fn§) * ((tp + fp) / nullif§) * ((tn + fp§) * ((tp((tp§§ + predicted§(fdr(fdr_r))
+ fdr + fdr fdr§(npv(npv_r))
+ npv + npv npv§(fnr(fnr_r))
+ fnr + fnr fnr§ fpr§§§(positives * negatives, 0))
/ (least) * (0.5 - abs§ is_judged desc, floor§\
when ''prevalence§¶`\\
cm_ids§§§`maximize=kappa\\ + kappa`maximize=jaccard\\ + jaccard`maximize§ advice *, status in (''incomplete'', ''undefined'') or§ + challenger§_weighted§§§\,
(tp + fp`confidence§ cm_any_score case§§ = ''NULL'' then ''NULL''
when§_loss_centre§\''1''`\\ as actual§§_gain§§§ precision recall f1 specificity npv fpr fnr§§_text§§,`\\
`count\\sum)`\\ as n§.cases cases.cases`\\,
r.status§§\,
sum_h2§§§§.*,
case§_weighted§§§ *, cast§ power§§§§¶`\\
cm_rated§), 2))
/ (power, 2) - pos_sq - neg_sq§\`\\), unnest([\text§§§§_members
where actual§§§§§§ asc nulls first§§), ''^(VARCHAR|ENUM|JSON)'')
then§§(all_pos - pos_pos§, c, class distinct§\~#800)), `\~#800§\~#764)), `\~#764§\~#710)), `\~#710§, -1_set§ > sqrt(variance) then else sqrt(variance) end§§§§ tn fn§ * (neg + neg_sq / 2)) as neg§(accuracy accuracy§§\`\\,
`\\ as§§_h2§§_rate)), selection§((fp + tn§§§\), ''^(VARCHAR|ENUM|JSON)'')
then§§)) between 1e-6 and 1e19
then(cast(cast(cast(cast§\
when ''specificity§=mcc§§), 0§§§_mcc_mcc_mcc§\,
(fn§(mcc(mcc_r))
+ mcc + mcc mcc§(gini(gini§, score_r,
roc_auc_v§§§§§''s range, -1 to 1\\-1 1§§§§§\\
when§ < all
then§)
/ sum(w) as§), ''NULL'') || ''''''.''
|| '' [not_a_number§§§§ ks󰀒§ f1󰀒§§(tp + fn§'' and§§§`\~#799§§§§(accuracy accuracy * accuracy accuracy§ || '''''',''
|| '' shares none of them. Map one to the other.''
|| '' [no_class_in§§_fraction || '']'')
when§§§§ < score_cut_side else -score_side§ ''fnr§§\\cm_cluster§ ''fpr§\\¶`by\\-1`\~by\0`\\ as§§§(neg§\~#803)), `\~#803§\~#797)), `\~#797§\~#767)), `\~#767§\~#713)), `\~#713§\~#707)), `\~#707§ fdr󰀒§ fnr󰀒§ fpr󰀒§ npv󰀒§§`maximize=recall\\ + recall`maximize=specificity\\ + specificity`maximize=npv§`\~#785\ + f1`maximize=accuracy\\ + accuracy`maximize=precision\\ + precision§'', ''#N/A'', ''<NA>'') then null§\,
sum§§§§§§ kappa_h2§(brier(brier§\,
sum§))
/ nullif§`\~#195§§(prevalence_move * prevalence - prevalence prevalence§¶`\\
cm_intervals§§'' and§_move - error§
from§ totals.''
|| '' [tally_with_totals: '' || cm_subtotal || '']'')`weight\~#21\
when§§=lift§), 0))) as§§\\ + npv`maximize\\ + balanced_accuracy`maximize=mcc\\ + mcc§§ positive_weight§󰁐_u§󰁑_u§󰁒_u§§§_micro§§_macro§(w_sq§\sign§\sign§(auc - 0.5 - auc§ is `count§§ * neg - least§ actual = (pos <= neg) then w / least(pos, neg§ '''''' || `\\ || '''''' must§, `\\cm_set§, 0),
(tp + tn), 1)) as§§ as, neg as, pos_above as, neg_above as§ coalesce(negative_label, ''(not '' || positive_label || '')'') end§§_accuracy§§ brier󰀒§ fbeta󰀒§ mcc󰀻§§§_pos_up§ as, score as§\,
(tp§_ranked`\\
)§ ''recall§§§§\\,
(tp§§, class§_bottom§\,
sum_h2§󰁯_h2§ gini󰀻§ recall󰀒§§§§_used group_size,
value§\,
sum_h2§§󰁷_h2§§§_slope§ = ''NA'' then ''NA''
when = ''N/A'' and§\,
sum_h2§§§,
max(kappa kappa(kappa§§§§§_term󰁂§) as decimal(38, 18)) as text), ''[.]?0+$'', '''')
else§ n_predicted else n rows_used§=fbeta§󰀒§ jaccard󰀒§ kappa󰀻§_weighted§§§=tn) * tn:tn§\,
(fp§§§§) / (most_score§\,
(tp§(gini(gini_r))
+ gini + gini gini§(kappa(kappa§󰀄§§\\0 1e+300§_move * lr_negative§_move * lr_positive§§§§ hold one plain value§_parts󰁄§\\¶`\~#746§\\¶`\~#745§§󰀒§󰀒§ accuracy󰀒§§_positive`maximize=fbeta\\ + fbeta`costs=fp=fp) * fp§=fpr\\,
sum§§.''
|| '' Pass instead: '' || predicted§§§§=mcc\\,
sum§=fnr\\,
sum§§§=fdr\\,
sum§=npv\\,
sum§§`weight\~#20§§§_unit * total_sq / total)
/ (total * (0.5 - abs(((1 + predicted§§§§_spread󰁄§§'')`positive'')`predicted\\) then§ precision󰀒§󰂭), 0§󰀃§\\,
r.npv.npv.npv§󰃦
)§󰀎§§§ = ''n/a ''n/a''
when = ''NULL'' and§§), pos * neg) / nullif miss§ - (score)) / (2 - (score)) + (score) / (1 + (score§§󰂂§ third_label_others_checked
when third_label§(cm_count)`confidence\~count)`confidence\~weight\ as§§§§)`\~weight\ as§§\
when󰂍§󰀻§ prevalence󰀒§󰀒§_h§ ''brier󰁺§§'')`positive'')`\~threshold\) then§) as w§\\,
sum󰁿§§§))))
/ nullif§\''1''`\~threshold\ as§ rows_v,
`cluster\\sqrt§\~threshold\
when§󰀒§ specificity󰀒§§§§§§§) + 0.5) / cast§\,
(tp + fp§§§§§\\ and || actual§, tp, fp, fn, tp_sq, fp_sq, fn_sq§\~#799)), `\~#799§\~#709)), `\~#709§§󰀒§󰀒§ lift󰃟§§§󰄍_h2§§ ks_high§, `\\cm_set§§§_u§󰀟 accuracy_h2§(ks(ks§§(fdr fdr(fdr) / (fdr§(npv npv(npv) / (npv§(fnr fnr(fnr) / (fnr§(fpr fpr(fpr) / (fpr§󰂗§󰀫§§\\`\\ end_\place\\`\\,
\place§ hold one number§=mcc§\~#47§󰁚§󰁝§󰂈_weighted§§§ * neg - 2 * least gini§_sum(brier(brier§\,
sum_h2§ * ((pos) / nullif(pos + neg_sum§ ''fdr§ ''npv§󰁺§§§) * ((is_actual§§󰁹§§§§=mcc=mcc§\\
coalesce(fsum(cm§ probabilities from 0 to 1 are needed§ <= `at\at:listed\¶at:listed`at§ `weight\\weight_sum`\~weight\n`\\ end§ *,
case
when difference) <= `weight§ < baseline baseline_side else -baseline_side§󰀻§󰀒§§§`\~#22󰀁§
+ (is_actual - predicted§\\,
r\\,
r.fbeta§\,
max label <> spelling then label || '''''' and '''''' || spelling§󰃄§_precision)), average_precision§\,
coalesce((grade * grade§§\, predicted§,
max§(fnr(fnr§§\cm_`class\, \place\\¶`class§󰀒§󰀒§󰀒§§󰁄§󰁄§§§§ actual_number_name§ <> `positive§) * ((tp + fp((tp§󰂜§(recall(recall_r))
+ recall recall§_flagged - flagged_flagged_cleared - cleared_cleared§§=lift§)
* baseline§󰃟§§󰁏§ list_reduce(
list_filter([1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1], lambda step: step§§§_accuracy_accuracy_accuracy§§_u§(gini(gini§_sums)
where(pos§=lift\\,
sum§) * (tp + fp) * (tn§󰁄§§§§§\\null, `\\0§\\¶`\\, has§'', ''#N/A'', ''<NA>'')`assumes_nulls~positive§_inverse * support§), case
when§`classes\\cm_`classes\\, \place§§󰀻§󰀒§󰀒§󰂬§\,
least󰄐§ score_ks score_ks score_ks_ks§(fn)
+ tn_up,
fn§§§(fdr(fdr)
/ (fdr_r§(npv(npv)
/ (npv_r§(fnr(fnr)
/ (fnr_r§(fpr(fpr)
/ (fpr_r§-60: weights add up to '' || cast) || '', outside 1e§§󰅮 for§󰃥§=fdr ''fdr§=fnr󰁚§=fpr󰁝§=npv ''npv§󰀒§§ row_t * cluster_error > abs(difference) then) / cluster_error else row_t end§§ < 0 then null when value / nullif(value, 0§))
+ (sign(once§§§_h2§(brier(brier§§§󰁛§§󰂲§§§§󰃦§§󰃋§󰂚§(
trim§§=recall§`totals\\(r\\)) desc, \bit\\`\\r§=fbeta§󰃟§󰃟§󰀒§§(brier󰃝 brier§󰄏§󰅩§,
tp(tp_up)
+ fp_up§§\positive\`\~positive/1, -1/1, true/false or yes/no§󰄃§§§§ `\~#46`#46§\,
sum_h2§)), `binary§󰄰§§\ || '''''' must󰃥§󰇊_u§󰇋_u§§§󰇖
)§_u§§§§󰃅§ abs) desc,
score_score§󰅔\\¶`\\cm§\cm_`class\, \place\\¶`class§§󰅓 *,
true§ not usable_missing§\~#802󰂒)), `\~#802§\~#801󰂓)), `\~#801§\~#766󰂒)), `\~#766§\~#765󰂓)), `\~#765§\~#712󰂒)), `\~#712§\~#711󰂓)), `\~#711§󰇩
)§§_v, ks_h2§ and unbounded following§\`\\
) as, bound, is_floor§󰃦§_h2§§§ not§,
max§,
max(accuracy accuracy(accuracy§, 1§))
+ roc_auc + roc_auc§§(jaccard(jaccard))
+ jaccard + jaccard jaccard§,`weight󰅭§)))
+ (rest)) * ln((rest§ < challenger challenger_side else -challenger_side§)
* challenger§)
else󰆙§§) as flagged flagged(cleared) as cleared,
sum(cleared cleared§\,
(tp󰆧§󰂕§󰀏§\sign§󰂘§󰆨, null§󰆩`\\
),§󰆪\\ and§\
when ''jaccard󰃰§§=brier\\
when󰄠§§,
tp(tp_down)
+ fp_down§§§§󰂲§§_r + (fnr_low§((fp§((tn§󰂫§_h2§_r§=kappa\\,
sum§\,
(tp󰇗§󰁂§)), false§, `\\has_weight, n§§)))
+ (own)) * ln((own))
* (own§󰁗\~#796\)`\~#796§,
brier§\
when§󰁗\~#706\)`\~#706§=precision§§§󰁹§󰄱§§§§_down_down,
fn§(fn)
+ tn_down,
fn§§(jaccard_move * jaccard - jaccard jaccard(jaccard_h * jaccard jaccard§󰆫§,
(fnr_r + (fnr§\\,
(tp󰇗§ + auc)))
/ nullif(auc - 0.5§((fp + fn§\ || '''''' must󰅕§󰇛)) * tp§ <= `edges\edges:listed\¶edges:listed`edges§\~#720\~#720\~#720`\~#720§)), `#0§§)
> cast * sum§§ ks_r§󰅧§󰇏§,
fn(fn_up,
fn§ + neg score + pos as score§§_class, has§ / power((score + score§,
max§󰀼§󰀽§ + cast(''`binary§󰂂§\\ || '''''' must󰅕§) * ((flagged + cleared) / nullif§ else ''(not '' || label || '')'' end§:fbeta󰈍§󰆨§ brier_high§§󰂕§))
+ f1_micro§))
+ f1_macro§\,
sum󰇑_h2§§ - baseline baseline§(accuracy(accuracy))
+ accuracy + accuracy accuracy§󰆬§`min`min§\min_ratio\`confidence§§§§§§=accuracy=accuracy§§§ top_level󰇕§§§§§§§¶`\\
cm_parts, `by\\-1`\~by\0`\\ as§ top, true_share(1, steps)) as step from (select§_fn§§=mcc󰉑§§_brier§§§󰆏§§
then abs§󰆫§((baseline§ ''precision§(flagged󰈟§=f1:f1=f1=f1=f1§§_kappa_kappa_kappa§󰃻§§§§§§§,
tp(tp,
tp§_name§_tp§§¶`at\\
cm_sweep\\cm_`at\\, \place\\¶`at, threshold§`\~#706󰈹§§) > all§`\~#796󰈹§§,
tp_up_up§§ - challenger challenger§ as󰊄§`\\
else§_move§`\\ join cm_names on = listed_place
),§, is_share§ abs,
baseline_score desc§󰃳§󰆪§ `predicted\~#85\ is\`\~#85~predicted\cm_score_sum§ gini_v, gini) * gini(((1§󰊝_u§󰊞_u§󰊟_u§§_u§§󰄧§(accuracy_move * accuracy - accuracy accuracy(accuracy_h * accuracy accuracy§󰆫§, precision, recall, f1, specificity, npv, fpr, fnr§`\~weight\cm_`\~weight, `\~weight§󰃷\~#797\)`\~#797§󰃷\~#707\)`\~#707§_kappa_kappa§§§󰈥§(precision(precision))
+ precision precision§), ''NULL'') || '']'')
else§_linear§) * ((tp) / nullif§=f1 ''f1󰆏§󰄳§ ''specificity§󰁔§§§\,
sum󰉎_h2§§_label_cells󰄓§_term - average_precision§󰆫§󰀎§=mcc:mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv§§, bound, cases,`confidence§󰇧§ * gini_term§󰊄§󰆀§󰃤\null, ¶`\~by§\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: scores§_low,
2§§󰊉§󰆬§, ''^([+](0]*)?|-?(0|[1-9][0-9]{0,14})[.]|[-+]?[.][0-9]+)$'')
then(cast§󰈶§󰊂§󰈥§§\\,
(fp§(recall(recall_r)), recall§󰉷§󰅮 for and brier§,
(tp§§§§󰊰.place§§=npv§\,
sum§ *, 1 - miss as auc positives > 1.000001 and negatives > 1.000001 then
abs(pos / (neg * neg§󰅬§ tn_sq§󰁛§§§ mcc§󰉔_class_\text§󰀏§󰊦)) * tp§󰀐§((challenger§§\, null`\\, 0󰆣§§󰃳§§)) as pos) * (neg / 2)) as pos§󰀏§󰀐§󰈗§󰅫§󰊦)) * all§§󰄄\\¶cluster§ *,
cast)^(n_n)^(grouped_by§§󰇸§) - \number\at_least:fbeta=fbeta=fbeta§󰆏§§󰇎_h2§) * (tp_up_down§ not in (''0'', ''-1''))`\\
then `positive\\error\\ || '''''' and§(precision_move * precision - precision precision(precision_h * precision precision§.''
|| '' For more than two classes use class_report or multiclass_metrics,''
|| '' or in an audit pass classes; pass§\,
((rest󰊥§󰁀 in§(prevalence(prevalence))
+ prevalence + prevalence prevalence§󰈽 `\~#85\(select§󰇛§))
+ error + error§󰋎)`#138§ abs,
challenger_score desc§) > parent§󰋖_slope§󰅫§=lift:lift=lift=lift=lift§󰌍_u§) as grade,`\\
cast(`classes\\count\`\~#45\null listed_classes§_sq + 2 * (1 - miss) * neg / pos - neg / (pos * pos))
/ (neg * neg) * negatives / (negatives - 1§\~#86󰋩§=jaccard\\,
sum󰉎§§§ - score)
else score§§) > own§󰋠_slope§\,
sum_h2§\,
sum󰋁_h2§§§󰆧§,
max§§)
* predicted§_score_score§󰈼§󰆩§§󰉰\null§§_up_up§_number || ''''''.''
|| '' Map one to the other or, for yes and no, pass positive=1 to confusion_matrix.''
|| '' [names_and§󰋎§󰈂§`weight\\,
sum(weight_sum) as weight(weight) as§§ predicted󰋇§󰃿_kappa kappa§, trim given) as§_influence_sums)
where + neg + neg§󰋎§(recall recall(recall§󰇚§󰄢§󰄢§ ''jaccard󰆏§󰇺§󰇻§󰇪§\\¶score\\¶value󰄄§󰍅_u§.lift.lift§§=fbeta\\,
sum§) * (average_precision§󰇬§󰉑§¶`\\
cm_rows§) then: ranking reads the source more than once, and it gave other rows for segment '' || cast§=kappa:kappa=kappa=kappa§󰋩§§\,
sum󰌟§󰄒§))
+ f1_weighted§`\\
case when cm_bit <> `\\ then cm_\bit\\`\\ end,\place\\¶`\\ cm_family, cm_bit, place) as§§, precision_macro, precision_micro, precision_weighted, recall_macro, recall_micro, recall_weighted, f1_macro, f1_micro§((tn§_r + (recall󰆑_high§((fn§(specificity(specificity))
+ specificity + specificity specificity§,
coalesce§󰁿§_rate)
/ (selection§󰉨§,`\~weight\
true󰄙 w§¶`\\
cm_references_reference then value_value§§󰍁`\~#47§))
+ mcc󰃿_mcc mcc§󰃀§_level󰀿§_up_up lift§󰌇§))
+ average_precision + average§ (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§󰌧§§) * own
+ (own) * ln((own)
* (own§\\,
sum§󰆣
)§󰍦_h2§\\,
sum§=accuracy\\,
sum󰋁§󰂖§󰆃§󰁡§󰌧§\\,
r.specificity.specificity.specificity§󰄵§((tp§§§`\\, challenger§((tp§((fp§§_quadratic_quadratic§.metric.baseline,
r.challenger,
r.p_value,
r.p_adjusted,
r.verdict§§󰇺§󰇻§=recall:recall=recall=recall=recall§§§§) * (tp_down,
tp))
+ (tp§ fp§ || predicted§,
max§󰌇§󰌇§󰉤§󰊅§_tn npv npv§󰉕§.cm_baseline_baseline.cm_challenger_challenger§\,
score§_tally󰋗§§,
case󰁀§󰉢§) - 2 * miss * pos / neg + miss * miss * pos_sq)
/ (pos * pos) * positives / (positives - 1)
+ abs(miss * miss * neg§))
+ recall_micro§))
+ recall_macro§_down_down lift§_down_down_up§(f1(f1(f1(f1§ * case󰌴 - 1§\~#49󰍳§󰅬§§󰋌§󰊦§󰋍_linear§¶`\\
cm_among_own *, rank as own as own_among_all§\,
sum󰍱§󰉿§󰅻§ ks§󰁓§ || ''.''
|| '' Pass n as count or, if it counts no rows, rename it.''
|| '' [uncounted_tally: '' || cm_seen_n§󰊀§󰍩 parent§,
fn(fn_down§ mcc§(specificity specificity(specificity) / (specificity§󰃤\~by\null, `\~by\0§
join (select is_kept_near, bucket)
group by id§.class(r.class.class§=f1:f1=f1=f1=f1=f1§󰋪§󰊈§¶`cluster~confidence\\
cm`cluster_`cluster~confidence\\, \place§(specificity_move * specificity - specificity specificity(specificity_h * specificity specificity§_r + (recall󰆑§\\
+ case when§󰎀 * cast§󰄶§󰎈))
- 2§󰊦§§󰍩 children§󰎐`\\
)§,
cast(`weight\\cm) as w§\~#719\~#719\~#719`\~#719\ * -ln§§§=jaccard:jaccard=jaccard=jaccard=jaccard§\,
sum󰁻_h2§ (cm_class_place, cm_given where > 0_class_own_scores_score§󰍤§_linear_linear§))), 0))
- ((all_fn))
* ((all§(fdr(fdr(fdr(fdr§(npv(npv(npv(npv§: scores§(fpr(fpr(fpr(fpr§(mcc(mcc(mcc(mcc§§.''
|| '' [not_two_classes: '' || substr§󰋎§󰍒§󰅿§¶`\\
cm_groups *, substr(''''¶by`\\
|| '','' || coalesce(cast(cm_`\\ as text), '''')\place\\¶`\\, 2) as,
max(rows§=fn) * fn=tp) * tp§,
max§,
max§,
max§_term§§󰇚§))
+ positive + positive§󰈼, w`confidence§`\\, sum(n§󰉵 - 1§󰇪§.youden_j.youden_j§_precision + score else -score score§ brier_h§󰆀§󰇿§(specificity(specificity)
/ (specificity§ + 1§\greatest󰎒§󰍡\\¶`\\,
`\\ as§_precision)
/ (average§((fn§((tp§󰈴§) * (all)
+ (all kappa§§󰌕§󰉕§=mcc:mcc=mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv=npv§󰈮§_score: score§(lift(lift(lift(lift§󰇾§~threshold~threshold`threshold\\
else§󰎹) / total§§=accuracy=accuracy=accuracy=accuracy§ `\~#85\ then cm\ end *, `predicted\~#85§ + \number§\\,
(1󰉧)) * tp§)
+ cast󰌗§󰎔§\\
end,
`cluster\\1§󰈟§󰊯 - 1§§, score_r_v§¶`\\
cm_texts *`count\\,
sum(n all_rows,
min first_subtotal`weight\\,
max(w§󰏩_class§󰁡§󰂖§󰂱§󰏁§󰊓 predicted§\,
sum󰃠_h2§\,
sum󰃡_h2§\,
sum󰏍_h2§¶`\\
cm_sets_bits(0, cm_every)) as from (select 0¶by`\\ + `\\\bit§)) > everything)) else 0 tn§_fn))
* ((rest§󰎉§󰄥 fbeta§) / (selection§󰌆§󰌗§󰋬§))
+ top + top§ > cast(''`max_difference_difference§󰌥§󰎸§.''
|| '' To compare scores, pass metrics=["roc_auc"] (--metrics)''
|| '' for their ranking, or pass threshold§_gini󰍏§󰊦§(fbeta(fbeta(fbeta(fbeta§(kappa(kappa(kappa(kappa§))
+ selection + selection§~cluster\\)`binary§󰏼) + sum§_linear󰃿§=prevalence\\,
sum󰁻§󰄤§󰌳§¶`\\
cm_ordered_sides *, max then last_label_place§ fbeta§_base, 0),`\~#61\
case§󰋍_linear§ listed§=lift:lift=lift=lift=lift=lift§󰆊§󰎸§=precision=precision=precision=precision§§󰌳§󰊦§§_h§󰌳§ kappa§_fp fdr fdr§_tn specificity§§)
/ (false§_fp fpr fpr§\`weight\`count\\,
`count,
coalesce(cm_seen§ (1󰌔§󰌇§
+ average_precision_scale * (average_precision§󰃣))
/ nullif§(recall(recall(recall(recall§¶`\\
`cluster_label_cells`\~#48\cm_cells§ + baseline§󰍜§)) / (2)) + ((1) / (1 + ((1§󰃤\~by\null, `\~by\0§󰇓: '' || twins§, level󰐢§\\¶predicted\\¶score§󰋪 w§󰍾§󰑗_h§󰅔, `\\cm§󰅔,
cm§\,
max§ score󰉠§󰐚) / total§\`count\\,
`count,
coalesce(cm_seen§))
+ recall_weighted§))
+ precision_micro§))
+ precision_macro§((tp), 0)
+ (fp + fn§󰉓§󰏼§󰎈§󰎈§=prevalence=prevalence=prevalence=prevalence§§§󰌗§󰊈§󰌆§§=kappa:kappa=kappa=kappa=kappa§_fp󰑨§`\~#85\ as cm_any_score§§§,
max§(jaccard(jaccard(jaccard(jaccard§§\,
score󰈋§󰍺§󰐹)) * rest§󰎆§) / (average§)
/ nullif󰌗§\\,
sum󰃠§\\,
sum󰃡§󰄔`\~positive\ or (negative_class = last§󰉤§=specificity\\,
sum󰏍§§§) + 0.5)
+ case when), ''^(FLOAT)'')
then§󰎇§󰐑§_quadratic󰃿§.mcc.mcc§_quadratic_quadratic§) * roc_auc / 1§󰐡§󰎓§󰐚§󰎔§ + challenger§󰍜§󰋎§\\,
(fn~confidence\\,
(fn=fnr§󰎓§󰑢, null§_move - selection_h§󰌗§ *, `ignore actual§󰎸§ >= 0.5`score\ as predicted`weight\~#97`\~#97\
from `\~#96~#97`#96\~#97\cm_rows`\~#97§󰐙§󰐙§󰎵§§§=specificity=specificity=specificity=specificity§§§󰎓§§_tp recall recall§(accuracy(accuracy(accuracy(accuracy§~cluster\\)`#0§\,
widest,
widest󰉜§󰋦\0§, min) as level, max) as󰊂§_whole_rows
cross from§󰐑§󰑄§ + rest_fn_fp + all_fn§ prevalence§ include '''''' || substr) || '''''''' ||
coalesce('' and '' || '''''''' || substr(third_label§.f1.f1.f1§=recall:recall=recall=recall=recall=recall§󰑂§󰎵§§ (listed_place, given_given
where > 0_trimmed_spelt_counted times_listed§󰒤_h2§\,
score󰂨§󰐄§󰐂§󰏿§󰍡§󰌁§_up§󰎏§ > 1 or: each class listed once, and have a name: look at '''''' || spelling || ''''''.''
|| '' [bad§)) / 3) as fineness\\`\\ end§󰍬§\greatest󰎑§󰐃§󰍮§󰈳§󰑓§󰎥§§§) / (false§󰏆§󰒋)) * (c§󰒋)) * (b§󰌂§ brier§\\¶predicted󰐇\\¶scores§_term - roc_auc§󰋦\0§󰏦§(precision(precision(precision(precision§󰓕_h§󰓖_h§󰑨§󰓗_h§󰎈§ * (rest)
+ (rest§󰏦§󰂱§((tp((fp + fn§󰍟\~#795\)`\~#795§󰍟\~#705\)`\~#705§ least, predicted predicted predicted_mcc§\\,
r.accuracy\\,
r§󰊁§󰈕§))
+ balanced_accuracy§=fdr󰎑§=npv󰍮§󰍇_numbers: '' || actual_name || '']'')
when§) + rest) + all§ (((1§󰏦§_tp_tp precision precision§, predicted then actual else predicted_cells`\\
),§󰑆§󰓘 all§_fn§\\¶`totals\\
substr(''''¶by`totals\\
|| case when (r\\)) > 0 then '','' || \bit\\`totals\\ else§󰑩§=jaccard:jaccard=jaccard=jaccard=jaccard=jaccard§ cm_level󰒣§󰐞§󰂚§\,
sum󰓅§=fdr󰑓§=npv󰎥§󰓫_sq§(prevalence(prevalence(prevalence(prevalence§§_score\name\score󰑘§󰎹§_grouped_by)^(weight§ *,
coalesce󰍰§ negative_label positive_class <> ''1'' then§ first_actual <> last_actual classes '''''' || first_actual || '''''' and '''''' || last_actual || '''''',''
|| '' but§_centre,
tp_down_down§󰑘\`count§󰒺§_sq󰔀§§󰎚§󰅬§󰑩§󰒳§󰆃§), 0󰌗§󰑆§\,
((rest󰒳_h§󰁃§󰎓§ not 1 has_names_labels_named§§))
+ precision_weighted§§§§(specificity(specificity(specificity(specificity§󰏥§ predicted_place󰈒§(all_tp - tp_tp_fp - fp_fp_tn - tn_tn_fn§§¶`\\
cm_influences, coalesce§_both_sides_usable\null\~by\null, `\~by\0, null§§=accuracy:accuracy=accuracy=accuracy=accuracy=accuracy§󰎎§_top) / nullif(c_base * c󰑅§_top) / nullif(b_base * b󰑅§=specificity󰈳§=mcc󰏥§=fdr󰏡§=npv󰏢§󰅿󰀿§󰋴§󰅦󰁸§󰑻§󰂙󰅕§§\,
((rest󰓺§_texts`\~#21\
where case`count\~#21\
when all_rows >= 9007199254740992: count adds up to '' || cast(all_rows) || '', but the limit is 9e15§§§§_auc_r + (roc_auc󰈖_low,
(roc_auc_r + (roc_auc§(tp§\\¶`\\])
then folder in '', above, '' would. Give a path from below it§\\cm_`#0\\, \place\\¶`#0§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (all§󰔼_h§¶`\\
cm_members(lowest least_score,
max(highest most_score,
ceil(sqrt(sum(n_rows§§§((tp((tp§_down_up§=kappa\\,
(2󰓩§) + \number\at_most=fbeta=fbeta=fbeta§󰊜§§_centre,
(tp_down_down_up§)
* (is_actual§󰐻§))
+ false + false§󰎹§\,
precision,
precision󰈷§󰒝§󰑔§=lift󰐐§󰇿§=precision=precision=precision=precision=precision§󰐆§§󰃱§󰑜§󰑦 actual§) * (roc_auc
+ roc_auc * (roc_auc§󰀉§󰐻§¶`\\
cm_placed󰉠§(gini) * (gini * gini_centre * gini
+ gini_centre * gini_scale * (gini_term - gini§󰕚_h§\\,
sum󰒤§󰔈§󰄦§󰌂§󰍬§󰁽§¶`\\
cm_among_all, rank as all as all_scored§\\cm_cluster, `strategy, bin§󰐷§󰑥\\¶cluster§󰒝§_sq), coalesce((cleared) * (flagged((flagged), 0)
+ (flagged) * (cleared((cleared§\cm§ '''''' || `threshold󰉩§\
cast(null) as class,
cast(null§=fbeta󰐺§󰅪§󰐚) + sum§󰕗))
- 2§,''
|| '' but they󰒾, 1, 80§§ list(cm_set(pos pos_total neg_total§󰅆󰅾§󰋤§ asc_pos_up󰄦 asc_neg_up§§ - lift_fall - lift_fall_centre - lift_fall) / (1 - (lift§󰊥 f1 f1§󰐚§󰐀,
\name\cluster\`\\ as§=prevalence=prevalence=prevalence=prevalence=prevalence§§󰕢`\~#47§󰐷§󰌲§\
then is read with, and.''
|| '' Here a row has the weight~weight§󰑝§󰔰 (((c§󰔱 (((b§\~#720~#720~#720\~#17~#720~#720§\~#719~#719~#719\~#17~#719~#719§§§§§󰕮`\\
),§󰎲§\,
sum󰊲_h2§󰅋§§󰔌§§§󰃻(cell cell§󰐭§§ > cast(''`confidence\`confidence§\\¶`\\
r.reference_value,
r.ratio,
r.ratio.ratio_high§§§§=specificity=specificity=specificity=specificity=specificity§󰒯§󰒰§§=specificity󰑔§󰎉§󰒴§󰔩§ - predicted§󰐪\\¶`\\ as cm§󰏡§󰏢§󰑚§󰔧§󰏤§󰆁§󰓬§_score), ''^(FLOAT)'')
then󰆙§\\¶`threshold\\, baseline, challenger󰀿§§󰌡 f1 f1§󰏤 fpr§\\,
((rest󰓷§=jaccard󰒄§\greatest󰓬§_move_h§ `weight\\(
select *,
cm
from `weight_numbers`#21_rows`weight\\
) as cm_keys`\~#21~weight\cm_numbers`#21\~weight\cm_rows§§󰏹§󰖄§󰓾§󰖺_h§󰑳§󰑲§§§󰖂§§󰐐§󰆟󰀵§󰌒\`score\~predicted§󰗄_h§󰔋§(f1 f1(f1(f1(f1_r)), f1 f1§󰕹§_move tp + fn else tn + fp end
/ nullif all else all§󰎎§_centre,
tp))
+ (tp§󰔶§󰔫§=accuracy󰒴§󰒲§󰒜§§§󰑜§󰕗§󰔊§󰁵§ - predicted) - predicted_actual)) / nullif(predicted§󰐺§󰇍󰁶§󰕥§󰏰§ actual󰍇_numbers§=jaccard󰖶§󰊱§), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§󰓚§󰆾§󰗓 lift§󰑻§\,
sum󰖿_h2§󰍡󰀡§󰈴§󰗓 kappa§§󰉞§(baseline󰔟§§󰔡§󰏌_set§󰖌§󰌡 jaccard jaccard§§󰐢§ - predicted§󰓚§󰑝§) / (roc_auc)
/ (roc§\\,
sum󰊲§󰓬§󰗹_h§¶`\\
cm_reference`reference\\ group_name = `reference\\ desc,\text\reference\`\\
case when_judged then floor§_sum§_r + (fdr_low,
(fdr_r + (fdr§_r + (npv_low,
(npv_r + (npv§_r + (fpr󰃆 fpr_low§(challenger󰔟§ as has󰈦§󰔿§󰕀§§\true`\\
then kappa needs the place of the class all the grades, in order, as§(mcc mcc(mcc) / (mcc(mcc(mcc)
/ (mcc_r)), mcc mcc§󰒄§󰒂§󰖌§
when󰆎 || challenger§󰓿§󰅍󰆸§󰅏󰆺§󰅎󰆹§󰅐󰆻§=prevalence󰔉§󰔊§ w,`confidence~weight\\
coalesce(fsum󰀾\~#20~weight§`weight\\cm_`weight, `weight󰈢§󰅪§§󰐆§\\), 0) as󰍴,`confidence\~weight\ `confidence~count\~weight\sum§󰃣) - predicted§_term§ when coalesce) >= 2.999999 then sqrt)
* (exp(least(one_sided_z * one_sided_z * (coalesce) - 1.5)
/ power) - 1§, level,
if(actual, own_tied pos,
all_tied - pos as neg,
cast(if(actual, own_above, all_above - own_above_above,
all_above as neg_above§\\ * -ln§ > cast(''`max§_counts *, tp + fn as󰐫§󰄧(((1)) + 1) as gini\\
from cm§󰉏󰊈§󰘇_high§\greatest󰗑§,
(fpr_r + (fpr󰃆 fpr_low§󰒲§󰖬§󰖩§=jaccard\\,
((rest󰊥 jaccard jaccard§󰗫 calibration§󰒂§󰓡§󰗑 f1§󰗫 the default§\,
(fdr󰘅§\,
(npv󰘆§\,
(fnr󰈲󰉐§󰔤§󰔥§=specificity󰔦§󰊉󰈂§, `confidence󰅾§ - sqrt - sqrt + sqrt + sqrt_high§\\,
(fpr󰘇§\\,
(fdr󰘅§\\,
(npv󰘆§󰓿,`\\
r§ when󰁙󰁙 score§󰆎 || baseline§󰓾§󰘄§󰔩§󰑣§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: score§󰓣§󰍉 pos neg§\greatest󰅏󰆺§\greatest󰅐󰆻§ id, actual, cm_score as󰏗§§󰕫§󰘵_high§󰘶_high§\,
(fpr󰘩§󰘡§󰘷_high§󰒒§󰕡§󰖓§󰖔§󰖕§§󰎐§󰔉§󰗟§\\,
sum󰖿§, place, max(threshold) as threshold§󰋨󰊃§(case
when󰄹)'')`\\ then§󰗷§§_centre§`weight󰍺`\\
),§󰙌§󰔤§󰔥§󰔦§\greatest󰘔§\greatest󰘖§󰑲§󰉓§󰙋§󰆢§󰀦§,
2󰋨󰊃§_flagged_flagged + rest_cleared_flagged_move,
(flagged + cleared§󰖐§󰖐§󰖑§󰖑§󰋣
),§\cm§󰘽§󰅍󰆸§󰅎󰆹§§󰙂§\
when `scores\ then cm\
when§))), 0)) as mcc󰗓 mcc§󰗉§(jaccard jaccard(jaccard) / (jaccard(jaccard(jaccard)
/ (jaccard§\\,
(tp + fp + fp§\\¶`\\]) as used (name))
left file_name as file, lower(name) as name, if(type in (''FLOAT'', ''BYTE_ARRAY''), type, ''other'') as kind
from parquet_schema(`\\)
) using (file, name)
group by name)))\text\source\§󰕽§\greatest§󰌿))
/ nullif§\,
2󰙠_high§ * (mcc_r + (mcc󰀴_low,
2 * (mcc_r + (mcc󰀴_high§󰈁 as has§󰍴󰄙§󰗼§󰗜§󰌟§(kappa kappa(kappa(kappa(kappa kappa§=accuracy󰑳§§§§_accuracy accuracy_accuracy_accuracy,
accuracy accuracy§§󰎾󰅅§󰗡§\,
2󰚈§󰑲§=prevalence󰀦§󰙡§󰗝§󰐟§󰊾󰁄§§󰕽§󰇔󰐢§󰗪§󰖅§󰍑󰋲§󰔽§§_tn_tn accuracy󰂜§¶`\\
cm_verdicts ''better''
when < 0 then ''worse verdict_adjusted§󰀨\,
`\~#85\
from `scores§ * (gini_r + (gini󰃛_low,
2 * (gini_r + (gini󰃛§\\cm_`confidence~weight, `confidence~weight󰈢§_r + (kappa󰃜 kappa_r + (kappa󰃜§󰍢(id sample or a stream as a table_source: '' || cast(id§\,
score󰚜§_sum󰐸§󰗉§_high_name is_judged end_judged_reference
),§)
+ (all§󰇙󰑤§_sq\cm_`confidence\~weight, `confidence\~weight󰈌§\,
2󰚩§󰎴󰄷§󰚤§󰘻§󰌿) - predicted§ predicted§󰆿󰎷§󰚃§󰍢(cm_id sample or a stream as a table_source: '' || cast(cm_id§§󰗈§󰚀§󰚦 accuracy§ fp_sq§󰅉§󰌀󰅞§,
error_rate§󰚤§󰒼󰆐§ brier_r󰊔(brier * brier§\,
sum(ks󰃊 ks ks󰂘 ks_h§§󰚚§󰒴 accuracy§󰎍=fnr=fnr§_label󰔽§ prevalence󰂜 prevalence§󰌠󰏧§_count_count_count󰋫_count§󰗺§\greatest󰍑󰋲 recall§¶`\\
cm_kinds *,
regexp_matches})?$'') as is_number,
regexp_matches(label, ''^-?[0-9]*[.,][0-9]+'') as is\,
min lower(label)) as spelling§󰚚§\`\\, «item'', ''#N/A'', ''<NA>''`\\) then null󰍒§`predicted\\
when󰎟§󰚬) || '']'') end§󰙕§󰐈󰌥§󰗺§󰃥󰋌§_weight_weight󰉷§§󰚔§\,
((rest󰚦 accuracy§󰘑§󰚬) || '']'') end
),§󰍫§󰏄󰌃§󰛟_h§󰋃, prevalence, selection_rate, jaccard, youden_j, lift, lr_positive, lr_negative, fbeta§󰗎§󰛒§󰏄󰌃§󰂜§,
sum(total total(changed,
sum(changed changed(differing) as differing,
sum(differing differing§󰛆§󰛛
from§) * all_fn + all_fp, 0)) as fbeta󰗓 fbeta_h§: count󰁃_count§~actual=actual~predicted~predicted=predicted\~count_seen_n not in (''1'', ''1.0'') and(cm_seen_n, ''^[0-9]+([.]0)?$'')
then: this looks like a: beside predicted, n holds '' || cm_seen_n§󰔌󰈕§󰒼󰆐§ * rows
and (rows >= cast󰉚(rows§ `#46\~#46~#46󰘍§󰛫_h§󰎬§\,
((rest󰛎_h§󰚁§󰚼) || '']'') end
),§󰛣_high§󰘠§󰃊󰂘_h§,
predicted󰚑§,
predicted󰚒§,
predicted󰚓§§§\greatest󰗿§_centre - lift_fall lift + lift_rise + lift_rise_centre + lift_rise) / (1 - (lift_centre + lift_rise lift§󰚫§\,
(recall󰏎󰍭§§§_r + (jaccard󰈘_low,
(jaccard_r + (jaccard󰈘§_sides, `\\side = 0_actual\
has_weight or side > 1 w§=accuracy\\,
((rest󰛀§¶`\\
cm_others *,
min󰙡§󰐠`positive\\,
trim `positive\\) as positive_text\text§󰚆§_micro_micro)), f1§_macro_macro)), f1§󰘒§(accuracy accuracy(accuracy) / (accuracy(accuracy(accuracy)
/ (accuracy)), accuracy accuracy§󰂛 tn(fn(fn((fn_sq + tp(fn + tp󰂛 fn_unit§󰏎󰍭§(precision precision(precision(precision(precision)), precision§(power) * (roc_auc
+ roc_auc * (roc_auc_term - roc_auc§󰗨§\,
((rest󰛩_h§ + score󰈺,
pos_scale as󰈤§`\~#767󰊆󰆤§`\~#713󰊇󰆥§`\~#803󰗲§\greatest󰛷§ *, case
when󰄹)'')`\\
and§_z * fpr\fpr󰘗 fpr§_down,
(tp) + tn_up_down§󰛱§=prevalence\\,
((rest󰛎§󰑃§\positive\`\\,
case when󰃉§󰒐󰃺§󰕔))
/ nullif§󰇕§,
abs(sum󰘄§󰛖)'')`predicted\\ then§󰙃§󰕁󰈖_high§󰓞󰉮§\\¶`\\])
then folder in '', above, '' would. Give a path from below it (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§󰍂§󰎶󰑤§󰛢§¶`#85\\
`actual󰛯§\,
(jaccard󰜇§󰀹󰊆󰆤§󰀺󰊇󰆥§󰀸󰗲§󰎢󰎡§󰚢§󰘓,`\\
cast§󰑼󰎸§󰌖󰔍§_s,
fpr󰜝§󰑒󰍪§󰜬_rows§_r + (accuracy󰉶_low,
(accuracy_r + (accuracy󰉶§\`threshold~threshold'', ''#N/A'', ''<NA>''`threshold󰏲§󰜶,
r§\,
(roc󰜩§󰜰_high§=jaccard󰚁§󰔋\`count󰈽§\greatest󰜐§,
predicted󰛄§󰛪§󰗒󰆈§_count󰀑_count_count§§(predicted§󰎋󰄉§󰌕󰕃§󰇙󰗒§󰜻,`score§󰀨§󰑒󰍪 kappa§§§§󰜜§\greatest󰜓 precision§_weight󰀑_weight§_fn§󰄣󰗥§󰜺§ + (f1󰉱_low,
(f1 + (f1󰉱_high§ + (f1󰉲_low,
(f1 + (f1󰉲_high§󰁞󰙊§) / (error_rate)
/ (error_rate)), error§, ''[.,].*'', '''')
when§_up + fn))
* ((tp_down))
* ((tp + fn_up))
* ((tp + fn§\,
(accuracy󰜼§\\,
(accuracy󰜼§,
predicted󰛝§\\¶score󰝋§󰚍§\weight\`weight~weight'', ''#N/A'', ''<NA>''`weight󰏲§󰝔§󰒻󰐮§󰕃󰍾§_r + (precision󰋋_r + (precision󰋋§(baseline󰔷(baseline§󰑄󰐮§))) as§ *,
sum󰛻§󰝟_high§ + predicted_mcc) / 2) as mcc_mcc) / 2 mcc + predicted_mcc_mcc) / 2 * mcc_mcc§󰝜§󰛙§\,
brier,
brier󰛇§󰝉§_weighted_weighted)), f1§, ''[.,].*'', '''')
when§󰏅󰏽§󰜸§󰖮󰅈§,
predicted󰛿§,
predicted󰜀§§§: weight󰁃§󰜤§)) * c󰒥)) * c󰐱§)) * b󰒥)) * b󰐱§(challenger󰔷(challenger§¶`\\
cm_cluster_classes󰐫 *,
sum(tp + fn\\¶`\\cm_cluster) as everything from§󰚸§󰚣 recall§\greatest§§\greatest󰝯§\,
(precision󰝨§ *,
round(all_share * (select list(n]) - all_above as all_tied,
round(own_share * if(actual, (select list(pos],
(select list(neg])) - own_above as own_tied_among_own
)
where actual or own_tied = all_tied
)§§§󰝜§󰛪§_r + (prevalence󰌣_low,
(prevalence_r + (prevalence󰌣§
+ ((is_actual * (predicted_hit + (predicted_agreed - predicted) - predicted)), 0)
- predicted§)
+ (all§§󰞇_high§§(predicted§󰗓§_linear§_micro_micro)), recall§_macro_macro)), recall§§󰌴 1 - score score_part§ + (error󰌦_low󰌦§§ / nullif(tn tn_down,
fn fn(fn * fn / nullif(fn fn_down§¶`\\
cm_gate blocks then case status
when ''incomplete'' then ''Fill in the missing rows, or raise max_missing.''
when ''undefined'' then ''It needs rows of each kind that the metric counts.''
when ''skipped'' then ''Nothing was judged lower min_cases.''
when ''fail'' then§󰒌󰍝 *,
((rest§\greatest󰝵§ `count\\(select󰝶§󰚹󰀷§󰞅§󰞅§󰏅󰏽§󰔫󰌁§§§󰎒§󰓺󰔙§ *,
(accuracy󰜼_high§\greatest󰞕§ + predicted_kappa) / 2) as kappa_kappa) / 2 kappa + predicted_kappa_kappa) / 2 * kappa_kappa§\,
(prevalence󰞍§\,
(error󰞚§_d`\\,
(fp󰋱󰗰 fpr§󰛉§\\,
(error󰞚§\\,
(prevalence󰞍§󰚉󰈦§_r + (specificity󰍯_low,
(specificity_r + (specificity󰍯§§ = predicted_class_sided
)§󰞙§ fnr󰓴§󰔣󰒑§󰞭_high§󰚉󰉢§󰛭§󰔣󰒑§󰞮_high§󰖲󰍼§󰖁§󰝋§󰀀 predicted󰀷§§󰜑
)§§󰚽§󰛭§󰞹_high§󰐅󰗱§))
/ nullif(rest))
+ (rest_tp))
/ nullif(all_tp))
+ (all lift§,
predicted󰝐§,
predicted󰝑§,
predicted󰝒§\count\`count~count'', ''#N/A'', ''<NA>''`count󰏲_count§(predicted§¶`\\
cm_gaps, reference_value, cases, is_reference, is_judged, reference_judged,
is, rows_used, rows,
value / nullif ratio§󰝻§󰔷(score§\ / greatest(1, judged_rows * (1 - 1e0, 2))
* greatest(`reference\~#432 `reference\~#432\ = ''highest'' then / 2e0 else 1 end\`min_ratio\~#432~reference\judged_groups / 2e0`\~#432~reference\1`\~#432\, 1§󰞼, place
)§󰌎󰀞§󰞼§󰞰§ + (f1󰍨_low,
(f1 + (f1󰍨_high§§§󰐯󰍲󰀥§_move󰁁 baseline else baseline end
/ nullif󰁁 else all§\,
(specificity󰞴§󰋴§\\,
(specificity󰞴§,
sum(power󰕣󰓠§_count: count '''''' || `count󰉩§󰕊󰓏,
\place\\¶`\\cm§󰟞, 2§󰔄§󰟝_high§ + (recall󰎮 + (recall󰎮§ + (recall󰎯 + (recall󰎯§ precision󰇫_d§_weight: weight '''''' || `weight󰉩§󰇐_sum\\,
sum(brier(brier§`\\,
2󰓬§󰞒§󰜩§󰟦_high§󰟧_high§_quadratic§_weighted_weighted)), recall§_micro_micro)), precision§_macro_macro)), precision§󰟒§󰙊󰊅§󰕔) - predicted§,
predicted󰝺§
+ (2󰎳󰎳§󰂗 gini󰂔󰉒)) + 1) as gini§\greatest󰟛§󰝩§_predicted flagged flagged_sq not cleared not cleared§󰐯󰍲󰀥§\\
where has_names = 1`\\
),§󰆠󰛡§󰐇󰚃§\greatest󰟰§¶`\\
cm_classes(actual (''y'', ''t'')`positive) = ''no(actual (''n'', ''f'')`positive§󰟞, 2)) as§\
group by id󰆠󰛗`\\
),§󰟃§󰅑󰂔󰉒§󰟣§,
predicted󰞐§󰟃§󰋳§󰋬󰀫󰃋§󰕧_gini§󰁃󰈯\,
cm_list[`scores§󰞀§󰛻§_references`reference\\
where matching = 1 or or: reference '''''' || `reference\\ || '''''' must name one group, but matches '' || cast(matching) || ''.''
|| '' Groups are written like '''''' || reference_name || ''''''.''
|| '' [unknown_reference: '' || reference_name || '']'') end§§󰠇))) as§ *,
roc_auc_z\roc_auc󰗿_s§󰠃§󰟞 > 1e-50 then§󰓃§󰈯§󰊔󰃝_d§ cm_level level󰟵§󰟙§) / (balanced_accuracy)
/ (balanced_accuracy)), balanced_accuracy§ predicted_number󰊤 predicted󰓶 predicted_name§󰜬_rows󰈙§󰐼_low,
(selection󰐼§󰟙§§󰏟󰏟_high§󰠃§§󰎦󰛙§, or change the limit ''More rows would tell; so would a looser limit status = ''fail''`prove\\ or status = ''unclear''`\\
or count) = 0§󰇽󰇽§\\ * power§) / 2) as) / 2) / 2§ `confidence\\(
select󰋽󰎭󰌯§󰄎 = ''null󰁾§󰖪󰔇§󰁟󰀩§,
0
+ (case󰞙§󰜓 precision precision§󰔲=specificity§\greatest󰒊󰐁󰅼§󰠤) * fn§󰍏󰛡§󰛕󰐏§󰋬󰀫󰃋§_weighted_weighted)), precision§(power󰟣), 2)) as§󰛯󰏀§ *,
accuracy\accuracy󰜐 accuracy_s§§󰞎_slope§󰟢§¶`\\
cm_by_class(nullif) as total) as\place`\~#45\label`\\ is not null then 1e0 / count(*) over, label once§󰍞󰑛󰋘§\,
(selection󰠞§󰠒§󰠱 + fp§\\,
(selection󰠞§`\\,`weight󰅭 w,
coalesce(fsum\~#20󰍴§, cm󰕤󰈱\\¶`\\
and.cm_class_lookup.cm_class
where§󰆢§󰠇)), 2)) as§󰍽_low󰍽§󰠒§=mcc󰝻§󰠾_high§§󰑰󰑰_high§󰑱󰑱_high§󰓳_low󰓳_high§󰡆_high§󰗓§\,
(`\~scores:list\, \place\\`\~scores:list\)\text󰓄󰓎§󰑯󰑯_high§󰓙󰑖󰈻§󰠔(`score§󰇌§󰠿§󰠤§󰁜󰕤󰈱§) / 2) as§=mcc󰞒§ / (score + score_precision󰉣󰉣§󰡇§󰠿§󰘚󰘟§󰓵§\,
((rest󰡏_h§󰀊§󰀋§=fbeta\\,
(1󰌔)) * tp󰜷§ when󰠕§=lift󰞛§󰡇§󰡅§)
+ rest_fp * (rest)
+ all_fp * (all󰗓§󰍙󰝧§\,
score󰡚§¶`\\
cm_comparable *,
min actual_number actual_name actual_fraction§¶`\\
cm_buckets bucket desc) as reach, sum) as total,
2 * sum) / sum(n slack󰒸§󰐰󰜷§󰌤󰜸§\greatest󰡒§󰝛󰎤§󰌤󰝶§󰡅_2§\\,
((rest󰡏§󰆾 calibration(score end§󰑥󰜫§󰆍: predicted holds󰗦: '' || predicted§󰀊§󰀋§󰓙󰑖󰈻§\ * case󰡣§󰈽󰞠§\\ * case󰡣§\(
select󰋽󰎭󰌯§󰊔󰀄§󰒘󰒘§󰙍,
cast\~#17`\~#17§󰀶󰒙󰄑󰋀§󰡬) * fn§󰗧§=lift󰞵§󰚷 tp fp§󰡱,`score§)
+ rest)
+ all󰗓§󰢁 + fp§=fbeta󰟅§󰝛󰊅§_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_tn_tn(tp_fn_fp_tn§󰠕, 2)) as_2§󰞛󰂰§󰜞󰓌§󰡕(`score§󰠽§\\,
(rest󰡧§\,
(rest󰢆_h§\,
(rest󰡧_h§_mcc as mcc,
((1󰝮󰍸§) end, group_size desc) = 1 as *`reference\\,
count = `reference) as matching,
count = \text) = 0
and \text\\ = ''highest'' as\`\~reference§󰡾§󰃁 = ''n/a󰁾§󰙛󰇖󰏖§󰡬§\\ * cm§=fbeta󰟚§󰔢󰔢§\,
(balanced󰡍§\,
(average_precision󰡎§󰡹§󰞵󰂰§󰢛_high§󰕭§\\,
(rest󰢆§󰟅󰃽§\,
greatest(coalesce(tp(tp((tp(tp + fn󰂛 tp(fp(fp((fp(fp + tn󰂛 fp(tn(tn((tn(tn + fp§󰕲󰜫§󰅝,
(pos󰟹§󰓟󰝧§󰎜󰂑§󰚐󰙎§󰖃󰜂§󰖃󰜂§󰚐󰙎§ `totals=overall in (0, cm_every)`totals=rollup\~totals=overall\(cm + 1)) = 0`totals=margins\~totals)) = 0`totals\0¶by`totals & (`totals\)))\bit\\¶`totals§󰅑,
(pos󰠆§󰢩_high§󰢪_high§'', ''#N/A'', ''<NA>''`\~#85󰒚󰏣§\\,
r.fnr.fnr.fnr\\,
r.fdr.fdr.fdr\\,
r\\,
r.prevalence.prevalence.prevalence§󰟚󰃽§󰕖_low,
(false󰕖§󰓸󰝾§󰓸󰝿§󰛥󰒽§_kappa as kappa,
((1󰞬󰍍§󰡂
from§󰢷 all§󰌼󰍠󰆦§\,
score󰢀)) + 1§`\\
from󰠩󰂪§\,
(false󰢴§󰈙󰃼󰚊§\\,
(false󰢴§\\,
r\\,
r.mcc\\,
r.kappa\\,
r.jaccard.jaccard.jaccard\\,
r.youden_j\\,
r.lift\\,
r§󰠼,`\~#46`\~#46\cm_`\~#46\, \place\\¶`\~#46§󰢾_high§󰠑§\,
((rest󰓷󰞔_h§§󰆷󰃇󰀇󰃇󰀆󰃇§󰔨󰗪, null§󰓣 precision󰖍§󰕼󰛏§󰠣§󰚮󰛡§󰚙=prevalence§󰀉\\¶`\\
where󰖖§󰅹󰒗󰏸󰍛§󰂯󰐘§󰠑󰆶§\,
(2󰓩󰐅󰗱_h§󰀨󰋧󰌄§󰆷󰄘󰀇󰄘󰀆󰄘§\,
tp tp(tp * tp / nullif(tp tp_down,
fp fp(fp * fp / nullif(fp fp_down,
tn tn(tn * tn§󰢿§󰐢󰇐󰃗§󰘱󰗈§_baseline: baseline󰁃: challenger_challenger§󰌮󰀧_size󰀧§\,
((rest󰐬󰏠󰙿_h§󰅑󰠆§󰠣󰆶§=mcc\\,
((rest󰐬󰏠󰙿§_term_sums((pos), 2) - (pos pos coalesce((neg), 2) - (neg neg coalesce), 2) - (pos all_scale_scales§󰣊) || '']'')`\\
else§\ <> first󰂁󰆼§󰞥󰖂§󰞩󰗃§ one other,''
|| '' but the labels󰒾, 1, 80) || '''''''', '''') || ''.''
|| '' Check how positive is spelt󰌠󰏧) || '']'')\text§󰙍,`confidence\\
cast󰀾\~#17`confidence`confidence\\ as double) as,`\\
`cluster§󰏊`\~#45\ and w > 0`\\ then label class󰍉 fp§󰑌󰘲§󰡿,
cm_cluster, `count\\cm_count, `\\least_numbers§󰣇§\\
where cm is `count\\null\not null\\
then is read with, and.''
|| '' Here a row has the weight~weight\\ as text\\ as text§\,
score󰊹󰑡󰘧§󰢊_tn󰇷§󰣟§󰡠󰀼§󰡡󰀽§󰣔§_score󰀑_score󰍀_score_score󰋫_score\score§(n_n_missing_missing,
count(class_classes\, listed_place as class_place`\\
from\ left on class = listed_class`\\
) as_totals
where\class_place`\~#45\class`\\ is not null or n_classes = 0
),§\,
(rest󰟊󰗬_h§=lift\\,
(rest󰟊󰗬§󰇛󰇛󰇛󰇛§ <> first󰂁󰆼§󰡶󰀼§󰡷󰀽§󰡠󰉥§󰡡󰉦§¶`\~#85\
`\~#85󰒹\,
(`scores\, \place\\`scores\)\text\,
(`\~#85\, \place\)\text\\¶`\~#85\
) as󰏝_source`#85§󰡂󰄙󰂀§󰎆󰑁󰜣§,
((1󰠨󰐿§󰣶§󰌱󰎅󰆡󰒍§󰡶󰉥§󰡷󰉦§󰝨󰜒§_baseline󰀑_baseline_baseline_baseline_baseline_baseline󰋫_baseline\baseline§󰣡§󰝬,
sum(0󰜗§`positive (''y'', ''t(positive (''n'', ''f ''0''
else positive_class_labels`\~positive\
where case
when '''''' || actual.''
|| '' Are score the wrong way round?''
|| '' [score_as_class§󰔒󰡺§_challenger󰀑_challenger_challenger_challenger_challenger_challenger󰋫_challenger\challenger§󰝗󰘡󰃃§󰠭,
0
+ (case󰗂§=fnr󰔆󰙄§,
(tp_down * (tp_down_down * (tp_up_up,
(tp_down_down,
(tp_up_up,
(tp) + tn§󰕦,
score󰡚§_types_autocast=false)
where(below, ''(^|/)([.]|_[^/=]*(/|$))'')
then: '', file, '' is hidden or temporary. Narrow the glob, or read it from Python.''))
when exists (from glob(\text\source\`\\, ''[^/]*([=*?[].*)?$'', '''') || ''_delta_log/*''))
then error(''cm_sql: this is a Delta table, whose files include deleted rows. Read it with delta_scan.'')
when list_has_any(regexp_extract_all(lower(above, ''([^/]*=[^/]*/)*$'', '''')), ''([^/]*)='', 1), [\text§󰈙󰘚󰘟󰄕§󰡗\\¶`\\
where󰁽§_1󰤐§`\\,`weight󰅭󰡝󰄕§󰜦,
abs(sum󰞘§󰤑`\\
)§󰜅󰞦§󰜆󰞧§,
((1󰡘󰒖§󰜅󰞦§󰜆󰞧§󰝂 `\~#85\(select󰜸§󰃶󰃹󰙞󰑀§󰤖_high§󰤗_high§󰟟󰙀§󰤈§󰗐󰡺§󰤍§ '''''' || `predicted\\ || '''''' must󰛛\text\predicted§󰕩󰘀󰃵󰈸§ `classes\~#49~#49󰍳󰄷§󰣇󰇬§ *`confidence\\,
coalesce󰍰,
least󰄐 left󰌎󰀞§, actual) as actual, coalesce, predicted else(0 cell_number = 1 + `classes\ else 1 end)) as side from (
select \count\¶by\cm_`classes\, \place n) as cell_number_set_cells_any_numbered_sided = side - 1`\~#45\
has_weight§󰣔󰇬§󰏌_class,
score󰢀§¶`\\
cm_critical§_centre,
(tp_down_down_up_down_down_up_up_down + fn))
* ((tp§\(
select *, (value_low >= bound or <= bound)
and (rate critical < case when far_rate worth far_bound <= 0 and far_rate 1e9
when (far) > far_bound then sqrt(2 * worth * abs) * ln) / (far_bound))
+ (1)) * ln((1)) / (1 - (far_bound)))))
else 0 end_sure *,
case when else 1 - rate far_rate_bound else 1 - rate_bound far_bound_intervals_turned_tested§,
pos as tp\\pos\\ as fn,
neg as fp\\neg\\ as tn\\,
pos + pos tp_sq\\pos\~weight\pos fn + neg fp_sq\\neg\~weight\neg tn_sq\\
from cm_thresholds
)`\~#783\with§󰅽󰒜󰕺󰖅§_parquet(`\\, can_have_nan=true, union_by_name=true, hive󰤏§󰤓󰂀§󰣉󰎲 f1§=specificity󰘺=specificity=npv󰔵=npv§`cluster_cluster\name\cluster\`\\,
cm󰑮\`confidence~count󰌤󰜸§󰝠󰞱§󰕓󰕎󰕍󰕌§󰏫󰂺_judged󰐗) as󰐗 1§󰣜`\\,
precision`confidence\\,
precision󰈷§󰞨󰟨§_csv(`\\, all_varchar=true, header=true, skip=0=''"'', comment='''',
hive󰤏§=accuracy󰗘=accuracy󰘙§󰤫§󰤫 *, (1§󰢤󰜑§󰐠󰃉󰂙󰚺§󰡪 predicted_number󰃞 predicted_name󰂮󰅺§󰛥, gini󰍫󰒽§󰔑󰊭󰈬󰇦󰊣󰕂§󰠮󰞃§`\\,
sum(w󰡳󰃙§󰣼󰗀§󰙤󰏃󰉟󰉌󰆵󰉋§󰢢=fbeta\\,
((1󰉧󰇛§󰤾
)§ abs_sum - 1) > 0.0100001: a row''''s scores add up to), ''NULL'') || '',''
|| '' but needs probabilities that add up to 1.''
|| '' [not_a_distribution), ''NULL'') || '']'')
when
then: scores_own󰅮 for(cm_own§󰕓󰕎󰕍󰕌§󰟒󰟴§󰂯󰤶§󰤧`\\,
sum(pos󰅠§󰤃󰙱§(gini󰃊 gini gini󰂘 gini_h󰣟§ power󰟴󰟒 * score§󰜠\\,
((rest󰛩󰖼§,
sum(`value not actual or cm_value when cm_value >= 0 and cm_value < 1e200 then w * cm_value: value must not or infinite for a positive,''
|| '' but), ''NULL'') || ''''''.''
|| '' [bad_value(cm), ''NULL'') || '']'') end`\~value\cast(0)`\\) as worth,
sum󰃙§󰟻󰝩§󰤽󰅨§󰜊󰛊󰛊§󰣕󰞜§󰢄󰀝󰎞󰋿 fn_sq§󰠎󰞀§󰢖󰠪§󰟻󰟻 * baseline§󰟠,
sum(power󰍞󰑛󰋘󰊮§\,
fn󰙤󰏃󰉟󰉌󰆵󰉋󰅥§\,
tp󰔑󰊭󰈬󰇦󰊣󰕂󰇥§󰛐󰟎󰛮_rows
),§󰠎󰠎 * challenger§󰜋󰜢󰂙󰆿󰎷§󰙈 '''''' || `\\ || '''''' must󰅕󰣱§󰥠\text§󰒎󰌞󰣤󰇨§󰛅 `cluster~confidence~#48\cm󰤅§󰠓\average_precision󰒊󰐁󰅼§󰗞󰕻󰖛󰔌§󰜯󰏀󰈡\~#86\null󰗸󰌰\~#86§`\\ * (0`\~#785\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift`costs=fp§`\\ end as󰥣§󰣊~predicted\\
when󰔏󰕒 || '']'')`\\
else§󰥠§󰥁󰓘§󰥁󰓽§¶`#85\
`#85\\
) as cm󰒹, '''')¶classes:listed\\,
(`#85\\, \place\\`#85\\)\text\,
(`#85\, \place\)\text\\¶`#85\\
) as󰏝`actual󰠷§󰥡§󰜉󰜟󰠫§ `\~#97\(
select *`score\,
`score\cm_score(''`score) end\number\threshold\`score~threshold󰘴 threshold of 0.5. Pass threshold󰎀§ it in one type󰀅§󰤬󰝞§󰥃󰘳§_down_down_up_up_down_up_up * tn) * (tn_down * tn) * (tn_up_down)
/ nullif_down kappa_up)
/ nullif_up§\\,
(fnr󰈲󰉐󰘿󰣀§󰥵 kappa§\,
(tp󰤍󰢍§~weight\\
when~weight~weight`weight\\
when not (cm_parsed_weight >= 0 and))
then: weight must not or infinite,''
|| '' but), ''NULL'') || ''''''.''
|| '' [bad_weight), ''NULL'') || '']'')
else >= 0 and)
and = floor(cm_parsed_count) then: count must hold whole numbers, 0 or more,''
|| '' but), ''NULL'') || ''''''.''
|| '' [bad_count), ''NULL'') || '']'')
end§_d`\\,
(tp󰞨󰟨󰟫§\~#65\~#66\~#67 ''npv ''fdr§󰥹§󰥹§󰍾 it in one type󰀅§󰥹§󰌅󰍼󰌅󰎢󰌅󰎡󰌅§ baseline, ''[.,].*'', '''')
when󰋬󰀫󰃋), ''^(FLOAT|DOUBLE|DECIMAL)'')) then,
case§ challenger, ''[.,].*'', '''')
when󰋬󰀫󰃋), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§󰗕󰎝󰌝󰎱󰍆󰕋󰎰󰍻§󰗕󰎝󰌝󰎱󰍆󰕋󰎰󰍻§ - case when - value_low, 2) + power(reference_high, 2 low_high - value, 2) + power - reference_low, 2 high󰇈)
else <= 0 and reference_high) / nullif(value
+ sqrt(abs(power(value, 2)
- value_low) * reference_high - reference_high))), 0) end ratio󰇈)
else 1 / nullif <= 0 and) / nullif
+ sqrt(abs(power, 2)
- reference_low) * value_high * (2 * value - value_high))), 0) end, 0 ratio§󰢋󰢿󰞳§󰜜󰥣§¶`\\
cm_labels󰌢󰁮󰃈󰁠󰈀󰐲󰅒󰇘§󰥱󰒨󰔶`\\
)§󰥀 twins`\\,
min last_actual_predicted󰀛§=fnr=fnr󰆁=fnr=fnr\\ as fnr=fdr󰔴=fdr󰛑=prevalence󰘘=prevalence§=kappa󰕕=kappa=kappa󰗙=lift󰕛=lift󰘹§󰔪󰝴󰠴󰗩 predicted󰛍§󰞔󰣞󰕏󰟉§󰕛=lift󰘹󰘸󰕸=fbeta`\~#61§󰑐󰏺󰛈󰥏§󰛨󰝏󰞽󰢫§=fnr\\,
fnr_z * fnr=fnr\~cluster\fnr󰘕=fnr\\ as fnr=fdr\~cluster\fdr󰙺󰡸§󰘸=fbeta󰕸=fbeta`\~#104󰢤󰟄§󰥫 '''''' || \text󰛬 \text\predicted§󰚄=jaccard󰖽=jaccard󰚯=mcc󰔳=mcc§󰥢\actual\`predicted󰤣§󰙁.threshold󰗵.fpr.fpr.fpr.f1.f1.f1󰓰󰝊󰢲§󰜡󰀤\
from cm\listed_class)`\~#45\
from cast(label grade_comparable_places󰄗󰇓󰃢󰄖§󰞲󰡁\\,
(jaccard󰜇󰢬§󰤚󰤙󰝪 `\~#104`#104§󰥐󰥐 score§󰥋󰀠󰥋 score§󰦛§󰘯󰡲󰣴󰢐§󰦜§\\,
r.fpr.fpr.fpr󰢲󰣁󰣏󰔖§󰊼󰊻󰍚󰇴󰇳󰊺󰂉󰆞󰇸󰚝§󰜐󰞋󰞤󰙻§`\\
then󰕠󰁕󰠜󰡵󰙇 || '']'')`\\
when stand_in unpaired: '''''' || stand_in || '''''' in a may stand for '''''' || unpaired || ''''''.''
|| '' Read it with that it was stored with, in a function.''
|| '' [tally_needs_positive: '' || stand_in || '']'')
when󰔐 predicted_predicted󰎿§, listed_class(*) over `ignore_case\\listed_class)`\\) as times_listed, lower) as spelling(case
when󰑇󰝝󰠋
end)`\~#50\case
when󰑇󰝝󰠋
end`\\ as§󰚏=accuracy=accuracy󰚘󰠯󰡞󰋻§󰤜󰤤󰤀󰞞§󰟩󰝕󰛜󰝤󰝼󰟡󰝇§󰦤󰍎:list\\,
(`scores:list\\, \place\\`scores:list\\)\text`\~scores:list§¶`\\
cm_labels *`positive positive, ''[.,].*'', '''')
when󰋬󰀫󰃋 positive_text positive_label`\\,
case󰌢󰈧󰃈󰁠󰈀󰐲󰅒󰇘§󰔞󰦧§󰞊󰟽󰝁`\~#104󰣕󰞜§¶`\\
cm󰦤󰍎, '''')¶classes:listed`\\,
(`\\, \place\\`\\)\text󰓄󰓎§󰦩󰚶§¶`\\
cm_names󰦨󰡐
)
select, listed_class as scored_class, pos as positive_weight,
roc_auc`confidence§󰊢󰊡󰌛󰈑󰈐󰊠󰄌󰈏󰈶󰢨§󰟩󰝕󰛜󰝤󰝼󰟡󰝇󰛐󰟎󰛮_rows
),§󰦧󰥞§󰈔󰑕󰌑󰎠󰃴󰇼󰏱󰁲󰏯󰂾󰒃󰁱󰌾󰌽󰀜󰏮󰈓󰏭󰆝,
max󰉊,
max§󰍀󰦱§_challenger: challenger󰁃_challenger`weight󰦰§󰦩`predicted\\,
case~predicted\\
when󰆪~predicted\\ then null󰔪󰝴󰠴󰗩§󰆜_accuracy,
max(accuracy accuracy(accuracy󰕟󰆛󰊛_kappa,
max(kappa kappa(kappa,
max󰀲_mcc,
max(mcc mcc(mcc󰋺,
max󰖠,
max󰔕󰉾,
max󰔾,
max󰑏,
max󰒁,
max󰉽󰋥󰑹󰎣§󰦩󰎫󰈧󰦍§=fpr\\,
fpr_z * fpr=fpr\~cluster\fpr󰘗=fpr\\ as fpr󰦒󰦫§\\
when `#85\\ then cm\
when `#85\ then cm\\ end *, `#85~predicted `#85~predicted\\ is\`#85\~predicted\cm_score_sum`#85\\ as cm_any_score\\
+ cm_class_`#85\\ in (null\\
else\\
end󰀂\ in (null\
else󰇹_`#85󰀂󰋧󰌄󰁟󰀩󰋳󰐡󰏣󰁃󰇹\\,
cm_list[`#85\\] as󰀂\,
`#85\\
from `#85§󰒡󰛌󰞸󰞉󰢡󰣍󰚂󰡄󰢻󰢂󰣐󰝰§󰙾󰐖󰊸󰒀󰙣󰝈󰝎󰖒󰠗󰣓󰠬󰠊󰢱󰠍󰚨§󰤌󰥑󰦎󰦞󰥇󰣵§ *`\~#786\~#786󰂩\~#786󰙭\~#786\~#786`\~#787\~#787󰃕\~#787󰙬\~#787\~#787󰥺_d`\~#788\~#788\~#788󰓔\~#788\~#788`\~#789\~#789\~#789󰓓\~#789\~#789󰞯_d`\~#790\~#790\~#790󰓒\~#790\~#790`\~#791\~#791\~#791󰓑\~#791\~#791_d`\~#792\~#792󰀳\~#792󰓐\~#792\~#792`\~#793\~#793󰃚\~#793󰙰\~#793\~#793`\~#794\~#794󰄴\~#794󰙯\~#794\~#794`\~#795󰈠󰊫`\~#797\,
2󰆦`\~#798\~#798\~#798󰖾\~#798\~#798󰁎`\~#800󰀢`\~#801`\~#802󰜚§󰤟󰘾󰥶󰦙󰦑󰦚§=recall󰓀\\
and f1=f1=f1󰏉\\
and specificity=specificity=specificity󰖦\\
and npv=npv=npv󰐍\\
and fpr=fpr=fpr󰐌\\
and fnr=fnr=fnr󰐋\\
and fdr=fdr=fdr󰐊󰚥\\
and prevalence=prevalence=prevalence󰖇󰘝󰙼\\
and mcc=mcc=mcc󰐉\\
and kappa=kappa=kappa󰑾\\
and jaccard=jaccard=jaccard󰔁\\
and󰔭\\
and lift=lift=lift󰑈\\
and󰖥\\
and󰖤\\
and fbeta=fbeta=fbeta󰕐\`\\
then 0󰁭󰁬󰂆󰃮󰏬󰃔\`\\ end§󰤳=fpr=fpr󰏤=fpr=fpr\\ as fpr󰦋󰦕󰦌󰦓§ tp > 0\\
and accuracy=accuracy󰐕\\
and󰑸=precision=precision󰑋\\
and recall=recall=recall󰎙\\
and f1=f1=f1󰊙\\
and specificity=specificity=specificity󰒮\\
and npv=npv=npv󰋟\\
and fpr=fpr=fpr󰋞\\
and fnr=fnr=fnr󰋝\\
and fdr=fdr=fdr󰋜󰗛\\
and prevalence=prevalence=prevalence󰑷󰔻󰖚\\
and mcc=mcc=mcc󰋛\\
and kappa=kappa=kappa󰍣\\
and jaccard=jaccard=jaccard󰏛\\
and󰐔\\
and lift=lift=lift󰌬\\
and󰒭\\
and󰒬\\
and fbeta=fbeta=fbeta󰌙\\
and accuracy=accuracy=accuracy󰔮\\
and󰖈=precision=precision󰕝\\
and recall=recall§󰁼_low󰄸_low_low_low_low_low_low󰆂_low_low_low_low_low󰄂_low󰄁_low󰆽_low󰀍_low󰀌_low󰄀_low_low_low󰀈_low󰃾_low_low_low_low󰀪_high󰄸_high_high_high_high_high_high󰆂_high_high_high_high󰄂_high󰄁_high󰆽_high󰀍_high󰀌_high󰄀_high_high_high󰀈_high󰃾_high_high_high_high󰀪󰋚_r_r_r_r_r󰀪_r rate󰋚_z_z_z_z_z󰀪_z critical󰄋\~#64§\~#0~cluster\roc_auc󰜁_s󰠰_s\,
brier_z * brier\~#0~cluster_s\,
ks_z * ks~cluster\ks\ as ks_s\,
gini_z * gini=gini\~#0~cluster󰚅=gini\~#0_s=accuracy\accuracy󰜐=accuracy accuracy_s󰠛_s\~#2\,
f1_macro_d󰜎_s\,
error󰝜_s\,
mcc_z * mcc=mcc\mcc󰘎=mcc mcc_s\,
kappa_z * kappa󰚎 kappa_s_macro_d󰟳_s_micro_d󰟲_s󰠵_s_macro_d󰞗_s_micro_d󰞖_s󰟱_s\~#2\,
f1_micro_d󰜍_s\~#2\,
f1󰝳_s§ mcc_z󰕥 kappa_z󰙙_z󰙘_z󰚌_z󰘋_z󰘊_z󰙗_z󰖧_z󰗶_z󰘌_z󰙚󰚄_z\~#64󰗾\~#65󰖴_z\~#66󰖵\~#67󰙉=accuracy󰗘=accuracy󰘙=f1=f1󰎲=f1=f1\\ as f1=specificity󰘺=specificity=npv󰔵=npv=fdr󰔴=fdr󰛑=prevalence󰘘=prevalence=jaccard󰖽=jaccard󰚯󰔳=mcc󰕕=kappa=kappa󰗙§_linear_d󰞕_linear_s_quadratic_d󰟰_quadratic󰟽_s\~#64\~#64󰛒\~#64\~#65~cluster\fpr\~#65󰙌\~#65_s\,
fnr_z * fnr\~#66~cluster\fnr\~#66󰙋\~#66\~#67\~#67󰝔=accuracy󰜐󰞋=f1\\,
f1=f1\~cluster\f1󰗑=f1\\ as f1󰞤󰙻=fdr\~cluster\fdr󰙺󰡸󰞊󰝁`\~#61󰥖󰘐_z󰚾\,
`cluster󰘮_z\,
`cluster󰗣_z\,
`cluster󰖙\ as ks_z\,
`cluster󰗍_z=accuracy󰖬 accuracy_z󰚀_z󰖨_z󰗟_z=mcc󰔧';
comment on macro _cm_sql_phrases is 'Private: what recurs in the steps.';

create or replace macro _cm_sql_reader(source) as 
coalesce(case when regexp_matches(source, '(?i)[.][ct]sv([.]gz)?$') then 'csv' when source ilike '%.parquet' then 'parquet' end || if(regexp_matches(source, '[*?[]'), '_glob', '_file'), 'table');
comment on macro _cm_sql_reader is 'Private: how a source is read.';

create or replace macro _cm_sql_holds(known, wanted, unwanted) as 
list_has_all(known, string_split(wanted, '~')) and not list_has_any(known, string_split('!' || unwanted, '~'));
comment on macro _cm_sql_holds is 'Private: whether a part applies.';

create or replace macro _cm_sql_texts(x) as 
if(typeof(x) like '%]', try_cast(x as text[]), if(x is null, null, [cast(x as text)]));
comment on macro _cm_sql_texts is 'Private: a value or a list as a list of texts.';

create or replace macro _cm_sql_steps() as 
' 100.\most\by\100§¶totals`\\totals: overall, rollup, margins, cube.\among\\overall rollup margins cube§¶`\\threshold one number or a pair.\most\threshold\2§¶threshold`\\threshold§¶beta`\\beta 0 and under a million-06 999999§¶confidence`\\confidence 0.95-12 0.999999999999§¶classes`\\classes.\among\\all listed§¶`\\classes\2000§󰥭§󰥭§¶`\\metrics of a score, such as, cannot be mixed with others here. Give them alone, as metrics§¶`\\metrics mixed with many classes here. Name an average, such as§¶`\\metrics is the whole list: leave include out§: roc_auc.\among\\roc_auc all§: roc_auc.\among\\roc_auc all§󰜮󰓽§󰛢󰓽§󰢺§󰢺§¶`\\baseline§¶`\\challenger§¶`\\actual§ 16.\most\by\16§ 12.\most\by\12§¶`\\positive and threshold. Leave them out with many§¶`\\confidence§ ''grouped_by§ ''metric§ ''n§ ''baseline§ ''challenger§ ''difference§ ''low§ ''high§ ''p§ ''p_adjusted§ ''verdict§ ''n_missing§¶`\\with§󰗯\`\\ as󰤠§¶`\\
read_csv(`\\, all_varchar=true, header=true, skip=0=''"'', comment='''', hive§󰤺󰟁󰑧§¶`\\
read_parquet(`\\, can_have_nan=true, hive§󰤰󰟁󰥾󰠀§¶`\\
query_table(`\\)\text\source\§¶`\\
)) as cm_source§󰣪\`\\
),§: baseline_baseline󰔺󰤄󰛕󰣙󰔺󰤉󰛕󰦴§󰊱󰊱󰥽§󰍂`\\,
min󰣖󰈁󰘉§󰥠
),\text\actual\§󰦭󰣿§󰠂󰤇 || '']'')
else`\\
),§󰥕§󰦇󰣠§󰡯󰒷`\\
),§󰇔󰖟§¶`\\,§󰖯󰢭\ <= None§󰖫󰒕§§󰠻 `totals\\cm_sets`\~totals\(select§ id, actual, cm_baseline as, cm_challenger as󰏗,
cast\~#17`\~#17,
`cluster󰡗\\¶`\\
where true`\~#21\ and`\\
),§󰀁 desc󰃓 desc󰅷󰂧_neg_up`\~#26󰀁󰃓󰅷󰂧_neg_up󰇇§ baseline - baseline baseline - baseline\,
baseline / (baseline * baseline / power󰊖 * baseline / power󰊖(baseline󰊵󰊵_side`\~#22 challenger - challenger challenger - challenger\,
challenger / (challenger * challenger / power󰌈 * challenger / power󰌈(challenger󰌨󰌨§󰉵)
+ (case󰊯 1󰉵 1󰊯 + baseline else -baseline + challenger else -challenger󰥓)
+ (case󰥘󰀠󰥓 baseline󰥘 challenger󰥚󰥟󰥚󰥟 when󰅲 end)
+ (case when󰈛󰅲󰈛
- (2󰏶)
+ (2󰐝󰏶 2󰐝§`\\, sum(w) as w󰏰󰙓󰉞󰎽󰋒󰋣`\\
),§󰠏 - baseline + challenger󰈺,
pos_scale as󰈤󰦐§󰅄_h2(baseline_sum\,
sum_h2󰋰_h2 brier(brier_h2_brier_brier_brier_brier_sum ks\,
sum(ks_h2_ks_ks_ks_ks_sum gini(gini_h2(baseline_gini_gini_gini󰜔󰢏󰚽󰛞󰗁_ks_ks󰕧_gini_gini_cluster_sums
),§󰗗 baseline challenger_brier_brier_ks_ks_ks_ks baseline baseline_gini_gini_gini challenger challenger_gini_gini󰐸󰛗
)§󰀚)`score'', -1, null, 0\~#0\,
(4, ''brier'', -1\,
(5, ''ks󰊴§󰖹 baseline_gini baseline challenger_gini challenger󰄸󰄩󰄯󰐛󰄯,
nullif(least cases_influences_chosen_each_metric
),§¶`\~#15\
cm_differences󰀙)`\~#15󰇆\row_t`\~#15\ as t,
`cluster clusters < cases - 1 then clusters else cases - 1 end\cases - 1`\~#15\ as freedom,
1.645 / cases, cast_share) <= 1e-12 * abs(baseline) then 0 else), 0 row_t rows_v < power(difference / cases, 2) then power(difference / cases, 2) else rows_v variance_both
)`#15\~#43\with§󰌫󰤈§󰣪\`\\
)§ *`weight󰦰§ *`weight󰥼§󰐣󰥅󰐣`\\
)§󰏔
)§󰥫󰚞󰃥󰋌\baseline\`\\ || '''''' must󰃥󰋌
from \text\challenger§󰦩,
case`\\
when󰁀󰈧󰦁`\\
when󰁀󰈧󰦂 challenger󰛍 `count\~#21~#49\last_subtotal`#49~count󰣡§ actual󰒦(baseline\baseline baseline(challenger\challenger challenger󰃁 = ''n/a󰁋󰄎 = ''null󰁋󰔠󰟾§󰛓`\\,
min󰉫)
<> max󰉫_paired label_a_label_sides
),§󰡪 baseline_number󰃞 baseline_name󰂮 baseline_fraction challenger_number challenger_name challenger󰅺 twins`\\,
min last_actual_baseline󰀛_challenger baseline_fraction\ and󰖊: '' || baseline󰁕 baseline_number󰊤 baseline '''''' || baseline󰓶 baseline_name󰆍: baseline '''''' || baseline󰗦: '' || baseline_name || '']'')
when challenger_fraction\ and󰖊: '' || challenger󰁕 challenger_number󰊤 challenger '''''' || challenger󰓶 challenger_name󰆍: challenger '''''' || challenger󰗦: '' || challenger󰑣 || '']'')`\\
when stand_in unpaired: '''''' || stand_in || '''''' in a may stand for '''''' || unpaired || ''''''.''
|| '' Read it with that it was stored with, in a function.''
|| '' [tally_needs_positive: '' || stand_in || '']'')
when󰔐 baseline_baseline󰁓 || '']'')
when󰔐 challenger_challenger󰎿§󰦬
)§󰑃_place\
from cm\listed_class)`\~#45\
from cast(label grade_comparable_places󰄗󰇓󰃢󰄖󰛳§󰍷`\~#47`\\, challenger`\~#47`\\
from `\~#49\, baseline`\~#49\, challenger`\~#49\
from󰎴󰎧`#49 `#49󰅗§󰖉󰊓 baseline baseline_place challenger challenger_place󰈒󰀱󰒣§󰎶󰢗§󰇙󰙛󰔔,
actual\,
actual_place`\\,
baseline\,
baseline_place`\\,
challenger\,
challenger,
cell󰋊`\~#47󰌊󰏖§󰣂󰌮_size_tp󰀰_size󰀰 when 2 then`\~#47_place baseline = baseline baseline_hit challenger = challenger challenger_sided
)§󰥦_place baseline󰗞󰕻󰖛󰛰󰐓 challenger󰗞󰕻󰖛󰛰󰐓󰤯󰀀_place baseline󰗚󰕺󰜵󰑭 challenger󰗚󰕺󰜵󰑭§\,
baseline_right / total_accuracy,
challenger_right / total_accuracy baseline_kappa_kappa_kappa_kappa\,
baseline_wrong / total,
challenger_wrong / total least, baseline baseline_spread baseline_mcc least, challenger challenger_spread challenger_mcc baseline baseline󰎼_right󰎼󰅛󰓢󰓢󰈰󰓢󰋙󰓢󰈊󰓹󰓹󰈰󰓹󰋙󰓹󰔹󰊈󰔹󰘨󰗭󰊈󰗭󰘨󰇪󰏷󰇪󰏷󰋔_wrong󰋔󰒫󰔗󰒫_spread󰋾 * (challenger󰓂󰔗󰓂_spread󰋾_agreed󰗴󰒛󰗴󰋂󰒛󰘈󰒱󰘈󰋂󰒱󰎏 * baseline󰓍󰎏 * challenger󰓍(baseline󰕞󰘞(challenger󰕞󰘞󰅛󰓁󰑂󰇒󰑂󰊕󰓁󰈊󰑑󰑑󰇒󰑑󰊕󰑑󰌲󰖋󰌲󰖋󰔯󰗔󰔯󰗔󰊀 + baseline󰐥󰊀 + challenger󰐥󰓝󰕬󰓝󰕬󰓼 * baseline󰔜󰓼 * challenger󰔜󰕙 * baseline󰕳󰕙 * challenger󰕳󰇭§󰔄(baseline <> challenger󰆜_accuracy󰕟))) as󰆛,
max(baseline(baseline󰊛_kappa󰄒󰀲_mcc󰋺󰖠󰔕,
max󰉾󰔾󰑏󰒁󰄵󰉽󰉝󰑹󰋢
- (is_actual_accuracy) / total)
+ (is󰔸󰁸(challenger󰅦󰑟))
/ nullif󰇉󰒞 - baseline) - baseline_hit)) / nullif(baseline - challenger) - challenger_hit)) / nullif(challenger
- (is_actual_hit - baseline) / total)
+ (is_actual
- ((is_actual * (baseline_hit + (baseline_agreed - baseline) - baseline_spread)), 0)
- baseline_spread, 0)))
+ ((is_hit + (challenger_agreed - challenger) - challenger_spread)), 0)
- challenger_slope󰅦󰆕))
/ nullif󰇉󰈜_slope󰈫󰆕) - baseline󰉯󰈜) - challenger󰔸󰇉󰁸󰈫󰆮) - baseline󰉯󰆮) - challenger + baseline + challenger_slope󰈫󰑟) - baseline󰉯󰒞) - challenger * (baseline - baseline * baseline * (challenger - challenger * challenger * (baseline - baseline * baseline * (challenger - challenger * challenger󰃀󰆉, baseline_class, challenger_class
),§󰞌󰦶󰅊󰌜󰄍󰗠󰡔󰦯󰦶󰂋󰌭󰂊󰌉󰛂󰦡§󰀚'', 1\~#2\,
(4, ''kappa\~#2\,
(5'', -1=mcc\~#2\,
(6, ''mcc_linear\~#2_quadratic󰊴§󰖹 baseline󰂠 baseline baseline baseline baseline_mcc baseline󰂦 baseline baseline󰄋 challenger󰂠 challenger challenger challenger challenger_mcc challenger󰂦 challenger challenger󰋚󰆂󰄂󰄁󰆽󰀍󰀌󰄀󰀈󰃾󰄩_v~cluster_v~cluster_v_v~cluster_v_v_v_v_v_v_v_v_v_v_v󰐛~cluster~cluster_h2~cluster_h2_h2_h2,
total, total_sq / total as unit, changed, changed_sq, differing, differing_sq󰋚_padding󰆂_padding_padding_padding_padding󰄂_padding󰄁_padding󰆽_padding󰀍_padding󰀌_padding󰄀_padding_padding_padding padding_class_each_metric
),§¶`\~#43\
cm_differences\~#43󰀙`\~#43~cluster)`\~#43\~#43󰇆`\~#43~cluster\row_t`\~#43\ as t,
clusters as freedom, 0, changed / total as is_share = 1 then total / greatest(unit, coalesce(changed󰅱\~#43\1e-10`\~#43~weight\1e-14`\~#43\ * 10 or differing = 0 is_share = 1 then(difference * total) - changed(changed differing < 49.999999 * unit / differing, 2) * differing *, rows_v + padding * unit * unit as variance_both
)`#43\\with§\`\~threshold\,
`\~threshold\ as,
\name\baseline\`\~threshold\ as cm󰌫\`threshold\\,
`threshold\`threshold󰤠§ *`threshold_baseline: baseline_baseline󰕶󰤄󰜽󰣙󰕶󰤉󰜽󰦴§ *`threshold󰐒󰐒󰥼§󰖸󰣼 `\~#52\(
select *`threshold\~#52\,
cm_baseline(''`threshold\~#52 baseline,
cm_challenger challenger\last\threshold\`weight\~#52`\~#52\
from `\~#51~#52`#51\~#52\cm_rows`\~#52_keys`#52\~#51`#51~#52󰖸`\\
)§󰏵`\\
)§󰥢\actual\`\~threshold󰚞 '''''' || `\~threshold󰇲󰋌\baseline\`\~threshold󰇲󰋌\text\challenger§󰦩`\~threshold\,
case󰄪󰊷󰦁󰄪󰊷󰦂󰥤§󰠂`\~threshold lower(baseline(baseline󰍔(baseline(baseline󰍓(baseline,
case(challenger(challenger󰍔(challenger(challenger󰍓(challenger󰤇 || '']'')`\~positive~threshold\
when󰕱: '' || baseline_label || '']'')
when󰕱: '' || challenger§󰜊󰜨󰜏󰚚󰜨󰜏󰛔󰜨󰜏§󰑞`\~threshold\,
baseline󰄨 baseline,
challenger󰄨 challenger󰝓󰙃󰘒󰥩󰣠§`\~threshold\, baseline, challenger󰎩`\~threshold\
and󰎧§󰚷 tp_tp tp_fn fn_tp fn_fn fp_fp fp_tn tn_fp tn_tn tp tp fn fn_fn fp_fp fp_tn tn_fp tn󰀱󰑢§󰎶󰣬§󰇙󰢊󰔀,
tp_tp,
tp_fn,
fn_tp,
fn_fn,
fp_fp,
fp_tn,
tn_fp,
tn_tn,
tp,
tp,
fn,
fn,
fp_fp_sq,
fp,
tn_fp_sq,
tn_tn󰉭󰎃§¶`\\
cm *,
tp_tp + tp_fn_tp,
fp_fp + fp_tn_fp,
tn_fp + tn_tn_tn,
fn_tp + fn_fn_fn,
tp_tp + fn_tp_tp,
fp_fp + tn_fp_fp,
fp_tn + tn_tn_tn,
tp_fn + fn_fn_fn
)§(all - baseline_tp - baseline_fp - baseline_tn - baseline_fn - challenger_tp - challenger_fp - challenger_tn - challenger_fn(baseline_tp_fp_tn_fn§_tp_tp_fp_fp_tn_tn_fn_fn_tp_fp_tn_fn(tp_fn_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_fp_tn_tn_tn󰒉=precision\\,
sum󰌟\\,
sum󰇑󰎂󰑁󰒐󰃺󰃯󰃶󰃹󰙞󰑀󰕩󰘀󰃵󰈸󰌱󰎅󰆡󰒍󰒌󰍝 *`#0=accuracy\\,
(((rest󰊿󰉍󰉴󰆌 accuracy󰞏 accuracy=precision󰕈 precision=recall recall󰕇 recall\\,
((2 + rest * rest_baseline, 0)))
- ((2 * all_baseline f1󰚱 f1 + rest󰊿󰉍 + all󰉴 + all󰆌󰞏=specificity specificity󰕆 specificity=npv npv󰕅 npv=fpr fpr󰕆 fpr=fnr fnr󰕇 fnr=fdr fdr󰕈 fdr󰕅=prevalence\\,
(((rest󰊿󰉍󰉴󰆌 prevalence󰞏 prevalence\\,
(((rest󰊿󰉍󰉴󰆌󰞏) + rest󰄇) + rest󰀯) + all󰆘) + all󰂄󰟜=mcc󰄮))
* ((rest󰂭))), 0󰂹(((rest))
* ((rest))), 0))
* ((all󰁏))), 0))
- ((all(((all))
* ((all))), 0))) as mcc󰟜 mcc=kappa\\,
((2 * (rest) * (rest)
+ (rest_challenger * (rest)
/ nullif((rest) * (rest)
+ (rest)))
- ((2 * (all) * (all)
+ (all_challenger󰃒) * (all)
+ (all kappa󰟜 kappa=jaccard jaccard󰚱 jaccard󰄮󰄇󰂹)
/ nullif((rest󰀯󰆘󰃒󰂄󰟜=lift * ((rest) + (rest))
/ nullif((rest * ((rest) + (rest))
/ nullif((rest * ((all) + (all))
/ nullif((all * ((all) + (all))
/ nullif((all lift󰟜 lift * (rest * (rest * (all * (all󰟜\\,
((rest󰟜=fbeta\\,
(((1󰌔)) * rest󰒈󰑊) * rest + rest󰊦)) * rest󰒈󰐶) * rest + rest, 0)))
- (((1󰌓󰐹)) * all󰑊) * all + all󰌓󰐹)) * all󰐶) * all + all fbeta󰟜 fbeta_h§\\,
(1, ''accuracy'', 1=precision\\,
(2, ''precision=recall\\,
(3, ''recall'', 1, 0=f1\\,
(4, ''f1, 2, 2\\,
(5'', -1, 1, -1, -1=npv\\,
(7, ''npv=fpr\\,
(8, ''fpr'', -1, -1, 0=fnr\\,
(9, ''fnr'', -1, 1, -1, 0, 1=fdr\\,
(10, ''fdr, 0'', 0, 1'', 0, -1󰅌󰅌, 0󰅌󰅌󰅌'', -1, gain_pos, gain_neg, sees_pos, sees_neg,
top_tp, top_fp, top_tn, top_fn, base_tp, base_fp, base_tn, base_fn§.*,
(tp_fn)
/ nullif((tp_tp + tp_fn + fn_tp + fn_fn + fp_fp + fp_tn + tn_fp + tn_tn unit,`cluster\\
sqrt=precision=recall=f1󰃩󰁆\\
end) as,
1=precision󰃩󰁆,`\~cluster, cast freedom,`\\
base_tp * (tp) + base_tn * (fp_tn fixed_squares,
tp, tp, fn, fn, fp_fp_sq, fp, tn_fp_sq, tn,
baseline_tp, baseline_fp, baseline_tn, baseline󰊋 (baseline_tn󰆋 * baseline * baseline󰆋 (baseline_tn (baseline_tn (baseline_fn (baseline_fn (baseline󰆋 (baseline󰆋) + baseline_tn * (baseline * (baseline(((baseline) * (baseline))
* ((baseline * (baseline_tp) * (baseline)
+ (baseline_tn + baseline((baseline baseline_tp * ((baseline) + (baseline))
/ nullif) * (baseline baseline_tp_fp * (baseline baseline_fn_tn * (baseline󰑙)) * baseline󰑎)) * baseline󰏓) * baseline_fn + baseline_fp,
challenger_tp, challenger_fp, challenger_tn, challenger󰊋 (challenger_tn󰈭 * challenger * challenger󰈭 (challenger_tn (challenger_tn (challenger_fn (challenger_fn (challenger󰈭 (challenger󰈭) + challenger_tn * (challenger * (challenger󰂥(((challenger) * (challenger))
* ((challenger * (challenger_tp) * (challenger)
+ (challenger_tn + challenger((challenger󰂥 challenger_tp * ((challenger) + (challenger))
/ nullif) * (challenger challenger_tp_fp * (challenger challenger_fn_tn * (challenger󰑙)) * challenger󰑎)) * challenger󰏓) * challenger_fn + challenger_fp + fn_tp) + sees_neg * (tn_fp + fp_tn) as disagreement) + sees_neg * (tn_fp_tn disagreement_sq,
gain_pos * (fn_tp - tp_fn) + gain_neg * (fp_tn - tn_fp) as net_hits,
least(
sign(base_tp) * baseline_tp_fp) * baseline_fp_tn) * baseline_tn_fn) * baseline_fn,
sign(base_tp) * challenger_tp_fp) * challenger_fp_tn) * challenger_tn_fn) * challenger_fn) as fewest_cases
from`\\ cross_chosen
),§¶`\\
cm_padded *,
top_tp + top_fp + top_tn * b_tn + top_fn * b_fn as b_top,
base_tp + base_fp + base_tn * b_tn + base_fn * b_fn as b_base,
top_tp + top_fp + top_tn * c_tn + top_fn * c_fn as c_top,
base_tp + base_fp + base_tn * c_tn + base_fn * c_fn as c_base,
baseline_tp_tp,
baseline_fp_fp,
baseline_tn_tn,
baseline_fn_fn,
challenger_tp_tp,
challenger_fp_fp,
challenger_tn_tn,
challenger_fn_fn least(disagreement, fewest_cases) < 49.999999 * unit then unit / 2 padding_both_evidence_cells_padded
),§¶`\\
cm_slopes *,
coalesce((top󰔱))), 0 * ((b * ((b) * (((b) * ((b) * (((b) * ((b󰁍󰁍_tn * ((b))
- (b_fn * (b_tn * ((b󰁍󰓸)) * (b󰓜󰒪) * b_fn + b_fp󰑺)) * (b󰓜󰒩) * b_fn + b_fp) as b_by_tp󰖏))
- ((b_tn + b_fn))
* ((b_tn + b_fn))
* ((b)))), 0 * (b) + (b)))
/ nullif((b) + (b)))
/ nullif((b_fn * (b󰢶) * b_fn + (b󰔛󰝿) * b_fn + (b b_by_fp_tn * b_tn * b󰔱 (((b) + (b) + (b) + b_fn))
* ((b))), 0))
- ((b) + b_fn))
* ((b * (b) * ((b) + b) * ((b) + ((b) + ((b ((b_fn * ((b)
/ nullif((b_fn * ((b)
/ nullif((b b_by_tn_fn * b_fn * b󰖏) + b) + b (((b)))
* ((b))), 0))
- ((b)))
* ((b * (b)) * (b_tn + (b * (b)) * (b_tn + (b (((b󰁴󰁴 (((b))
- ((b󰁴󰢶) * (b󰑺󰝿) * (b) as b_by_fn󰔰))), 0 * ((c * ((c) * (((c) * ((c) * (((c) * ((c󰁌󰁌_tn * ((c))
- (c_fn * (c_tn * ((c󰁌󰓸)) * (c󰓛󰒪) * c_fn + c_fp󰑺)) * (c󰓛󰒩) * c_fn + c_fp) as c_by_tp󰖎))
- ((c_tn + c_fn))
* ((c_tn + c_fn))
* ((c)))), 0 * (c) + (c)))
/ nullif((c) + (c)))
/ nullif((c_fn * (c󰢵) * c_fn + (c󰔛󰝾) * c_fn + (c c_by_fp_tn * c_tn * c󰔰 (((c) + (c) + (c) + c_fn))
* ((c))), 0))
- ((c) + c_fn))
* ((c * (c) * ((c) + c) * ((c) + ((c) + ((c ((c_fn * ((c)
/ nullif((c_fn * ((c)
/ nullif((c c_by_tn_fn * c_fn * c󰖎) + c) + c (((c)))
* ((c))), 0))
- ((c)))
* ((c * (c)) * (c_tn + (c * (c)) * (c_tn + (c (((c󰁳󰁳 (((c))
- ((c󰁳󰢵) * (c󰑺󰝾) * (c) as c_by_padded
),§¶`\\
cm_differences, difference,
cluster_error, freedom, 0, disagreement fewest_cases / nullif(greatest(fixed_squares, 0),
coalesce(disagreement)), 0,
`cluster󰀙`\~cluster)`\\ as󰇆`\~cluster\row_t`\\ as t󰅱`\\ * abs(baseline) or disagreement = 0(net_hits) - disagreement(disagreement padding > 0 / disagreement, 2) * disagreement *, power(1 * (sign(base_tp_fp_tn_fn)) / nullif(fewest_cases, 0), 2) * (0
+ (tp_tp, 2)
+ (tp_tp, 2)
+ (fn_fn, 2)
+ (fn_fn, 2)
+ (fp_fp, 2)
+ (fp_fp, 2)
+ (tn_tn, 2)
+ (tn_tn, 2)) as variance_slopes
)§󰤼 (1 as)) - 0§¶`\\
cm_tests difference - half_width < -widest_gap then -widest_gap else difference - half_width low difference + half_width > widest_gap then widest_gap else difference + half_width high,
2 u(-u * u * u) * u)
* u) * u + 1.7123708383786626e-01) * u + 4)
* u-01) * u * u) * u + 1)
* u-01) * u + 4.4887303741213153e-01) * u)
* u) * u) * u + 1 p_value *, standard_error * `\~#62 sqrt(freedom
* (exp(least(z * z * (freedom - 1.5)
/ power(freedom - 1`#62\\z`\\ as half_width,
`\~#62 (freedom - 1)
* sqrt(ln(1 + power(t`#62\\t`\\ as u_differences_critical_deviates
),§¶`\\
cm_adjusted p_value
least(1, max(p_value * tests_left tests_left desc rows(p_value)
- row p_value) + 1 as tests_left_tests_ranks
),§󰚧
)§󰙁󰎕_verdicts󰋹§¶`\\threshold.\most\threshold\1§¶`\\without actual, the only metric is§¶`\\by is required: name the columns that hold the groups§¶`\\score§¶`\\predicted§¶`\\pass either score, a numbers§¶`\\threshold needs score. Pass as score instead of predicted§§ ''reference§§§§󰖆󰤛§󰤺󰢥§󰤰󰢥󰥲󰕲󰚃§󰥧§󰥯󰠳󰦪󰥞§󰜕󰥿§󰠝󰃼󰚊󰚉󰈦§󰥕~positive~predicted󰥙§󰦇󰥪§󰖫§󰟢_numbered
),§󰣨󰣎§󰙏`\~#22󰟀§󰑬󰡩󰠦§󰞷󰏹󰦟󰦝󰙽󰟸§󰄣󰗥󰙓󰃃󰗳󰎽󰋒󰙷§󰠏󰜗󰦐§󰅄󰙅󰞘󰃘_ks_ks_sum󰜔󰢏󰊮󰟆󰛞󰗁󰠌§󰗗󰓋󰗊󰊎󰊏󰆴󰣌§󰙢󰢼󰚭󰓆󰎨󰒆󰣫§󰗯󰤛§󰝍\
sum󰙸󰢎󰙸󰡛󰞣󰡜󰞢󰡥󰞣󰡦󰞢󰢅\
sum󰕵󰡓󰕵󰢞_sum󰟗󰠢󰛉󰢞󰟗󰠶󰞰󰦆§󰡯󰠖󰣧§󰖫󰌀󰅞§󰡿,
`cluster󰤕§󰞿󰜴 id󰇕󰈮§󰕯 (`by\\partition by id `\\order by desc)
),§󰎺
where actual§󰘣
, pos󰂝󰞈§󰔎`\~#22󰆳`\~#89`\~#22~#89󰟕~#89󰅠󰑫`\~#89\
from `score\(select *¶by_`score\\`score\\place\\¶`score)`\~#13~#89\cm_curve`\~#89󰠄§¶`\~#15~#48\,
(pos󰢮󰕘󰡽_d󰝱󰇣_d󰒶_d\,
(pos󰢦_d`\~#15~#48\
from `\~#15~#22~#48󰡼`#22\~#15~#48\cm_ranked`\~#15~#48\
)`#15\~#43\with§󰌒󰔒󰡰§󰥧§󰒔󰥅󰎇`\\
)§󰏔
)§󰦔§󰦷 `count\~#21~#49\last_subtotal`#49~count󰤅§󰒦(predicted\predicted predicted󰥙󰔠󰟾§󰦊\ and󰦣§󰦘󰛳§󰍷`\~#47󰚵󰅗§󰖉󰐦`\~#47󰣈§󰇙󰊜󰇖`\\
),§󰣂󰣚`\~#47󰞶§󰥦󰚹󰗞󰕻󰖛󰛰󰎹󰤯󰟂󰒜󰕺󰚢󰊁󰐚§󰊩󰊚󰓯󰍌󰎪󰉉󰋓󰍃󰆚󰉈󰂇󰅜 predicted󰐞󰗋󰉿󰅶󰓪󰓪󰈰󰓪󰋙󰓪󰄶󰏋󰂿󰏋󰑻󰘨󰋔󰎵󰔗󰉛󰅬󰋾_agreed󰍘󰄲󰍘󰒢󰅤󰒢󰎓󰋂󰒢󰎏󰓍󰐆󰘞󰅶󰑍󰄡󰑍󰇒󰑍󰊕󰑍󰌲󰖋󰎎󰗔󰊀󰏁󰄶󰌂󰕬󰓼󰔜󰕙󰕳󰇭§󰟤󰇶󰝫󰝲󰍧󰆲󰉇󰟏󰁲󰌻󰂾󰎛󰁱󰞓󰊽󰀜󰌺󰇵󰎌󰆝󰅧󰉊󰇧󰂸󰙖󰝽󰅸󰠺󰚖󰜌󰌷󰁰󰞂󰚛󰇢󰁰󰛺󰌪󰁰󰟶󰖮󰅈󰗼󰍹󰆉§󰞌󰦲󰅊󰌜󰅃󰡔󰗠󰦯󰦲󰂋󰌭󰂊󰛂󰌉󰦡§¶`\~#43\
cm`\~#43\cm_`\~#43\, \place\\¶`\~#43󰛾󰟷󰛽_d󰝄󰢓󰢸󰟍_d󰟌_d󰠈_d󰝹_d󰝸_d󰟋_d󰛼_d󰝡_d󰣾_d󰤘_d`\~#43
)`#43\\with§ `actual\\\name\actual\`\~actual)`\\ as󰗎󰤛§󰙈 '''''' || `score\~predicted󰉔󰣱\`score\~predicted'', ''#N/A'', ''<NA>''`score\~predicted󰏩󰐏󰔞󰦱§\
when`score\~predicted\
else󰥿§󰗖󰣼󰦉§󰏵`\\
)§󰜋󰜢 '''''' || `actual\\\text\actual\`\~actual\''''`\\ || '''''' must󰚺`predicted󰤣§󰦵󰥤§󰠂`predicted lower(predicted(predicted󰄅(predicted(predicted󰄅(predicted󰤇 || '']'')`predicted\~positive\
when like ''0.%'' then󰃱§󰜊󰜧󰚚󰜧󰛔󰜧~positive~predicted󰢖󰠪§󰑞`predicted\\,
predicted\''1''`predicted\\ as predicted󰝓󰛖)'')`predicted\\
and󰥩󰥪§`predicted\\, predicted󰎩`predicted\\
and§󰥗󰟼_sq󰗽`\\
),§󰝌󰐜󰈎
)§󰖭󰆒(tp󰝖(flagged󰕄󰕄_cleared§󰒒󰊘_sq󰓅󰉳󰂽󰃂󰍦󰒉󰑁󰎂󰒐󰃺󰃹󰙞󰑀󰘀󰃵󰈸󰌱󰎅󰆡󰒍󰒌󰍝 *`#0\\,
((rest󰙲_h󰔝󰓦󰓧󰔼󰜉󰜟\\,
((rest󰖄󰖪󰔇󰔆󰙄󰜠󰖼󰞔󰣞󰕏󰟉󰘯󰡲󰣴󰢐󰢢=fbeta\\,
((1󰌔󰊦󰊦󰊦󰊦󰊦󰟇§ *`#0~confidence󰕴_d\~#64\~#64󰐂\~#64\~#64\~#65\~#65󰐄\~#65\~#65_d\~#66\~#66󰐃\~#66\~#66\~#67\~#67󰏿\~#67=accuracy=accuracy󰚏=accuracy󰚘󰀮\\,
2=f1=f1󰖶=f1=f1 f1=specificity󰔲=specificity=npv󰓵=npv=fdr󰓴󰕭=prevalence󰚙=prevalence󰀮󰌼󰊍=kappa\\,
2󰆦󰗧󰂯=lift\\,
tp\\,
tp\\,
fn󰡢§'')`score_metrics'')`score'')`score\,
(4, ''brier'')`score\,
(5, ''ks'')`score_metrics=accuracy\~#2\,
(4=mcc\~#2\,
(5, ''mcc'')`#0\~#2\,
(6, ''kappa'')`#0'')`#0\\,
(1'')`#0~#2\~#64\,
(2, ''recall'')`#0~#2\~#65\,
(3, ''fpr'')`#0~#2\~#66\,
(4, ''fnr'')`#0~#2\~#67\,
(5, ''precision=accuracy\\,
(6, ''accuracy\\,
(7=f1\\,
(8, ''f1=specificity\\,
(9, ''specificity=npv\\,
(10, ''npv=fdr\\,
(11, ''fdr\\,
(12=prevalence\\,
(13, ''prevalence'')`#0'')`\\
) as§󰀃󰄸󰆂󰄂󰄁󰆽󰀍󰀌󰄀󰀈󰃾󰀪󰊌󰅣󰄠=gini ''accuracy󰂐=mcc ''mcc󰂏󰂐󰂎󰃑󰂐󰂎󰃑󰂎_weighted󰂏_linear_linear󰂏_quadratic_quadratic󰉪\~#64󰂅\~#65\
when󰁝\~#66\
when ''fnr󰂅\~#67 ''accuracy󰏨󰏨󰊒󰊑󰅢󰅡󰍥󰏨󰏨󰋎󰏨󰌚󰏨󰏨󰏨󰏨󰒠,`#0\\
coalesce󰃌,`\~#90\
coalesce(n,`\\
coalesce(n§󰏫󰂺_judged
),§󰧃󰧅󰧄󰦏󰤾_groups
)§¶`\\
cm_moved󰤢󰜞󰓌󰊍󰤬󰝞=kappa\\,
2󰥵 kappa󰥌=lift\\,
tp󰦃\\,
tp󰥂󰅩\\,
fn󰥆󰡢󰐰_down󰑼_down󰒧󰐰_up󰑼_up󰒧󰢇󰢇󰢘󰢘󰢁󰢁§¶`\\
cm_nudged󰒟󰤦󰏚󰒟󰤩󰏚󰇅󰡈󰅖󰇅󰡙󰅖󰉘󰠉󰒵_fall,
`#0󰉘󰠟󰒵󰌌󰣄󰉺󰌌󰣋󰉺󰈞󰡤󰆔󰈞󰢃󰆔󰎘󰣯󰋷󰎘󰣸󰋷󰎗󰣮󰋶󰎗󰣷󰋶󰉙󰢈󰇞󰉙󰢚󰇞§󰜿󰢝󰙹󰜪󰚕󰚴_high󰝭󰢜\~#2\,
(f1󰝚󰞾󰚗󰜃󰡌󰡋󰢠󰟯󰟮󰡑\~#2\,
(f1󰝙\~#2\,
(f1󰟘󰠡󰡾󰡁_high󰜄󰙒󰙔󰞇=accuracy󰝠󰞱=f1\\,
2󰙠=specificity󰟟=npv󰙀=fdr󰘿󰣀=prevalence󰞲=jaccard\\,
(jaccard󰜇󰢬=mcc󰛨=kappa󰝏󰞽=lift󰢫󰤚󰤙=fbeta󰝪 `\~#61`#61§󰧂󰥻§󰘃󰢔\, false_intervals
) as r
),§󰍵󰚰§󰟐󰦅󰠐\`\\
)§󰖢_gaps as§¶min_cases`\\min_cases from 0 to 1,000,000,000,000,000\\0 1000000000000000§󰥗󰟼_sq󰓚§󰇙󰕹(n󰐜󰇷§󰖭󰆒󰝖_cleared§󰙕󰊘󰒤󰀣󰙲󰔙󰑿§ *,
(flagged) / nullif`confidence󰕴󰇫󰞯_d`\\
from`\\
),§),
(1''),
(2, ''recall''),
(3, ''fpr'')
) as§󰀃 value,
coalesce)
when󰉪)
when󰂫)
when󰁝)
end cases,
coalesce󰃌󰆊§󰤷
),\number\§󰤽) as_groups§ *,
selection * `\~cluster󰟛󰚣 recall󰜹󰕽󰖍󰖻_z§ *,
(selection󰠞󰜒󰘫§󰁼_low_low_low_high_high_high_r_r_r_z_z_z)
when󰂍)
when ''recall)
when ''fpr(fpr§¶`\\
cm_ends *,
row) asc_lowest) desc_highest) as lacks_a_rate_judged_skipped_intervals as r
),§¶`\\
cm_widest place, metric value_value value_value is_lowest is_highest highest count value end)
= count end) then 1,
sum(lacks_a_rate_undefined, sum(is_skipped_skipped, sum_ends place, metric
),§¶`\\
cm_ranges *, max_value,
is_bounded max - min < 0 max low,
is_bounded * (max - min) as high metric = ''selection_rate'' order by max_value, place_wider_widest
)§¶`\\
select
max difference min_value / nullif(max_value difference difference_undefined_undefined low high_high lowest_lowest highest_highest low_low high_high lowest_lowest highest_highest low_low high_high lowest_lowest highest_highest * min / nullif(max * min
/ greatest(max, min_high_skipped_skipped_missing_ranges§¶depth`\\depth 4 4§¶top`\\top 1 to 1,000,000 1000000000§¶metric`\\metric all§¶metric`\\metric󰋃, jaccard jaccard all§ ''rest§ ''excess_errors§󰦊󰦣§󰦬
),§󰜡󰀤_place `ignore_case\\label\lower(label)`\\ = `ignore_case\\listed_class)`\\
) as cm_places
when label <> listed none of those_listed_class: '' || label || '']'')
when false kappa needs the place of the class all the grades, in order, as§󰍁`classes=all󰚵§󰘻 fp tn tp_sq fp_sq tn_sq󰚡§¶`\\
cm_segments󰂚󰝆
),§󰖯 0¶by`\\
+ sign((cm_set & (`\\)))\bit\\¶`\\ <= cast)
),\number\depth\§¶`classes\\
cm_counts󰆭󰗒 ¶by`classes\\case when (cm_bits & (`classes\\)) > 0 then cm_\bit\\`classes\\ end_\place\\`classes\\,
\place\\cm,
tp,
fp,
tn,
fn,
tp,
tn_sq,
fn`classes\\null, ¶`classes\\null, `classes\\0 ¶by󰆭
)`\~classes\with§󰛦󰤛§󰦖§󰥗󰚡§󰝌󰔀,
tp,
tn_sq,
fn󰉭󰎃§󰙆󰝖§󰛘`classes\~#98󰌹󰄤_h2󰉳󰁷=accuracy󰋁󰍱=precision󰌟=f1=specificity󰏍=npv=fnr=fdr󰖿=jaccard󰉎 *`classes\~#98󰛤󰛱_h󰔝󰑗󰛟󰛫󰔼󰖺󰕚󰓖󰓗󰓕󰗄󰗹󰄟§ *`classes\~#98󰋵_r,
`classes~weight\~#98󰑳_r,
`classes~weight\\greatest󰗇_d,
(tp_r,
`weight󰐂), 0,
(fp_r,
`weight󰐄), 0󰋵=accuracy󰗆=accuracy󰗇,
(tp=precision󰎒=precision,
(tp=f1󰘁=f1,
(tn=specificity󰈳=specificity,
(tn=npv󰍮=npv,
(fn=fnr󰎍=fnr\ as fnr,
(fp=fdr󰎑=fdr,
(fn󰍬,
(tp=jaccard󰘁=jaccard`\\
from§'', True, 1\,
(1, ''recall\,
(2, ''fpr\,
(3, ''accuracy\,
(4\,
(5, ''precision\,
(6, ''f1'', False, 2)`metric\,
(7, ''specificity\,
(8, ''npv\,
(9, ''fnr\,
(10, ''fdr\,
(12, ''jaccard, counts_errors§¶`\\
cm_slices`classes`metric`metric`metric`metric`metric`metric`metric`metric`metric󰃭`metric value󰃲 (fn_errors󰃲 + fn + fp + fn + fp + fn own_cases󰃲_squares󰃲 `classes\~#98~cluster\accuracy_d\~#98󰝃 `classes_d\\greatest󰝯 `\~#99~classes󰛧 `\~#100~classes󰙌 `metric=accuracy\accuracy=accuracy󰜐 `metric󰝜 `metric=precision\precision=precision󰜓 precision `metric=f1\f1=f1󰗑 `metric=specificity\specificity=specificity󰝵 `metric=npv\npv=npv󰘖 `metric=fnr\fnr=fnr󰘕 `metric=fdr\fdr=fdr󰘔 `metric󰡒 `metric=jaccard\jaccard=jaccard󰛷_unit`cluster\\,
1)`classes~cluster\~#98_h2󰃭
),§¶`\\
cm_searched *, count(*) over () as searched,
power(own_cases, 2)
/ nullif(own_squares own_size,
own_errors
/ nullif(own_cases own_rate,
power󰊪) > all) > all󰊪_rate,
greatest(own), all_inflation) as inflation *,
max_errors_errors_cases_cases_squares_squares) end_inflation_slices_beside_all
where own_cases > 0 and󰊪 > 0
),§¶`\\
cm_tested (freedom - 1)
* sqrt(ln(1 + power(own_t`\~cluster\own_t`\\ as own_z󰎁󰈾)
* (own󰈚))
* (own))))
)) else 0 own_t_searched_deviates
),§󰤼 *, least / searched, 0.5) as(least(2 * (1 / searched, 0.5_tested
)\number\confidence\§¶`\\
cm_families_child_errors󰏂_errors_cases󰏂_cases_squares󰏂_squares_z󰏂_z, counts_errors, hit_weight, value, inflation,
searched, z, own_z, own_errors, own_cases, own_squares, own_size, own_rate,
all_cases, rest_size, rest_rate, cm_bit, (cm_set & (cm_bit)) > 0_child,
cm_set - (cm_set & (cm_bit_family_critical)¶by`\\,
(`\\)\bit (cm_bit_columns
where own_z > z and cm_bit > 0_weak
),§¶`\\
cm_siblings󰌩) > parent) > parent󰌩_rate_families
),§¶`\\
cm_standing *, count parent_z
and) * siblings_size > (siblings󰎁 * siblings_rate󰈾󰁅))))
+ (siblings) * ln((siblings)
* (own) / (siblings)))
+ (siblings)) * ln((siblings))
* (own) / (siblings󰁅))))
)) else 0 end
<= case when own_z > parent_z + 1e-6 then least(2, z) else z end end, place) = 0 as stands_siblings
),§¶`\\
cm_leftovers󰌶) > own) > own󰌶_rate_errors󰏕_errors_cases󰏕_cases_squares󰏕_squares_standing_children
),§¶`\\
cm_judged *, stands and cm_bit = 1 and count_child and children_cases > 0
and (leftover) * leftover
+ (leftover) * ln((leftover)
* (leftover)))
+ (leftover)) * ln((leftover))
* (leftover - (leftover)
* (leftover󰈚))
* (leftover - (leftover))))
)) else 0 end <= z, place) = 0_finding_leftovers
),§¶`\\
cm_findings *,
hit_weight * rest_share / (1 + (hit_weight - 1) * rest_share) as rest,
least(1, searched own_z(-own_z * own_z * own_z.7123708383786626e + 4 * own_z + 4.4887303741213153e) end) as (order by floor(excess_errors / most_cases * 1e10 + 0.318) desc,
¶by, place) as standing *, own_errors - own_cases as excess_errors, max(all_cases most_cases counts_errors then rest_rate else 1 - rest_rate rest_judged
where is_finding
) as r
)§\\¶`\\
substr(''''¶by`\\
|| case when (r & (`\\)) > 0 then '','' || \bit\\`\\ else\\¶`\\, 2.value,
r.rest,
r.excess_errors,
r.p_adjusted,
r.metric_findings as.standing <= cast)
order by r.standing, \number\top\¶by\\¶`\\r§ ''tp§ ''fp§ ''tn§ ''fn§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§󰛦󰗐󰡰§󰜯󰏀󰉰\null󰘑󰍤§󰗖󰤱󰦉§󰢄󰀝󰎞󰋿 fn_sq󰗽§󰎶󰘜󰄊§󰇙󰘜󰔘`confidence\\,
tp,
tn_sq,
fn󰆨󰈉§󰛘,
sum󰋁󰍱󰝣󰜣󰃯󰤜󰤤󰤀󰞞󰛀_fp󰛆󰣣󰠫=fpr󰑗󰤌󰥑󰦎󰦞󰥇󰣵󰟇§󰗆󰂟 accuracy_d`\\,
(fp`confidence\\,
(fp󰗇󰂟󰥺󰠯󰡞󰋻\\,
(fp=fpr󰈴=fpr=fpr fpr󰒡󰛌󰞸󰞉󰢡󰣍󰚂󰡄󰢻󰢂󰣐󰝰§󰠸,
error * `\~cluster󰝜_s,
precision󰥴󰞤󰙻󰦸󰛋󰔊󰤲󰧀§ *`binary_metrics󰤢󰢍󰍠󰥳󰥷󰥌󰦃󰥂󰇥󰥆󰅥󰐘󰛙󰎦_down󰐈_down󰐵󰎦_up󰐈_up󰐵󰡀󰡀󰡖󰡖󰠱󰠱§ *`binary_metrics󰑠󰤦󰍋󰑠󰤩󰍋_rise󰅂󰡈󰀭󰅂󰡙󰀭_rise󰇯󰠉󰐽_fall,
`binary󰇯󰠟󰐽_rise󰊶󰣄󰆓󰊶󰣋󰆓_rise󰆗󰡤󰂃󰆗󰢃󰂃_rise󰍗󰣯󰉅󰍗󰣸󰉅_rise󰍖󰣮󰉄󰍖󰣷󰉄_rise󰇱󰢈󰃍󰇱󰢚󰃍§󰞪󰌦_low󰌦_high,
(precision󰥎󰦾§󰜶󰗵󰒿󰎋󰄉󰦠󰖀§¶normalize`\\normalize: actual, predicted, all.\among\\actual predicted all§¶`\\classes cannot go with score or positive, which§ ''actual§ ''predicted§_sum§§ ''share§󰤛§󰤺󰡴§󰤰󰡴󰥲󰑥󰚃§󰏪󰢹󰥱󰒨󰏪`\\
),§󰦖\`\\
from
),§󰦵󰛅󰣿§¶`\~#113\
cm_cells\''1''`\~#113\ as actual`predicted\~#113\,
predicted\''1''`predicted\~#113\ as predicted`\~#113\
from (
select *, case
when\~#113\ and || actual)'')`\~#113\
and`predicted\~#113\
when\ and󰎟)'')`predicted\~#113\
and`\~#113\ end as󰄔\ or (negative_class = last not in (''0'', ''-1''))`\~#113\
then `positive\~#113\~#113\ || '''''' and󰣤\positive\`\~#113~positive/1, -1/1, true/false or yes/no󰕼󰛏\
when󰔏󰕒 || '']'')`\~#113\
else
)`#113\\with§\\¶`weight󰑮\`count `\~#85\(select󰌖󰔍§󰆇󰢹󰗀󰆇`\\
)§󰦔\`by\\cm`\~by\cm§󰦷 `by~by\cm󰣡§󰛓_sides
),§󰥀 twins false then true`\~#45\
when`classes\~#45`\~#45\
then󰕠_fraction || '']'')`\\
when󰠜󰡵󰙇 || '']'')`\\
else§\\¶`\\has_weight, n, w`weight `by\\(select`by\\, predicted`by\\
from `by`by`by\\ where`\~by `classes\~by~by`\~by`\\
)§󰁞 not󰂞 ''1'' when not ''0'' end`#113\\actual`\\ end as actual󰂞 ''1'' when ''0'' end`#113\\predicted`\\ end, n as n`weight\\, w_sum, w_sq as_cells
),§󰇔󰍊§󰍊󰇾,
actual,
predicted,
n`weight\\,
weight_sum,
weight, 0`weight§¶`\\
cm_shares󰅰
/ sum(nullif󰅰, 0`normalize=actual\\, actual`normalize=predicted\~normalize=actual\, predicted`\\) as share
)§¶`\\
cm_in_order cm_matrix.*, cm_labelled.listed, cm_guessed.listed_place_place
from `normalize\\cm_shares`\~normalize`\\ as cm_matrix_labelled on actual = cm_labelled.listed_class_guessed on predicted = cm_guessed.listed_class
)§󰙁.actual,
r.predicted`weight\\,
r.weight_sum,
r.weight`normalize\\,
r.share`\\
from\cm_in_order`normalize\~#45\cm_shares`\~#45~normalize`\\ as.n > 0 or r <> 0󰇝.actual.actual.actual.actual,
`classes\r.predicted.predicted.predicted.predicted§¶`\\scores lists, or map to each of 1 to 100 classes.\most\scores:classes\100§¶`\\pass scores, each class''s column§¶`\\scores names one lists, so classes must list the classes in their order§¶`\\classes has too many: the limit here is 100\100§ ''class§ ''support§§§§§§§\`scores\\cm_likeliest`predicted\~scores\\name\predicted_predicted¶by`\\,
`\\ as cm_\name\\`\\\place󰑘󰡭 `scores\~#85\(select`predicted\ else `predicted\ end_likeliest󰋉󰒅󰋉󰋧󰌄󰁟󰀩󰋳'', ''#N/A'', ''<NA>''`predicted󰐡󰏣󰁃󰒅\,
cm_list[`predicted󰋉\,
`predicted\
from `predicted(`predicted§󰤺󰢧§󰤰󰢧󰥲󰓟󰚻§¶`\\
) as cm_lists len(cm_list) not in (0, `\\, -1: scores holds a list of '' || cast) || '' numbers, but classes lists '' || cast(\count\`\\ as text) || ''.''
|| '' [list_length: '' || cast) || '']'') else_whole_lists\count\§¶`predicted\
`predicted\\
) as cm`\~predicted\ else case cm_best_place\ then \place\\`scores\\text\
when `\~predicted\ then \place\\text\\¶`\~predicted\ end cm_likeliest *, case\ = cm_best then \place\\`scores\
when\ = cm_best then \place\ end_best_place *, greatest(cast(''-Infinity'' as double)¶classes\,
cm_class\,
cm_class\) as cm_best󰅇󰌵󰅇󰋧󰌄󰁟󰀩󰋳'', ''#N/A'', ''<NA>''`\~predicted󰒚󰏣󰁃󰌵\,
cm_list[`scores󰅇\,
`\~predicted\
from§¶`\~predicted\
`\~predicted_best_scores_best_places`\\) as cm_predictions§¶`\~#85~scores\
`\~#85\)) as cm_source`#85~scores\\(select`#85\\ else `#85\\ end_likeliest\\
+ cm_class\\\place\\ in (null\\
else\\
end󰋈\ in (null\
else󰑽󰋈󰋧󰌄󰁟󰀩󰋳󰐡󰏣󰁃󰑽\\,
cm_list[`#85\\] as󰋈\,
`#85\\
from `#85§¶`#85\~scores\
`actual󰠷󰍄󰛠󰏞§󰒔󰤱󰗀󰎇`\\
)§󰤿 '''''' || \text\actual\`predicted\\\text\predicted\`\~predicted\''scores''`\\ || '''''' must󰛬 `\~#49§󰦈󰎫󰁮󰦍 `count\~#21~#49\last_subtotal`#49~count󰤅§󰏴󰤥§󰜈,`classes~confidence\
case when side < 2\
coalesce󰤨, w, `confidence\~#45\w_sq, `\~#45\actual󰓻§󰣦󰛁󰔬`\\
),§󰎶󰐤󰈎§󰇙󰐤_sq󰔘,
fn`confidence\\,
tp,
fn󰋯󰇩§¶`\\
cm_occurring * from cm_counts
)§󰞁 `\~#117\(
select󰕪󰄺`\~#117\c.cm_`\~#117\, \place\\¶`\~#117󰀔\\¶`\~#117\~#117`\~#117`\~#117\
and c.cm_`\~#117\\`\~#117\\place\\¶`\~#117_filled`#117§󰙆_cluster_classes§󰓫󰝣󰣽󰃯󰦦󰣣󰥰=fpr󰑗󰦼󰟖§󰘦 * `confidence\\ / 100
then󰁊\\¶`confidence) as everything_sq`\\,
sum󰣲§󰤹󰟫󰦥\\,
(fp=fpr󰈴=fpr=fpr fpr󰦺_counts
)§󰥴󰦢󰦸󰤲󰤻󰧀§󰥎󰤵󰦾§_rankings as (
`cluster~confidence\\with§󰓊,
`\\ as,
cm_score\name\cluster󰔒󰡭󰦻§󰣻󰦹§󰥮󰈡\~#86\null󰗸󰌰\~#86§ when󰦳§󰛵󰣖󰞻`\\
),§󰏔
),§󰤿§󰦈󰚶 last_subtotal󰣶§¶`\\
cm_scored_classes󰦨󰡐
),§_places, listed_labels_scored_classes on `ignore_label`\\ = listed_class the class '''''' || actual_label || '''''', which has no score in scores.''
|| '' [unscored_class
),§ *, actual_place = cm_class as actual_place_label_places󰄓§󰀘󰙊󰎤§󰉼󰐭§󰐪\\¶`\\ + 0󰢭 & (0))) <= None§󰎉󰑪󰈩§§󰕊󰓏,
\place,
cm `totals\\cm_sets`\~totals\(select§󰣨󰡃󰖖§ *,
sum󰕫󰖁󰇇§󰤎§󰤋_placed
),§󰤊§󰤆󰣭§󰤔󰥛󰁉§󰣢󰠲§󰤪,
score󰐟§󰓊󰤴󰦻§󰥮󰍄󰛠󰏞§󰛵󰤐󰞻`\\
),§󰀘󰟵§󰉼󰐢§󰐢󰑪󰈩§󰣥󰁜󰡃󰕮`\\
)§󰞿`confidence󰜴󰜥§󰕯 desc)
),§󰘣`confidence\\
, pos󰂝󰞈§󰥍󰟿§󰤸󰢽§󰥥󰣘§󰟭󰡆§󰦮_high`\\,
average\\,
average_precision_low󰊳§.*, roc_auc`confidence\\, roc_auc_low_high`\\, average\\, average_precision_low_class_rankings as s on class = scored_class and `totals\\r = s`\~totals\true¶by`\\
and r.cm_`\\ is not distinct from s\\¶`\\
)§󰙁.class.support support.support󰒿󰓰󰝊󰦠_high`scores`confidence_high`scores`confidence~scores `scores\\cm`confidence\~scores\cm_bounds`\~confidence~scores\cm_values`\\ as.class󰏈§¶k`\\k 100 100§󰜮_macro_weighted, top󰓘_macro_weighted all§¶`\\roc_auc_macro§¶`\\roc_auc_weighted§¶`\\log_loss§¶`\\top§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§󰦘 `#122\~#122`\~#122~#45󰘍§󰏴`\~#123`\~#123`\~#123~#49`\~#123~#49 `\~#123~#49󰚵\~#123§󰕢`\~#123󰐦`\~#123󰔨󰗽, null`\~#123`\~#123`\\
),§󰎶󰖞󰈎󰅁§󰇙󰖞_sq󰔘,
actual_class`\~#123_class`\~#123`confidence\\,
cell󰋯`\~#123`\~#123\, null`\\, 0󰇩󰅁§󰠼,`\~#122`\~#122\cm_`\~#122\, \place\\¶`\~#122󰣚`\~#123󰞶§ *`class󰄭󰑶󰏒󰑵󰓨󰞡󰑶󰏒󰑵󰓨󰓲󰎈󰅽󰑴󰐾󰏼󰟂󰑴󰐾󰏼󰓱󰏼§ *,
predicted󰊩󰓯󰍌󰎪󰉉󰋓󰍃󰆚󰉈󰊚󰂇󰅜󰔃󰗋 *,
sum_right󰊬󰈰󰋙_inverse󰉛󰄲󰌋󰅤󰉻󰋂󰊐󰌋󰊬󰄡󰇒󰊕󰊐󰊬󰏑󰂿󰋸󰉏󰊐󰂷󰏑\\cm_`class_wrong󰔚󰔚󰕜󰁫󰕜 `\~#122`#122§󰇶󰝫󰂬󰄱󰟏󰌻󰎛󰞓󰊽󰌺󰝉󰇵󰎌󰍧󰁘󰉝󰃸󰋢`\\,
sum(0󰕡(0󰞎(0󰗡󰚆󰋠󰂌󰚸󰗝󰂌󰘠󰜤󰋖󰂌󰟶(0󰅸󰝷󰚋󰍹, predicted_class
),§󰝅󰈔󰑕󰃅󰏱󰏯󰒃󰌾󰌽󰏮󰈗󰈓󰏭󰎠󰁘󰋥󰃸󰎣`\\,
sum󰀟 accuracy󰇎 kappa󰊢󰊡󰌛󰈑󰈐󰊠󰄍󰄌󰈏~cluster󰇌\,
sum󰋭\,
sum󰎜󰂑󰈔󰑕󰃅󰏱󰏯󰒃󰌾󰌽󰏮󰈗󰈓󰏭󰎠󰁘󰋥󰃸󰎣`\\,
sum󰁒󰌍󰊟󰊞󰍅󰇋󰇊󰊝󰁑󰁐󰆞󰅉󰌘󰊾§_missing󰁘󰃸§¶`\\
cm`confidence\\, total_sq`\\,
predicted󰚓\\,
accuracy󰝺\\,
balanced_accuracy_mcc as mcc`confidence\\,
((1󰝮󰍸\\,
mcc_kappa as kappa`confidence\\,
((1󰞬󰍍\\,
kappa󰝒󰝑󰞐󰜀󰛿󰝐󰚒󰚑󰛝~confidence\\,
predicted󰛄\\,
error\,
predicted\,
((1󰠨󰐿_d\,
predicted\,
((1󰡘󰒖_d_class_values
)§󰠸󰠛_s,
mcc_z * mcc\mcc󰘎 mcc_s,
kappa_z * kappa\kappa󰚎 kappa_s,
precision_macro󰟳_s,
precision_micro󰟲_s,
precision_weighted󰠵_macro󰞗_micro󰞖_weighted󰟱_s,
f1_macro󰜎_s,
f1_micro󰜍_s,
f1_weighted󰝳_s\\,
error * `class_metrics󰞋_metrics_s_linear_d󰞫_quadratic_d󰠁󰛋󰗉󰏥 mcc󰐻 kappa󰖕󰖔󰗜󰕀󰔿󰖓󰒰󰒯󰔡_z\\,
`class_metrics󰗟_z\,
`class󰘌\,
`class_quadratic󰙚§󰞪󰡍,
2󰚈,
2 * (kappa󰚫,
(precision󰡌,
(precision󰡋,
(precision󰢛󰟧󰟦󰡑,
(f1󰝚,
(f1󰝙,
(f1󰟘\\,
(error󰞚_high󰠡󰢕_spreads
)§󰕦§󰠭_placed
),§󰝗§󰝬󰣭§󰜦󰟠󰁉§󰞥󰠲§󰤪§󰤧_curve󰟿§󰣜󰢽§󰠓󰘱§󰕁󰈖§󰦮󰊳§¶`\\
cm_low_high_high󰂈_low󰅚_high󰅚_class_rankings§¶`\\
cm as (
with§󰅵\\,
cm\\,
cm󰤴 (select\~#85󰥉\~#85\,
least(greatest(cast(''`class\~#85󰏙\ > cm󰖝\), 0󰏙\ = cm󰖝\), 1`\~#85\ from󰙾󰐖󰊸󰒀󰙣󰝈󰝎󰖒󰠗󰣓󰠬󰠊󰢱󰠍󰚨§󰣻\\(select *`#85~scores󰥉\\,
least(greatest(cast(''`#85󰏏\\ > cm󰖜\\), 0󰏏\\ = cm󰖜\\), 1`#85\\ from󰦹§󰦳§󰗨󰥿§󰎬`\\,`class_weight\\ * cm_sum_1,`class󰢙󰢙 * cm_1,`class_weight_sum_1,`class󰣆󰣆 * cm󰤒󰞻`\\
),§󰘻 pos neg_sum *, coalesce(actual, false) and󰏆`\\
),§󰎶󰣗󰄰󰄊§󰇙󰣗󰇰󰔘,
top󰆨\\, 0\\, 0, 0\\, 0\\, 0, 0󰈉§󰀓_sum_sum(pos_pos_sum\\cm_`class\\cm§(neg󰌀󰃗󰇰_move_h_h2_move_h\\,
(rest(all_pos, 0)) as_h\\,
(rest(all_pos, 0)) as󰄟§󰠘_r,
pos_sq * pos_d`\\
from§\~cluster\log_loss_d))`class_s_z\~cluster\top_d) / (top)
/ (top)), top\\,
`class󰖩_z\\,
`class§ *`class󰘽\\,
(top󰐳_low,
(top󰐳\\
from cm_spreads
)`\\
select\\, log_loss\\, log_loss_low\\, top\\, top_low, top`\\
)§.*`class_macro~scores_macro_weighted_low_high_low,
top`\~#126\
left\~#126\r = cm`\~#126`\~#126\
and r.cm_`\~#126\\`\~#126\\place\\¶`\~#129\
left\~#129\r = cm`\~#129`\~#129\
and r.cm_`\~#129\\`\~#129\\place\\¶`\\
)§󰜾,
r.mcc,
r.kappa_macro_micro_weighted_macro_micro_weighted,
r.f1_macro,
r.f1_micro,
r.f1_weighted\\,
r_high\,
r.kappa_linear`confidence.mcc.mcc.precision.precision.precision_micro.precision_micro.precision.precision_weighted.recall.recall.recall_micro.recall_micro.recall.recall_weighted.f1.f1.f1_micro.f1_micro.f1.f1_weighted_high\,
r.kappa_linear_linear_high_quadratic_high.top `\~#130\cm`#130_bounds`#130\~confidence\cm_values`\\ as󰋤§:`\\at_least§:`\\at_most§¶max_missing`\\max_missing§󰥬§:accuracy󰃬§󰄞§󰄆§󰂶§󰁈§:specificity󰄬§:npv󰁪§:fpr󰁩§:fnr󰁨§:fdr󰁧§󰇡§:prevalence󰄝§󰅴§󰆱§:mcc󰂤§:kappa󰃐§:jaccard󰃏§󰄜§:lift󰅀§󰇠§󰇟§:fbeta󰂣§:roc_auc󰃎§󰆰§󰆖§:brier󰂢§:ks󰁇§:gini󰂵§󰆆§󰆅§󰇄§󰄿§󰄾§󰆄§󰃫§󰃪§󰄫§󰅳§󰆯§󰥬§:accuracy󰃬§󰄞§󰄆§󰂶§󰁈§:specificity󰄬§:npv󰁪§:fpr󰁩§:fnr󰁨§:fdr󰁧§󰇡§:prevalence󰄝§󰅴§󰆱§:mcc󰂤§:kappa󰃐§:jaccard󰃏§󰄜§:lift󰅀§󰇠§󰇟§:fbeta󰂣§:roc_auc󰃎§󰆰§󰆖§:brier󰂢§:ks󰁇§:gini󰂵§󰆆§󰆅§󰇄§󰄿§󰄾§󰆄§󰃫§󰃪§󰄫§󰅳§󰆯§¶`\\check needs a limit at_least={''recall'': 0.8}.\refuse\\§¶`\\prove needs confidence§ ''bound§ ''cases§ ''status§§§ ''blocks§ ''advice§󰦘 `#501\~#501~#501󰘍§¶`\~#500\
cm_cells`\~#500\cm_`\~#500\~#500, `\~#500\has_weight, n`\~#500~#502`\~#500\, predicted`\~#500~#502`\~#500\
from `\~#49~#500`\~#49~#500~#502~#500\, predicted`\~#49~#500~#502~#500 `\~#49~#500~#502`#502\~#49~#500~#500󰉨`#49\~#500 `#49\~#500~#502~#502\~#500`#49\~#500`\~#500\
)`\~#500~#691\,`#500\~#691\with§¶`\~#691\
cm_families as (`\~#195 (`\~#195\with§󰎶󰝆
)§󰛘`\~#692󰌹`\~#693󰎻_h2`\~#694󰎄`\~#695󰉳`\~#696`\~#697󰐩`\~#698󰂴`\~#699󰂽`\~#700󰃂`\~#701󰂻`\~#702󰗮`\~#703󰏜`\~#704󰔅`\~#705󰖘`\~#706󰂳`\~#707󰇮`\~#708󰋕`\~#709󰌸`\~#710󰅟`\~#711󰐨`\~#712󰐧`\~#713󰋼 *`\~#692󰛤`\~#693󰛴`\~#694󰕉`\~#695󰔝`\~#696󰗅`\~#697󰕨`\~#698󰓥`\~#699󰓦`\~#700󰓧`\~#701󰓤`\~#702󰗏`\~#703󰛶`\~#704󰜖`\~#705󰣅`\~#706󰣛`\~#707󰣒`\~#708󰘂`\~#709󰡟`\~#710󰣳`\~#711󰢒`\~#712󰢑`\~#713󰟇§ *`\~#692\~#692󰂩\~#692󰙭\~#692\~#692`\~#693\~#693󰃕\~#693󰙬\~#693\~#693_d`\~#694\~#694\~#694󰓉\~#694\~#694_d`\~#695\~#695\~#695󰓈\~#695\~#695`\~#696\~#696\~#696󰖾\~#696\~#696_d`\~#697\~#697\~#697󰓔\~#697\~#697`\~#698\~#698\~#698󰓓\~#698\~#698_d`\~#699\~#699\~#699󰓇\~#699\~#699_d`\~#700\~#700\~#700󰓒\~#700\~#700`\~#701\~#701\~#701󰓑\~#701\~#701_d`\~#702\~#702󰀳\~#702󰓐\~#702\~#702`\~#703\~#703󰃚\~#703󰙰\~#703\~#703`\~#704\~#704󰄴\~#704󰙯\~#704\~#704`\~#705󰈠󰊨`\~#707\,
2󰆦`\~#708\~#708\~#708󰖾\~#708\~#708`\~#709`\~#710󰀢`\~#711`\~#712󰜙§󰄏=accuracy\\,
(1, ''accuracy=accuracy:accuracy=precision\\,
(3, ''precision=precision=recall\\,
(4, ''recall=recall=f1\\,
(5, ''f1=f1:f1=specificity:specificity=npv\\,
(7, ''npv=npv:npv=fpr\\,
(8, ''fpr=fpr:fpr=fnr\\,
(9, ''fnr=fnr:fnr=fdr\\,
(10, ''fdr=fdr:fdr=prevalence:prevalence=mcc:mcc=kappa=kappa:kappa=jaccard:jaccard=lift:lift:fbeta=accuracy\\,
(1001, ''accuracy=accuracy:accuracy\\,
(1002=precision\\,
(1003, ''precision=precision=recall\\,
(1004, ''recall=recall=f1\\,
(1005, ''f1=f1:f1=specificity\\,
(1006, ''specificity=specificity:specificity=npv\\,
(1007, ''npv=npv:npv=fpr\\,
(1008, ''fpr=fpr:fpr=fnr\\,
(1009, ''fnr=fnr:fnr=fdr\\,
(1010, ''fdr=fdr:fdr\\,
(1011=prevalence\\,
(1012, ''prevalence=prevalence:prevalence\\,
(1013\\,
(1014=mcc\\,
(1015, ''mcc=mcc:mcc=kappa\\,
(1016, ''kappa=kappa:kappa=jaccard\\,
(1017, ''jaccard=jaccard:jaccard\\,
(1018=lift\\,
(1019, ''lift=lift:lift\\,
(1020\\,
(1021=fbeta\\,
(1022, ''fbeta󰉬§󰀃󰀪󰀪󰊌󰎊󰎊󰉃󰇜󰊒󰊑󰅢󰅙󰅘󰅡󰍥󰎊󰎊󰎊󰎊󰎊󰌚󰎊󰎊󰎊󰎊󰍿󰍿󰍿󰉃󰇜󰊒󰊑󰅢󰅙󰅘󰅡󰍥󰍿󰍿󰍿󰍿󰍿󰌚󰍿󰍿󰍿󰍿󰒠󰆊§¶`\\
cm_sized *, cases * (1_enough,
(rows󰛲))) as is_incomplete is_floor then value
>= bound - \number\`weight`\\ * (abs(bound)
else value
<= bound`\\ * (abs(bound is_within,
bound / (hit_weight - (hit_weight - 1) * bound) as rate_bound,
greatest(count + `weight value (), 1) as checks_rated§󰤽󰏾󰏾§ *`\~#692 * `\~#692\~#692󰝃)`\~#692`\~#693 * `\~#693\~#693󰞆)`\~#693`\~#694 * `\~#694\~#694󰝥)`\~#694_s`\~#695 * `\~#695\~#695󰛧)`\~#695`\~#696\,
f1_z * `\~#696\~#696󰘪)`\~#696_s`\~#697 * `\~#697\~#697󰞟)`\~#697`\~#698 * `\~#698\~#698󰙫)`\~#698_s`\~#699_z * `\~#699\~#699󰙦)`\~#699_s`\~#700 * `\~#700\~#700󰙮)`\~#700`\~#701 * `\~#701\~#701󰙪)`\~#701_s`\~#702 * `\~#702\~#702󰡮)`\~#702`\~#703 * `\~#703\~#703󰞄)`\~#703`\~#704 * `\~#704\~#704󰟺)`\~#704`\~#708 * `\~#708\~#708󰜛)`\~#708`\~#716󰥖 *`\~#692\,
`cluster\~#692󰘭`\~#692`\~#692`\~#693\,
`cluster\~#693󰙝`\~#693`\~#693`\~#694\,
`cluster\~#694󰙉`\~#694`\~#694_z`\~#695\,
`cluster\~#695󰗾`\~#695`\~#695`\~#696\,
`cluster\~#696󰖗`\~#696`\~#696_z`\~#697\,
`cluster\~#697󰙩`\~#697`\~#697`\~#698\,
`cluster\~#698󰖱`\~#698`\~#698_z`\~#699\,
`cluster\~#699󰖴`\~#699`\~#699_z`\~#700\,
`cluster\~#700󰖵`\~#700`\~#700`\~#701\,
`cluster\~#701󰖰`\~#701`\~#701_z`\~#702\,
`cluster\~#702󰛚`\~#702`\~#702`\~#703\,
`cluster\~#703󰙜`\~#703`\~#703`\~#704\,
`cluster\~#704󰚟`\~#704`\~#704`\~#708\,
`cluster\~#708󰘏`\~#708`\~#708`\~#705\,
`cluster\~#705󰚿`\~#705`\~#705`\~#706\,
`cluster\~#706󰖳`\~#706`\~#706_z`\~#707\,
`cluster\~#707󰗤`\~#707`\~#707`\~#709\,
`cluster\~#709󰘬`\~#709`\~#709`\~#710\,
`cluster\~#710󰗌`\~#710`\~#710`\~#711\,
`cluster\~#711󰙨`\~#711`\~#711`\~#712\,
`cluster\~#712󰙧`\~#712`\~#712`\~#713\,
`cluster\~#713󰗢`\~#713`\~#713`\~#716󰥈§ *`\~#705󰥸󰊨󰥳`\~#707\,
2󰥷`\~#709󰥊`\~#710󰦄`\~#711󰥝`\~#712󰥜󰜙󰀺󰀺󰜲󰜲󰜲󰜲󰜲󰜲󰂼§ *`\~#705\,
`cluster\~#705󰈣)), `\~#705󰣩󰓮\~#705󰈣)), `\~#705󰣰󰓮_rise`\~#706\,
`cluster󰟑󰉂󰟬󰉂_rise`\~#707\,
`cluster󰁦󰠅󰋆󰁦󰠚󰋆_rise`\~#709\,
`cluster󰄼󰣑\~#709\)`\~#709󰄼󰣝\~#709\)`\~#709`\~#710\,
`cluster󰀗󰢌\~#710\)`\~#710󰀗󰢟\~#710\)`\~#710`\~#711\,
`cluster󰈈󰣺\~#711\)`\~#711󰈈󰤂\~#711\)`\~#711`\~#712\,
`cluster󰈇󰣹\~#712\)`\~#712󰈇󰤁\~#712\)`\~#712`\~#713\,
`cluster󰁥󰢣\~#713\)`\~#713󰁥󰢳\~#713\)`\~#713§ *`\~#692󰝭`\~#693󰞾`\~#694󰞑`\~#695󰜄`\~#696󰚇`\~#697󰟥`\~#698󰙑`\~#699󰙒`\~#700󰙔`\~#701󰙐`\~#702󰣃`\~#703󰞺`\~#704󰡉`\~#708󰝀`\~#705󰢯`\~#706󰛹`\~#707󰝘`\~#709󰟈`\~#710󰢰`\~#711󰤞`\~#712󰤝`\~#713󰝦 `\~#716`#716§󰁼_low_low_low_low_low_low_low_low_low_low_low_low_low_low`\~#706_low_low_low_low_low_low_low_high_high_high_high_high_high_high_high_high_high_high_high_high_high`\~#706_high_high_high_high_high_high_high_r_r_r_r_r_r_r_r_r_r_r_r_r_z_z_z_z_z_z_z_z_z_z_z_z_z)`\~#692)`\~#693)`\~#694)`\~#695)`\~#696)`\~#697󰀬)`\~#698)`\~#699)`\~#700)`\~#701)`\~#702󰉁)`\~#703)`\~#704󰄛)`\~#708󰈨§¶`\~#195`\~#195\cm_`\~#195\, \place\\¶`\~#195󰋡\~#195,`\~#195󰕷\~#195`\~#195\~#195\~#195\~#195''`\~#195''`\~#195\~#195󰤭`\~#195`\~#195\
)`\~#195_binary_limits`\~#150~#195~#691`\~#150 (`cluster~confidence\~#150~#723\with§ *`\~#728󰙏`\~#724󰟀§ *`\~#724󰑬`\~#718󰡩`\~#721\,
first_value󰠦§`\~#717󰞷`\~#718󰗂`\~#719󰦟󰦝`\~#721󰙽`\~#722\,
0󰟸§󰄣`\~#717󰗥`\~#718󰙓󰃃`\~#719󰗳󰅻`\~#721󰁔`\~#722󰙷§ *`\~#717\,
sum󰛻`\~#718󰜗󰑐󰏺`\~#721󰛈`\~#722\,
sum󰥏§`\~#717󰙅`\~#718󰞘`\~#719󰃘`\~#720`\~#721_ks_ks_sum`\~#722`\~#717󰕣󰓠`\~#718󰠽󰊮`\~#719󰟆`\~#720󰚔`\~#721󰗁`\~#722󰠌§󰔫`\~#717󰓋`\~#718󰗊`\~#719󰊎`\~#720󰊏`\~#721󰆴`\~#722󰚮󰛡§󰙢\~#717󰢼\~#718󰚭\~#719󰓆\~#720󰎨\~#721󰒆\~#722󰣫§󰜻,`\~#719\
sum(`weight󰏘󰡕(`weight󰏘󰡛󰙶\ * -ln󰠿󰙵\ * -ln󰡇󰙶󰡦󰙵󰡱,`\~#720\
sum(`weight󰉗\ * power󰠔(`weight󰉗󰡹_sum󰙴\ * power󰠃󰙳󰡹󰙴\ * power󰠶󰙳\ * power󰦆§󰡯`\~#719󰠖`\~#720󰣧`\~#719`\~#720§󰇔󰎉󰛃§󰖫󰛃󰔓,
pos_sq`\~#719_sum`\~#720\,
brier_sum,
brier󰉀`\~#719`\~#720_spread§󰔎`\~#724󰆳`\~#729`\~#724~#729󰟕`\~#718~#729󰅠`\~#721~#729󰑫`\~#729\
from `\~#721~#729\(select *¶by`\~#721~#729_`\~#721~#729\\`\~#721~#729\\place\\¶`\~#721~#729)`#721\~#729\cm_curve`\~#729󰠄§¶`\~#48~#723 *`\~#48~#717~#723\,
(pos󰢮`\~#48~#718~#723󰕘`\~#48~#719~#723󰡽_d`\~#48~#720~#723󰝱󰇣_d`\~#48~#721~#723󰒶_d`\~#48~#722~#723\,
(pos󰢦_d`\~#48~#723\
from `\~#48~#723~#724󰡼`#724\~#48~#723\cm_ranked`\~#48~#723\
)`#723\\with§󰛘 *
from cm§ *
from§󰇤\\,
(23, ''roc_auc:roc_auc\\,
(24\\,
(25=brier\\,
(26, ''brier=brier:brier=ks\\,
(27, ''ks=ks:ks=gini\\,
(28, ''gini=gini:gini\\,
(1023, ''roc_auc:roc_auc\\,
(1024\\,
(1025=brier\\,
(1026, ''brier=brier:brier=ks\\,
(1027, ''ks=ks:ks=gini\\,
(1028, ''gini=gini:gini󰈍§󰄈󰃖󰅣󰈪󰅣󰈪󰑉§󰤽󰉆󰉆§ *`\~#717_z * `\~#717~cluster\roc_auc\~#717󰜁)`\~#717_s`\~#718_z * `\~#718\~#718󰠰)`\~#718`\~#719_z * `\~#719\~#719))`\~#719_s`\~#720\,
brier_z * brier_z * `\~#720~cluster\~#720))`\~#720_s`\~#721\,
ks_z * ks_z * `\~#721~cluster\ks\~#721))`\~#721\ as ks_s`\~#722\,
gini_z * gini_z * `\~#722~cluster\~#722󰚅)`\~#722 *`\~#717\,
`cluster\~#717󰘐`\~#717`\~#717_z`\~#718\,
`cluster\~#718󰚾`\~#718`\~#718`\~#719\,
`cluster\~#719󰘮`\~#719`\~#719_z`\~#720\,
`cluster\~#720󰗣`\~#720`\~#720_z`\~#721\,
`cluster\~#721󰖙`\~#721`\~#721\ as ks_z`\~#722\,
`cluster\~#722󰗍`\~#722`\~#722_z§ *`\~#717󰜿`\~#718󰢝`\~#719󰙹`\~#720󰜪`\~#721󰚕`\~#722󰚴§󰁼_low_low_low_low_low_high_high_high_high_high§¶`\~#150`\~#150\cm_`\~#150\, \place\\¶`\~#150󰋡\~#150,`\~#150󰕷\~#150`\~#150\~#150\~#150\~#150''`\~#150''`\~#150\~#150󰤭`\~#150`\~#150\
)`\~#150_score_limits`\~#149~#691~#730`\~#149 (`\~#149~#500~#747\with§¶`\~#500\
cm_nothing 1_one
)`#500\\with§󰦘 `#748\~#748~#748󰘍§󰍁`\~#749`\~#749~#749~#749~#749`#749󰚵\~#749~#749\\cm_comparable§󰕢`\~#749󰐦`\~#749󰣈`\~#749`\~#749§󰎶󰕑󰇖󰄽§󰇙󰕑󰔔,
actual_class`\~#749_class`\~#749,
cell󰋊`\~#749`\~#749󰌊󰄽§󰠼,`\~#748`\~#748\cm_`\~#748\, \place\\¶`\~#748󰣚`\~#749󰞶§ *`\~#745󰄭󰁖󰞡󰁖󰓲`\~#746󰅽󰟂󰓱§ *`\~#731`\~#732`\~#733󰊩`\~#734󰓯`\~#735󰋇`\~#736󰎪`\~#737󰉉`\~#738󰋓`\~#739󰍃`\~#740󰆚`\~#741󰉈`\~#742󰊚`\~#743󰂇`\~#744󰅜`\~#745󰔃`\~#746󰗋 *`\~#731`\~#731\cm_`\~#731\, \place\\¶`\~#731_right`\~#732`\~#732\cm_`\~#732\, \place\\¶`\~#732_wrong`\~#733󰄚󰈰󰋙`\~#734󰉛_agreed`\~#735󰄲`\~#736󰅤󰉻󰋂`\~#737`\~#738`\~#739󰄚󰄡󰇒󰊕`\~#740`\~#741`\~#742󰄶󰂿󰋸󰉏`\~#743󰂷_bottom`\~#744󰄶`\~#745󰃨󰃨`\~#746󰃧󰁫󰃧 `\~#748`#748§󰟤󰇶󰍧󰝫󰆲󰉇󰟏󰌻󰎛󰞓󰊽󰌺󰝲󰇵󰎌`\~#745󰉝`\~#746󰋢`\~#731󰂸`\~#732󰅸`\~#733󰙖`\~#734󰠺`\~#735󰚖`\~#736󰜌`\~#737󰌷`\~#738󰞂`\~#739󰚛`\~#740󰇢`\~#741󰛺`\~#742󰝽`\~#743󰌪`\~#744󰟶`\~#745󰝷`\~#746󰚋󰍹󰆉§󰝅󰈔󰎠󰑕󰃴󰇼󰏱󰏯󰒃󰌾󰌽󰏮󰌑󰈓󰏭`\~#745󰏻`\~#746󰒏`\~#731\,
sum\~#731󰅊`\~#732\,
sum\~#732󰇌`\~#733\,
sum\~#733󰌜`\~#734\,
sum\~#734_h2`\~#735\,
sum\~#735󰁵`\~#736\,
sum\~#736󰊢_h2`\~#737\,
sum\~#737󰊡_h2`\~#738\,
sum\~#738󰌛_h2`\~#739\,
sum\~#739󰈑_h2`\~#740\,
sum\~#740󰈐_h2`\~#741\,
sum\~#741󰊠_h2`\~#742\,
sum\~#742󰅃`\~#743\,
sum\~#743󰄌_h2`\~#744\,
sum\~#744󰈏`\~#745\,
sum\~#745󰋭`\~#746\,
sum\~#746󰢨󰈔󰎠󰑕󰃴󰇼󰏱󰏯󰒃󰌾󰌽󰏮󰌑󰈓󰏭`\~#745󰏻`\~#746󰒏`\~#731󰂋`\~#732󰅉`\~#733󰌭`\~#734`\~#735`\~#736󰊼`\~#737󰊻`\~#738󰍚`\~#739󰇴`\~#740󰇳`\~#741󰊺`\~#742󰂊`\~#743󰂉`\~#744󰆞`\~#745󰌘`\~#746󰚝§¶`\~#747\
cm`\~#747\cm_`\~#747\, \place\\¶`\~#747`\~#731󰛾\~#731~#747_h2`\~#732󰝄\~#732~#747`\~#733󰟷\~#733~#747_h2`\~#734󰢓\~#734~#747_h2`\~#735󰢸\~#735~#747_h2`\~#736󰟍\~#736`\~#737󰟌\~#737`\~#738󰠈\~#738`\~#739󰝹\~#739`\~#740󰝸\~#740`\~#741󰟋\~#741`\~#742󰛽\~#742~#747\,
f1`\~#743󰛼\~#743~#747\,
f1`\~#744󰝡\~#744~#747\,
f1`\~#745󰣾\~#745~#747`\~#746󰤘\~#746~#747`\~#747
)`#747\\with§󰇤=accuracy\~#138=accuracy\~#138\,
(2\,
(14\~#138\,
(15, ''mcc=mcc\~#138\,
(16, ''kappa=kappa:kappa\\,
(29_macro\\,
(30_micro\\,
(31\\,
(32_macro\\,
(33_micro\\,
(34\\,
(35:f1_macro\\,
(36:f1_micro\\,
(37:f1_weighted_linear\\,
(38_quadratic\\,
(39=accuracy\~#138\,
(1001, ''accuracy=accuracy\~#138\,
(1002\,
(1014\~#138\,
(1015, ''mcc=mcc\~#138\,
(1016, ''kappa=kappa:kappa\\,
(1029_macro\\,
(1030_micro\\,
(1031_weighted\\,
(1032_macro\\,
(1033_micro\\,
(1034_weighted\\,
(1035:f1_macro\\,
(1036:f1_micro\\,
(1037:f1_weighted_linear\\,
(1038_quadratic\\,
(1039󰈍§󰄈󰃖󰑉§󰥔`\~#150󰅨`\~#150§ *`\~#731 * `\~#731\~#731󰝃)`\~#731`\~#732 * `\~#732\~#732󰞆)`\~#732`\~#733_z * `\~#733~cluster\~#733\greatest󰠛)`\~#733_s`\~#734\,
mcc_z * mcc_z * `\~#734~cluster\mcc\~#734\greatest󰘎)`\~#734_s`\~#735\,
kappa_z * kappa_z * `\~#735\~#735\greatest󰚎)`\~#735_s`\~#736\,
precision_macro_z * `\~#736\~#736\greatest󰟳)`\~#736\ as_s`\~#737\,
precision_micro_z * `\~#737\~#737\greatest󰟲)`\~#737\ as_s`\~#738\,
precision * `\~#738\~#738\greatest󰠵)`\~#738_s`\~#739\,
recall_macro_z * `\~#739\~#739\greatest󰞗)`\~#739\ as_s`\~#740\,
recall_micro_z * `\~#740\~#740\greatest󰞖)`\~#740\ as_s`\~#741\,
recall * `\~#741\~#741\greatest󰟱)`\~#741_s`\~#742\,
f1_macro_z * `\~#742\~#742\greatest󰜎)`\~#742\ as_s`\~#743\,
f1_micro_z * `\~#743\~#743\greatest󰜍)`\~#743\ as_s`\~#744\,
f1 * `\~#744\~#744\greatest󰝳)`\~#744\ as_s`\~#745_z * `\~#745_linear\~#745󰞫)`\~#745`\~#746_z * `\~#746_quadratic\~#746󰠁)`\~#746 *`\~#731\,
`cluster\~#731󰘭`\~#731`\~#731`\~#732\,
`cluster\~#732󰙝`\~#732`\~#732`\~#733\,
`cluster\~#733󰚿`\~#733`\~#733`\~#734\,
`cluster\~#734󰖳`\~#734`\~#734_z`\~#735\,
`cluster\~#735󰗤`\~#735`\~#735`\~#736\,
`cluster\~#736󰙙`\~#736`\~#736\ as_z`\~#737\,
`cluster\~#737󰙘`\~#737`\~#737\ as_z`\~#738\,
`cluster\~#738󰚌`\~#738`\~#738_z`\~#739\,
`cluster\~#739󰘋`\~#739`\~#739\ as_z`\~#740\,
`cluster\~#740󰘊`\~#740`\~#740\ as_z`\~#741\,
`cluster\~#741󰙗`\~#741`\~#741_z`\~#742\,
`cluster\~#742󰖨`\~#742`\~#742\ as_z`\~#743\,
`cluster\~#743󰖧`\~#743`\~#743\ as_z`\~#744\,
`cluster\~#744󰗶`\~#744`\~#744\ as_z`\~#745\,
`cluster\~#745󰘌`\~#745`\~#745`\~#746\,
`cluster\~#746󰙚`\~#746`\~#746_z§ *`\~#731󰝭`\~#732󰞾`\~#733󰢜`\~#734󰚗`\~#735󰜃`\~#736\,
(precision󰡌`\~#737\,
(precision󰡋`\~#738\,
(precision󰢠`\~#739\,
(recall󰟯`\~#740\,
(recall󰟮`\~#741\,
(recall󰡑`\~#742\,
(f1󰝚`\~#743\,
(f1󰝙`\~#744\,
(f1󰟘`\~#745󰠡`\~#746󰢕§󰁼_low_low_low_low_low_low_low_low`\~#739_low`\~#740_low`\~#741_low_low_low_low_low`\~#746_high_high_high_high_high_high_high_high`\~#739_high`\~#740_high`\~#741_high_high_high_high_high`\~#746_r_z)`\~#731)`\~#732§¶`\~#149`\~#149\cm_`\~#149\, \place\\¶`\~#149󰋡\~#149,`\~#149󰕷\~#149`\~#149\~#149\~#149\~#149''`\~#149''`\~#149\~#149󰤭`\~#149`\~#149\
)`\~#149_classes_limits`\~#430~#691~#750`\~#430 (`\~#430~#500\with§󰍁󰤥§󰜈,
coalesce󰤨󰓻§󰣦󰛁󰔬`\\
),§󰎶󰓫󰇖§󰇙󰔈󰔀,
fn,
tp,
fn󰋊󰆣§󰞁 `\~#768\(
select󰕪󰄺`\~#768\c.cm_`\~#768\, \place\\¶`\~#768󰀔\\¶`\~#768\~#768`\~#768`\~#768\
and c.cm_`\~#768\\`\~#768\\place\\¶`\~#768_filled`#768§󰔈`\~#751󰎄`\~#752󰉳`\~#753`\~#754󰐩`\~#755󰂴`\~#756󰂽`\~#757󰃂`\~#758󰂻`\~#759󰗮`\~#760󰏜`\~#761󰔅`\~#762󰋕`\~#763󰌸`\~#764󰅟`\~#765󰐨`\~#766󰐧`\~#767󰋼 *`\~#751󰕉`\~#752󰔝`\~#753󰗅`\~#754󰕨`\~#755󰓥`\~#756󰓦`\~#757󰓧`\~#758󰓤`\~#759󰗏`\~#760󰛶`\~#761󰜖`\~#762󰘂`\~#763󰡟`\~#764󰣳`\~#765󰢒`\~#766󰢑`\~#767󰟖§󰘦󰁊󰣲§ *`\~#751\~#751\~#751󰓉\~#751\~#751_d`\~#752\~#752\~#752󰓈\~#752\~#752`\~#753\~#753\~#753󰖾\~#753\~#753_d`\~#754\~#754\~#754󰓔\~#754\~#754`\~#755\~#755\~#755󰓓\~#755\~#755_d`\~#756\~#756\~#756󰓇\~#756\~#756_d`\~#757\~#757\~#757󰓒\~#757\~#757`\~#758\~#758\~#758󰓑\~#758\~#758_d`\~#759\~#759󰀳\~#759󰓐\~#759\~#759`\~#760\~#760󰃚\~#760󰙰\~#760\~#760`\~#761\~#761󰄴\~#761󰙯\~#761\~#761`\~#762\~#762\~#762󰖾\~#762\~#762`\~#763`\~#764󰀢`\~#765`\~#766󰜘_counts
)§󰇤=precision\~#138\,
(3, ''precision=precision\~#138\,
(4, ''recall=recall\~#138\,
(5, ''f1\~#138\,
(6, ''specificity=specificity\~#138\,
(7, ''npv=npv\~#138\,
(8, ''fpr=fpr\~#138\,
(9, ''fnr=fnr\~#138\,
(10, ''fdr=fdr\~#138\~#138\,
(12, ''prevalence=prevalence\~#138\,
(13=jaccard\~#138\,
(17, ''jaccard=jaccard\~#138\,
(18\~#138\,
(19, ''lift=lift\~#138\,
(20\~#138\,
(21\~#138\,
(22, ''fbeta=fbeta=precision\~#138\,
(1003, ''precision=precision\~#138\,
(1004, ''recall=recall\~#138\,
(1005, ''f1\~#138\,
(1006, ''specificity=specificity\~#138\,
(1007, ''npv=npv\~#138\,
(1008, ''fpr=fpr\~#138\,
(1009, ''fnr=fnr\~#138\,
(1010, ''fdr=fdr\~#138\,
(1011\~#138\,
(1012, ''prevalence=prevalence\~#138\,
(1013=jaccard\~#138\,
(1017, ''jaccard=jaccard\~#138\,
(1018\~#138\,
(1019, ''lift=lift\~#138\,
(1020\~#138\,
(1021\~#138\,
(1022, ''fbeta=fbeta󰉬§󰄈󰂡󰂡󰃖󰊗󰈵󰋏󰋑󰇃󰇂󰇁󰇀󰎖󰍐󰍐󰍕󰍐󰍐󰍐󰍐 ''fbeta󰍈󰊗󰈵󰋏󰋑󰇃󰇂󰇁󰇀󰎖󰍈󰍈󰍕󰍈󰍈󰍈󰍈 ''fbeta󰋎 + segment_missing_chosen§󰥔`\~#149)`\\ as󰅨`\~#149)`\\)) - 0§ *`\~#751 * `\~#751\~#751󰝥)`\~#751_s`\~#752 * `\~#752\~#752󰛧)`\~#752`\~#753\,
f1_z * `\~#753\~#753󰘪)`\~#753_s`\~#754 * `\~#754\~#754󰞟)`\~#754`\~#755 * `\~#755\~#755󰙫)`\~#755_s`\~#756_z * `\~#756\~#756󰙦)`\~#756_s`\~#757 * `\~#757\~#757󰙮)`\~#757`\~#758 * `\~#758\~#758󰙪)`\~#758_s`\~#759 * `\~#759\~#759󰡮)`\~#759`\~#760 * `\~#760\~#760󰞄)`\~#760`\~#761 * `\~#761\~#761󰟺)`\~#761`\~#762 * `\~#762\~#762󰜛)`\~#762`\~#769󰥖 *`\~#751\,
`cluster\~#751󰙉`\~#751`\~#751_z`\~#752\,
`cluster\~#752󰗾`\~#752`\~#752`\~#753\,
`cluster\~#753󰖗`\~#753`\~#753_z`\~#754\,
`cluster\~#754󰙩`\~#754`\~#754`\~#755\,
`cluster\~#755󰖱`\~#755`\~#755_z`\~#756\,
`cluster\~#756󰖴`\~#756`\~#756_z`\~#757\,
`cluster\~#757󰖵`\~#757`\~#757`\~#758\,
`cluster\~#758󰖰`\~#758`\~#758_z`\~#759\,
`cluster\~#759󰛚`\~#759`\~#759`\~#760\,
`cluster\~#760󰙜`\~#760`\~#760`\~#761\,
`cluster\~#761󰚟`\~#761`\~#761`\~#762\,
`cluster\~#762󰘏`\~#762`\~#762`\~#763\,
`cluster\~#763󰘬`\~#763`\~#763`\~#764\,
`cluster\~#764󰗌`\~#764`\~#764`\~#765\,
`cluster\~#765󰙨`\~#765`\~#765`\~#766\,
`cluster\~#766󰙧`\~#766`\~#766`\~#767\,
`cluster\~#767󰗢`\~#767`\~#767`\~#769󰥈§ *`\~#763󰥊`\~#764󰦄`\~#765󰥝`\~#766󰥜󰜘󰀹󰀹󰜱󰜱󰜱󰜱󰜱󰜱󰂼§ *`\~#763\,
`cluster\~#763)), `\~#763󰣑\~#763\)`\~#763\~#763)), `\~#763󰣝\~#763\)`\~#763`\~#764\,
`cluster󰀖󰢌\~#764\)`\~#764󰀖󰢟\~#764\)`\~#764`\~#765\,
`cluster󰈆󰣺\~#765\)`\~#765󰈆󰤂\~#765\)`\~#765`\~#766\,
`cluster󰈅󰣹\~#766\)`\~#766󰈅󰤁\~#766\)`\~#766`\~#767\,
`cluster󰁤󰢣\~#767\)`\~#767󰁤󰢳\~#767\)`\~#767§ *`\~#751󰞑`\~#752󰜄`\~#753󰚇`\~#754󰟥`\~#755󰙑`\~#756󰙒`\~#757󰙔`\~#758󰙐`\~#759󰣃`\~#760󰞺`\~#761󰡉`\~#762󰝀`\~#763󰟈`\~#764󰢰`\~#765󰤞`\~#766󰤝`\~#767󰝦 `\~#769`#769§󰁼_low_low_low_low_low_low_low_low_low_low_low_low_low_low_low_low_high_high_high_high_high_high_high_high_high_high_high_high_high_high_high_high_r_r_r_r_r_r_r_r_r_r_r_z_z_z_z_z_z_z_z_z_z_z)`\~#751)`\~#752)`\~#753)`\~#754󰀬)`\~#755)`\~#756)`\~#757)`\~#758)`\~#759󰉁)`\~#760)`\~#761󰄛)`\~#762󰈨§¶`\~#430`\~#430\cm_`\~#430\, \place\\¶`\~#430󰋡\~#430,`\~#430\
class as class,
`classes\~#430\class_place`\~#430~#45)`\~#430\ as\~#430`\~#430\~#430\~#430\~#430''`\~#430''`\~#430\~#430󰤭`\~#430`\~#430\
)`\~#430_each_class_limits`\~#691\)§󰞝 ''Improve the model󰠥 as blocks
from `\~#691\cm_families`#691\\cm_statuses_stops
)§󰘓,`\~#430\
r.class,`\\
r.bound`confidence\\,
r.value.value_high.blocks`\\,
cast.advice_gate󰋹`\~#430\, `classes\~#430\r.class,
`\~#430(r󰏈§¶margin`\\margin-09 1000000000.0§ ''margin§󰖟§󰖯 `\~#774 in (0, cm_every)`#774~totals~totals=rollup\\(cm + 1)) = 0`#774~totals~totals=margins\~#775)) = 0`#774\0¶by`#774 & (`#774\)))\bit\\¶`#774\ <= None`#774\~#775~#776~#777\true`\\
),§󰠻 `\~#772\cm_sets`#772\\(select§󰍶󰢗§󰍶󰣬§󰚧
),§¶`\\
cm_one_sided z least, 0.5) as(least(2 * (1, 0.5))) - 0§¶`\\
cm_margins (gain + margin)
/ nullif < least_error then least_error else end, 0)
else (gain + margin) * sqrt(fixed_rows) / nullif(sqrt(abs(
(tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2 - margin * (1 + margin))), 0 margin_z *, 2 * lost_share + gain + (2 - gain) * margin as tango_b cm_verdicts.*, difference * better as gain, `margin\\cast(''`margin)\number\margin\`\~margin\cast(''0.05'' as double)`\\ as margin, cm_one_sided.z as one_sided_z,
(changed_share - difference * better) / 2 as lost_verdicts_one_sided_gains_terms
),§ ((n) - n > cast * (n)
and ((n) >= cast((n) - n󰉚((n)) over better = 0 or n < cast\`\\'' as verdict = ''worse''\number\`margin\\ and -gain > margin + `margin`margin`\\ then ''fail''
when p_value then ''undefined'' else ''skipped'' end
when <> 0 or (margin_z > case󰘢
and gain + margin > coalesce(cluster_error, 0) * case󰘢) then ''pass status_margins
),§󰞝 ''Keep the baseline, or give a margin that allows this drop ''A drop of more than the margin ruled out wider margin status in (''fail'', ''unclear'')
or count and () = 0§\\¶`\~#772\
substr(''''¶by`\~#772\
|| case when (r & (`\~#772\)) > 0 then '','' || \bit\\`\~#772\ else\\¶`\~#772\, 2,`\\
r󰎕,
r.margin,
r.status,
r.blocks,
r.advice_gate as`\~#772\(r & (`\~#772\)) desc, \bit\\`\\r.place§¶max_difference`\\max_difference, 0\\0 1000000000.0§¶min_ratio`\\min_ratio§¶`\\disparity_within needs max_difference or min_ratio§ gini§ mcc§ kappa§§§§󰤷§󰤽󰟓))`\\ as󰟓))`\\)) - 0_groups
),§󰧃󰧅󰧄󰦏󰥈§󰧂󰥻󰃰§󰘃(`prove\\value\~#432\value_low`\~#432~confidence\value`\\ * 1e10 + 0.318󰢔\, `min_ratio\~reference\true`\~min_ratio~reference\false`\~reference\ as`\\
from `confidence\\cm_intervals_groups`\\
) as r
),§󰍵_low`\~confidence\value`\\ end_low_high`\~confidence\value`\\ end󰚰§󰟐,`confidence\\
value󰦅_high`\~confidence low high ratio_low ratio󰠐\`\\
),§ (rows󰛲 not + \number difference\number\`confidence\\ or low`\\ then ''undefined''
when ''reference''
when reference_judged ''skipped''`confidence\\
when false`confidence\\
or -high󰖡 low󰖡_high < cast󰉹 ratio_low * cast󰉹\\
then ''fail''`\\
when false\\
or -difference󰐴 and difference󰐴\\ * 10)`min_ratio < cast(''`min_ratio value 1e300 end) * cast(''`min_ratio\\ * 10)`\\
then ''`confidence\\unclear`\~confidence\fail`\\''`prove\\
when false\\
or -low󰘥 high󰘥\\ * 10)`min_low < cast(''`min󰉸_high, 1e300) * cast(''`min󰉸\\ * 10)`prove\\ then ''unclear''`\\
else ''pass''
end as status_gaps
),§󰞝 ''Narrow the gap󰠥§󰖢,
r.blocks,
r.advice_gate as§§§§§§§§§§󰖆󰝂󰞠§󰤺󰝢󰑧§󰤰󰝢󰥾\\¶score󰠀§󰤎\\,
first_value󰠦§󰤋󰦜󰦛\\,
0
+ (case󰙂\\,
0󰟸§󰤊󰇏󰃄󰙷§󰤆󰑐󰏺\\,
sum(ks󰃊 ks ks󰂘 ks_h\\,
sum󰥏§󰤔󰋰(brier_brier_brier_sum(ks_ks_ks_sum(gini_gini󰥛_ks󰠌§󰣢󰊏󰆴󰣌§󰗷,
score󰀶󰒙󰄑󰋀,
score󰚜\\,
score󰂨\\,
score\\,
score󰈋\\,
score󰊹󰑡󰘧§󰗯󰤡§\~#102󰂕\~#102\null󰖌\~#102󰋩\~#102§󰝍\\
sum󰘤󰢎󰘤󰡛_2,`confidence\\
sum󰠹\\ * -ln󰡜󰡊\\ * -ln󰡥_2,
sum󰠹\\ * power(-ln󰡦󰡊\\ * power(-ln󰢅\\
sum󰖣\\ * power󰡓󰖣󰡻_sum_2,`confidence\\
sum󰠧󰠢󰠠󰡻_2,
sum󰠧󰠶󰠠\\ * power󰢋󰤐󰞳§󰢉󰓃󰑌󰘲`\\
),§󰚠󰟪§󰗻󰟪󰔓\\,
brier󰉀\\, 0\\, 0, 0\\, 0§󰣥󰤕§󰥍\\,
max`\\
from `score\\(select *¶by\\,
(select list(cm_`score\\ order\\`score\\\place\\¶`score\\,
(select󰕾)`\~score\cm_curve id󰆠󰛡§󰤸󰠘\\,
brier󰛇󰇣_d\\,
widest`confidence\\,
widest󰉜_d\\,
(pos󰅝`confidence\\,
(pos󰟹_d`\\
from󰠩󰂪§󰥥_s\~cluster\\greatest_s_z * brier\~cluster\\greatest\\ as brier_s\\,
ks_z * ks\~cluster\ks=ks\\greatest(ks(ks\\ as ks_s\\,
gini_z * gini=gini\~cluster\\greatest=gini\\ as gini󰣘_z\\,
`cluster󰖩_z\\,
`cluster󰇍󰁶\\ as brier_z\\,
`cluster󰅋\\ as ks_z\\,
`cluster󰆟󰀵\\ as gini§󰟭󰡎󰘽󰓞󰉮󰎾󰅅\\,
2󰚩_spreads
)§󰜾\\,
r.brier\\,
r.ks\\,
r.gini`confidence\\,
r.brier.brier\\,
r.ks.ks\\,
r.gini.gini󰖀§¶`\\at\at\2000§¶at`\\at§¶`\\cluster would keep every cluster at every score. Pass a list of thresholds as at§ ''threshold§󰠝󰡝󰄕󰚉󰈦§󰢉󰓡§󰚠§󰗻󰒺_spread§󰖲󰦀󰜥
)§󰎺, actual§,
pos, pos_above, pos`\\,
neg, neg_above, neg_sq, pos, pos\\,
neg_sq, neg, neg_sq *¶by`\\,
(select list(cm_`\\ order\\`\\\place\\¶`\\,
(select󰕾`confidence\\,
(select list(pos_sq_total_sq_total_curve)
union, null
where pos + neg = 0
),§󰊧󰤮§󰅵󰀡󰤡§󰥡󰠳󰦪󰥞§󰒇󰤓󰅓 *,
`at󰖷󰅯(''`at) end,\number󰈝󰅯\\
cast(''`at),\number) end end`\~at󰘴 thresholds. Pass at󰏐󰒓)) end
else`\\ as cm_level󰙥§󰥠§󰦭 last_subtotal󰣶§_cells󰜜󰒎󰌞󰣤󰇨󰣊) || '']'')`\\
else§󰋗§󰑦󰠙󰔂§󰜭󰃦§󰚲󰔘󰈥󰄃§󰕿󰘛󰕿󰘛󰘼󰚪󰘼󰚪`\~weight󰋄󰈌_total󰋄󰈌_total󰚳_sq_total󰚳_total`\\,
coalesce(lead(level󰅆 level), 0) + 1 as first_place
),§¶`\\
cm_ranges level else `at\\\count\at:listed\`\~at\101`\\ end as last_place
),§¶`\\
cm_thresholds *, place <= level as reached`\~at\, (place - 1) / cast(100 threshold(first_place, last_place)) as place from cm_ranges where first_place <= last_place_filled_places`at\\
join, null)¶at:listed`at\\,
(`at))\number\\¶`at, threshold_at using (place)`\\
),§¶`\\
cm_sweep󰂚, threshold\\, place`\\,
pos_above pos tp,
`weight\\pos_below`\~weight`\\ + case pos fn neg fp,
`weight\\neg_below`\~weight`\\ + case when reached else neg tp_sq\\pos\pos fp_sq\\neg\neg tn_sq_thresholds
)§󰙆_sweep§󰙟󰚍󰣽󰦦󰞩_fp󰑗󰗃󰥰󰦼󰟔§󰤹`\\,
(fp󰋱󰗰 fpr_d`\\,
2󰓬 f1󰦥󰦺§󰠮󰞃󰜹󰘳󰦢󰦒󰦫󰣉󰖻󰎲 f1󰤻󰤳󰦋󰦕󰦌󰦓§󰤃󰘫_high󰙱󰤵󰤟󰥶󰦙󰦑󰦚§󰦗󰣁󰣏󰔖󰊄.threshold§¶costs:`\\costs finite number\\-1e+100 1e+100§󰢷§󰢷§¶costs costs: fp, fn, tp, tn.\among\\fp fn tp tn§¶maximize`\\maximize, precision, recall, f1, specificity, npv, jaccard, youden_j, lift, lr_positive, fbeta.\among\\accuracy precision recall f1 specificity npv jaccard lift fbeta§¶`\\pass either maximize or costs {''fp'': 1, ''fn'': 5}.\refuse\\§ ''cost§󰣥󰤑`\\
),§¶`\\
cm_buckets󰌐󰌏 pos_below󰌐󰌏󰌐󰌏_below󰌐󰌏, bucket󰒸󰐎 *, cast < most_score
then floor(fineness * ln((score_score) / (most_score <= coalesce(least_score, 0) then -1e9 else 1e9 bucket_scored_placed§¶`\\
cm_corners, bucket, takes_pos as taken`\\,
pos_above + takes_pos * pos as tp,
pos_pos) * pos as fn * neg as fp,
neg_neg) * neg as + takes_pos * pos tp_sq,
pos_pos) * pos * neg fp_neg) * neg tn_sq_buckets, 0),
(0, 1),
(1, 0),
(1, 1)
) as (takes_pos, takes_neg_takes
),§¶`\\
cm_promises as (
with cm_first as (select 1_one),§󰦽_corners
)§ *`\~#786 * `\~#786\~#786󰝃)`\~#786`\~#787 * `\~#787\~#787󰞆)`\~#787`\\,
precision󰥃󰘳_s`\~#788 * `\~#788\~#788󰞟)`\~#788`\~#789 * `\~#789\~#789󰙫)`\~#789_s`\\,
fpr󰜝_s`\~#790 * `\~#790\~#790󰙮)`\~#790`\~#791 * `\~#791\~#791󰙪)`\~#791_s`\~#792 * `\~#792\~#792󰡮)`\~#792`\~#793 * `\~#793\~#793󰞄)`\~#793`\~#794 * `\~#794\~#794󰟺)`\~#794`\~#798 * `\~#798\~#798󰜛)`\~#798`\~#805󰥖 *`\~#786\,
`cluster\~#786󰘭`\~#786`\~#786`\~#787\,
`cluster\~#787󰙝`\~#787`\~#787󰤲_z`\~#788\,
`cluster\~#788󰙩`\~#788`\~#788`\~#789\,
`cluster\~#789󰖱`\~#789`\~#789_z󰖻_z`\~#790\,
`cluster\~#790󰖵`\~#790`\~#790`\~#791\,
`cluster\~#791󰖰`\~#791`\~#791_z`\~#792\,
`cluster\~#792󰛚`\~#792`\~#792`\~#793\,
`cluster\~#793󰙜`\~#793`\~#793`\~#794\,
`cluster\~#794󰚟`\~#794`\~#794`\~#798\,
`cluster\~#798󰘏`\~#798`\~#798`\~#795\,
`cluster\~#795󰚿`\~#795`\~#795`\~#796\,
`cluster\~#796󰖳`\~#796`\~#796_z`\~#797\,
`cluster\~#797󰗤`\~#797`\~#797`\~#799\,
`cluster\~#799󰘬`\~#799`\~#799`\~#800\,
`cluster\~#800󰗌`\~#800`\~#800`\~#801\,
`cluster\~#801󰙨`\~#801`\~#801`\~#802\,
`cluster\~#802󰙧`\~#802`\~#802`\~#803\,
`cluster\~#803󰗢`\~#803`\~#803`\~#805󰢤󰟄§ *`\~#795󰥸󰊫󰥳`\~#797\,
2󰥷󰁎󰤶`\~#800󰦄`\~#801󰥝`\~#802󰥜󰜚󰀸󰀸󰜳󰜳󰜳󰜳󰜳󰜳󰂼§ *`\~#795\,
`cluster\~#795󰈣)), `\~#795󰣩󰓭\~#795󰈣)), `\~#795󰣰󰓭_rise`\~#796\,
`cluster󰟑󰈿󰟬󰈿_rise`\~#797\,
`cluster󰁣󰠅󰋅󰁣󰠚󰋅_rise`\~#799\,
`cluster󰄻󰣑\~#799\)`\~#799󰄻󰣝\~#799\)`\~#799`\~#800\,
`cluster󰀕󰢌\~#800\)`\~#800󰀕󰢟\~#800\)`\~#800`\~#801\,
`cluster󰈄󰣺\~#801\)`\~#801󰈄󰤂\~#801\)`\~#801`\~#802\,
`cluster󰈃󰣹\~#802\)`\~#802󰈃󰤁\~#802\)`\~#802`\~#803\,
`cluster󰁢󰢣\~#803\)`\~#803󰁢󰢳\~#803\)`\~#803§ *`confidence\~#786󰝟\~#787󰞮\\,
(precision󰥎\~#788󰟝\~#789󰘶󰘾\~#790󰘷\~#791󰘵\~#792󰢾\~#793󰞭\~#794󰠾\~#798󰜰\~#795󰢩\~#796󰛣\~#797󰜺 kappa\~#799󰞹\~#800󰢪\~#801󰤗\~#802󰤖\~#803󰒻󰄥 fbeta\\
from `confidence\~#805`#805_spreads`confidence\\
)`\\
select id, min(level) as level, min(top_level) as top_level,
min, min(neg,`confidence\\ min(pos pos_sq, min(neg,`\\
max taken = 2󰧁󰦿 edge_merit,
max(coalesce(0󰁭󰁬󰂆󰃮󰏬󰃔\`\\ + 100󰥨\`\\), 1e300)) as most_merit,
0󰐕󰑸󰑋󰎙󰊙󰒮󰋟󰋞󰋝󰋜󰗛󰑷󰔻󰖚󰋛󰍣󰏛󰐔󰌬󰒭󰒬󰌙󰔮󰖈󰕝󰓀󰏉󰖦󰐍󰐌󰐋󰐊󰚥󰖇󰘝󰙼󰐉󰑾󰔁󰔭󰑈󰖥󰖤󰕐\`\\ as limits_failed
from
),§¶`\\
cm_kept_promising then level least_kept is_promising then top_level most_kept *, limits_failed = 0 and (best_edge most_merit >= best_edge_promising *, max(edge_merit best_edge_promises_compared_judged
),§¶`\\
cm_levels󰜥, least_kept, most_kept level = least_kept_spans)
where >= least_kept and <= most_kept, level_kept
where least_kept level < least_kept or level > most_kept
),§ pos_above`\\,
coalesce(neg neg_above`confidence\\,
coalesce(pos_sq,
coalesce(pos_sq\\,
coalesce(neg_sq󰑚󰦀`\\,
sum right_total`confidence\\, pos_total, neg_sq as_total`\\ from cm_ids_counted on id = cm_id
where_total + neg_total_total + neg_total󰛸§󰊧󰤮§󰙟`\~#786󰌹`\~#787󰎻󰝣_h2`\~#788󰐩`\~#789󰁯󰀣`\~#790󰃂`\~#791󰂻`\~#792󰗮`\~#793󰏜`\~#794󰔅`\~#795󰖘`\~#796󰂳`\~#797󰇮`\~#798󰋕`\~#799󰌸`\~#800󰅟`\~#801󰐨`\~#802󰐧`\~#803󰋼 *`\~#786󰛤`\~#787󰛴`\\,
((rest󰣣_h`\~#788󰕨`\~#789󰓥`\\,
((rest󰑿`\~#790󰓧`\~#791󰓤`\~#792󰗏`\~#793󰛶`\~#794󰜖`\~#795󰣅`\~#796󰣛`\~#797󰣒`\~#798󰘂`\~#799󰡟`\~#800󰣳`\~#801󰢒`\~#802󰢑`\~#803󰟔§󰦽§ *`\~#786󰝭`\~#787󰞾`\\,
(precision󰥎_high`\~#788󰟥`\~#789󰙑`\\,
(fpr󰘩`\~#790󰙔`\~#791󰙐`\~#792󰣃`\~#793󰞺`\~#794󰡉`\~#798󰝀`\~#795󰢯`\~#796󰛹`\~#797󰝘`\~#799󰟈`\~#800󰢰`\~#801󰤞`\~#802󰤝`\~#803󰝦 `\~#805`#805§¶`\\
cm_candidates(merit󰥨\`\\) >= max(merit), false) as is_best󰧁󰦿 as merit from`\\) as cm_merits\\
where best_edge merit + 100 * `at\\ * (0\~#785\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift~costs=fp:fp=fn:fn=tp:tp=tn\`at\\) >= best_edge or tn + fn = 0`\\
),§¶`\\
cm_best is_best - merit cost threshold threshold tp tp fp fp tn tn fn fn precision precision precision precision precision precision recall recall recall recall recall recall fpr fpr fpr fpr fpr fpr f1 f1 f1 f1 f1 f1 accuracy accuracy accuracy accuracy accuracy accuracy specificity specificity specificity specificity specificity specificity npv npv npv npv npv npv fnr fnr fnr fnr fnr fnr fdr fdr fdr fdr fdr fdr prevalence prevalence prevalence prevalence prevalence prevalence mcc mcc mcc mcc mcc mcc kappa kappa kappa kappa kappa kappa jaccard jaccard jaccard jaccard jaccard jaccard lift lift lift lift lift lift fbeta fbeta fbeta fbeta fbeta fbeta_high is_best desc, threshold desc) as standing_candidates_ordered
where standing = 1
)§󰦗󰣁󰅹`costs\\,
r.cost󰒗󰏸󰍛󰎚_best󰊰§¶bins`\\bins 10 10000§¶`\\bins 2000\edges\2000§¶edges`\\bins§¶strategy`\\strategy: uniform, quantile.\among\\uniform quantile§¶`\\with the strategy quantile, bins is a number of bins§: ece.\among\\ece all§§§ ''mean_score§§§§ ''ece§¶`\\
cm_tops step / cast) as󰊊) as
)\number\bins\§󰋮(w󰡳
)§󰡫󰐎󰥄§, n, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰊂󰈮󰥄󰏇, n_kept
)§¶`\\
cm_binned *, min(level, max(top_level *, cast(least(greatest(ceil(coalesce(below * cast_seen * (1 - 1 / all_rows), 0), 0) - 1e-9), 1), cast)) as bigint) as bin *, sum_rows + neg)
- sum, level) as below_placed_runs
),\number\bins\§¶`strategy\\
cm_quantiles󰕰 as level, min(bin_low, min(bin_high(n n(score_sum score_sum pos neg`confidence\\
from (select id_id, ¶by\\, \place\\¶`strategy, pos + neg as counted_ids_counted_binned on cm_id = id
where_seen, 0) - (counted)) <= 1e-8 * (counted󰚼) || '']'') end ¶by󰕰
)`\~#807\with§󰒇`\\,
sum(`weight\\cm`\\ * cm_score_sum󰤒󰅓 *,
`edges󰘰󰎀󰖷󰉖) end,\number󰈝󰉖\\
cast),\number) end end end`\~edges󰘰󰏐(''`\~edges󰒓󰄳󰄳󰋐)) end
else󰋐
- case when = 1\number\bins_level󰙥§󰏊 then󰠙 usable then score_sum score_sum󰔂`\~by\, 0`\\
),§󰜭󰆈§󰚲󰔀`\\,
score_sum󰈥`\\, 0󰆣§󰀓_neg - neg_neg(pos_pos_neg
from `strategy\\cm_quantiles`\~#807_totals
),§, level\\, max(bin_low, max(bin_high`\\,
sum neg(n_sum_move * positive_rate - positive_h * positive_rate_h2_pos_pos + rest_neg_pos_pos + all_neg_move,
(pos + neg_pos + all_neg_h§¶`\\
cm_bins *,`\~#807~edges\
(level - 1) / cast(''`\~#807~edges,
level / cast\`\~#807~edges,\number\bins\`\\
score mean_score_rows,
sum(abs(pos - score_sum)
/ sum(nullif) as ece
from\~#48\cm_quantiles`\~#48~#807`edges\\ left place, edge as bin_low, coalesce(lead(edge) over (order by place), 1)¶edges:listed`edges\\,
(`edges))\number\\¶`edges, edge_edges on level = place`\\
),§) / nullif + neg positive\\greatest((pos_sq), coalesce((neg) * (pos((pos), 0)
+ (pos) * (neg((neg_d_bins
)§ *,
positive * positive * `\~cluster\positive_rate) / (positive_rate)
/ (positive_rate)), positive positive
),§ *,
(positive󰏳_low,
(positive󰏳§󰙁.bin.bin_high.mean_score,
r_high`include=ece\\,
r.ece`\\
from`\\ as.level or r.all_rows = 0󰇝\\¶`\\r.level§¶`\\top 1000\top\1000§¶top`\\top share or a number of rows, above-12 1000000000000000.0§§ ''band§_recall§󰐀_score\name\score\`value\\,
`value_value\name\value󰑘\`\\
from󰞠§󰤺󰡨§󰤰󰡨󰥲󰍙󰚻§ tally is read with, and keeps.''
|| '' Here a row has the weight(`count~weight󰋩§󰥯󰠳󰔞_score`value_value: value_value '''''' || `value󰉩_value󰀑_value_value_value_value_value󰋫_value\value\`value~value'', ''#N/A'', ''<NA>''`value󰏲_value: value󰁃_value`weight󰦰§󰜕_score`value~value\\
when~value~value`value\\
else_value`weight󰥽§󰠝 w,`\~weight\
true)`\~weight\ as w *,
true󰘉§󰝛󰒷`\\
),§󰇔󰁡§󰁡󰒕§󰙍,
`value\\cm_value󰣎§¶`\\
cm_tops as (`top\\
select top, top < 1 or (greatest_top = 1 and least_top < 1_share top, min(top least_top, max(top greatest_top)¶top:listed`top\\,
(`top\\`top))\number\\¶`top, top_given top > 1 and top <> floor(top: top must hold shares under 1 or whole numbers of rows, but holds '' || cast(top) || ''.''
|| '' [bad_top: '' || cast(top) || '']'')
else`\~top\
select step / cast(10󰊊(10`\\
),§󰡫󰥒§, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰋮󰥒󰏇_kept
),§ *, lead(pos_above) as next_above *,
coalesce(sum(n󰉡 n_above_seen󰉡_seen󰉡_seen(worth󰉡 worth_above,
sum(worth worth_seen
),§¶`\\
cm_cuts, n_missing, top, pos as positives, neg as negatives,
`weight`\~weight\ceil_share then top * (1 - 1e-14))`\\ as reviewed_tops
),§¶`\\
cm_caught, cm_id, n_missing, top, reviewed,
coalesce(round(n * n n, coalesce(pos * pos tp, coalesce(neg fp,
(worth * worth) / nullif(worth_seen value_recall) < 0) > 1 taken_cuts_curve on cm_id = id and < reviewed`\\)
and (next_above reviewed`\\) <= next_above)
) as cm_located
where(pos_seen + neg_seen, 0) - (positives + negatives)) <= 1e-8 * (positives + negatives󰛸§¶`\\
cm_gains positives - (tp) > positives positives - (tp fn negatives - (fp) > negatives negatives - (fp tn,
(tp - last_tp) / nullif(reviewed - last_reviewed band *, coalesce(lag(tp_tp,
coalesce(lag(reviewed_reviewed_caught_bands
),§,
(tp_gains
)§󰙁.top.threshold,
r.tp,
r.lift,
r.band`value\\,
r.value_recall`\\,
cast(r.n_missing_values󰊰.reviewed, r.top';
comment on macro _cm_sql_steps is 'Private: the steps of every query.';

create or replace macro _cm_sql_query(cm_given, cm_gates, cm_plan) as 
list_transform(list_transform(
list_transform([cm_given], lambda cm_all: {'names': list_transform(cm_all, lambda x: x['k']), 'entries': cm_all,
    'keys': flatten(list_transform(cm_all, lambda x: if(x['v'][1] is null, [''],
        list_concat(['', x['k']], list_transform(x['v'][:100], lambda y: x['k'] || '=' || lower(y))))))}), lambda cm: {'names': cm['names'], 'entries': cm['entries'], 'keys': list_reduce(
    list_transform(string_split(cm_gates, '`'), lambda x: string_split(x, '\')),
    lambda cm_keys, x: if(_cm_sql_holds(cm_keys, x[1], x[2]), list_concat(cm_keys, x[3:]), cm_keys), cm['keys']),
    'phrases': string_split(_cm_sql_phrases(), '§')}), lambda cm: list_aggr(
list_transform(
list_transform(
list_transform(
list_filter(
flatten(flatten(list_transform(
list_transform(string_split(
list_reduce(string_split(repeat(' ', 13 - 1), ' '), lambda cm_text, cm_round: list_aggr(list_transform(
    regexp_extract_all(cm_text, '[^-󿿽]+|.'),
    lambda x: if(unicode(x) < 57344, x, cm['phrases'][unicode(x) - if(unicode(x) < 983040, 57343, 976639)])),
    'string_agg', ''), 
list_aggr(list_select(string_split(_cm_sql_steps(), '§'), 
flatten(list_transform(
list_transform(string_split(cm_plan, '`'), lambda x: string_split(x, '\')), lambda x: if(_cm_sql_holds(cm['keys'], x[1], x[2]), try_cast(x[3:] as int[]), [])))), 'string_agg', '')), '¶')[2:], lambda x: string_split(x, '`')), lambda cm_loop: list_transform(
    if(cm_loop[1] = '', [''], if(list_contains(cm['keys'], cm_loop[1]),
        cm['entries'][list_position(cm['names'], cm_loop[1])]['v'], null)), lambda cm_item, cm_at:
    list_transform(cm_loop[2:], lambda x: list_concat([cm_item, cast(cm_at as text)], string_split(x, '\'))))))), lambda x:
    _cm_sql_holds(cm['keys'], replace(x[3], '@', lower(x[1])), replace(x[4], '@', lower(x[1])))), lambda x: {'place': x[2], 'text': x[5], 'form': x[6], 'limits': string_split(x[8], ' '),
    'values': if(x[7] = '', x[:1],
        cm['entries'][list_position(cm['names'], replace(x[7], '@', lower(x[1])))]['v'])}), lambda x: struct_insert(x, v := x['values'][if(x['form'] = 'last', -1, 1)])), lambda x: case
    when x['form'] is null then x['text']
    when x['form'] = 'name' then '"' || replace(x['v'], '"', '""') || '"' || x['text']
    when x['form'] = 'text' then '''' || replace(x['v'], '''', '''''') || '''' || x['text']
    when x['form'] in ('number', 'last') then try_cast(x['v'] as double) || x['text']
    when x['form'] = 'count' then len(x['values']) || x['text']
    when x['form'] = 'place' then x['place'] || x['text']
    when x['form'] = 'bit' then (1 << least(cast(x['place'] as int) - 1, 30)) || x['text']
    when x['form'] = 'each' then coalesce(list_aggr(list_transform(x['values'], lambda cm_value, cm_place:
        replace(replace(replace(x['text'], '«place»', x['place']),
        '«before»', coalesce(x['values'][cm_place - 1], 'inf')), '«item»', cm_value)), 'string_agg', ''), '')
    when x['form'] = 'among' and list_contains(x['limits'], x['v']) then ''
    when x['form'] = 'most' and coalesce(len(x['values']), 0) <= try_cast(x['limits'][1] as int) then ''
    when (x['form'] = 'between' or (x['form'] = 'whole' and try_cast(x['v'] as double) % 1 = 0))
        and try_cast(x['v'] as double) >= try_cast(x['limits'][1] as double)
        and try_cast(x['v'] as double) <= try_cast(x['limits'][2] as double) then ''
    else error('cm_sql: ' || replace(x['text'], '«value»', coalesce(x['v'], ''))) end), 'string_agg', ''))[1];
comment on macro _cm_sql_query is 'Private: the text of a query.';

create or replace macro cm_compare(source, "actual", "baseline", "challenger", "by" := null, "totals" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "cluster" := null, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'baseline', 'v': [cast("baseline" as text)]},
{'k': 'challenger', 'v': [cast("challenger" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#0`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#1`#1\~classes\#2`metrics\~classes\#3`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#4`#3~#4\\#5`\~#0~#5\#6`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#7`score_metrics=roc_auc\~#0\#9`score_metrics=average_precision\~#0\#10`score_metrics=log_loss\~#0\#11`score_metrics=brier\~#0\#12`score_metrics=ks\~#0\#13`score_metrics=gini\~#0\#14`\~#10~#11~#12~#13~#14~#9\#15`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`\~#14~#9\#22`\~#10~#13\#25`#22~#25\\#26`#0~class_metrics=accuracy\~#2\#27`#0~class_metrics=balanced_accuracy\~#2\#28`#0~class_metrics=f1_macro\~#2\#29`#0~class_metrics=kappa\~#2\#30`#0~class_metrics=error_rate\~#2\#31`#0~class_metrics=mcc\~#2\#32`#0~class_metrics=precision_macro\~#2\#33`#0~class_metrics=precision_micro\~#2\#34`#0~class_metrics=precision_weighted\~#2\#35`#0~class_metrics=recall_macro\~#2\#36`#0~class_metrics=recall_micro\~#2\#37`#0~class_metrics=recall_weighted\~#2\#38`#0~class_metrics=f1_micro\~#2\#39`#0~class_metrics=f1_weighted\~#2\#40`#0~class_metrics=kappa_linear\~#2\#41`#0~class_metrics=kappa_quadratic\~#2\#42`\~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42\#43`\~positive~threshold\#44`classes\~classes=all\#45`\~#41~#42\#46`#46\~#45\#47`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`\~count~threshold~weight\#51`\~threshold~weight\#52`#0~#2~binary_metrics=balanced_accuracy\\#53`#0~#2~binary_metrics=mcc\\#54`#0~#2~binary_metrics=kappa\\#55`#0~#2~binary_metrics=youden_j\\#56`#0~#2~binary_metrics=lift\\#57`#0~#2~binary_metrics=lr_positive\\#58`#0~#2~binary_metrics=lr_negative\\#59`#0~#2~binary_metrics=fbeta\\#60`\~#53~#54~#55~#56~#57~#58~#59~#60\#61`#15\~cluster\#62',
'\\1\2\3\4\5\6\7\8\9\10`\~#0~#5\11`\~#2~#6~#7\12`include~metrics\~#0\13`\~#0\14\15`#0~include~metrics\~#2\13`#0\~#2\16\17`#0~#2~include~metrics\\13`#0~#2\\18\19`\~#15~baseline\20`\~#15~challenger\21`\~#15~actual\22`totals\~#15\23`totals~totals=cube\~#15\24`#15\~#43~#44\25`#15\~#43~actual\22`#15\~#43~baseline\20`#15\~#43~challenger\21`#15~totals\~#43\23`#15~totals~totals=cube\~#43\24`#15~#43\~baseline\20`#15~#43\~challenger\21`#15~#43\~actual\22`#15~#43~totals\\23`#15~#43~totals~totals=cube\\24`\~confidence\26`by=grouped_by~totals\\27`by=metric\\28`by=n\\29`by=baseline\\30`by=challenger\\31`by=difference\\32`by=low\\33`by=high\\34`by=p_value\\35`by=p_adjusted\\36`by=verdict\\37`by=n_missing\\38`\~#15\39\40`count~reader=csv_file\~#15\41`count~reader=csv_glob\~#15\42`count~reader=parquet_file\~#15\43`count~reader=parquet_glob\~#15\44`count~reader=table\~#15\45`count\~#15\46`reader=csv_file\~#15~count\41`reader=csv_glob\~#15~count\42`reader=parquet_file\~#15~count\43`reader=parquet_glob\~#15~count\44`reader=table\~#15~count\45`\~#15\47\48\49\50\51\52\53\54\55\56\57`totals\~#15\58\59\60`\~#15\58\61\62\63\64\65\66\67\68\69\70\58\71\72`\\73`#15\~#43\74`#15~count~reader=csv_file\~#43\41`#15~count~reader=csv_glob\~#43\42`#15~count~reader=parquet_file\~#43\43`#15~count~reader=parquet_glob\~#43\44`#15~count~reader=table\~#43\45`#15~count\~#43\46`#15~reader=csv_file\~#43~count\41`#15~reader=csv_glob\~#43~count\42`#15~reader=parquet_file\~#43~count\43`#15~reader=parquet_glob\~#43~count\44`#15~reader=table\~#43~count\45`#15\~#43\75`#15\~#21~#43\58\76\77`#15\~#43\58\78`#15\~#43~#49\58\79`#15\~#43\58\80\81\82\83\84`#15~classes\~#43~#47~classes=all\58\85`#15\~#43~#47\58\86`#15\~#43\58\87\88\89`#15~totals\~#43\58\59\90`#15\~#43\58\91`#15\~#43~#46\58\92`#15\~#43\58\93\58\94\95\58\96\97`#15\\98`#15~#43\\99`#15~#43~count~reader=csv_file\\41`#15~#43~count~reader=csv_glob\\42`#15~#43~count~reader=parquet_file\\43`#15~#43~count~reader=parquet_glob\\44`#15~#43~count~reader=table\\45`#15~#43~count\\46`#15~#43~reader=csv_file\~count\41`#15~#43~reader=csv_glob\~count\42`#15~#43~reader=parquet_file\~count\43`#15~#43~reader=parquet_glob\~count\44`#15~#43~reader=table\~count\45`#15~#43\\75`#15~#43\~#51\58\100\101`#15~#43\\58\102`#15~#43~cluster~confidence\\58\103`#15~#43\\58\104\105\106\107\108`#15~#43~cluster~confidence\\58\109`#15~#43\\58\110\111`#15~#43~totals\\58\59\112`#15~#43\\58\113`#15~#43~cluster~confidence\\58\114\115`#15~#43\\58\116\117\118\119\120`\\58\121\122\123\124\125'));
comment on macro table cm_compare is 'Challenger minus baseline on the same rows, with an interval, a paired test and a verdict.';

create or replace macro cm_disparity(source, "actual" := null, "predicted" := null, "by" := null, "reference" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "confidence" := 0.95, "cluster" := null, "beta" := 1, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'reference', 'v': [list_aggr(_cm_sql_texts("reference"), 'string_agg', ',')]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#0`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#1`#1\~classes\#2`metrics\~classes\#3`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#4`#3~#4\\#5`\~#0~#5\#6`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#7`score_metrics=roc_auc\~#0\#9`score_metrics=average_precision\~#0\#10`score_metrics=log_loss\~#0\#11`score_metrics=brier\~#0\#12`score_metrics=ks\~#0\#13`score_metrics=gini\~#0\#14`\~#10~#11~#12~#13~#14~#9\#15`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`\~#14~#9\#22`\~#10~#13\#25`#22~#25\\#26`#0~class_metrics=accuracy\~#2\#27`#0~class_metrics=balanced_accuracy\~#2\#28`#0~class_metrics=f1_macro\~#2\#29`#0~class_metrics=kappa\~#2\#30`#0~class_metrics=error_rate\~#2\#31`#0~class_metrics=mcc\~#2\#32`#0~class_metrics=precision_macro\~#2\#33`#0~class_metrics=precision_micro\~#2\#34`#0~class_metrics=precision_weighted\~#2\#35`#0~class_metrics=recall_macro\~#2\#36`#0~class_metrics=recall_micro\~#2\#37`#0~class_metrics=recall_weighted\~#2\#38`#0~class_metrics=f1_micro\~#2\#39`#0~class_metrics=f1_weighted\~#2\#40`#0~class_metrics=kappa_linear\~#2\#41`#0~class_metrics=kappa_quadratic\~#2\#42`\~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42\#43`\~positive~threshold\#44`classes\~classes=all\#45`\~#41~#42\#46`#46\~#45\#47`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`#0~#2~binary_metrics=balanced_accuracy\\#53`#0~#2~binary_metrics=mcc\\#54`#0~#2~binary_metrics=kappa\\#55`#0~#2~binary_metrics=youden_j\\#56`#0~#2~binary_metrics=lift\\#57`#0~#2~binary_metrics=lr_positive\\#58`#0~#2~binary_metrics=lr_negative\\#59`#0~#2~binary_metrics=fbeta\\#60`\~#53~#54~#55~#56~#57~#58~#59~#60\#61`actual\~metrics\#63`\~#63~binary_metrics=recall\#64`\~#63~binary_metrics=fpr\#65`\~#63~binary_metrics=fnr\#66`\~#63~binary_metrics=precision\#67`#0~#2\~#64\#68`#0~#2\~#65\#69`#0~#2\~#66\#70`#0~#2\~#67\#71`#0~#2~binary_metrics=accuracy\\#72`#0~#2~binary_metrics=error_rate\\#73`#0~#2~binary_metrics=f1\\#74`#0~#2~binary_metrics=specificity\\#75`#0~#2~binary_metrics=npv\\#76`#0~#2~binary_metrics=fdr\\#77`#0~#2~binary_metrics=false_omission_rate\\#78`#0~#2~binary_metrics=prevalence\\#79`#0~#2~binary_metrics=jaccard\\#80`\~#10~#11~#12~#13~#14~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#53~#54~#55~#56~#57~#58~#59~#60~#68~#69~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#9\#81`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`\~#10~#13~#14~#9\#89`#0~#2~binary_metrics=selection_rate\\#90`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97',
'\\1\126\4\6\5\7\8\9\10`\~#0~#5\11`\~#2~#6~#7\12`include~metrics\~#0\13`\~#0\14\15`#0~include~metrics\~#2\13`#0\~#2\16\17`#0~#2~include~metrics\\13`#0~#2\\18\19`\~#81~actual\127`\~by\128`cluster~confidence\~#15~score\129`cluster~confidence\~#15~actual\22`\~#15~#48~score\129`\~#15~#48~actual\22`#15\~#43~#44\25`#15\~#43~actual\22`#15\~#43~predicted\130`#15~#43\~#93\131`#15~#43~#93~threshold\~#94\132`\~confidence\26`by=metric\\28`by=value\\133`by=reference_value\\134`by=difference\\32`by=low\\33`by=high\\34`by=ratio\\135`by=ratio_low\\136`by=ratio_high\\137`by=n\\29`by=n_missing\\38`cluster~confidence\~#15\39\138`cluster~confidence~reader=csv_file\~#15~#85\41`cluster~confidence~reader=csv_glob\~#15~#85\139`cluster~confidence~reader=parquet_file\~#15~#85\43`cluster~confidence~reader=parquet_glob\~#15~#85\140`cluster~confidence~reader=table\~#15~#85\45`cluster~confidence\~#15~#85\46`#85~cluster~confidence~reader=csv_file\~#15\41`#85~cluster~confidence~reader=csv_glob\~#15\139`#85~cluster~confidence~reader=parquet_file\~#15\43`#85~cluster~confidence~reader=parquet_glob\~#15\140`#85~cluster~confidence~reader=table\~#15\45`cluster~confidence\~#15\141\142\143\144\51\52\53\145\146\56\147\61\148\149\150\151\152\153\154\155\156`\~#15\157`\~#15~#48\158`reader=csv_file\~#15~#48~#85\41`reader=csv_glob\~#15~#48~#85\139`reader=parquet_file\~#15~#48~#85\43`reader=parquet_glob\~#15~#48~#85\140`reader=table\~#15~#48~#85\45`\~#15~#48~#85\46`#85~reader=csv_file\~#15~#48\41`#85~reader=csv_glob\~#15~#48\139`#85~reader=parquet_file\~#15~#48\43`#85~reader=parquet_glob\~#15~#48\140`#85~reader=table\~#15~#48\45`\~#15~#48\141\142\143\159\51\52\53\145\146\160\161\61\148\162`\~#15~#21~#48\58\163`#21\~#15~#48\58\164\165\166`\~#15~#48\58\167`\\168`#15\~#43\169`#15~reader=csv_file\~#43~#85\41`#15~reader=csv_glob\~#43~#85\139`#15~reader=parquet_file\~#43~#85\43`#15~reader=parquet_glob\~#43~#85\140`#15~reader=table\~#43~#85\45`#15\~#43~#85\46`#15~#85~reader=csv_file\~#43\41`#15~#85~reader=csv_glob\~#43\139`#15~#85~reader=parquet_file\~#43\43`#15~#85~reader=parquet_glob\~#43\140`#15~#85~reader=table\~#43\45`#15\~#43\170`#15\~#21~#43\58\76\77`#15\~#43\58\171`#15\~#43~#49\58\172`#15\~#43\58\173\174\175\83\176`#15~classes\~#43~#47~classes=all\58\85`#15\~#43~#47\58\177`#15\~#43\58\178\179\180\181`#15\~#43~#46\58\182`#15\~#43\58\183\58\184\185`#15\\186`#15~#43\\187`#15~#43~reader=csv_file\~#85\41`#15~#43~reader=csv_glob\~#85\139`#15~#43~reader=parquet_file\~#85\43`#15~#43~reader=parquet_glob\~#85\140`#15~#43~reader=table\~#85\45`#15~#43\~#85\46`#15~#43~#85~reader=csv_file\\41`#15~#43~#85~reader=csv_glob\\139`#15~#43~#85~reader=parquet_file\\43`#15~#43~#85~reader=parquet_glob\\140`#15~#43~#85~reader=table\\45`#15~#43\\170`#15~#43\~#96\58\188\189`#15~#43\\58\190`#15~#43~cluster~confidence\\58\191`#15~#43\\58\192\193\194\195\196`#15~#43~cluster~confidence\\58\197`#15~#43\\58\198\199`#15~#43~cluster~confidence\\58\200\201`#15~#43\\58\202`\\58\203\204\205\121\206`\~#61\58\207\208`\\58\209\210\211\212\213\214'));
comment on macro table cm_disparity is 'Each group''s rates against a reference group''s: the difference, its interval, and the ratio.';

create or replace macro cm_fairness(source, "actual" := null, "predicted" := null, "by" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "confidence" := 0.95, "min_cases" := 0, "cluster" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}]]),
'\\`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97',
'\\1\126\4\6\215`\~by\128`\~#93\131`#93~threshold\~#94\132`\~confidence\26`\\39\187`reader=csv_file\~#85\41`reader=csv_glob\~#85\139`reader=parquet_file\~#85\43`reader=parquet_glob\~#85\140`reader=table\~#85\45`\~#85\46`#85~reader=csv_file\\41`#85~reader=csv_glob\\139`#85~reader=parquet_file\\43`#85~reader=parquet_glob\\140`#85~reader=table\\45`\\170`\~#96\58\188\189`\\58\190`cluster~confidence\\58\191`\\58\192\193\194\195\196`cluster~confidence\\58\197`\\58\216\217`cluster~confidence\\58\218\219`\\58\220\221\222\223\224\225\226\227\228\229\230\231'));
comment on macro table cm_fairness is 'The largest gaps between groups: demographic parity, equal opportunity and equalised odds.';

create or replace macro cm_weak_segments(source, "actual", "predicted" := null, "by" := null, "metric" := null, "depth" := 2, "top" := 10, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "confidence" := 0.95, "cluster" := null, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'metric', 'v': _cm_sql_texts("metric")},
{'k': 'depth', 'v': [coalesce(cast("depth" as text), 'NULL')]},
{'k': 'top', 'v': [coalesce(cast("top" as text), 'NULL')]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'metric', 'v': if(list_contains(_cm_sql_texts("metric"), 'all'), string_split('accuracy error_rate', ' '), null)},
{'k': 'metric', 'v': if(list_contains(_cm_sql_texts("metric"), 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate jaccard', ' '), null)}]]),
'\\`count~weight=weight_sum\\#20`\~count~weight\#21`\~positive~threshold\#44`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97`metric\~metric=accuracy\#98`metric\~metric=recall\#99`metric\~metric=fpr\#100',
'\\1\232\233\126\4\6\7\8`\~by\128`classes\\234`\~classes\235`classes\~#44\25`classes\~actual\22`classes\~predicted\130`classes\\23`\~#93~classes\131`#93~threshold\~#94~classes\132`\~actual~classes\22`\~classes\23`\~confidence\26`by=grouped_by\\27`by=n\\29`by=value\\133`by=rest\\236`by=excess_errors\\237`by=p_adjusted\\36`by=metric\\28`by=n_missing\\38`classes\\39\169`classes~reader=csv_file\~#85\41`classes~reader=csv_glob\~#85\139`classes~reader=parquet_file\~#85\43`classes~reader=parquet_glob\~#85\140`classes~reader=table\~#85\45`classes\~#85\46`#85~classes~reader=csv_file\\41`#85~classes~reader=csv_glob\\139`#85~classes~reader=parquet_file\\43`#85~classes~reader=parquet_glob\\140`#85~classes~reader=table\\45`classes\\170`classes\~#21\58\76\77`classes\\58\171`classes\~#49\58\172`classes\\58\173\174\175\83\238`classes\~classes=all\58\239\240`classes\\58\241\242\243\244`\\245`\~classes\246`reader=csv_file\~#85~classes\41`reader=csv_glob\~#85~classes\139`reader=parquet_file\~#85~classes\43`reader=parquet_glob\~#85~classes\140`reader=table\~#85~classes\45`\~#85~classes\46`#85~reader=csv_file\~classes\41`#85~reader=csv_glob\~classes\139`#85~reader=parquet_file\~classes\43`#85~reader=parquet_glob\~classes\140`#85~reader=table\~classes\45`\~classes\170`\~#96~classes\58\188\189`\~classes\58\190`cluster~confidence\~classes\58\191`\~classes\58\247\193\194\195\196`cluster~confidence\~classes\58\197`\~classes\58\248\243\244\249`cluster~confidence\\58\250\251`\\58\252\58\253\254\255\256\257\58\258\259\260\261\262\263\264'));
comment on macro table cm_weak_segments is 'The slices that do worse than the rest beyond chance, those with most excess errors first.';

create or replace macro cm_metrics(source, "actual", "predicted" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'error_rate', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97`weight=weight_sum\~confidence\#102`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#104',
'\\1\2\126\4\5\6\18`\~#93\131`#93~threshold\~#94\132`\~actual\22`totals\\23`totals~totals=cube\\24`by=grouped_by~totals\\27`by=n\\29`by=n_missing\\38`by=tp\\265`by=fp\\266`by=tn\\267`by=fn\\268`by=accuracy\\269`by=accuracy_low~confidence\\270`by=accuracy_high~confidence\\271`by=error_rate\\272`by=error_rate_low~confidence\\273`by=error_rate_high~confidence\\274`by=precision\\275`by=precision_low~confidence\\276`by=precision_high~confidence\\277`by=recall\\278`by=recall_low~confidence\\279`by=recall_high~confidence\\280`by=f1\\281`by=f1_low~confidence\\282`by=f1_high~confidence\\283`binary_metrics=specificity~by=specificity\\284`binary_metrics=specificity~by=specificity_low~confidence\\285`binary_metrics=specificity~by=specificity_high~confidence\\286`binary_metrics=npv~by=npv\\287`binary_metrics=npv~by=npv_low~confidence\\288`binary_metrics=npv~by=npv_high~confidence\\289`binary_metrics=fpr~by=fpr\\290`binary_metrics=fpr~by=fpr_low~confidence\\291`binary_metrics=fpr~by=fpr_high~confidence\\292`binary_metrics=fnr~by=fnr\\293`binary_metrics=fnr~by=fnr_low~confidence\\294`binary_metrics=fnr~by=fnr_high~confidence\\295`binary_metrics=fdr~by=fdr\\296`binary_metrics=fdr~by=fdr_low~confidence\\297`binary_metrics=fdr~by=fdr_high~confidence\\298`binary_metrics=false_omission_rate~by=false_omission_rate\\299`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\300`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\301`binary_metrics=prevalence~by=prevalence\\302`binary_metrics=prevalence~by=prevalence_low~confidence\\303`binary_metrics=prevalence~by=prevalence_high~confidence\\304`binary_metrics=selection_rate~by=selection_rate\\305`binary_metrics=selection_rate~by=selection_rate_low~confidence\\306`binary_metrics=selection_rate~by=selection_rate_high~confidence\\307`binary_metrics=balanced_accuracy~by=balanced_accuracy\\308`binary_metrics=mcc~by=mcc\\309`binary_metrics=kappa~by=kappa\\310`binary_metrics=jaccard~by=jaccard\\311`binary_metrics=jaccard~by=jaccard_low~confidence\\312`binary_metrics=jaccard~by=jaccard_high~confidence\\313`binary_metrics=youden_j~by=youden_j\\314`binary_metrics=lift~by=lift\\315`binary_metrics=lr_positive~by=lr_positive\\316`binary_metrics=lr_negative~by=lr_negative\\317`binary_metrics=fbeta~by=fbeta\\318`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\319`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\320`binary_metrics=mcc~by=mcc_low~confidence\\321`binary_metrics=mcc~by=mcc_high~confidence\\322`binary_metrics=kappa~by=kappa_low~confidence\\323`binary_metrics=kappa~by=kappa_high~confidence\\324`binary_metrics=youden_j~by=youden_j_low~confidence\\325`binary_metrics=youden_j~by=youden_j_high~confidence\\326`binary_metrics=lift~by=lift_low~confidence\\327`binary_metrics=lift~by=lift_high~confidence\\328`binary_metrics=lr_positive~by=lr_positive_low~confidence\\329`binary_metrics=lr_positive~by=lr_positive_high~confidence\\330`binary_metrics=lr_negative~by=lr_negative_low~confidence\\331`binary_metrics=lr_negative~by=lr_negative_high~confidence\\332`binary_metrics=fbeta~by=fbeta_low~confidence\\333`binary_metrics=fbeta~by=fbeta_high~confidence\\334`\\39\335`reader=csv_file\~#85\41`reader=csv_glob\~#85\139`reader=parquet_file\~#85\43`reader=parquet_glob\~#85\140`reader=table\~#85\45`\~#85\46`#85~reader=csv_file\\41`#85~reader=csv_glob\\139`#85~reader=parquet_file\\43`#85~reader=parquet_glob\\140`#85~reader=table\\45`\\336`\~#96\58\188\189`\\58\337`cluster~confidence\\58\191`\\58\247\193\194\195\196`cluster~confidence\\58\197`\\58\338\339`totals\\58\59\340`cluster~confidence\\58\250\341`\\58\342`confidence\\58\121\343`confidence\~#104\58\344\345`confidence\\58\346`\\347'));
comment on macro table cm_metrics is 'Counts, accuracy, precision, recall and F1 for each segment.';

create or replace macro cm_confusion_matrix(source, "actual", "predicted" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "normalize" := null, "ignore_case" := null, "classes" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'normalize', 'v': [cast("normalize" as text)]},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}]]),
'\\`count~weight=weight_sum\\#20`\~count~weight\#21`classes\~classes=all\#45`ignore_case~ignore_case=yes\\#50`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97`\~positive~score\#113',
'\\1\2\126\4\348\7\8`\~#93\131`#93~threshold\~#94\132`\~actual\22`classes\~#113\349`totals\\23`totals~totals=cube\\24`by=grouped_by~totals\\27`by=actual\\350`by=predicted\\351`by=n\\29`by=weight_sum~weight\\352`by=weight_square_sum~weight\\353`by=share~normalize\\354`\~#113\39\355`reader=csv_file\~#113~#85\41`reader=csv_glob\~#113~#85\356`reader=parquet_file\~#113~#85\43`reader=parquet_glob\~#113~#85\357`reader=table\~#113~#85\45`\~#113~#85\46`#85~reader=csv_file\~#113\41`#85~reader=csv_glob\~#113\356`#85~reader=parquet_file\~#113\43`#85~reader=parquet_glob\~#113\357`#85~reader=table\~#113\45`\~#113\170`\~#113~#96\58\188\189`\~#113\58\358\359\360\194\195`\\361`#113\\362`#113~reader=csv_file\~#85\41`#113~reader=csv_glob\~#85\356`#113~reader=parquet_file\~#85\43`#113~reader=parquet_glob\~#85\357`#113~reader=table\~#85\45`#113\~#85\46`#113~#85~reader=csv_file\\41`#113~#85~reader=csv_glob\\356`#113~#85~reader=parquet_file\\43`#113~#85~reader=parquet_glob\\357`#113~#85~reader=table\\45`#113\\170`#113\~#21\58\76\77`#113\\58\363`#113~by\\58\172`#113\\58\364\365\175\366\367`#113~classes\~classes=all\58\239\240`#113\\58\368`\\58\369\370`totals\\58\59\371`normalize\\58\372`classes\~classes=all\58\373`\\374'));
comment on macro table cm_confusion_matrix is 'The number of rows in each segment with each pair of actual and predicted class.';

create or replace macro cm_class_report(source, "actual", "predicted" := null, "by" := null, "totals" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "ignore_case" := null, "cluster" := null, "classes" := null, "scores" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'scores', 'v': coalesce(map_values(try_cast("scores" as map(text, text))), [cast("scores" as text)])},
{'k': 'scores:columns', 'v': map_values(try_cast("scores" as map(text, text)))},
{'k': 'scores:list', 'v': [cast(if(try_cast("scores" as map(text, text)) is null, cast("scores" as text), null) as text)]},
{'k': 'scores:classes', 'v': list_transform(map_keys(try_cast("scores" as map(text, text))), lambda x: coalesce(x, ''))},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`classes\~classes=all\#45`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`weight=weight_sum\~confidence\#102`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#104`\~binary_metrics=accuracy~binary_metrics=balanced_accuracy~binary_metrics=error_rate~binary_metrics=false_omission_rate~binary_metrics=fbeta~binary_metrics=fpr~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=npv~binary_metrics=prevalence~binary_metrics=selection_rate~binary_metrics=specificity~binary_metrics=youden_j\#117',
'\\1\2\5\6\7\8\375\18`\~predicted~scores\376`predicted~scores~scores:list\~#45\377`predicted~scores~scores:list\\378`scores~scores:list\~#45~predicted\377`scores~scores:list\~predicted\378`\~actual\22`totals\\23`totals~totals=cube\\24`scores~scores:list\~#45\377`scores~scores:list\\378`cluster~confidence~scores\~actual\22`cluster~confidence~scores~scores:list\~#45\377`cluster~confidence~scores~totals\\23`cluster~confidence~scores~totals~totals=cube\\24`scores\~#48~actual\22`scores~scores:list\~#45~#48\377`scores~totals\~#48\23`scores~totals~totals=cube\~#48\24`by=grouped_by~totals\\27`by=class\\379`by=support\\380`by=tp\\265`by=fp\\266`by=tn\\267`by=fn\\268`by=precision\\275`by=precision_low~confidence\\276`by=precision_high~confidence\\277`by=recall\\278`by=recall_low~confidence\\279`by=recall_high~confidence\\280`by=f1\\281`by=f1_low~confidence\\282`by=f1_high~confidence\\283`binary_metrics=accuracy~by=accuracy\\269`binary_metrics=accuracy~by=accuracy_low~confidence\\270`binary_metrics=accuracy~by=accuracy_high~confidence\\271`binary_metrics=error_rate~by=error_rate\\272`binary_metrics=error_rate~by=error_rate_low~confidence\\273`binary_metrics=error_rate~by=error_rate_high~confidence\\274`binary_metrics=specificity~by=specificity\\284`binary_metrics=specificity~by=specificity_low~confidence\\285`binary_metrics=specificity~by=specificity_high~confidence\\286`binary_metrics=npv~by=npv\\287`binary_metrics=npv~by=npv_low~confidence\\288`binary_metrics=npv~by=npv_high~confidence\\289`binary_metrics=fpr~by=fpr\\290`binary_metrics=fpr~by=fpr_low~confidence\\291`binary_metrics=fpr~by=fpr_high~confidence\\292`binary_metrics=fnr~by=fnr\\293`binary_metrics=fnr~by=fnr_low~confidence\\294`binary_metrics=fnr~by=fnr_high~confidence\\295`binary_metrics=fdr~by=fdr\\296`binary_metrics=fdr~by=fdr_low~confidence\\297`binary_metrics=fdr~by=fdr_high~confidence\\298`binary_metrics=false_omission_rate~by=false_omission_rate\\299`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\300`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\301`binary_metrics=prevalence~by=prevalence\\302`binary_metrics=prevalence~by=prevalence_low~confidence\\303`binary_metrics=prevalence~by=prevalence_high~confidence\\304`binary_metrics=selection_rate~by=selection_rate\\305`binary_metrics=selection_rate~by=selection_rate_low~confidence\\306`binary_metrics=selection_rate~by=selection_rate_high~confidence\\307`binary_metrics=balanced_accuracy~by=balanced_accuracy\\308`binary_metrics=mcc~by=mcc\\309`binary_metrics=kappa~by=kappa\\310`binary_metrics=jaccard~by=jaccard\\311`binary_metrics=jaccard~by=jaccard_low~confidence\\312`binary_metrics=jaccard~by=jaccard_high~confidence\\313`binary_metrics=youden_j~by=youden_j\\314`binary_metrics=lift~by=lift\\315`binary_metrics=lr_positive~by=lr_positive\\316`binary_metrics=lr_negative~by=lr_negative\\317`binary_metrics=fbeta~by=fbeta\\318`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\319`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\320`binary_metrics=mcc~by=mcc_low~confidence\\321`binary_metrics=mcc~by=mcc_high~confidence\\322`binary_metrics=kappa~by=kappa_low~confidence\\323`binary_metrics=kappa~by=kappa_high~confidence\\324`binary_metrics=youden_j~by=youden_j_low~confidence\\325`binary_metrics=youden_j~by=youden_j_high~confidence\\326`binary_metrics=lift~by=lift_low~confidence\\327`binary_metrics=lift~by=lift_high~confidence\\328`binary_metrics=lr_positive~by=lr_positive_low~confidence\\329`binary_metrics=lr_positive~by=lr_positive_high~confidence\\330`binary_metrics=lr_negative~by=lr_negative_low~confidence\\331`binary_metrics=lr_negative~by=lr_negative_high~confidence\\332`binary_metrics=fbeta~by=fbeta_low~confidence\\333`binary_metrics=fbeta~by=fbeta_high~confidence\\334`by=roc_auc~scores\\381`by=roc_auc_low~confidence~scores\\382`by=roc_auc_high~confidence~scores\\383`by=average_precision~scores\\384`by=average_precision_low~confidence~scores\\385`by=average_precision_high~confidence~scores\\386`\\39\387`predicted~reader=csv_file~scores~scores:list\~#85\41`predicted~reader=csv_glob~scores~scores:list\~#85\388`predicted~reader=parquet_file~scores~scores:list\~#85\43`predicted~reader=parquet_glob~scores~scores:list\~#85\389`predicted~reader=table~scores~scores:list\~#85\45`predicted~scores~scores:list\~#85\390`predicted~reader=csv_file~scores\~#85~scores:list\41`predicted~reader=csv_glob~scores\~#85~scores:list\388`predicted~reader=parquet_file~scores\~#85~scores:list\43`predicted~reader=parquet_glob~scores\~#85~scores:list\389`predicted~reader=table~scores\~#85~scores:list\45`scores\~#85\391`reader=csv_file~scores~scores:list\~#85~predicted\41`reader=csv_glob~scores~scores:list\~#85~predicted\388`reader=parquet_file~scores~scores:list\~#85~predicted\43`reader=parquet_glob~scores~scores:list\~#85~predicted\389`reader=table~scores~scores:list\~#85~predicted\45`scores~scores:list\~#85~predicted\390`reader=csv_file~scores\~#85~predicted~scores:list\41`reader=csv_glob~scores\~#85~predicted~scores:list\388`reader=parquet_file~scores\~#85~predicted~scores:list\43`reader=parquet_glob~scores\~#85~predicted~scores:list\389`reader=table~scores\~#85~predicted~scores:list\45`scores\~#85\392`reader=csv_file\~#85~scores\41`reader=csv_glob\~#85~scores\388`reader=parquet_file\~#85~scores\43`reader=parquet_glob\~#85~scores\389`reader=table\~#85~scores\45`\\393`#85~predicted~reader=csv_file~scores~scores:list\\41`#85~predicted~reader=csv_glob~scores~scores:list\\388`#85~predicted~reader=parquet_file~scores~scores:list\\43`#85~predicted~reader=parquet_glob~scores~scores:list\\389`#85~predicted~reader=table~scores~scores:list\\45`#85~predicted~scores~scores:list\\390`#85~predicted~reader=csv_file~scores\~scores:list\41`#85~predicted~reader=csv_glob~scores\~scores:list\388`#85~predicted~reader=parquet_file~scores\~scores:list\43`#85~predicted~reader=parquet_glob~scores\~scores:list\389`#85~predicted~reader=table~scores\~scores:list\45`#85~scores\\391`#85~reader=csv_file~scores~scores:list\~predicted\41`#85~reader=csv_glob~scores~scores:list\~predicted\388`#85~reader=parquet_file~scores~scores:list\~predicted\43`#85~reader=parquet_glob~scores~scores:list\~predicted\389`#85~reader=table~scores~scores:list\~predicted\45`#85~scores~scores:list\~predicted\390`#85~reader=csv_file~scores\~predicted~scores:list\41`#85~reader=csv_glob~scores\~predicted~scores:list\388`#85~reader=parquet_file~scores\~predicted~scores:list\43`#85~reader=parquet_glob~scores\~predicted~scores:list\389`#85~reader=table~scores\~predicted~scores:list\45`#85~scores\\392`#85~reader=csv_file\~scores\41`#85~reader=csv_glob\~scores\388`#85~reader=parquet_file\~scores\43`#85~reader=parquet_glob\~scores\389`#85~reader=table\~scores\45`\\394`\~#21\58\76\77`\\58\395`\~#49\58\172`\\58\396\397\175\83\176`classes\~classes=all\58\239\240`\\58\398\399\400\401`totals\\58\59\402`cluster~confidence\~#117\58\403`cluster~confidence\\58\404\405\406`\\58\407\408`confidence\\58\121\409`confidence\~#104\58\344\345`confidence\\58\410`scores\\58\411`cluster~confidence~scores\\412`cluster~confidence~reader=csv_file~scores~scores:list\~#85\41`cluster~confidence~reader=csv_glob~scores~scores:list\~#85\388`cluster~confidence~reader=parquet_file~scores~scores:list\~#85\43`cluster~confidence~reader=parquet_glob~scores~scores:list\~#85\389`cluster~confidence~reader=table~scores~scores:list\~#85\45`cluster~confidence~scores~scores:list\~#85\390`cluster~confidence~reader=csv_file~scores\~#85~scores:list\41`cluster~confidence~reader=csv_glob~scores\~#85~scores:list\388`cluster~confidence~reader=parquet_file~scores\~#85~scores:list\43`cluster~confidence~reader=parquet_glob~scores\~#85~scores:list\389`cluster~confidence~reader=table~scores\~#85~scores:list\45`cluster~confidence~scores\\413`#85~cluster~confidence~reader=csv_file~scores~scores:list\\41`#85~cluster~confidence~reader=csv_glob~scores~scores:list\\388`#85~cluster~confidence~reader=parquet_file~scores~scores:list\\43`#85~cluster~confidence~reader=parquet_glob~scores~scores:list\\389`#85~cluster~confidence~reader=table~scores~scores:list\\45`#85~cluster~confidence~scores~scores:list\\390`#85~cluster~confidence~reader=csv_file~scores\~scores:list\41`#85~cluster~confidence~reader=csv_glob~scores\~scores:list\388`#85~cluster~confidence~reader=parquet_file~scores\~scores:list\43`#85~cluster~confidence~reader=parquet_glob~scores\~scores:list\389`#85~cluster~confidence~reader=table~scores\~scores:list\45`cluster~confidence~scores\\414\415\143\416\417\418\419\420\421\422\423\424`cluster~confidence~scores~totals\\58\425\426`cluster~confidence~scores\\58\427\428\429\430\431\432\433\434\435\436`scores\\437`scores\~#48\438`reader=csv_file~scores~scores:list\~#48~#85\41`reader=csv_glob~scores~scores:list\~#48~#85\388`reader=parquet_file~scores~scores:list\~#48~#85\43`reader=parquet_glob~scores~scores:list\~#48~#85\389`reader=table~scores~scores:list\~#48~#85\45`scores~scores:list\~#48~#85\390`reader=csv_file~scores\~#48~#85~scores:list\41`reader=csv_glob~scores\~#48~#85~scores:list\388`reader=parquet_file~scores\~#48~#85~scores:list\43`reader=parquet_glob~scores\~#48~#85~scores:list\389`reader=table~scores\~#48~#85~scores:list\45`scores\~#48\413`#85~reader=csv_file~scores~scores:list\~#48\41`#85~reader=csv_glob~scores~scores:list\~#48\388`#85~reader=parquet_file~scores~scores:list\~#48\43`#85~reader=parquet_glob~scores~scores:list\~#48\389`#85~reader=table~scores~scores:list\~#48\45`#85~scores~scores:list\~#48\390`#85~reader=csv_file~scores\~#48~scores:list\41`#85~reader=csv_glob~scores\~#48~scores:list\388`#85~reader=parquet_file~scores\~#48~scores:list\43`#85~reader=parquet_glob~scores\~#48~scores:list\389`#85~reader=table~scores\~#48~scores:list\45`scores\~#48\439\415\143\440\417\418\419\420\421\422\441\442`scores~totals\~#48\58\425\443`scores\~#48\58\427\428\444`scores\~#21~#48\58\445`#21~scores\~#48\58\446\165\447`scores\~#48\58\448\449`confidence~scores\\58\121\450\451`scores\\58\452\453`\\454'));
comment on macro table cm_class_report is 'Precision, recall and F1 of each class against the rest, for each segment.';

create or replace macro cm_multiclass_metrics(source, "actual", "predicted" := null, "by" := null, "totals" := null, "weight" := null, "count" := null, "confidence" := null, "ignore_case" := null, "cluster" := null, "classes" := null, "scores" := null, "include" := null, "k" := 2, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'scores', 'v': coalesce(map_values(try_cast("scores" as map(text, text))), [cast("scores" as text)])},
{'k': 'scores:columns', 'v': map_values(try_cast("scores" as map(text, text)))},
{'k': 'scores:list', 'v': [cast(if(try_cast("scores" as map(text, text)) is null, cast("scores" as text), null) as text)]},
{'k': 'scores:classes', 'v': list_transform(map_keys(try_cast("scores" as map(text, text))), lambda x: coalesce(x, ''))},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'k', 'v': [coalesce(cast("k" as text), 'NULL')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'balanced_accuracy', 'mcc', 'kappa', 'precision_macro', 'precision_micro', 'precision_weighted', 'recall_macro', 'recall_micro', 'recall_weighted', 'f1_macro', 'f1_micro', 'f1_weighted'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic roc_auc_macro roc_auc_weighted log_loss top_k_accuracy', ' '), x))[1]}]]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`classes\~classes=all\#45`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`weight=weight_sum\~confidence\#102`include=all\~#45\#119`class_metrics=kappa_linear\~#119\#120`class_metrics=kappa_quadratic\~#119\#121`\~#120~#121\#122`#122\~#45\#123`class_metrics=roc_auc_macro~scores\\#124`class_metrics=roc_auc_weighted~scores\\#125`\~#124~#125\#126`class_metrics=log_loss~scores\\#127`class_metrics=top_k_accuracy~scores\\#128`\~#127~#128\#129`\~#124~#125~#127~#128\#130',
'\\1\2\6\7\8\375\455\456`class_metrics=roc_auc_macro\~include=all~scores\457`class_metrics=roc_auc_weighted\~include=all~scores\458`class_metrics=log_loss\~include=all~scores\459`class_metrics=top_k_accuracy\~include=all~scores\460`\~predicted~scores\376`predicted~scores~scores:list\~#45\377`predicted~scores~scores:list\\378`scores~scores:list\~#45~predicted\377`scores~scores:list\~predicted\378`\~actual\22`totals\\23`totals~totals=cube\\24`scores:list\~#126~#45\377`scores:list\~#126\378`cluster~confidence\~#126~actual\22`cluster~confidence~scores:list\~#126~#45\377`cluster~confidence~totals\~#126\23`cluster~confidence~totals~totals=cube\~#126\24`\~#126~#48~actual\22`scores:list\~#126~#45~#48\377`totals\~#126~#48\23`totals~totals=cube\~#126~#48\24`class_metrics=top_k_accuracy~scores~scores:list\~#129~#45\377`scores:list\~#129~#45\377`scores:list\~#129\378`\~#129~actual\22`totals\~#129\23`totals~totals=cube\~#129\24`by=grouped_by~totals\\27`by=n\\29`by=n_missing\\38`by=accuracy\\269`by=accuracy_low~confidence\\270`by=accuracy_high~confidence\\271`by=balanced_accuracy\\308`by=mcc\\309`by=kappa\\310`by=precision_macro\\461`by=precision_micro\\462`by=precision_weighted\\463`by=recall_macro\\464`by=recall_micro\\465`by=recall_weighted\\466`by=f1_macro\\467`by=f1_micro\\468`by=f1_weighted\\469`by=error_rate~class_metrics=error_rate\\272`by=error_rate_low~class_metrics=error_rate~confidence\\273`by=error_rate_high~class_metrics=error_rate~confidence\\274`by=kappa_linear~class_metrics=kappa_linear\~#119\470`by=kappa_quadratic~class_metrics=kappa_quadratic\~#119\471`by=balanced_accuracy_low~confidence\\319`by=balanced_accuracy_high~confidence\\320`by=mcc_low~confidence\\321`by=mcc_high~confidence\\322`by=kappa_low~confidence\\323`by=kappa_high~confidence\\324`by=precision_macro_low~confidence\\472`by=precision_macro_high~confidence\\473`by=precision_micro_low~confidence\\474`by=precision_micro_high~confidence\\475`by=precision_weighted_low~confidence\\476`by=precision_weighted_high~confidence\\477`by=recall_macro_low~confidence\\478`by=recall_macro_high~confidence\\479`by=recall_micro_low~confidence\\480`by=recall_micro_high~confidence\\481`by=recall_weighted_low~confidence\\482`by=recall_weighted_high~confidence\\483`by=f1_macro_low~confidence\\484`by=f1_macro_high~confidence\\485`by=f1_micro_low~confidence\\486`by=f1_micro_high~confidence\\487`by=f1_weighted_low~confidence\\488`by=f1_weighted_high~confidence\\489`by=kappa_linear_low~class_metrics=kappa_linear~confidence\~#119\490`by=kappa_linear_high~class_metrics=kappa_linear~confidence\~#119\491`by=kappa_quadratic_low~class_metrics=kappa_quadratic~confidence\~#119\492`by=kappa_quadratic_high~class_metrics=kappa_quadratic~confidence\~#119\493`by=roc_auc_macro~class_metrics=roc_auc_macro~scores\\494`by=roc_auc_macro_low~class_metrics=roc_auc_macro~confidence~scores\\495`by=roc_auc_macro_high~class_metrics=roc_auc_macro~confidence~scores\\496`by=roc_auc_weighted~class_metrics=roc_auc_weighted~scores\\497`by=roc_auc_weighted_low~class_metrics=roc_auc_weighted~confidence~scores\\498`by=roc_auc_weighted_high~class_metrics=roc_auc_weighted~confidence~scores\\499`by=log_loss~class_metrics=log_loss~scores\\500`by=log_loss_low~class_metrics=log_loss~confidence~scores\\501`by=log_loss_high~class_metrics=log_loss~confidence~scores\\502`by=top_k_accuracy~class_metrics=top_k_accuracy~scores\\503`by=top_k_accuracy_low~class_metrics=top_k_accuracy~confidence~scores\\504`by=top_k_accuracy_high~class_metrics=top_k_accuracy~confidence~scores\\505`\\39\387`predicted~reader=csv_file~scores~scores:list\~#85\41`predicted~reader=csv_glob~scores~scores:list\~#85\388`predicted~reader=parquet_file~scores~scores:list\~#85\43`predicted~reader=parquet_glob~scores~scores:list\~#85\389`predicted~reader=table~scores~scores:list\~#85\45`predicted~scores~scores:list\~#85\390`predicted~reader=csv_file~scores\~#85~scores:list\41`predicted~reader=csv_glob~scores\~#85~scores:list\388`predicted~reader=parquet_file~scores\~#85~scores:list\43`predicted~reader=parquet_glob~scores\~#85~scores:list\389`predicted~reader=table~scores\~#85~scores:list\45`scores\~#85\391`reader=csv_file~scores~scores:list\~#85~predicted\41`reader=csv_glob~scores~scores:list\~#85~predicted\388`reader=parquet_file~scores~scores:list\~#85~predicted\43`reader=parquet_glob~scores~scores:list\~#85~predicted\389`reader=table~scores~scores:list\~#85~predicted\45`scores~scores:list\~#85~predicted\390`reader=csv_file~scores\~#85~predicted~scores:list\41`reader=csv_glob~scores\~#85~predicted~scores:list\388`reader=parquet_file~scores\~#85~predicted~scores:list\43`reader=parquet_glob~scores\~#85~predicted~scores:list\389`reader=table~scores\~#85~predicted~scores:list\45`scores\~#85\392`reader=csv_file\~#85~scores\41`reader=csv_glob\~#85~scores\388`reader=parquet_file\~#85~scores\43`reader=parquet_glob\~#85~scores\389`reader=table\~#85~scores\45`\\393`#85~predicted~reader=csv_file~scores~scores:list\\41`#85~predicted~reader=csv_glob~scores~scores:list\\388`#85~predicted~reader=parquet_file~scores~scores:list\\43`#85~predicted~reader=parquet_glob~scores~scores:list\\389`#85~predicted~reader=table~scores~scores:list\\45`#85~predicted~scores~scores:list\\390`#85~predicted~reader=csv_file~scores\~scores:list\41`#85~predicted~reader=csv_glob~scores\~scores:list\388`#85~predicted~reader=parquet_file~scores\~scores:list\43`#85~predicted~reader=parquet_glob~scores\~scores:list\389`#85~predicted~reader=table~scores\~scores:list\45`#85~scores\\391`#85~reader=csv_file~scores~scores:list\~predicted\41`#85~reader=csv_glob~scores~scores:list\~predicted\388`#85~reader=parquet_file~scores~scores:list\~predicted\43`#85~reader=parquet_glob~scores~scores:list\~predicted\389`#85~reader=table~scores~scores:list\~predicted\45`#85~scores~scores:list\~predicted\390`#85~reader=csv_file~scores\~predicted~scores:list\41`#85~reader=csv_glob~scores\~predicted~scores:list\388`#85~reader=parquet_file~scores\~predicted~scores:list\43`#85~reader=parquet_glob~scores\~predicted~scores:list\389`#85~reader=table~scores\~predicted~scores:list\45`#85~scores\\392`#85~reader=csv_file\~scores\41`#85~reader=csv_glob\~scores\388`#85~reader=parquet_file\~scores\43`#85~reader=parquet_glob\~scores\389`#85~reader=table\~scores\45`\\394`\~#21\58\76\77`\\58\395`\~#49\58\172`\\58\396\397\175\83\176`classes\~#123~classes=all\58\85`\~#123\58\506`\\58\507\508\509`totals\\58\59\510`\\58\511`\~#122\58\512`\\58\513`confidence\\58\514\515`\~confidence\58\516`\\58\517`confidence\\58\121\518\519`\~#126\58\411`cluster~confidence\~#126\412`cluster~confidence~reader=csv_file~scores:list\~#126~#85\41`cluster~confidence~reader=csv_glob~scores:list\~#126~#85\388`cluster~confidence~reader=parquet_file~scores:list\~#126~#85\43`cluster~confidence~reader=parquet_glob~scores:list\~#126~#85\389`cluster~confidence~reader=table~scores:list\~#126~#85\45`cluster~confidence~scores:list\~#126~#85\390`cluster~confidence~reader=csv_file\~#126~#85~scores:list\41`cluster~confidence~reader=csv_glob\~#126~#85~scores:list\388`cluster~confidence~reader=parquet_file\~#126~#85~scores:list\43`cluster~confidence~reader=parquet_glob\~#126~#85~scores:list\389`cluster~confidence~reader=table\~#126~#85~scores:list\45`cluster~confidence\~#126\413`#85~cluster~confidence~reader=csv_file~scores:list\~#126\41`#85~cluster~confidence~reader=csv_glob~scores:list\~#126\388`#85~cluster~confidence~reader=parquet_file~scores:list\~#126\43`#85~cluster~confidence~reader=parquet_glob~scores:list\~#126\389`#85~cluster~confidence~reader=table~scores:list\~#126\45`#85~cluster~confidence~scores:list\~#126\390`#85~cluster~confidence~reader=csv_file\~#126~scores:list\41`#85~cluster~confidence~reader=csv_glob\~#126~scores:list\388`#85~cluster~confidence~reader=parquet_file\~#126~scores:list\43`#85~cluster~confidence~reader=parquet_glob\~#126~scores:list\389`#85~cluster~confidence~reader=table\~#126~scores:list\45`cluster~confidence\~#126\414\415\143\416\417\418\419\420\421\422\423\424`cluster~confidence~totals\~#126\58\425\426`cluster~confidence\~#126\58\427\428\429\430\520\521\522\523\524\525`\~#126\526`\~#126~#48\438`reader=csv_file~scores:list\~#126~#48~#85\41`reader=csv_glob~scores:list\~#126~#48~#85\388`reader=parquet_file~scores:list\~#126~#48~#85\43`reader=parquet_glob~scores:list\~#126~#48~#85\389`reader=table~scores:list\~#126~#48~#85\45`scores:list\~#126~#48~#85\390`reader=csv_file\~#126~#48~#85~scores:list\41`reader=csv_glob\~#126~#48~#85~scores:list\388`reader=parquet_file\~#126~#48~#85~scores:list\43`reader=parquet_glob\~#126~#48~#85~scores:list\389`reader=table\~#126~#48~#85~scores:list\45`\~#126~#48\413`#85~reader=csv_file~scores:list\~#126~#48\41`#85~reader=csv_glob~scores:list\~#126~#48\388`#85~reader=parquet_file~scores:list\~#126~#48\43`#85~reader=parquet_glob~scores:list\~#126~#48\389`#85~reader=table~scores:list\~#126~#48\45`#85~scores:list\~#126~#48\390`#85~reader=csv_file\~#126~#48~scores:list\41`#85~reader=csv_glob\~#126~#48~scores:list\388`#85~reader=parquet_file\~#126~#48~scores:list\43`#85~reader=parquet_glob\~#126~#48~scores:list\389`#85~reader=table\~#126~#48~scores:list\45`\~#126~#48\439\415\143\440\417\418\419\420\421\422\441\442`totals\~#126~#48\58\425\443`\~#126~#48\58\427\428\444`\~#126~#21~#48\58\445`#21\~#126~#48\58\446\165\447`\~#126~#48\58\527\528`confidence\~#126\58\121\529\530`\~#126\58\531\532`\~#129\58\533\534`reader=csv_file~scores:list\~#129~#85\41`reader=csv_glob~scores:list\~#129~#85\388`reader=parquet_file~scores:list\~#129~#85\43`reader=parquet_glob~scores:list\~#129~#85\389`reader=table~scores:list\~#129~#85\45`scores:list\~#129~#85\390`reader=csv_file\~#129~#85~scores:list\41`reader=csv_glob\~#129~#85~scores:list\388`reader=parquet_file\~#129~#85~scores:list\43`reader=parquet_glob\~#129~#85~scores:list\389`reader=table\~#129~#85~scores:list\45`\~#129\535`#85~reader=csv_file~scores:list\~#129\41`#85~reader=csv_glob~scores:list\~#129\388`#85~reader=parquet_file~scores:list\~#129\43`#85~reader=parquet_glob~scores:list\~#129\389`#85~reader=table~scores:list\~#129\45`#85~scores:list\~#129\390`#85~reader=csv_file\~#129~scores:list\41`#85~reader=csv_glob\~#129~scores:list\388`#85~reader=parquet_file\~#129~scores:list\43`#85~reader=parquet_glob\~#129~scores:list\389`#85~reader=table\~#129~scores:list\45`\~#129\439\536\537\538\417\418\419\420\421\422\539\540`totals\~#129\58\59\541`cluster~confidence\~#129\58\542\543`\~#129\58\544`confidence\~#129\58\121\545`\~#129\546`\~#130\58\547`\\548'));
comment on macro table cm_multiclass_metrics is 'Accuracy, MCC, kappa, and macro, micro and weighted averages over the classes, for each segment.';

create or replace macro cm_check(source, "actual", "predicted" := null, "at_least" := null, "at_most" := null, "min_cases" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "beta" := 1, "confidence" := null, "gate" := False, "max_missing" := 0.1, "prove" := False, "cluster" := null, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'at_least', 'v': map_keys(cast("at_least" as map(text, text)))},
{'k': 'at_least:', 'v': list_transform(map_values(cast("at_least" as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'at_most', 'v': map_keys(cast("at_most" as map(text, text)))},
{'k': 'at_most:', 'v': list_transform(map_values(cast("at_most" as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'gate', 'v': [case cast("gate" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'prove', 'v': [case cast("prove" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]})]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`\~positive~threshold\#44`classes\~classes=all\#45`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`\~predicted~score\#92`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97`\~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#137`#137\~classes\#138`at_least=accuracy\~#138\#139`at_least=error_rate\~#138\#140`at_least=balanced_accuracy\~#138\#141`at_least=mcc\~#138\#142`at_least=kappa\~#138\#143`at_most=accuracy\~#138\#144`at_most=error_rate\~#138\#145`at_most=balanced_accuracy\~#138\#146`at_most=mcc\~#138\#147`at_most=kappa\~#138\#148`\~#139~#140~#141~#142~#143~#144~#145~#146~#147~#148~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#149`\~at_least=average_precision~at_least=brier~at_least=gini~at_least=ks~at_least=log_loss~at_least=roc_auc~at_most=average_precision~at_most=brier~at_most=gini~at_most=ks~at_most=log_loss~at_most=roc_auc\#150`#138~at_least=accuracy\\#151`#138~at_least=error_rate\\#152`#138~at_least=precision\\#153`#138~at_least=recall\\#154`#138~at_least=f1\\#155`#138~at_least=specificity\\#156`#138~at_least=npv\\#157`#138~at_least=fpr\\#158`#138~at_least=fnr\\#159`#138~at_least=fdr\\#160`#138~at_least=false_omission_rate\\#161`#138~at_least=prevalence\\#162`#138~at_least=selection_rate\\#163`#138~at_least=balanced_accuracy\\#164`#138~at_least=mcc\\#165`#138~at_least=kappa\\#166`#138~at_least=jaccard\\#167`#138~at_least=youden_j\\#168`#138~at_least=lift\\#169`#138~at_least=lr_positive\\#170`#138~at_least=lr_negative\\#171`#138~at_least=fbeta\\#172`#138~at_most=accuracy\\#173`#138~at_most=error_rate\\#174`#138~at_most=precision\\#175`#138~at_most=recall\\#176`#138~at_most=f1\\#177`#138~at_most=specificity\\#178`#138~at_most=npv\\#179`#138~at_most=fpr\\#180`#138~at_most=fnr\\#181`#138~at_most=fdr\\#182`#138~at_most=false_omission_rate\\#183`#138~at_most=prevalence\\#184`#138~at_most=selection_rate\\#185`#138~at_most=balanced_accuracy\\#186`#138~at_most=mcc\\#187`#138~at_most=kappa\\#188`#138~at_most=jaccard\\#189`#138~at_most=youden_j\\#190`#138~at_most=lift\\#191`#138~at_most=lr_positive\\#192`#138~at_most=lr_negative\\#193`#138~at_most=fbeta\\#194`\~#151~#152~#153~#154~#155~#156~#157~#158~#159~#160~#161~#162~#163~#164~#165~#166~#167~#168~#169~#170~#171~#172~#173~#174~#175~#176~#177~#178~#179~#180~#181~#182~#183~#184~#185~#186~#187~#188~#189~#190~#191~#192~#193~#194\#195`#138~at_least=accuracy\~#195\#196`#138~at_least=error_rate\~#195\#197`#138~at_least=precision\~#195\#198`#138~at_least=recall\~#195\#199`#138~at_least=f1\~#195\#200`#138~at_least=specificity\~#195\#201`#138~at_least=npv\~#195\#202`#138~at_least=fpr\~#195\#203`#138~at_least=fnr\~#195\#204`#138~at_least=fdr\~#195\#205`#138~at_least=false_omission_rate\~#195\#206`#138~at_least=prevalence\~#195\#207`#138~at_least=selection_rate\~#195\#208`#138~at_least=balanced_accuracy\~#195\#209`#138~at_least=mcc\~#195\#210`#138~at_least=kappa\~#195\#211`#138~at_least=jaccard\~#195\#212`#138~at_least=youden_j\~#195\#213`#138~at_least=lift\~#195\#214`#138~at_least=lr_positive\~#195\#215`#138~at_least=lr_negative\~#195\#216`#138~at_least=fbeta\~#195\#217`#138~at_most=accuracy\~#195\#218`#138~at_most=error_rate\~#195\#219`#138~at_most=precision\~#195\#220`#138~at_most=recall\~#195\#221`#138~at_most=f1\~#195\#222`#138~at_most=specificity\~#195\#223`#138~at_most=npv\~#195\#224`#138~at_most=fpr\~#195\#225`#138~at_most=fnr\~#195\#226`#138~at_most=fdr\~#195\#227`#138~at_most=false_omission_rate\~#195\#228`#138~at_most=prevalence\~#195\#229`#138~at_most=selection_rate\~#195\#230`#138~at_most=balanced_accuracy\~#195\#231`#138~at_most=mcc\~#195\#232`#138~at_most=kappa\~#195\#233`#138~at_most=jaccard\~#195\#234`#138~at_most=youden_j\~#195\#235`#138~at_most=lift\~#195\#236`#138~at_most=lr_positive\~#195\#237`#138~at_most=lr_negative\~#195\#238`#138~at_most=fbeta\~#195\#239`#195~at_least=accuracy\~#138\#240`#195~at_least=error_rate\~#138\#241`#195~at_least=balanced_accuracy\~#138\#242`#195~at_least=mcc\~#138\#243`#195~at_least=kappa\~#138\#244`#195~at_least=precision_macro\\#245`#195~at_least=precision_micro\\#246`#195~at_least=precision_weighted\\#247`#195~at_least=recall_macro\\#248`#195~at_least=recall_micro\\#249`#195~at_least=recall_weighted\\#250`#195~at_least=f1_macro\\#251`#195~at_least=f1_micro\\#252`#195~at_least=f1_weighted\\#253`#195~at_least=kappa_linear\\#254`#195~at_least=kappa_quadratic\\#255`#195~at_most=accuracy\~#138\#256`#195~at_most=error_rate\~#138\#257`#195~at_most=balanced_accuracy\~#138\#258`#195~at_most=mcc\~#138\#259`#195~at_most=kappa\~#138\#260`#195~at_most=precision_macro\\#261`#195~at_most=precision_micro\\#262`#195~at_most=precision_weighted\\#263`#195~at_most=recall_macro\\#264`#195~at_most=recall_micro\\#265`#195~at_most=recall_weighted\\#266`#195~at_most=f1_macro\\#267`#195~at_most=f1_micro\\#268`#195~at_most=f1_weighted\\#269`#195~at_most=kappa_linear\\#270`#195~at_most=kappa_quadratic\\#271`\~#196~#197~#198~#199~#200~#201~#202~#203~#204~#205~#206~#207~#208~#209~#210~#211~#212~#213~#214~#215~#216~#217~#218~#219~#220~#221~#222~#223~#224~#225~#226~#227~#228~#229~#230~#231~#232~#233~#234~#235~#236~#237~#238~#239~#240~#241~#242~#243~#244~#245~#246~#247~#248~#249~#250~#251~#252~#253~#254~#255~#256~#257~#258~#259~#260~#261~#262~#263~#264~#265~#266~#267~#268~#269~#270~#271\#272`#138~at_least=accuracy\~#150~#195~#272\#273`#138~at_least=error_rate\~#150~#195~#272\#274`#138~at_least=precision\~#150~#195~#272\#275`#138~at_least=recall\~#150~#195~#272\#276`#138~at_least=f1\~#150~#195~#272\#277`#138~at_least=specificity\~#150~#195~#272\#278`#138~at_least=npv\~#150~#195~#272\#279`#138~at_least=fpr\~#150~#195~#272\#280`#138~at_least=fnr\~#150~#195~#272\#281`#138~at_least=fdr\~#150~#195~#272\#282`#138~at_least=false_omission_rate\~#150~#195~#272\#283`#138~at_least=prevalence\~#150~#195~#272\#284`#138~at_least=selection_rate\~#150~#195~#272\#285`#138~at_least=balanced_accuracy\~#150~#195~#272\#286`#138~at_least=mcc\~#150~#195~#272\#287`#138~at_least=kappa\~#150~#195~#272\#288`#138~at_least=jaccard\~#150~#195~#272\#289`#138~at_least=youden_j\~#150~#195~#272\#290`#138~at_least=lift\~#150~#195~#272\#291`#138~at_least=lr_positive\~#150~#195~#272\#292`#138~at_least=lr_negative\~#150~#195~#272\#293`#138~at_least=fbeta\~#150~#195~#272\#294`#138~at_most=accuracy\~#150~#195~#272\#295`#138~at_most=error_rate\~#150~#195~#272\#296`#138~at_most=precision\~#150~#195~#272\#297`#138~at_most=recall\~#150~#195~#272\#298`#138~at_most=f1\~#150~#195~#272\#299`#138~at_most=specificity\~#150~#195~#272\#300`#138~at_most=npv\~#150~#195~#272\#301`#138~at_most=fpr\~#150~#195~#272\#302`#138~at_most=fnr\~#150~#195~#272\#303`#138~at_most=fdr\~#150~#195~#272\#304`#138~at_most=false_omission_rate\~#150~#195~#272\#305`#138~at_most=prevalence\~#150~#195~#272\#306`#138~at_most=selection_rate\~#150~#195~#272\#307`#138~at_most=balanced_accuracy\~#150~#195~#272\#308`#138~at_most=mcc\~#150~#195~#272\#309`#138~at_most=kappa\~#150~#195~#272\#310`#138~at_most=jaccard\~#150~#195~#272\#311`#138~at_most=youden_j\~#150~#195~#272\#312`#138~at_most=lift\~#150~#195~#272\#313`#138~at_most=lr_positive\~#150~#195~#272\#314`#138~at_most=lr_negative\~#150~#195~#272\#315`#138~at_most=fbeta\~#150~#195~#272\#316`#195~at_least=accuracy\~#138~#150~#272\#317`#195~at_least=error_rate\~#138~#150~#272\#318`#195~at_least=balanced_accuracy\~#138~#150~#272\#319`#195~at_least=mcc\~#138~#150~#272\#320`#195~at_least=kappa\~#138~#150~#272\#321`#195~at_least=precision_macro\~#150~#272\#322`#195~at_least=precision_micro\~#150~#272\#323`#195~at_least=precision_weighted\~#150~#272\#324`#195~at_least=recall_macro\~#150~#272\#325`#195~at_least=recall_micro\~#150~#272\#326`#195~at_least=recall_weighted\~#150~#272\#327`#195~at_least=f1_macro\~#150~#272\#328`#195~at_least=f1_micro\~#150~#272\#329`#195~at_least=f1_weighted\~#150~#272\#330`#195~at_least=kappa_linear\~#150~#272\#331`#195~at_least=kappa_quadratic\~#150~#272\#332`#195~at_most=accuracy\~#138~#150~#272\#333`#195~at_most=error_rate\~#138~#150~#272\#334`#195~at_most=balanced_accuracy\~#138~#150~#272\#335`#195~at_most=mcc\~#138~#150~#272\#336`#195~at_most=kappa\~#138~#150~#272\#337`#195~at_most=precision_macro\~#150~#272\#338`#195~at_most=precision_micro\~#150~#272\#339`#195~at_most=precision_weighted\~#150~#272\#340`#195~at_most=recall_macro\~#150~#272\#341`#195~at_most=recall_micro\~#150~#272\#342`#195~at_most=recall_weighted\~#150~#272\#343`#195~at_most=f1_macro\~#150~#272\#344`#195~at_most=f1_micro\~#150~#272\#345`#195~at_most=f1_weighted\~#150~#272\#346`#195~at_most=kappa_linear\~#150~#272\#347`#195~at_most=kappa_quadratic\~#150~#272\#348`#272~at_least=precision\~#138~#150\#349`#272~at_least=recall\~#138~#150\#350`#272~at_least=f1\~#138~#150\#351`#272~at_least=specificity\~#138~#150\#352`#272~at_least=npv\~#138~#150\#353`#272~at_least=fpr\~#138~#150\#354`#272~at_least=fnr\~#138~#150\#355`#272~at_least=fdr\~#138~#150\#356`#272~at_least=false_omission_rate\~#138~#150\#357`#272~at_least=prevalence\~#138~#150\#358`#272~at_least=selection_rate\~#138~#150\#359`#272~at_least=jaccard\~#138~#150\#360`#272~at_least=youden_j\~#138~#150\#361`#272~at_least=lift\~#138~#150\#362`#272~at_least=lr_positive\~#138~#150\#363`#272~at_least=lr_negative\~#138~#150\#364`#272~at_least=fbeta\~#138~#150\#365`#272~at_most=precision\~#138~#150\#366`#272~at_most=recall\~#138~#150\#367`#272~at_most=f1\~#138~#150\#368`#272~at_most=specificity\~#138~#150\#369`#272~at_most=npv\~#138~#150\#370`#272~at_most=fpr\~#138~#150\#371`#272~at_most=fnr\~#138~#150\#372`#272~at_most=fdr\~#138~#150\#373`#272~at_most=false_omission_rate\~#138~#150\#374`#272~at_most=prevalence\~#138~#150\#375`#272~at_most=selection_rate\~#138~#150\#376`#272~at_most=jaccard\~#138~#150\#377`#272~at_most=youden_j\~#138~#150\#378`#272~at_most=lift\~#138~#150\#379`#272~at_most=lr_positive\~#138~#150\#380`#272~at_most=lr_negative\~#138~#150\#381`#272~at_most=fbeta\~#138~#150\#382`#150~at_least=roc_auc\\#383`#150~at_least=average_precision\\#384`#150~at_least=log_loss\\#385`#150~at_least=brier\\#386`#150~at_least=ks\\#387`#150~at_least=gini\\#388`#150~at_most=roc_auc\\#389`#150~at_most=average_precision\\#390`#150~at_most=log_loss\\#391`#150~at_most=brier\\#392`#150~at_most=ks\\#393`#150~at_most=gini\\#394`\~#273~#274~#275~#276~#277~#278~#279~#280~#281~#282~#283~#284~#285~#286~#287~#288~#289~#290~#291~#292~#293~#294~#295~#296~#297~#298~#299~#300~#301~#302~#303~#304~#305~#306~#307~#308~#309~#310~#311~#312~#313~#314~#315~#316~#317~#318~#319~#320~#321~#322~#323~#324~#325~#326~#327~#328~#329~#330~#331~#332~#333~#334~#335~#336~#337~#338~#339~#340~#341~#342~#343~#344~#345~#346~#347~#348~#349~#350~#351~#352~#353~#354~#355~#356~#357~#358~#359~#360~#361~#362~#363~#364~#365~#366~#367~#368~#369~#370~#371~#372~#373~#374~#375~#376~#377~#378~#379~#380~#381~#382~#383~#384~#385~#386~#387~#388~#389~#390~#391~#392~#393~#394\#395`at_least=precision\~#138\#396`at_least=recall\~#138\#397`at_least=f1\~#138\#398`at_least=specificity\~#138\#399`at_least=npv\~#138\#400`at_least=fpr\~#138\#401`at_least=fnr\~#138\#402`at_least=fdr\~#138\#403`at_least=false_omission_rate\~#138\#404`at_least=prevalence\~#138\#405`at_least=selection_rate\~#138\#406`at_least=jaccard\~#138\#407`at_least=youden_j\~#138\#408`at_least=lift\~#138\#409`at_least=lr_positive\~#138\#410`at_least=lr_negative\~#138\#411`at_least=fbeta\~#138\#412`at_most=precision\~#138\#413`at_most=recall\~#138\#414`at_most=f1\~#138\#415`at_most=specificity\~#138\#416`at_most=npv\~#138\#417`at_most=fpr\~#138\#418`at_most=fnr\~#138\#419`at_most=fdr\~#138\#420`at_most=false_omission_rate\~#138\#421`at_most=prevalence\~#138\#422`at_most=selection_rate\~#138\#423`at_most=jaccard\~#138\#424`at_most=youden_j\~#138\#425`at_most=lift\~#138\#426`at_most=lr_positive\~#138\#427`at_most=lr_negative\~#138\#428`at_most=fbeta\~#138\#429`\~#396~#397~#398~#399~#400~#401~#402~#403~#404~#405~#406~#407~#408~#409~#410~#411~#412~#413~#414~#415~#416~#417~#418~#419~#420~#421~#422~#423~#424~#425~#426~#427~#428~#429\#430`prove~prove=yes\\#432`at_least=precision\~#138~#149\#434`at_least=recall\~#138~#149\#435`at_least=f1\~#138~#149\#436`at_least=specificity\~#138~#149\#437`at_least=npv\~#138~#149\#438`at_least=fpr\~#138~#149\#439`at_least=fnr\~#138~#149\#440`at_least=fdr\~#138~#149\#441`at_least=false_omission_rate\~#138~#149\#442`at_least=prevalence\~#138~#149\#443`at_least=selection_rate\~#138~#149\#444`at_least=jaccard\~#138~#149\#445`at_least=youden_j\~#138~#149\#446`at_least=lift\~#138~#149\#447`at_least=lr_positive\~#138~#149\#448`at_least=lr_negative\~#138~#149\#449`at_least=fbeta\~#138~#149\#450`at_most=precision\~#138~#149\#451`at_most=recall\~#138~#149\#452`at_most=f1\~#138~#149\#453`at_most=specificity\~#138~#149\#454`at_most=npv\~#138~#149\#455`at_most=fpr\~#138~#149\#456`at_most=fnr\~#138~#149\#457`at_most=fdr\~#138~#149\#458`at_most=false_omission_rate\~#138~#149\#459`at_most=prevalence\~#138~#149\#460`at_most=selection_rate\~#138~#149\#461`at_most=jaccard\~#138~#149\#462`at_most=youden_j\~#138~#149\#463`at_most=lift\~#138~#149\#464`at_most=lr_positive\~#138~#149\#465`at_most=lr_negative\~#138~#149\#466`at_most=fbeta\~#138~#149\#467`#149~at_least=accuracy\~#138\#468`#149~at_least=error_rate\~#138\#469`#149~at_least=balanced_accuracy\~#138\#470`#149~at_least=mcc\~#138\#471`#149~at_least=kappa\~#138\#472`#149~at_least=precision_macro\\#473`#149~at_least=precision_micro\\#474`#149~at_least=precision_weighted\\#475`#149~at_least=recall_macro\\#476`#149~at_least=recall_micro\\#477`#149~at_least=recall_weighted\\#478`#149~at_least=f1_macro\\#479`#149~at_least=f1_micro\\#480`#149~at_least=f1_weighted\\#481`#149~at_least=kappa_linear\\#482`#149~at_least=kappa_quadratic\\#483`#149~at_most=accuracy\~#138\#484`#149~at_most=error_rate\~#138\#485`#149~at_most=balanced_accuracy\~#138\#486`#149~at_most=mcc\~#138\#487`#149~at_most=kappa\~#138\#488`#149~at_most=precision_macro\\#489`#149~at_most=precision_micro\\#490`#149~at_most=precision_weighted\\#491`#149~at_most=recall_macro\\#492`#149~at_most=recall_micro\\#493`#149~at_most=recall_weighted\\#494`#149~at_most=f1_macro\\#495`#149~at_most=f1_micro\\#496`#149~at_most=f1_weighted\\#497`#149~at_most=kappa_linear\\#498`#149~at_most=kappa_quadratic\\#499`\~#434~#435~#436~#437~#438~#439~#440~#441~#442~#443~#444~#445~#446~#447~#448~#449~#450~#451~#452~#453~#454~#455~#456~#457~#458~#459~#460~#461~#462~#463~#464~#465~#466~#467~#468~#469~#470~#471~#472~#473~#474~#475~#476~#477~#478~#479~#480~#481~#482~#483~#484~#485~#486~#487~#488~#489~#490~#491~#492~#493~#494~#495~#496~#497~#498~#499\#500`\~at_least=kappa_linear~at_least=kappa_quadratic~at_most=kappa_linear~at_most=kappa_quadratic\#501`#501\~#45\#502`#138~at_least=accuracy\~#150~#195~#272~#395\#503`#138~at_least=error_rate\~#150~#195~#272~#395\#504`#138~at_least=precision\~#150~#195~#272~#395\#505`#138~at_least=recall\~#150~#195~#272~#395\#506`#138~at_least=f1\~#150~#195~#272~#395\#507`#138~at_least=specificity\~#150~#195~#272~#395\#508`#138~at_least=npv\~#150~#195~#272~#395\#509`#138~at_least=fpr\~#150~#195~#272~#395\#510`#138~at_least=fnr\~#150~#195~#272~#395\#511`#138~at_least=fdr\~#150~#195~#272~#395\#512`#138~at_least=false_omission_rate\~#150~#195~#272~#395\#513`#138~at_least=prevalence\~#150~#195~#272~#395\#514`#138~at_least=selection_rate\~#150~#195~#272~#395\#515`#138~at_least=balanced_accuracy\~#150~#195~#272~#395\#516`#138~at_least=mcc\~#150~#195~#272~#395\#517`#138~at_least=kappa\~#150~#195~#272~#395\#518`#138~at_least=jaccard\~#150~#195~#272~#395\#519`#138~at_least=youden_j\~#150~#195~#272~#395\#520`#138~at_least=lift\~#150~#195~#272~#395\#521`#138~at_least=lr_positive\~#150~#195~#272~#395\#522`#138~at_least=lr_negative\~#150~#195~#272~#395\#523`#138~at_least=fbeta\~#150~#195~#272~#395\#524`#138~at_most=accuracy\~#150~#195~#272~#395\#525`#138~at_most=error_rate\~#150~#195~#272~#395\#526`#138~at_most=precision\~#150~#195~#272~#395\#527`#138~at_most=recall\~#150~#195~#272~#395\#528`#138~at_most=f1\~#150~#195~#272~#395\#529`#138~at_most=specificity\~#150~#195~#272~#395\#530`#138~at_most=npv\~#150~#195~#272~#395\#531`#138~at_most=fpr\~#150~#195~#272~#395\#532`#138~at_most=fnr\~#150~#195~#272~#395\#533`#138~at_most=fdr\~#150~#195~#272~#395\#534`#138~at_most=false_omission_rate\~#150~#195~#272~#395\#535`#138~at_most=prevalence\~#150~#195~#272~#395\#536`#138~at_most=selection_rate\~#150~#195~#272~#395\#537`#138~at_most=balanced_accuracy\~#150~#195~#272~#395\#538`#138~at_most=mcc\~#150~#195~#272~#395\#539`#138~at_most=kappa\~#150~#195~#272~#395\#540`#138~at_most=jaccard\~#150~#195~#272~#395\#541`#138~at_most=youden_j\~#150~#195~#272~#395\#542`#138~at_most=lift\~#150~#195~#272~#395\#543`#138~at_most=lr_positive\~#150~#195~#272~#395\#544`#138~at_most=lr_negative\~#150~#195~#272~#395\#545`#138~at_most=fbeta\~#150~#195~#272~#395\#546`#195~at_least=accuracy\~#138~#150~#272~#395\#547`#195~at_least=error_rate\~#138~#150~#272~#395\#548`#195~at_least=balanced_accuracy\~#138~#150~#272~#395\#549`#195~at_least=mcc\~#138~#150~#272~#395\#550`#195~at_least=kappa\~#138~#150~#272~#395\#551`#195~at_least=precision_macro\~#150~#272~#395\#552`#195~at_least=precision_micro\~#150~#272~#395\#553`#195~at_least=precision_weighted\~#150~#272~#395\#554`#195~at_least=recall_macro\~#150~#272~#395\#555`#195~at_least=recall_micro\~#150~#272~#395\#556`#195~at_least=recall_weighted\~#150~#272~#395\#557`#195~at_least=f1_macro\~#150~#272~#395\#558`#195~at_least=f1_micro\~#150~#272~#395\#559`#195~at_least=f1_weighted\~#150~#272~#395\#560`#195~at_least=kappa_linear\~#150~#272~#395\#561`#195~at_least=kappa_quadratic\~#150~#272~#395\#562`#195~at_most=accuracy\~#138~#150~#272~#395\#563`#195~at_most=error_rate\~#138~#150~#272~#395\#564`#195~at_most=balanced_accuracy\~#138~#150~#272~#395\#565`#195~at_most=mcc\~#138~#150~#272~#395\#566`#195~at_most=kappa\~#138~#150~#272~#395\#567`#195~at_most=precision_macro\~#150~#272~#395\#568`#195~at_most=precision_micro\~#150~#272~#395\#569`#195~at_most=precision_weighted\~#150~#272~#395\#570`#195~at_most=recall_macro\~#150~#272~#395\#571`#195~at_most=recall_micro\~#150~#272~#395\#572`#195~at_most=recall_weighted\~#150~#272~#395\#573`#195~at_most=f1_macro\~#150~#272~#395\#574`#195~at_most=f1_micro\~#150~#272~#395\#575`#195~at_most=f1_weighted\~#150~#272~#395\#576`#195~at_most=kappa_linear\~#150~#272~#395\#577`#195~at_most=kappa_quadratic\~#150~#272~#395\#578`#272~at_least=precision\~#138~#150~#395\#579`#272~at_least=recall\~#138~#150~#395\#580`#272~at_least=f1\~#138~#150~#395\#581`#272~at_least=specificity\~#138~#150~#395\#582`#272~at_least=npv\~#138~#150~#395\#583`#272~at_least=fpr\~#138~#150~#395\#584`#272~at_least=fnr\~#138~#150~#395\#585`#272~at_least=fdr\~#138~#150~#395\#586`#272~at_least=false_omission_rate\~#138~#150~#395\#587`#272~at_least=prevalence\~#138~#150~#395\#588`#272~at_least=selection_rate\~#138~#150~#395\#589`#272~at_least=jaccard\~#138~#150~#395\#590`#272~at_least=youden_j\~#138~#150~#395\#591`#272~at_least=lift\~#138~#150~#395\#592`#272~at_least=lr_positive\~#138~#150~#395\#593`#272~at_least=lr_negative\~#138~#150~#395\#594`#272~at_least=fbeta\~#138~#150~#395\#595`#272~at_most=precision\~#138~#150~#395\#596`#272~at_most=recall\~#138~#150~#395\#597`#272~at_most=f1\~#138~#150~#395\#598`#272~at_most=specificity\~#138~#150~#395\#599`#272~at_most=npv\~#138~#150~#395\#600`#272~at_most=fpr\~#138~#150~#395\#601`#272~at_most=fnr\~#138~#150~#395\#602`#272~at_most=fdr\~#138~#150~#395\#603`#272~at_most=false_omission_rate\~#138~#150~#395\#604`#272~at_most=prevalence\~#138~#150~#395\#605`#272~at_most=selection_rate\~#138~#150~#395\#606`#272~at_most=jaccard\~#138~#150~#395\#607`#272~at_most=youden_j\~#138~#150~#395\#608`#272~at_most=lift\~#138~#150~#395\#609`#272~at_most=lr_positive\~#138~#150~#395\#610`#272~at_most=lr_negative\~#138~#150~#395\#611`#272~at_most=fbeta\~#138~#150~#395\#612`#150~at_least=roc_auc\~#395\#613`#150~at_least=average_precision\~#395\#614`#150~at_least=log_loss\~#395\#615`#150~at_least=brier\~#395\#616`#150~at_least=ks\~#395\#617`#150~at_least=gini\~#395\#618`#150~at_most=roc_auc\~#395\#619`#150~at_most=average_precision\~#395\#620`#150~at_most=log_loss\~#395\#621`#150~at_most=brier\~#395\#622`#150~at_most=ks\~#395\#623`#150~at_most=gini\~#395\#624`#395~at_least=precision\~#138~#149\#625`#395~at_least=recall\~#138~#149\#626`#395~at_least=f1\~#138~#149\#627`#395~at_least=specificity\~#138~#149\#628`#395~at_least=npv\~#138~#149\#629`#395~at_least=fpr\~#138~#149\#630`#395~at_least=fnr\~#138~#149\#631`#395~at_least=fdr\~#138~#149\#632`#395~at_least=false_omission_rate\~#138~#149\#633`#395~at_least=prevalence\~#138~#149\#634`#395~at_least=selection_rate\~#138~#149\#635`#395~at_least=jaccard\~#138~#149\#636`#395~at_least=youden_j\~#138~#149\#637`#395~at_least=lift\~#138~#149\#638`#395~at_least=lr_positive\~#138~#149\#639`#395~at_least=lr_negative\~#138~#149\#640`#395~at_least=fbeta\~#138~#149\#641`#395~at_most=precision\~#138~#149\#642`#395~at_most=recall\~#138~#149\#643`#395~at_most=f1\~#138~#149\#644`#395~at_most=specificity\~#138~#149\#645`#395~at_most=npv\~#138~#149\#646`#395~at_most=fpr\~#138~#149\#647`#395~at_most=fnr\~#138~#149\#648`#395~at_most=fdr\~#138~#149\#649`#395~at_most=false_omission_rate\~#138~#149\#650`#395~at_most=prevalence\~#138~#149\#651`#395~at_most=selection_rate\~#138~#149\#652`#395~at_most=jaccard\~#138~#149\#653`#395~at_most=youden_j\~#138~#149\#654`#395~at_most=lift\~#138~#149\#655`#395~at_most=lr_positive\~#138~#149\#656`#395~at_most=lr_negative\~#138~#149\#657`#395~at_most=fbeta\~#138~#149\#658`#149~#395~at_least=accuracy\~#138\#659`#149~#395~at_least=error_rate\~#138\#660`#149~#395~at_least=balanced_accuracy\~#138\#661`#149~#395~at_least=mcc\~#138\#662`#149~#395~at_least=kappa\~#138\#663`#149~#395~at_least=precision_macro\\#664`#149~#395~at_least=precision_micro\\#665`#149~#395~at_least=precision_weighted\\#666`#149~#395~at_least=recall_macro\\#667`#149~#395~at_least=recall_micro\\#668`#149~#395~at_least=recall_weighted\\#669`#149~#395~at_least=f1_macro\\#670`#149~#395~at_least=f1_micro\\#671`#149~#395~at_least=f1_weighted\\#672`#149~#395~at_least=kappa_linear\\#673`#149~#395~at_least=kappa_quadratic\\#674`#149~#395~at_most=accuracy\~#138\#675`#149~#395~at_most=error_rate\~#138\#676`#149~#395~at_most=balanced_accuracy\~#138\#677`#149~#395~at_most=mcc\~#138\#678`#149~#395~at_most=kappa\~#138\#679`#149~#395~at_most=precision_macro\\#680`#149~#395~at_most=precision_micro\\#681`#149~#395~at_most=precision_weighted\\#682`#149~#395~at_most=recall_macro\\#683`#149~#395~at_most=recall_micro\\#684`#149~#395~at_most=recall_weighted\\#685`#149~#395~at_most=f1_macro\\#686`#149~#395~at_most=f1_micro\\#687`#149~#395~at_most=f1_weighted\\#688`#149~#395~at_most=kappa_linear\\#689`#149~#395~at_most=kappa_quadratic\\#690`\~#503~#504~#505~#506~#507~#508~#509~#510~#511~#512~#513~#514~#515~#516~#517~#518~#519~#520~#521~#522~#523~#524~#525~#526~#527~#528~#529~#530~#531~#532~#533~#534~#535~#536~#537~#538~#539~#540~#541~#542~#543~#544~#545~#546~#547~#548~#549~#550~#551~#552~#553~#554~#555~#556~#557~#558~#559~#560~#561~#562~#563~#564~#565~#566~#567~#568~#569~#570~#571~#572~#573~#574~#575~#576~#577~#578~#579~#580~#581~#582~#583~#584~#585~#586~#587~#588~#589~#590~#591~#592~#593~#594~#595~#596~#597~#598~#599~#600~#601~#602~#603~#604~#605~#606~#607~#608~#609~#610~#611~#612~#613~#614~#615~#616~#617~#618~#619~#620~#621~#622~#623~#624~#625~#626~#627~#628~#629~#630~#631~#632~#633~#634~#635~#636~#637~#638~#639~#640~#641~#642~#643~#644~#645~#646~#647~#648~#649~#650~#651~#652~#653~#654~#655~#656~#657~#658~#659~#660~#661~#662~#663~#664~#665~#666~#667~#668~#669~#670~#671~#672~#673~#674~#675~#676~#677~#678~#679~#680~#681~#682~#683~#684~#685~#686~#687~#688~#689~#690\#691`\~#151~#173\#692`\~#152~#174\#693`\~#153~#175\#694`\~#154~#176\#695`\~#155~#177\#696`\~#156~#178\#697`\~#157~#179\#698`\~#158~#180\#699`\~#159~#181\#700`\~#160~#182\#701`\~#161~#183\#702`\~#162~#184\#703`\~#163~#185\#704`\~#164~#186\#705`\~#165~#187\#706`\~#166~#188\#707`\~#167~#189\#708`\~#168~#190\#709`\~#169~#191\#710`\~#170~#192\#711`\~#171~#193\#712`\~#172~#194\#713`#150~predicted~score\\#714`\~#714~#92\#715`#705~#706~#707~#709~#710~#711~#712~#713\\#716`\~at_least=roc_auc~at_most=roc_auc\#717`\~at_least=average_precision~at_most=average_precision\#718`\~at_least=log_loss~at_most=log_loss\#719`\~at_least=brier~at_most=brier\#720`\~at_least=ks~at_most=ks\#721`\~at_least=gini~at_most=gini\#722`#717~#718~#719~#720~#721~#722\\#723`#717~#722\\#724`#718~#721\\#727`#724~#727\\#728`#717~#718~#721~#722\\#729`#150~#195\\#730`\~#139~#144\#731`\~#140~#145\#732`\~#141~#146\#733`\~#142~#147\#734`\~#143~#148\#735`\~at_least=precision_macro~at_most=precision_macro\#736`\~at_least=precision_micro~at_most=precision_micro\#737`\~at_least=precision_weighted~at_most=precision_weighted\#738`\~at_least=recall_macro~at_most=recall_macro\#739`\~at_least=recall_micro~at_most=recall_micro\#740`\~at_least=recall_weighted~at_most=recall_weighted\#741`\~at_least=f1_macro~at_most=f1_macro\#742`\~at_least=f1_micro~at_most=f1_micro\#743`\~at_least=f1_weighted~at_most=f1_weighted\#744`\~at_least=kappa_linear~at_most=kappa_linear\#745`\~at_least=kappa_quadratic~at_most=kappa_quadratic\#746`#731~#732~#733~#734~#735~#736~#737~#738~#739~#740~#741~#742~#743~#744~#745~#746\\#747`#745~#746\\#748`#748\~#45\#749`#149~#150~#195\\#750`\~#396~#413\#751`\~#397~#414\#752`\~#398~#415\#753`\~#399~#416\#754`\~#400~#417\#755`\~#401~#418\#756`\~#402~#419\#757`\~#403~#420\#758`\~#404~#421\#759`\~#405~#422\#760`\~#406~#423\#761`\~#407~#424\#762`\~#408~#425\#763`\~#409~#426\#764`\~#410~#427\#765`\~#411~#428\#766`\~#412~#429\#767`#754~#755~#756~#759~#760~#761~#763~#764~#765~#766~#767\\#768`#763~#764~#765~#766~#767\\#769',
'\\549\550\215\1\2\126\4\5\6\551\7\8\552\553\554\555\556\557\558\559\560\561\562\563\564\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\587\588\589\590\591\592\593\594\595\596\597\598\599\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\627\628\629\630\631`\~at_least~at_most\632`prove~prove=yes\~confidence\633`\~#44~#500\25`\~#500~actual\22`\~#500~predicted\130`\~#195~#715\131`#715~threshold\~#195~#94\132`\~#195~actual\22`totals\~#195\23`totals~totals=cube\~#195\24`cluster~confidence\~#150~#723~score\129`cluster~confidence\~#150~#723~actual\22`cluster~confidence~totals\~#150~#723\23`cluster~confidence~totals~totals=cube\~#150~#723\24`\~#150~#48~#723~score\129`\~#150~#48~#723~actual\22`totals\~#150~#48~#723\23`totals~totals=cube\~#150~#48~#723\24`#723\~#150~predicted~score\131`#723~threshold\~#150~#92~#94\132`#723\~#150~actual\22`#723~totals\~#150\23`#723~totals~totals=cube\~#150\24`\~#149~#44~#747\25`\~#149~#747~actual\22`\~#149~#747~predicted\130`totals\~#149~#747\23`totals~totals=cube\~#149~#747\24`#747\~#149~#715\131`#715~#747~threshold\~#149~#94\132`#747\~#149~actual\22`#747~totals\~#149\23`#747~totals~totals=cube\~#149\24`\~#430~#44\25`\~#430~actual\22`\~#430~predicted\130`totals\~#430\23`totals~totals=cube\~#430\24`by=grouped_by~totals\\27`by=class\~#430\379`by=metric\\28`by=value\\133`by=bound\\634`by=cases\\635`by=status\\636`by=value_low~confidence\\637`by=value_high~confidence\\638`by=blocks~gate~gate=yes\\639`by=n\\29`by=n_missing\\38`by=advice~gate~gate=yes\\640`\~#500\39\169`reader=csv_file\~#500~#85\41`reader=csv_glob\~#500~#85\139`reader=parquet_file\~#500~#85\43`reader=parquet_glob\~#500~#85\140`reader=table\~#500~#85\45`\~#500~#85\46`#85~reader=csv_file\~#500\41`#85~reader=csv_glob\~#500\139`#85~reader=parquet_file\~#500\43`#85~reader=parquet_glob\~#500\140`#85~reader=table\~#500\45`\~#500\170`\~#21~#500\58\76\77`\~#500\58\171`\~#49~#500\58\172`\~#500\58\173\174\175\83\176`classes\~#500~#502~classes=all\58\85`\~#500~#502\58\641`\~#500\58`\\642\643`\~#195\246`reader=csv_file\~#195~#85\41`reader=csv_glob\~#195~#85\139`reader=parquet_file\~#195~#85\43`reader=parquet_glob\~#195~#85\140`reader=table\~#195~#85\45`\~#195~#85\46`#85~reader=csv_file\~#195\41`#85~reader=csv_glob\~#195\139`#85~reader=parquet_file\~#195\43`#85~reader=parquet_glob\~#195\140`#85~reader=table\~#195\45`\~#195\170`\~#195~#96\58\188\189`\~#195\58\190`cluster~confidence\~#195\58\191`\~#195\58\247\193\194\195\196`cluster~confidence\~#195\58\197`\~#195\58\248\644`totals\~#195\58\59\249`cluster~confidence\~#195\58\250\645`\~#195\58\646\58\647\648\649`confidence\~#195\58\650\651`confidence\~#195~#716\58\652\653`confidence\~#195\58\654\655`\~#195\58`\\656`cluster~confidence\~#150~#723\138`cluster~confidence~reader=csv_file\~#150~#723~#85\41`cluster~confidence~reader=csv_glob\~#150~#723~#85\139`cluster~confidence~reader=parquet_file\~#150~#723~#85\43`cluster~confidence~reader=parquet_glob\~#150~#723~#85\140`cluster~confidence~reader=table\~#150~#723~#85\45`cluster~confidence\~#150~#723~#85\46`#85~cluster~confidence~reader=csv_file\~#150~#723\41`#85~cluster~confidence~reader=csv_glob\~#150~#723\139`#85~cluster~confidence~reader=parquet_file\~#150~#723\43`#85~cluster~confidence~reader=parquet_glob\~#150~#723\140`#85~cluster~confidence~reader=table\~#150~#723\45`cluster~confidence\~#150~#723\141\142\143\144\51\52\53\145\146\56\57`cluster~confidence~totals\~#150~#723\58\59\60`cluster~confidence\~#150~#723\58\61\62\149\657\658\659\660\661\662\663`\~#150~#723\664`\~#150~#48~#723\158`reader=csv_file\~#150~#48~#723~#85\41`reader=csv_glob\~#150~#48~#723~#85\139`reader=parquet_file\~#150~#48~#723~#85\43`reader=parquet_glob\~#150~#48~#723~#85\140`reader=table\~#150~#48~#723~#85\45`\~#150~#48~#723~#85\46`#85~reader=csv_file\~#150~#48~#723\41`#85~reader=csv_glob\~#150~#48~#723\139`#85~reader=parquet_file\~#150~#48~#723\43`#85~reader=parquet_glob\~#150~#48~#723\140`#85~reader=table\~#150~#48~#723\45`\~#150~#48~#723\141\142\143\665\51\52\53\145\146\666\667`totals\~#150~#48~#723\58\59\668`\~#150~#48~#723\58\61\62\162`\~#150~#21~#48~#723\58\163`#21\~#150~#48~#723\58\164\165\166`\~#150~#48~#723\58\669`\~#150\670`#723\~#150\246`#723~reader=csv_file\~#150~#85\41`#723~reader=csv_glob\~#150~#85\139`#723~reader=parquet_file\~#150~#85\43`#723~reader=parquet_glob\~#150~#85\140`#723~reader=table\~#150~#85\45`#723\~#150~#85\46`#723~#85~reader=csv_file\~#150\41`#723~#85~reader=csv_glob\~#150\139`#723~#85~reader=parquet_file\~#150\43`#723~#85~reader=parquet_glob\~#150\140`#723~#85~reader=table\~#150\45`#723\~#150\170`#723\~#150~#96\58\188\189`#723\~#150\58\190`#723~cluster~confidence\~#150\58\191`#723\~#150\58\247\193\194\195\196`#723~cluster~confidence\~#150\58\197`#723\~#150\58\248\644`#723~totals\~#150\58\59\249`#723~cluster~confidence\~#150\58\250\671`#723\~#150\58\672`\~#150\58\673\674\649`confidence\~#150\58\675\676\677\678`\~#150\58`\\679`\~#149~#747\680`#500\~#149~#747\169`#500~reader=csv_file\~#149~#747~#85\41`#500~reader=csv_glob\~#149~#747~#85\139`#500~reader=parquet_file\~#149~#747~#85\43`#500~reader=parquet_glob\~#149~#747~#85\140`#500~reader=table\~#149~#747~#85\45`#500\~#149~#747~#85\46`#500~#85~reader=csv_file\~#149~#747\41`#500~#85~reader=csv_glob\~#149~#747\139`#500~#85~reader=parquet_file\~#149~#747\43`#500~#85~reader=parquet_glob\~#149~#747\140`#500~#85~reader=table\~#149~#747\45`#500\~#149~#747\170`#500\~#149~#21~#747\58\76\77`#500\~#149~#747\58\171`#500\~#149~#49~#747\58\172`#500\~#149~#747\58\173\174\175\83\176`#500~classes\~#149~#747~#749~classes=all\58\85`#500\~#149~#747~#749\58\681`#500\~#149~#747\58\682`\~#149~#747\58\683\684`totals\~#149~#747\58\59\685`\~#149~#747\58\686`\~#149~#747~#748\58\687`\~#149~#747\58\688\58\689\690`\~#149\691`#747\~#149\246`#747~reader=csv_file\~#149~#85\41`#747~reader=csv_glob\~#149~#85\139`#747~reader=parquet_file\~#149~#85\43`#747~reader=parquet_glob\~#149~#85\140`#747~reader=table\~#149~#85\45`#747\~#149~#85\46`#747~#85~reader=csv_file\~#149\41`#747~#85~reader=csv_glob\~#149\139`#747~#85~reader=parquet_file\~#149\43`#747~#85~reader=parquet_glob\~#149\140`#747~#85~reader=table\~#149\45`#747\~#149\170`#747\~#149~#96\58\188\189`#747\~#149\58\190`#747~cluster~confidence\~#149\58\191`#747\~#149\58\247\193\194\195\196`#747~cluster~confidence\~#149\58\197`#747\~#149\58\248\644`#747~totals\~#149\58\59\249`#747~cluster~confidence\~#149\58\250\671`#747\~#149\58\672`\~#149\58\692\693\649`confidence\~#149\58\694\695\696\697`\~#149\58`\\698`\~#430\680`#500\~#430\169`#500~reader=csv_file\~#430~#85\41`#500~reader=csv_glob\~#430~#85\139`#500~reader=parquet_file\~#430~#85\43`#500~reader=parquet_glob\~#430~#85\140`#500~reader=table\~#430~#85\45`#500\~#430~#85\46`#500~#85~reader=csv_file\~#430\41`#500~#85~reader=csv_glob\~#430\139`#500~#85~reader=parquet_file\~#430\43`#500~#85~reader=parquet_glob\~#430\140`#500~#85~reader=table\~#430\45`#500\~#430\170`#500\~#21~#430\58\76\77`#500\~#430\58\171`#500\~#430~#49\58\172`#500\~#430\58\173\174\175\83\176`#500~classes\~#430~classes=all\58\239\240`#500\~#430\58\699`\~#430\58\700\701\702`totals\~#430\58\59\703`cluster~confidence\~#430~#768\58\403`cluster~confidence\~#430\58\704\405\705`\~#430\58\706\707\58\708\709\649`confidence\~#430\58\710\711`confidence\~#430~#769\58\712\713`confidence\~#430\58\714\715`\~#430\58`\\716\58\717\718'));
comment on macro table cm_check is 'Whether each segment meets each limit.';

create or replace macro cm_no_regression(source, "actual", "baseline", "challenger", "by" := null, "totals" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "margin" := null, "min_cases" := 0, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'baseline', 'v': [cast("baseline" as text)]},
{'k': 'challenger', 'v': [cast("challenger" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'margin', 'v': [cast("margin" as text)]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#0`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#1`#1\~classes\#2`metrics\~classes\#3`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#4`#3~#4\\#5`\~#0~#5\#6`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#7`score_metrics=roc_auc\~#0\#9`score_metrics=average_precision\~#0\#10`score_metrics=log_loss\~#0\#11`score_metrics=brier\~#0\#12`score_metrics=ks\~#0\#13`score_metrics=gini\~#0\#14`\~#10~#11~#12~#13~#14~#9\#15`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`\~#14~#9\#22`\~#10~#13\#25`#22~#25\\#26`#0~class_metrics=accuracy\~#2\#27`#0~class_metrics=balanced_accuracy\~#2\#28`#0~class_metrics=f1_macro\~#2\#29`#0~class_metrics=kappa\~#2\#30`#0~class_metrics=error_rate\~#2\#31`#0~class_metrics=mcc\~#2\#32`#0~class_metrics=precision_macro\~#2\#33`#0~class_metrics=precision_micro\~#2\#34`#0~class_metrics=precision_weighted\~#2\#35`#0~class_metrics=recall_macro\~#2\#36`#0~class_metrics=recall_micro\~#2\#37`#0~class_metrics=recall_weighted\~#2\#38`#0~class_metrics=f1_micro\~#2\#39`#0~class_metrics=f1_weighted\~#2\#40`#0~class_metrics=kappa_linear\~#2\#41`#0~class_metrics=kappa_quadratic\~#2\#42`\~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42\#43`\~positive~threshold\#44`classes\~classes=all\#45`\~#41~#42\#46`#46\~#45\#47`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`\~count~threshold~weight\#51`\~threshold~weight\#52`#0~#2~binary_metrics=balanced_accuracy\\#53`#0~#2~binary_metrics=mcc\\#54`#0~#2~binary_metrics=kappa\\#55`#0~#2~binary_metrics=youden_j\\#56`#0~#2~binary_metrics=lift\\#57`#0~#2~binary_metrics=lr_positive\\#58`#0~#2~binary_metrics=lr_negative\\#59`#0~#2~binary_metrics=fbeta\\#60`\~#53~#54~#55~#56~#57~#58~#59~#60\#61`#15\~cluster\#62`\~by~totals\#772`totals\~totals=overall\#774`totals~totals=rollup\\#775`totals~totals=margins\\#776`totals~totals=slices\\#777',
'\\1\2\3\4\5\6\719\215\551\7\8\9\10`\~#0~#5\11`\~#2~#6~#7\12`include~metrics\~#0\13`\~#0\14\15`#0~include~metrics\~#2\13`#0\~#2\16\17`#0~#2~include~metrics\\13`#0~#2\\18\19`\~#15~baseline\20`\~#15~challenger\21`\~#15~actual\22`\~#15~#772\23`totals~totals=cube\~#15~#772\24`#15\~#43~#44\25`#15\~#43~actual\22`#15\~#43~baseline\20`#15\~#43~challenger\21`#15\~#43~#772\23`#15~totals~totals=cube\~#43~#772\24`#15~#43\~baseline\20`#15~#43\~challenger\21`#15~#43\~actual\22`#15~#43\~#772\23`#15~#43~totals~totals=cube\~#772\24`\~confidence\26`by=grouped_by\~#772\27`by=metric\\28`by=n\\29`by=baseline\\30`by=challenger\\31`by=difference\\32`by=low\\33`by=high\\34`by=p_value\\35`by=p_adjusted\\36`by=verdict\\37`by=n_missing\\38`by=margin\\720`by=status\\636`by=blocks\\639`by=advice\\640`\~#15\39\40`count~reader=csv_file\~#15\41`count~reader=csv_glob\~#15\42`count~reader=parquet_file\~#15\43`count~reader=parquet_glob\~#15\44`count~reader=table\~#15\45`count\~#15\46`reader=csv_file\~#15~count\41`reader=csv_glob\~#15~count\42`reader=parquet_file\~#15~count\43`reader=parquet_glob\~#15~count\44`reader=table\~#15~count\45`\~#15\47\48\49\50\51\52\53\54\55\56\721`\~#15~#772\58\722\60`\~#15\58\61\723\63\64\65\66\67\68\69\70\58\71\72`\\73`#15\~#43\74`#15~count~reader=csv_file\~#43\41`#15~count~reader=csv_glob\~#43\42`#15~count~reader=parquet_file\~#43\43`#15~count~reader=parquet_glob\~#43\44`#15~count~reader=table\~#43\45`#15~count\~#43\46`#15~reader=csv_file\~#43~count\41`#15~reader=csv_glob\~#43~count\42`#15~reader=parquet_file\~#43~count\43`#15~reader=parquet_glob\~#43~count\44`#15~reader=table\~#43~count\45`#15\~#43\75`#15\~#21~#43\58\76\77`#15\~#43\58\78`#15\~#43~#49\58\79`#15\~#43\58\80\81\82\83\84`#15~classes\~#43~#47~classes=all\58\85`#15\~#43~#47\58\86`#15\~#43\58\87\88\724`#15\~#43~#772\58\722\90`#15\~#43\58\91`#15\~#43~#46\58\92`#15\~#43\58\93\58\94\95\58\96\97`#15\\98`#15~#43\\99`#15~#43~count~reader=csv_file\\41`#15~#43~count~reader=csv_glob\\42`#15~#43~count~reader=parquet_file\\43`#15~#43~count~reader=parquet_glob\\44`#15~#43~count~reader=table\\45`#15~#43~count\\46`#15~#43~reader=csv_file\~count\41`#15~#43~reader=csv_glob\~count\42`#15~#43~reader=parquet_file\~count\43`#15~#43~reader=parquet_glob\~count\44`#15~#43~reader=table\~count\45`#15~#43\\75`#15~#43\~#51\58\100\101`#15~#43\\58\102`#15~#43~cluster~confidence\\58\103`#15~#43\\58\104\105\106\107\108`#15~#43~cluster~confidence\\58\109`#15~#43\\58\110\725`#15~#43\~#772\58\722\112`#15~#43\\58\113`#15~#43~cluster~confidence\\58\114\115`#15~#43\\58\116\117\118\119\120`\\58\121\122\123\726\727\728\729\730\731'));
comment on macro table cm_no_regression is 'Whether a challenger may take the place of the baseline.';

create or replace macro cm_disparity_within(source, "actual" := null, "predicted" := null, "by" := null, "max_difference" := null, "min_ratio" := null, "reference" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "confidence" := null, "min_cases" := 0, "max_missing" := 0.1, "prove" := False, "cluster" := null, "beta" := 1, "classes" := null, "ignore_case" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'max_difference', 'v': [cast("max_difference" as text)]},
{'k': 'min_ratio', 'v': [cast("min_ratio" as text)]},
{'k': 'reference', 'v': [list_aggr(_cm_sql_texts("reference"), 'string_agg', ',')]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'threshold', 'v': _cm_sql_texts("threshold")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'prove', 'v': [case cast("prove" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#0`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#1`#1\~classes\#2`metrics\~classes\#3`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#4`#3~#4\\#5`\~#0~#5\#6`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#7`score_metrics=roc_auc\~#0\#9`score_metrics=average_precision\~#0\#10`score_metrics=log_loss\~#0\#11`score_metrics=brier\~#0\#12`score_metrics=ks\~#0\#13`score_metrics=gini\~#0\#14`\~#10~#11~#12~#13~#14~#9\#15`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`\~#14~#9\#22`\~#10~#13\#25`#22~#25\\#26`#0~class_metrics=accuracy\~#2\#27`#0~class_metrics=balanced_accuracy\~#2\#28`#0~class_metrics=f1_macro\~#2\#29`#0~class_metrics=kappa\~#2\#30`#0~class_metrics=error_rate\~#2\#31`#0~class_metrics=mcc\~#2\#32`#0~class_metrics=precision_macro\~#2\#33`#0~class_metrics=precision_micro\~#2\#34`#0~class_metrics=precision_weighted\~#2\#35`#0~class_metrics=recall_macro\~#2\#36`#0~class_metrics=recall_micro\~#2\#37`#0~class_metrics=recall_weighted\~#2\#38`#0~class_metrics=f1_micro\~#2\#39`#0~class_metrics=f1_weighted\~#2\#40`#0~class_metrics=kappa_linear\~#2\#41`#0~class_metrics=kappa_quadratic\~#2\#42`\~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42\#43`\~positive~threshold\#44`classes\~classes=all\#45`\~#41~#42\#46`#46\~#45\#47`cluster~confidence\\#48`\~#48~by\#49`ignore_case~ignore_case=yes\\#50`#0~#2~binary_metrics=balanced_accuracy\\#53`#0~#2~binary_metrics=mcc\\#54`#0~#2~binary_metrics=kappa\\#55`#0~#2~binary_metrics=youden_j\\#56`#0~#2~binary_metrics=lift\\#57`#0~#2~binary_metrics=lr_positive\\#58`#0~#2~binary_metrics=lr_negative\\#59`#0~#2~binary_metrics=fbeta\\#60`\~#53~#54~#55~#56~#57~#58~#59~#60\#61`actual\~metrics\#63`\~#63~binary_metrics=recall\#64`\~#63~binary_metrics=fpr\#65`\~#63~binary_metrics=fnr\#66`\~#63~binary_metrics=precision\#67`#0~#2\~#64\#68`#0~#2\~#65\#69`#0~#2\~#66\#70`#0~#2\~#67\#71`#0~#2~binary_metrics=accuracy\\#72`#0~#2~binary_metrics=error_rate\\#73`#0~#2~binary_metrics=f1\\#74`#0~#2~binary_metrics=specificity\\#75`#0~#2~binary_metrics=npv\\#76`#0~#2~binary_metrics=fdr\\#77`#0~#2~binary_metrics=false_omission_rate\\#78`#0~#2~binary_metrics=prevalence\\#79`#0~#2~binary_metrics=jaccard\\#80`\~#10~#11~#12~#13~#14~#27~#28~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#53~#54~#55~#56~#57~#58~#59~#60~#68~#69~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#9\#81`actual~actual=actual~predicted~predicted=predicted\\#84`\~#84~count\#85`actual~actual=actual~predicted~predicted=predicted\~count\#86`\~#10~#13~#14~#9\#89`#0~#2~binary_metrics=selection_rate\\#90`predicted~score\\#91`\~predicted~score\#92`\~#91~#92\#93`score\~predicted\#94`\~#94~count~weight\#96`\~#94~weight\#97`prove~prove=yes\\#432',
'\\1\732\733\126\4\6\215\551\5\7\8\9\10`\~#0~#5\11`\~#2~#6~#7\12`include~metrics\~#0\13`\~#0\14\15`#0~include~metrics\~#2\13`#0\~#2\16\17`#0~#2~include~metrics\\13`#0~#2\\18\19`\~#81~actual\127`\~max_difference~min_ratio\734`min_ratio~score_metrics=gini\~#0\735`#0~class_metrics=mcc~min_ratio\~#2\736`#0~class_metrics=kappa~min_ratio\~#2\737`#0~class_metrics=kappa_linear~min_ratio\~#2\738`#0~class_metrics=kappa_quadratic~min_ratio\~#2\739`#0~#2~binary_metrics=mcc~min_ratio\\736`#0~#2~binary_metrics=kappa~min_ratio\\737`#0~#2~binary_metrics=youden_j~min_ratio\\740`prove~prove=yes\~confidence\633`\~by\128`cluster~confidence\~#15~score\129`cluster~confidence\~#15~actual\22`\~#15~#48~score\129`\~#15~#48~actual\22`#15\~#43~#44\25`#15\~#43~actual\22`#15\~#43~predicted\130`#15~#43\~#93\131`#15~#43~#93~threshold\~#94\132`by=metric\\28`by=value\\133`by=reference_value\\134`by=difference\\32`by=low\\33`by=high\\34`by=ratio\\135`by=ratio_low\\136`by=ratio_high\\137`by=n\\29`by=n_missing\\38`by=cases\\635`by=status\\636`by=blocks\\639`by=advice\\640`cluster~confidence\~#15\39\138`cluster~confidence~reader=csv_file\~#15~#85\41`cluster~confidence~reader=csv_glob\~#15~#85\139`cluster~confidence~reader=parquet_file\~#15~#85\43`cluster~confidence~reader=parquet_glob\~#15~#85\140`cluster~confidence~reader=table\~#15~#85\45`cluster~confidence\~#15~#85\46`#85~cluster~confidence~reader=csv_file\~#15\41`#85~cluster~confidence~reader=csv_glob\~#15\139`#85~cluster~confidence~reader=parquet_file\~#15\43`#85~cluster~confidence~reader=parquet_glob\~#15\140`#85~cluster~confidence~reader=table\~#15\45`cluster~confidence\~#15\141\142\143\144\51\52\53\145\146\56\147\61\148\149\150\151\152\153\154\155\156`\~#15\157`\~#15~#48\158`reader=csv_file\~#15~#48~#85\41`reader=csv_glob\~#15~#48~#85\139`reader=parquet_file\~#15~#48~#85\43`reader=parquet_glob\~#15~#48~#85\140`reader=table\~#15~#48~#85\45`\~#15~#48~#85\46`#85~reader=csv_file\~#15~#48\41`#85~reader=csv_glob\~#15~#48\139`#85~reader=parquet_file\~#15~#48\43`#85~reader=parquet_glob\~#15~#48\140`#85~reader=table\~#15~#48\45`\~#15~#48\141\142\143\159\51\52\53\145\146\160\161\61\148\162`\~#15~#21~#48\58\163`#21\~#15~#48\58\164\165\166`\~#15~#48\58\167`\\168`#15\~#43\169`#15~reader=csv_file\~#43~#85\41`#15~reader=csv_glob\~#43~#85\139`#15~reader=parquet_file\~#43~#85\43`#15~reader=parquet_glob\~#43~#85\140`#15~reader=table\~#43~#85\45`#15\~#43~#85\46`#15~#85~reader=csv_file\~#43\41`#15~#85~reader=csv_glob\~#43\139`#15~#85~reader=parquet_file\~#43\43`#15~#85~reader=parquet_glob\~#43\140`#15~#85~reader=table\~#43\45`#15\~#43\170`#15\~#21~#43\58\76\77`#15\~#43\58\171`#15\~#43~#49\58\172`#15\~#43\58\173\174\175\83\176`#15~classes\~#43~#47~classes=all\58\85`#15\~#43~#47\58\177`#15\~#43\58\178\179\180\181`#15\~#43~#46\58\182`#15\~#43\58\183\58\184\185`#15\\186`#15~#43\\187`#15~#43~reader=csv_file\~#85\41`#15~#43~reader=csv_glob\~#85\139`#15~#43~reader=parquet_file\~#85\43`#15~#43~reader=parquet_glob\~#85\140`#15~#43~reader=table\~#85\45`#15~#43\~#85\46`#15~#43~#85~reader=csv_file\\41`#15~#43~#85~reader=csv_glob\\139`#15~#43~#85~reader=parquet_file\\43`#15~#43~#85~reader=parquet_glob\\140`#15~#43~#85~reader=table\\45`#15~#43\\170`#15~#43\~#96\58\188\189`#15~#43\\58\190`#15~#43~cluster~confidence\\58\191`#15~#43\\58\192\193\194\195\196`#15~#43~cluster~confidence\\58\197`#15~#43\\58\198\199`#15~#43~cluster~confidence\\58\200\201`#15~#43\\58\202`\\58\203\204\741`confidence\\58\742\743`confidence\~#61\58\207\208`confidence\\58\209\744`\\58\745\746\747\748\749\750'));
comment on macro table cm_disparity_within is 'Whether each group''s rates are near enough to the reference group''s.';

create or replace macro cm_score_metrics(source, "actual", "score", "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "confidence" := null, "cluster" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['roc_auc', 'average_precision'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]}]]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`weight=weight_sum\~confidence\#102',
'\\1\2\6\14`cluster~confidence\~score\129`cluster~confidence\~actual\22`cluster~confidence~totals\\23`cluster~confidence~totals~totals=cube\\24`\~#48~score\129`\~#48~actual\22`totals\~#48\23`totals~totals=cube\~#48\24`by=grouped_by~totals\\27`by=n\\29`by=n_missing\\38`by=roc_auc\\381`by=roc_auc_low~confidence\\382`by=roc_auc_high~confidence\\383`by=average_precision\\384`by=log_loss~score_metrics=log_loss\\500`by=brier~score_metrics=brier\\751`by=ks~score_metrics=ks\\752`by=gini~score_metrics=gini\\753`by=average_precision_low~confidence\\385`by=average_precision_high~confidence\\386`by=log_loss_low~confidence~score_metrics=log_loss\\501`by=log_loss_high~confidence~score_metrics=log_loss\\502`by=brier_low~confidence~score_metrics=brier\\754`by=brier_high~confidence~score_metrics=brier\\755`by=ks_low~confidence~score_metrics=ks\\756`by=ks_high~confidence~score_metrics=ks\\757`by=gini_low~confidence~score_metrics=gini\\758`by=gini_high~confidence~score_metrics=gini\\759`cluster~confidence\\39\760`cluster~confidence~count~reader=csv_file\\41`cluster~confidence~count~reader=csv_glob\\761`cluster~confidence~count~reader=parquet_file\\43`cluster~confidence~count~reader=parquet_glob\\762`cluster~confidence~count~reader=table\\45`cluster~confidence~count\\46`cluster~confidence~reader=csv_file\~count\41`cluster~confidence~reader=csv_glob\~count\761`cluster~confidence~reader=parquet_file\~count\43`cluster~confidence~reader=parquet_glob\~count\762`cluster~confidence~reader=table\~count\45`cluster~confidence\\47\142\143\144\51\52\53\54\55\56\57`cluster~confidence~totals\\58\59\60`cluster~confidence\\58\61\62\149\430\763\764\765\766\767\768`\\769`\~#48\770`count~reader=csv_file\~#48\41`count~reader=csv_glob\~#48\761`count~reader=parquet_file\~#48\43`count~reader=parquet_glob\~#48\762`count~reader=table\~#48\45`count\~#48\46`reader=csv_file\~#48~count\41`reader=csv_glob\~#48~count\761`reader=parquet_file\~#48~count\43`reader=parquet_glob\~#48~count\762`reader=table\~#48~count\45`\~#48\771\142\143\772\51\52\53\54\55\773\774`totals\~#48\58\59\775`\~#48\58\61\62\776`\~#21~#48\58\445`#21\~#48\58\164\165\447`\~#48\58\777\778`confidence\\58\121\779\780`\\781'));
comment on macro table cm_score_metrics is 'Exact ROC AUC and average precision for each segment.';

create or replace macro cm_threshold_sweep(source, "actual", "score", "at" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'at', 'v': if(len(_cm_sql_texts("at")) = 0, ['an empty list'], _cm_sql_texts("at"))},
{'k': 'at:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("at") as double[]))) as text[])},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}]]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`weight=weight_sum\~confidence\#102`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#104`at~at=all\\#783',
'\\782`\~at=all\783`\\1\2\5\6\18`at~at=all~cluster~confidence\\784`at~at=all\~score\129`at~at=all\~actual\22`at~at=all~totals\\23`at~at=all~totals~totals=cube\\24`\~#783~score\129`\~#783~actual\22`totals\~#783\23`totals~totals=cube\~#783\24`by=grouped_by~totals\\27`by=threshold\\785`by=tp\\265`by=fp\\266`by=tn\\267`by=fn\\268`by=precision\\275`by=precision_low~confidence\\276`by=precision_high~confidence\\277`by=recall\\278`by=recall_low~confidence\\279`by=recall_high~confidence\\280`by=fpr\\290`by=fpr_low~confidence\\291`by=fpr_high~confidence\\292`by=f1\\281`by=f1_low~confidence\\282`by=f1_high~confidence\\283`binary_metrics=accuracy~by=accuracy\\269`binary_metrics=accuracy~by=accuracy_low~confidence\\270`binary_metrics=accuracy~by=accuracy_high~confidence\\271`binary_metrics=error_rate~by=error_rate\\272`binary_metrics=error_rate~by=error_rate_low~confidence\\273`binary_metrics=error_rate~by=error_rate_high~confidence\\274`binary_metrics=specificity~by=specificity\\284`binary_metrics=specificity~by=specificity_low~confidence\\285`binary_metrics=specificity~by=specificity_high~confidence\\286`binary_metrics=npv~by=npv\\287`binary_metrics=npv~by=npv_low~confidence\\288`binary_metrics=npv~by=npv_high~confidence\\289`binary_metrics=fnr~by=fnr\\293`binary_metrics=fnr~by=fnr_low~confidence\\294`binary_metrics=fnr~by=fnr_high~confidence\\295`binary_metrics=fdr~by=fdr\\296`binary_metrics=fdr~by=fdr_low~confidence\\297`binary_metrics=fdr~by=fdr_high~confidence\\298`binary_metrics=false_omission_rate~by=false_omission_rate\\299`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\300`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\301`binary_metrics=prevalence~by=prevalence\\302`binary_metrics=prevalence~by=prevalence_low~confidence\\303`binary_metrics=prevalence~by=prevalence_high~confidence\\304`binary_metrics=selection_rate~by=selection_rate\\305`binary_metrics=selection_rate~by=selection_rate_low~confidence\\306`binary_metrics=selection_rate~by=selection_rate_high~confidence\\307`binary_metrics=balanced_accuracy~by=balanced_accuracy\\308`binary_metrics=mcc~by=mcc\\309`binary_metrics=kappa~by=kappa\\310`binary_metrics=jaccard~by=jaccard\\311`binary_metrics=jaccard~by=jaccard_low~confidence\\312`binary_metrics=jaccard~by=jaccard_high~confidence\\313`binary_metrics=youden_j~by=youden_j\\314`binary_metrics=lift~by=lift\\315`binary_metrics=lr_positive~by=lr_positive\\316`binary_metrics=lr_negative~by=lr_negative\\317`binary_metrics=fbeta~by=fbeta\\318`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\319`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\320`binary_metrics=mcc~by=mcc_low~confidence\\321`binary_metrics=mcc~by=mcc_high~confidence\\322`binary_metrics=kappa~by=kappa_low~confidence\\323`binary_metrics=kappa~by=kappa_high~confidence\\324`binary_metrics=youden_j~by=youden_j_low~confidence\\325`binary_metrics=youden_j~by=youden_j_high~confidence\\326`binary_metrics=lift~by=lift_low~confidence\\327`binary_metrics=lift~by=lift_high~confidence\\328`binary_metrics=lr_positive~by=lr_positive_low~confidence\\329`binary_metrics=lr_positive~by=lr_positive_high~confidence\\330`binary_metrics=lr_negative~by=lr_negative_low~confidence\\331`binary_metrics=lr_negative~by=lr_negative_high~confidence\\332`binary_metrics=fbeta~by=fbeta_low~confidence\\333`binary_metrics=fbeta~by=fbeta_high~confidence\\334`at~at=all\\39\770`at~at=all~count~reader=csv_file\\41`at~at=all~count~reader=csv_glob\\761`at~at=all~count~reader=parquet_file\\43`at~at=all~count~reader=parquet_glob\\762`at~at=all~count~reader=table\\45`at~at=all~count\\46`at~at=all~reader=csv_file\~count\41`at~at=all~reader=csv_glob\~count\761`at~at=all~reader=parquet_file\~count\43`at~at=all~reader=parquet_glob\~count\762`at~at=all~reader=table\~count\45`at~at=all\\771\142\143\786\51\52\53\54\55\787\788`at~at=all~totals\\58\59\789`at~at=all\\58\61\62\776`at~at=all\~#21\58\790`#21~at~at=all\\58\164\791\447`at~at=all\\58\792`\\793`\~#783\794`count~reader=csv_file\~#783\41`count~reader=csv_glob\~#783\761`count~reader=parquet_file\~#783\43`count~reader=parquet_glob\~#783\762`count~reader=table\~#783\45`count\~#783\46`reader=csv_file\~#783~count\41`reader=csv_glob\~#783~count\761`reader=parquet_file\~#783~count\43`reader=parquet_glob\~#783~count\762`reader=table\~#783~count\45`\~#783\771\795\537\796\417\797\798\53\54\799\800\801\802`totals\~#783\58\59\803`\~#783\58\804\805\806\807`cluster~confidence\~#783\58\808\809`\\58\810`confidence\\58\121\811`confidence\~#104\58\344\345`confidence\\58\812`\\813'));
comment on macro table cm_threshold_sweep is 'Counts and metrics for each segment at each of many thresholds.';

create or replace macro cm_best_threshold(source, "actual", "score", "maximize" := null, "at_least" := null, "at_most" := null, "costs" := null, "at" := 'all', "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'maximize', 'v': [cast("maximize" as text)]},
{'k': 'at_least', 'v': map_keys(cast("at_least" as map(text, text)))},
{'k': 'at_least:', 'v': list_transform(map_values(cast("at_least" as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'at_most', 'v': map_keys(cast("at_most" as map(text, text)))},
{'k': 'at_most:', 'v': list_transform(map_values(cast("at_most" as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'costs', 'v': map_keys(cast("costs" as map(text, text)))},
{'k': 'costs:', 'v': list_transform(map_values(cast("costs" as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'at', 'v': if(len(_cm_sql_texts("at")) = 0, ['an empty list'], _cm_sql_texts("at"))},
{'k': 'at:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("at") as double[]))) as text[])},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'beta', 'v': [coalesce(cast("beta" as text), 'NULL')]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("costs" as map(text, text))), lambda x: {'k': 'costs:' || x['key'], 'v': [x['value']]})]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`weight=weight_sum\~confidence\#102`at~at=all\\#783`\~costs~maximize\#784`\~#784~maximize=f1\#785`\~at_least=accuracy~at_most=accuracy~binary_metrics=accuracy~maximize=accuracy\#786`\~at_least=error_rate~at_most=error_rate~binary_metrics=error_rate\#787`\~at_least=specificity~at_most=specificity~binary_metrics=specificity~maximize=specificity\#788`\~at_least=npv~at_most=npv~binary_metrics=npv~maximize=npv\#789`\~at_least=fnr~at_most=fnr~binary_metrics=fnr\#790`\~at_least=fdr~at_most=fdr~binary_metrics=fdr\#791`\~at_least=false_omission_rate~at_most=false_omission_rate~binary_metrics=false_omission_rate\#792`\~at_least=prevalence~at_most=prevalence~binary_metrics=prevalence\#793`\~at_least=selection_rate~at_most=selection_rate~binary_metrics=selection_rate\#794`\~at_least=balanced_accuracy~at_most=balanced_accuracy~binary_metrics=balanced_accuracy~maximize=balanced_accuracy\#795`\~at_least=mcc~at_most=mcc~binary_metrics=mcc~maximize=mcc\#796`\~at_least=kappa~at_most=kappa~binary_metrics=kappa~maximize=kappa\#797`\~at_least=jaccard~at_most=jaccard~binary_metrics=jaccard~maximize=jaccard\#798`\~at_least=youden_j~at_most=youden_j~binary_metrics=youden_j~maximize=youden_j\#799`\~at_least=lift~at_most=lift~binary_metrics=lift~maximize=lift\#800`\~at_least=lr_positive~at_most=lr_positive~binary_metrics=lr_positive~maximize=lr_positive\#801`\~at_least=lr_negative~at_most=lr_negative~binary_metrics=lr_negative\#802`\~at_least=fbeta~at_most=fbeta~binary_metrics=fbeta~maximize=fbeta\#803`#795~#796~#797~#799~#800~#801~#802~#803\\#805',
'\\549\550\814\782`\~at=all\783`\\1\2\5\6\18\815\553\554\555\556\557\558\559\560\561\562\563\564\565\566\567\568\569\570\571\572\573\574\816\593\594\595\596\597\598\599\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\817\818`costs~maximize\\819`at~at=all~cluster~confidence\\784`at~at=all\~score\129`at~at=all\~actual\22`at~at=all~totals\\23`at~at=all~totals~totals=cube\\24`\~#783~score\129`\~#783~actual\22`totals\~#783\23`totals~totals=cube\~#783\24`by=grouped_by~totals\\27`by=threshold\\785`by=tp\\265`by=fp\\266`by=tn\\267`by=fn\\268`by=precision\\275`by=precision_low~confidence\\276`by=precision_high~confidence\\277`by=recall\\278`by=recall_low~confidence\\279`by=recall_high~confidence\\280`by=fpr\\290`by=fpr_low~confidence\\291`by=fpr_high~confidence\\292`by=f1\\281`by=f1_low~confidence\\282`by=f1_high~confidence\\283`binary_metrics=accuracy~by=accuracy\\269`binary_metrics=accuracy~by=accuracy_low~confidence\\270`binary_metrics=accuracy~by=accuracy_high~confidence\\271`binary_metrics=error_rate~by=error_rate\\272`binary_metrics=error_rate~by=error_rate_low~confidence\\273`binary_metrics=error_rate~by=error_rate_high~confidence\\274`binary_metrics=specificity~by=specificity\\284`binary_metrics=specificity~by=specificity_low~confidence\\285`binary_metrics=specificity~by=specificity_high~confidence\\286`binary_metrics=npv~by=npv\\287`binary_metrics=npv~by=npv_low~confidence\\288`binary_metrics=npv~by=npv_high~confidence\\289`binary_metrics=fnr~by=fnr\\293`binary_metrics=fnr~by=fnr_low~confidence\\294`binary_metrics=fnr~by=fnr_high~confidence\\295`binary_metrics=fdr~by=fdr\\296`binary_metrics=fdr~by=fdr_low~confidence\\297`binary_metrics=fdr~by=fdr_high~confidence\\298`binary_metrics=false_omission_rate~by=false_omission_rate\\299`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\300`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\301`binary_metrics=prevalence~by=prevalence\\302`binary_metrics=prevalence~by=prevalence_low~confidence\\303`binary_metrics=prevalence~by=prevalence_high~confidence\\304`binary_metrics=selection_rate~by=selection_rate\\305`binary_metrics=selection_rate~by=selection_rate_low~confidence\\306`binary_metrics=selection_rate~by=selection_rate_high~confidence\\307`binary_metrics=balanced_accuracy~by=balanced_accuracy\\308`binary_metrics=mcc~by=mcc\\309`binary_metrics=kappa~by=kappa\\310`binary_metrics=jaccard~by=jaccard\\311`binary_metrics=jaccard~by=jaccard_low~confidence\\312`binary_metrics=jaccard~by=jaccard_high~confidence\\313`binary_metrics=youden_j~by=youden_j\\314`binary_metrics=lift~by=lift\\315`binary_metrics=lr_positive~by=lr_positive\\316`binary_metrics=lr_negative~by=lr_negative\\317`binary_metrics=fbeta~by=fbeta\\318`by=cost~costs\\820`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\319`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\320`binary_metrics=mcc~by=mcc_low~confidence\\321`binary_metrics=mcc~by=mcc_high~confidence\\322`binary_metrics=kappa~by=kappa_low~confidence\\323`binary_metrics=kappa~by=kappa_high~confidence\\324`binary_metrics=youden_j~by=youden_j_low~confidence\\325`binary_metrics=youden_j~by=youden_j_high~confidence\\326`binary_metrics=lift~by=lift_low~confidence\\327`binary_metrics=lift~by=lift_high~confidence\\328`binary_metrics=lr_positive~by=lr_positive_low~confidence\\329`binary_metrics=lr_positive~by=lr_positive_high~confidence\\330`binary_metrics=lr_negative~by=lr_negative_low~confidence\\331`binary_metrics=lr_negative~by=lr_negative_high~confidence\\332`binary_metrics=fbeta~by=fbeta_low~confidence\\333`binary_metrics=fbeta~by=fbeta_high~confidence\\334`at~at=all\\39\770`at~at=all~count~reader=csv_file\\41`at~at=all~count~reader=csv_glob\\761`at~at=all~count~reader=parquet_file\\43`at~at=all~count~reader=parquet_glob\\762`at~at=all~count~reader=table\\45`at~at=all~count\\46`at~at=all~reader=csv_file\~count\41`at~at=all~reader=csv_glob\~count\761`at~at=all~reader=parquet_file\~count\43`at~at=all~reader=parquet_glob\~count\762`at~at=all~reader=table\~count\45`at~at=all\\771\142\143\786\51\52\53\54\55\787\788`at~at=all~totals\\58\59\789`at~at=all\\58\61\62\821\822\823\824\825`at~at=all~confidence\\58\121\826`at~at=all~confidence\~#805\58\827\828`at~at=all~confidence\\58`at~at=all\\829\830\831\832`\\833`\~#783\794`count~reader=csv_file\~#783\41`count~reader=csv_glob\~#783\761`count~reader=parquet_file\~#783\43`count~reader=parquet_glob\~#783\762`count~reader=table\~#783\45`count\~#783\46`reader=csv_file\~#783~count\41`reader=csv_glob\~#783~count\761`reader=parquet_file\~#783~count\43`reader=parquet_glob\~#783~count\762`reader=table\~#783~count\45`\~#783\771\795\537\796\417\797\798\53\54\799\800\801\802`totals\~#783\58\59\803`\~#783\58\804\805\806\807`cluster~confidence\~#783\58\808\834`\\58\835`confidence\\58\121\826`confidence\~#805\58\827\828`confidence\\58\836`\\58\837\838\839'));
comment on macro table cm_best_threshold is 'The threshold that does best in each segment, or NULL where none meets the limits.';

create or replace macro cm_calibration(source, "actual", "score", "bins" := 10, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "confidence" := null, "cluster" := null, "strategy" := 'uniform', "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'bins', 'v': [if(typeof("bins") like '%]', null, coalesce(cast("bins" as text), 'NULL'))]},
{'k': 'edges', 'v': if(len(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null))) = 0, ['an empty list'], _cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)))},
{'k': 'edges:listed', 'v': cast(list_sort(list_distinct(list_filter(list_append(try_cast(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)) as double[]), 0), lambda x: x < 1))) as text[])},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'include', 'v': _cm_sql_texts("include")},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'strategy', 'v': [cast("strategy" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'include', 'v': if(list_contains(_cm_sql_texts("include"), 'all'), string_split('ece', ' '), null)}]]),
'\\`count~weight~weight=weight_sum\\#17`count~weight=weight_sum\\#20`\~count~weight\#21`cluster~confidence\\#48`weight=weight_sum\~confidence\#102`strategy~strategy=quantile\\#807',
'\\840\841\842\1\2\6\843`edges~strategy~strategy=quantile\\844`strategy~strategy=quantile\~score\129`strategy~strategy=quantile\~actual\22`strategy~strategy=quantile~totals\\23`strategy~strategy=quantile~totals~totals=cube\\24`\~#807~score\129`\~#807~actual\22`totals\~#807\23`totals~totals=cube\~#807\24`\\845`by=grouped_by~totals\\27`by=bin_low\\846`by=bin_high\\847`by=n\\29`by=mean_score\\848`by=positive_rate\\849`by=positive_rate_low~confidence\\850`by=positive_rate_high~confidence\\851`by=ece~include=ece\\852`strategy~strategy=quantile\\39\770`count~reader=csv_file~strategy~strategy=quantile\\41`count~reader=csv_glob~strategy~strategy=quantile\\761`count~reader=parquet_file~strategy~strategy=quantile\\43`count~reader=parquet_glob~strategy~strategy=quantile\\762`count~reader=table~strategy~strategy=quantile\\45`count~strategy~strategy=quantile\\46`reader=csv_file~strategy~strategy=quantile\~count\41`reader=csv_glob~strategy~strategy=quantile\~count\761`reader=parquet_file~strategy~strategy=quantile\~count\43`reader=parquet_glob~strategy~strategy=quantile\~count\762`reader=table~strategy~strategy=quantile\~count\45`strategy~strategy=quantile\\771\142\143\786\51\52\53\54\55\787\788`strategy~strategy=quantile~totals\\58\59\789`strategy~strategy=quantile\\58\61\62\821\853`cluster~confidence~strategy~strategy=quantile\\58\854`strategy~strategy=quantile\~#48\58\855\856\857`strategy~strategy=quantile\\58\858`\\859`\~#807\794`count~reader=csv_file\~#807\41`count~reader=csv_glob\~#807\761`count~reader=parquet_file\~#807\43`count~reader=parquet_glob\~#807\762`count~reader=table\~#807\45`count\~#807\46`reader=csv_file\~#807~count\41`reader=csv_glob\~#807~count\761`reader=parquet_file\~#807~count\43`reader=parquet_glob\~#807~count\762`reader=table\~#807~count\45`\~#807\771\795\537\860\417\797\798\53\54\799\800\861\862`totals\~#807\58\59\863`cluster~confidence\\58\864\865`\\58\866\867`confidence\\58\121\868\869`\\870'));
comment on macro table cm_calibration is 'The mean score and the share of positives in bins of the score, for each segment.';

create or replace macro cm_gains(source, "actual", "score", "top" := null, "value" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'top', 'v': if(len(_cm_sql_texts("top")) = 0, ['an empty list'], _cm_sql_texts("top"))},
{'k': 'top:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("top") as double[]))) as text[])},
{'k': 'value', 'v': [cast("value" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}]]),
'\\`\~count~weight\#21',
'\\871\872\1\2`\~score\129`\~actual\22`totals\\23`totals~totals=cube\\24`by=grouped_by~totals\\27`by=top\\873`by=n\\29`by=threshold\\785`by=tp\\265`by=precision\\275`by=recall\\278`by=lift\\315`by=band_positive_rate\\874`by=value_recall~value\\875`by=n_missing\\38`\\39\876`count~reader=csv_file\\41`count~reader=csv_glob\\877`count~reader=parquet_file\\43`count~reader=parquet_glob\\878`count~reader=table\\45`count\\46`reader=csv_file\~count\41`reader=csv_glob\~count\877`reader=parquet_file\~count\43`reader=parquet_glob\~count\878`reader=table\~count\45`\\879\880\881\882\51\52\53\54\55\883\884`totals\\58\59\885`\\58\61\62\886\887\888\889\890\891\892\893\894\895\896'));
comment on macro table cm_gains is 'What a review of the highest scores catches: by decile, or for a given capacity.';
