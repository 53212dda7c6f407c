-- The DuckDB macros of cm_sql 0.2.0. Generated from macros/ by `make macros`: do not edit.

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
'_s, 0§-9]{2§ w_sq§][0-9§_v, 0§_fn_sq§_sq as§, 0, 1§_tn_sq§_tp_sq§ as is§ + 0.5§, 1, 1§_fn_up§_tn_up§_fp_up§_tp_up§ as cm§) as n§_h) as§, 0, 0§_s) as§`#2~#4§\ as f1§_sq,
fn§_sq,
fp§ else 1§_fp * c§_tp * c§_fp * b§_tp * b§(cm_iso§) as is§_z * f1§)`#2~#4§_1 else§_1,
sum§, sum(n§_u,
sum§) as tn§ and is§ pos_sq§_rate_z§_in_all§) as fp§) as fn§) as tp§'', 1, 1§.cm_set§ cm_set§
end as§~at=all§_low, r§_low,
r§=ks\~#2§ neg_sq§_fp), 0§\cm_set§ < 0 or§_rate_r§, sum(w§,
sum(n§,
sum(w§ then 0§_h2 end§_h)) as§ then 1§_v,
sum§_sq) as§_fn), 0§, 0), 0§ is not§) as cm§, 0) as§_rows_v§_r * (1§ end as§_log_sum§\ as mcc§_tn * (c§_tn * (b§'', -1, 1§_high,
r§.roc_auc§\ as fdr§\ as npv§\ as fpr§\,
sum(w§_pull_up§_h2,
sum§_tp * (c§_tp * (b§)
end as§\~by\, 0§\,
sum(0§_tn + (c§_tn + (b§_ks_part§\\cm_set§ > 0 and§ cm_list§ brier_r§,
sum(tn§)) as cm§¶at_most§_sq + tn§,
sum(fp§,
sum(fn§ end) as§ such as§) + 1e-3§) as neg§_up + fp§_micro_r§_macro_r§,
sum(tp§) as all§) as pos§ and not§=roc_auc§ join cm§(cm_text§~at_most§\~#4\ as§_text in§, cm_set§_fn_down§_tn_down§_fp_down§_tp_down§_roc_auc§ from cm§ must be§), 2), 0§) end as§(roc_auc§_sq,
sum§ roc_auc§
) as cm§ is null§`at_most§_sq + fp§_sq + fn§
from cm§), 0) as§ as text§,
sum(neg§:log_loss§)
* own_z§ (tp + fp§ (tn + fp§, 1§, level
)§, such as§ desc) as§, class
)§ (fp + fn§ = 1 then§\ as gini§ side = 2§) * own_z§_d`metric§_h`metric§_tp * ((c§_tp * ((b§ then own§}-[0§)), 0) as§_by_class§) as gini§, roc_auc§:youden_j§_v / 4 as§, 0§_scale, 2§_sum,
sum§ as score§ a column§,
2 * (tp§_sq_above§, 0))) as§ side = 1§_sq + neg§) as last§)`at_most§¶at_least§=f1_micro§ cm_class§ cm_tally§=gini\~#2§_neg_down§((tn + fn§_v / 1 as§=f1_macro§ side = 0§_pos_down§
group by§\
) as cm§((tn + fp§((tp + fn§_term) as§_log_loss§,
sum(pos§~at_least§(cm_score§(f1_micro§(f1_macro§_f1_micro§ > 0 then§ true end§, but got§_f1_macro§(log_loss§ order by§)) end as§_unit) as§~weight\1§ f1_micro§ f1_macro§\`at_most§(youden_j§=youden_j§), 0)), 0§_moment_2§_moment_1§ youden_j§`at_least§ cm_score§ not null§), 0)) as§=log_loss§ log_loss§_s * (abs§((tp + fp§_tn + all§_tp + all§ r
where r§,
r.recall§\~#106~#90§ has_order§_one_sided§\ as fnr_z§\ as fnr_s§\ as fnr_d§`\\ end as§`\~#49~#51§\
when ''f1§\ as kappa§_value_low§_s,
recall§\ as brier§\,
sum(pos§ pos_above§\, 0§ ks§_v`cluster§_with_rows§_h2`metric§\cm_nudged§ neg_above§ column of§_weight, n§_set & (cm§~min_ratio§_tp + c_fp§_tp + b_fp§\`\\ as cm§_pull_down§, log_loss§`#89~every§ is_within§\min_cases§_h,
((rest§, 0§
end§(pos + neg§(auc - 0.5§ brier_sum§,
log_loss§)) <= 1e-8§\,
abs(sum§, pos, neg§ as weight§`weight\\r§_tn * (all§_gini_part§~prove=yes§~#442\ + 1§ value_low§_tp + c_fn§_tn + c_fp§_tp + b_fn§_tn + b_fp§_tp * rest§ tn§\case when§ ''ks'' then§ ''log_loss§\\
) as cm§ a§_s) - 1 as§ fp§ fn§ tp§_set§`at§`\\at_most§ ''youden_j§`\\
end as§) as brier§\cm_counts§_label) in§_by_\place§ cannot be§)`at_least§\~#2\,
sum§.cm_actual§_down + fp§ + fp + fn§ as bigint§ * roc_auc§.cm_\place§(0
+ power§_slope) as§ cast(cast§_move,
(tp§) as score§_bottom, 0§(cm_actual§ cm_parsed§ cm_stored§ cm_actual§,
sum(once§\~#2\
when§_as§~cluster\z§ end) over§(cast(cast§(''`at_most§\`at_least§_d`cluster§_tn + rest§_h2))
else§_move * (1§_unit,
max§\~#4\,
sum§.\refuse\\§_tp + rest§ case when§ as double§\~#4\
when§(case when§(cm_stored§\\
or ratio§_weighted_z§\
union all§\ as lift_z§'', False, 1§ is_bounded§_fn§_each_model§\~#106~#797§\\,
abs(sum§:f1§_true_class§ on `totals§ then least§
then power§ fixed_rows§_classes
),§ last_class§_period,
cm§~cluster\f1§_z * `class§, ''f1_micro§, ''f1_macro§, ''log_loss§, best_edge§_metrics=ks§ * change_z§ - 1e0) - 1§ last_place§\\,
roc_auc§=f1\\ as f1§_tn§_tp§,
neg_above§) = 1§ - log_loss§) end§ bigint) as§)) end
else§_value_high§ cases * (1§ ks§_spreads
),§_z * `#2~#4§ on true
),§\,
log_loss§\
end,`\\ 0§, ''youden_j§_any§ 2024-01-31§ id, bucket§, cm_period§\,
sum(once§, 0§_r,
`metric§\\ as fbeta§\\ as kappa§_weighted_d§) as§ score_gini§\\case when§_fp§\cm_numbers§,
case
when§(last_place§(since_text§\year`every§_slope,
sum§\~#106~#126§)`\\
end as§ group_name§\ as recall§ p_adjusted§ = 0§
)§~weight\\cm§
where case§`#793~every§, ''^[0-9]{4§_h2`\\,
sum§\cm_cluster§.error_rate§_high`\\,
r§_r)), kappa§\error_rate§ or§:error_rate§, place) as§) as bigint§ value_high§~weight\~#2§=fnr\\
when§=fpr\\
when§_tp * ((all§ cross join§'' or (lower§:list\~#125§_up§\~#69§\~#68§\~#67§\~#66§=mcc\\
when§_tn * (rest§_class_list§_h2`cluster§_brier_part§`\\
) as cm§_low§ end§_r + (kappa§_z * recall§=fdr\\
when§=npv\\
when§(tn§, case when§ cm_cluster§_sq§
when lower§\name\count§_rate - 0.5§_r§+00) * root§-01) * root§(fp§(fn§((pos + neg§`\\at_least§,
sum(score§\\
when ''f1§ ''fdr'' then§ ''fnr'' then§ ''npv'' then§_inverse_sq§ has_scores§_rate§ mcc_centre§+00)
* root§ ''fpr'' then§ ''mcc'' then§ * log_loss§_grouped_by§_weighted_r§ * (tp + fn§), 0)
+ (tp§\~#63\
when§_bottom), 0§ actual and§_fn§ end§) as§_error_rate§ nulls last§~every=hour§, `\\cm_set§ has_weight§\~cluster\z§ - youden_j§~every_band§_square_sum§_rate'' then§\~#4\cm_set§) as double§(''`at_least§_k_accuracy§ * (tn + fp§`\\
from cm§)\number\at§_sq§_sq§(error_rate§.5)
/ power§ error_rate§=error_rate§ else 0 end§(1 / nullif§,
case when§,
cast(max(n§ + takes_neg§ by_sampling§(since_given§\ as fbeta_z§_z§ > 0§ (fn)`metric§=f1\~classes§ - min_value§ max§ min§\) then null§_deviates
),§§
),§) as bin_low§)) as absent§:f1§`\\a name in§_with_scores§-01§ (fp)`metric§ baseline_ks§(n_reference§ k >= 8 then§\~#17~#2~#50§_label`\\ as§¶`\\
cm_both§\,
0
- (case§ cm_baseline§ mcc§ + sign(base§_gain / sqrt§)
* change_z§\,
(1 + cast§_size * (own§), 0)`metric§§\\cm_spreads§\ as§(pos§ else§ * case when§)
/ nullif(c§)
/ nullif(b§_base - base§_tally`\\
),§\,
sum(brier§_neg_up
else§:listed`#125§\~#4\,
kappa§\,
0
+ (case§(score_score§_baseline_tn§ cell§ class names§_numbers`#23§_ids§ as baseline§_trunc(''hour§ period_text§\max_missing§\\,
log_loss§.lr_negative§.lr_positive§\ as jaccard§,
coalesce(n§ + n_missing§ ''error_rate§_weighted_h2§ - pos_above§ score_brier§ + case when§ mcc_padding§_label_tally§`\\
group by§ = cm_lookup§\
`+edges~by§\
+ cm_class§~classes=all§_judged then§§_baseline_tp§ listed_text§ when 1 then§
where place§_band:@=hour§) * change_z§:lr_negative§:lr_positive§)), `#2§_d, coalesce§ '''' end\text§_tp * ((rest§) as changed§_sq§(cm_baseline§, error_rate§(period_text§`scores:list§ + rest_size§ * rest_rate§_above + pos§, cm_cluster§=lift\\
when§_rate§_each§: a weighted§\~every=hour§_high§_micro§_r))
+ kappa§_macro§) / (f1§ and§ ''gini'' then§
else§)) as§) as§(cm_subtotal§ cm_subtotal§`every~every§ ''lift'' then§~ignore_case§\,
sum(power§ id§(neg§ most_weight§ lift_centre§_rise§_fall§) / 2) - 0.5§ rest§_sq / nullif§=f1_weighted§_class`\~#49§) else 0 end§\name\weight§\~#4~cluster§) * (tn + fn§_above + neg§(0§,
sum§\~#2§) over () as§, null, null§_micro'' then§_macro'' then§_sq§'' then power§) + (tn + fp§ * ((tp + fn§)) as§~weight\~#19§_period_time§\~#148\
when§ + fp§_baseline_fn§_baseline_fp§(f1_weighted§_f1_weighted§§ actual_text§~scores:list§ - f1§~cluster\~#4§_tp / nullif§ * is_actual§(listed_text§
when§, 1§) * (tn + fp§ + fn) * (tn§ score_score§ * 0.99999e0§ * 1.00001e0§=lr_negative§_padding) as§\,
case when§\\cm_cluster§\ * cm_count§ f1_weighted§_h2, 2) / 16§_fp§(lr_negative§(lr_positive§=lr_positive§(actual_text§ null§ lr_negative§ lr_positive§_fp§_fn§ actual then§\'' as double§(substr(cast§ as (
select§ by_variation§\,
((1 + cast§\~#125~scores§=fdr\~classes§=fnr\~classes§=npv\~classes§) + sign(base§ (baseline_fp§_label)`\~#52§_each§_below§:kappa_linear§_macro§,
r.precision§\\
sum(`class§_low,
roc_auc§
join (select§
left§_s,
precision§ + 1§_z§_s§_d§~by§, 0))
- ((all§) as bin_high§ >= first_new§(period_shape§ distinct ¶by§_high§_micro§_macro§=fbeta\\,
((1§_rise) / z, 2§=kappa_linear§\\,
r§=fpr\\ as fpr§ + fn)`metric§ is_reference§_z§\ * power(-ln§ (baseline_tp§(period_place§(freedom, 1e9§_class`\~#759§_class`\~#133§.kappa§=fnr\\ as fnr§=mcc\\ as mcc§\ as§,
sum(flagged§
+ (is_actual§¶`\\
cm_curve§)\number\beta§_place§¶`\\
cm_label§\\`\\ as text§\ as§_sum§\~#4\,
recall§_above§_above§) * (c_tn + c§) * (b_tn + b§_period_start§\ as accuracy§, rows§\,
2 * (kappa§=fdr\\ as fdr§=npv\\ as npv§))`score§_v, precision§_tail§, ''error_rate§) - 2 * grade§ listed_class§ label§) as w§_column_place§ cm_own_score§_z * accuracy§=kappa\\
when§_sq§ ''f1'' then f1§¶`\\
cm_class§(listed_class§ stored tally§§_sum§ the positive§¶`\\
cm_cells§(actual_label§ *,
case
when§~count~scores§\\,
sum(power§_high`\\
from§ / (pos + neg§ > 1e-50 then§`#148§_low,
(recall§_down§\greatest((tn§ as predicted§.cm_predicted§, score_score§_sum§_h§
order by ¶by§=fbeta\\
when§ stand in for§\number\costs§ - mcc§\\,
((rest_tp§ + score_gini§ / (0.5 + abs§ and§ abs§_fp)
/ nullif§
and§ actual_place§_part§`\\ as double§\~scores:list§))
+ (tp + fp§ * neg§ ''fbeta'' then§ ''kappa'' then§_size / total§_label_spread§_kappa_chance§ *, case when§ left§ - 2§\''1''`positive§`+null_values§_parsed§_up,
coalesce§
+ (sign(once§ ''lr_negative§ ''lr_positive§ * error_rate§=recall_micro§ w§,
sum§`count~weight§\\) then null§ text), 1, 80§ period_place§ kappa_centre§ - fdr§ - npv§ - fnr§ - fpr§\greatest((tp§)) else 0 end§(cm_predicted§ listed_place§) as§ actual_label§ is_best then§ fbeta_centre§_fn§(w_sq * power§=recall_macro§_top
/ nullif§_others_above§\\,
case
when§_fn)
/ nullif§))
/ nullif(2§ / nullif(pos§ actual_class§) / nullif(tp§_fp§_fp§(kappa_linear§(recall_micro§(recall_macro§_recall_micro§\~classes=all§ is§
group by ¶by§\\,
case when§_recall_macro§) as baseline§ then§
from (select§_kappa_linear§_is_predicted§ kappa_linear§ recall_micro§ recall_macro§_weight`count§_s / 2
+ sqrt§_s / 2
- sqrt§_d§ + fn§_sq) / nullif§\\'' as double§ on cm_id = id§_positive_rate§.positive_rate§ numbers.\most§ / period_size§ needs_deciles§~#757\,
recall§\ as lift_rise§_z§_s§_macro§\~#104~classes§\~#103~classes§`\~classes=all§ baseline_name§\sqrt(variance§`\~#17~cluster§_above + taken§,
coalesce(neg§, false§ cm_text_since§\\,
r.log_loss§\\ as§)`class§ (tp§\,
fpr_z * fpr§\,
mcc_z * mcc§, 0))
- ((rest§ challenger_ks§,
coalesce(pos§~cluster\kappa§_d§ mcc§,
r.p_adjusted§, ''f1_weighted§~cluster\~#129§) as§\~#4\,
(recall§ kappa§_curve§_share§)) * (c_tn + c§)) * (b_tn + b§(2§_size) / total§,
case`\\
when§ as difference§_parts§_watched_place§, is_reference§§, ''lr_negative§, ''lr_positive§_h2§_cells§(100§\period\`every§)`#148§\\`scores:list§_high,
(recall§ reference_low§))
/ nullif((c§))
/ nullif((b§ + 2 * padding§_challenger_tn§ holds numbers§ cluster_error§ as challenger§ using (id)
),§¶`\\
cm_parsed§ positive_rate§(''\number\bins§ is_incomplete§\
when ''recall§\ as precision§ brier§,
(select list§(`count§_2,
sum(`count§_tp + c§_tp + b§)
* (is_actual§ kappa_padding§§_members
where§(positive_rate§ judged_groups§\\
when ''kappa§_sq§))
- (2§_challenger_tp§, actual_class§\cm_comparable§`\~ignore_case§(cm_challenger§ baseline_text§,
sum(baseline§_label§(`count~weight§~cluster\\)`#2§_metrics=brier§_number() over§=recall\\
when§, cm§, n, n_missing§ cm_numbers.cm§, period_place§_since§`#148§\`#148§,
sum§_h2§_total - score§)
/ nullif(all§`\\,
case when§_part§,
n,
n_missing§: actual holds§ * (tn§_z * precision§ - gini§ score§=f1§) / nullif(all§,
coalesce(sum§) * (is_actual§(baseline_text§_h§`assumes_nulls§~cluster\\sign§,
greatest(all§)`\\ as§))), 0) as mcc§), 0))
- ((all§ + baseline_fn§_tp + baseline§(1 - case when§ cross§) = ''false'' or§ join (
select§))
/ nullif(tp§\~#4§) / nullif((tn§ + fn§ ''recall'' then§ as§_challenger_fn§ ''f1§_top§_z) * greatest§_challenger_fp§§_slope, 2)) as§(w§ not§ abs§_missing§) as§(positive_text§`class_metrics§) / nullif((tp§ - lr_negative§ - lr_positive§.''
|| '' [not_a§\~weight\1e-14§~weight\\1e-10§
from (
select§) + power§~score_metrics§ as§) as predicted§`score_metrics§(''\number\beta§_metrics=kappa§~class_metrics§ (partition by§_omission_rate§, n_unpredicted§_z§_z§_s§, 0§ own§_scored§ (challenger_fp§ as least_error§\~#17§~totals\true¶by§, bin, category§,
n_unpredicted§:recall§_d§`\~#104~classes§`\~#103~classes§\\,
(16, ''kappa§,
r.low,
r.high§, ''kappa_linear§, ''recall_micro§, ''recall_macro§\cm_grade_costs§ listed_classes§`\\
),§ baseline_label§) / nullif(sqrt§ standard_error§ + 1§''
end as status§\text\reference§ score§ * score§ (challenger_tp§_hit - baseline§ * baseline_hit§ baseline_brier§_pos_up end / 2§ ''0''
else lower§-01§:fbeta§)`classes\~#102§=lift\\ as lift§~cluster\recall§_summed§''
else ''unclear§,
coalesce((top§~by\, null`\~by§¶`\\
cm_numbers§) end
else cast§`max_difference§~max_difference§=kappa§\ as prevalence§)`metric§\ as§\~classes\,
sum§\selection_rate§\f1§ predicted_name§, place, metric§)
/ nullif(sqrt§ abs(difference§.selection_rate§_micro§_macro§_metrics§ desc§_counts§_ids§}[-/.][0-9]{1,2§\classes:listed§_top§_place§) / (kappa§\name\predicted§, 0)))
- (((all§ baseline_class§_spread§_bands§\\
when ''recall§:selection_rate§_reference then§_up§ brier§ r§) as grouped_by§_fall,
`cluster§\`#148§)
/ nullif(rest§ * kappa_linear§_listed§ and§`\\
),§)`#148§(top§_weighted§_rate§§ predicted_text§\`\\'' as double§=jaccard\\
when§) / nullif(rest§(support§ asc§§ ''roc_auc'' then§ as§ brier§_term_sq§_bits§) else cast(try§_s / power(z, 2§ top§ then§_fn§_fn§_tn§_tn§_fp§_fp§ fdr§ fnr§ npv§ mcc§(once§_sum end§
then§`cluster§ id§ baseline_score§ not§_z * `\~cluster§,
(tp * tn - fp§(sqrt(((tp + fp§
order by level§_tp§_tp§ ''jaccard'' then§ fpr§\, actual_place§ (select * from§) / nullif((pos§ all
select ¶by§ ''1''
when lower§ predicted then§~cluster\\
when§)`score_metrics§ as§,
max§\\, cm_subtotal§\\ as§\~classes\
when§) / nullif((all§,
max(predicted§_weighted'' then§ total§~count§_weight§_period§=top§_r,
`confidence§_z, 2) / nullif§ - kappa§(predicted_text§\cm_weight * cm§(null§ regexp_replace§(regexp_replace§(160) from cast§_low§ * fn)
/ nullif§) as challenger§ + fp + tn + fn§)
/ nullif((all§(selection_rate§~confidence\\cm§'' then coalesce§=selection_rate§¶`\\the segment§ selection_rate§_centre, 0)), 2§ error(
''cm_sql§_s / 4)))) / (1§ regexp_matches§`binary_metrics§\,
fdr_z * fdr_z§\,
npv_z * npv_z§=fnr\\,
(9, ''fnr§=fpr\\,
(8, ''fpr§=npv\\,
(7, ''npv§\\, cast(''\place§_micro§_macro§\,
fnr_z * fnr_z§_micro§_macro§_size§`classes~cluster§\\,
greatest(all§_seen / baseline§ challenger_name§_h * ks ks§_value§~every§:kappa_quadratic§:recall§_weighted§:list\~predicted§~predicted\~#117§§ as brier§\, null`\\, null§`\~#117~positive§_weighted§ ''mcc§\)) as cm_source§\,
(1, ''accuracy§\
+ sign((cm_set§=kappa_quadratic§\~count§_class§_d~cluster§ predicted_label§, 0§_h§ for two classes§ + 1§_1§_high§_size * own_rate§)`\~#104~classes§)`\~#103~classes§(reference_value§ ''fdr§~predicted\\ and§_baseline§ * (1 - baseline§_counted§ challenger_text§ baseline§\cast(date_trunc§=kappa§\ as§\ as§ + siblings_size§)`metric§~weight\~classes§\~#4\,
precision§ ''selection_rate§\\(select * from§\~#89§\\,
sum§`confidence\\, 0§\ as specificity§_low,
2 * (kappa§,
(tp_up§) * (c§) * (b§_bands§`\~confidence\cm§_micro§_macro§`\\
from (select§_score§\~threshold\ and§_micro§_macro§_labelled§
where§,
sum(challenger§ `weight\~#23\cm§_against_highest§§~prove§`confidence\\, r§_low,
(precision§,
tp§ predicted_class§_score§\\
when§§ up to '' || cast§\~#89§_high`confidence§ * (tn§) / (recall§=accuracy\\
when§(challenger_text§_centre * w)) as§`\\ as§~confidence\\,
r§\~#101~predicted§~#45§ desc§'' then§ + challenger_fn§_tp + challenger§))) as§_count§~confidence\\, r§(''`\\'' as double§=recall_weighted§=precision_micro§\~#4§, '''')
when lower§_count§~confidence\\ as§ * predicted_hit§,
max(challenger§_centre§=precision_macro§ < 0§~weight\cm_count§_band§ ''accuracy'' then§ w§ () as§)`binary_metrics§(kappa_quadratic§(recall_weighted§(precision_micro§(precision_macro§_recall_weighted§_precision_micro§ > 1 then 1
else§_most§ - recall§) / nullif((rest§_precision_macro§ ¶by§ and§\,
max(predicted§), 0)`confidence§_kappa_quadratic§ kappa_quadratic§ recall_weighted§ precision_micro§ precision_macro§), 1, 80§=fdr\\,
(10, ''fdr§\`at~costs§\~#793§~#757\,
precision§_z§_z§_s§_s§_micro§_macro§ * top§`predicted~scores§)`metric§=jaccard\~classes§ baseline_matches§=mcc\\,
(15, ''mcc§~every§:fnr=fdr§:fpr=fnr§:npv=fpr§`\~#160§_d§_ranking_averages§_size * (leftover§~confidence§~score\~predicted§ challenger_label§ baseline§ baseline§)) end_text§_tested,
coalesce§_sum§=fdr\~cluster\fdr§=npv\~cluster\npv§_micro§_macro§=ks§~since§~confidence\~#129§\~#4\,
(precision§\~#4§\,
`#2~#4~cluster§ rows_used§ challenger_brier§\\
when§\~#793§ ''undefined''
when§ - top§~predicted~scores§`predicted\\
when§) * ((c§) * ((b§, ''selection_rate§_hit - challenger§ *`#2§\, baseline_place§, w, w_sq, actual§ is§~metric§\~classes~cluster§ ks_r + sqrt(ks_s§ ks_r - sqrt(ks_s§ id§_bottom§_side§ * ks ks§\\
- cast(''`costs§_h2`\\,
predicted§_size§\
when ''precision§,
f1§_seen / predicted§_tally§ and§) > 1
else§))
/ nullif(((all§_tn§_move,
((baseline§))) as§_padding§_padding§ challenger_class§ * (pos§ using (id)
where§ id§.''
|| '' [too_many§ number§~#757\,
predicted§) < 0§_down§=precision\\
when§ lift§_tn + baseline_fp§\~weight\cm_count§ predicted§(pos§_critical§))
- ((all§_fn§_fp§, 0§\cm_ordered_sides§_score§(all_rows§, ''0+$'', '''')
else§`maximize§\\¶scores:classes§ + mcc§ - mcc§)
+ fp§,
count§) + tn§\ as§ * selection_rate§ id§§_weight§_s§ - roc_auc§_metrics§ then§_scale§ challenger_score§ cm_\bit\\`\\ end§),
error(
''cm_sql§~every§'', cast§ ''precision'' then§_z§_h§ <= 0§§ - jaccard§_v, sum(h * h) as§_d§ ''kappa§`\\
from (
select§=ks§~weight\\greatest§ * (1 - predicted§ when§ + fp§))
- ((all§ «value».\between§_least§`#2~class_metrics§`\\cm_`\\, \place§ is_share then top§\\`at§ using (id, bucket§_rise§_z§_z§_z§_s§))))
)) else 0 end§=accuracy\~classes§_seen / challenger§ baseline§
then 0 end§
window cm_down as§, level, top_level§:fnr=fdr§:fpr=fnr§:npv=fpr§_d§:precision§:average_precision§\~#123§`\\
),§¶metrics`\\metrics§=accuracy§\~#123§'', True, 1)`metric§\balanced_accuracy§ ''lift§(pos§, ''kappa_quadratic§, ''recall_weighted§, ''precision_micro§, ''precision_macro§, 0§.average_precision§_occurring§\~#125§,
`\~weight\cast(r§\,
(select list(cm§\~#2§ ks(ks§_scored§¶include`\\include§ *, cast§(cm_period§\\,
top§\f1§~cluster\precision§ predicted_matches§_totals
),§`\~threshold\
when§ * (1 - challenger§ is§ ¶by§ challenger§ timestamptz)) end§`confidence\\,
pos§ *, 0§_spread§~metric§\~classes\greatest§\~classes\,
((rest§~metric§§ * reference_value§\kappa§~confidence\\,
(fp§, null§_actual * baseline§ ¶by§§_class = `positive§\~#125§_weighted§ predicted§(neg§~since§ ''incomplete''
when§.balanced_accuracy§ - reference_value§,
max§~confidence\\,
(tp§§~strategy=quantile§\\
when ''precision§:balanced_accuracy§`confidence\\,
(tp§ / 4 / (((1§) * (support * (is§_cost§(cm§
<= cast§(`confidence~count§) / 2§ * kappa_quadratic§))
/ nullif§§`confidence\\,
sum§_rate§_rate§=prevalence\\
when§§§ glob(\text\source§) * fn§`confidence~weight§\, predicted_place§ & (`totals§\\
when§(sqrt§ & (`\\)) > 0 then§'', cast§~confidence~scores§), coalesce§ fbeta§\~#148§_h2§ lift§ predicted§_baseline§ < -1 then -1
when§_z * sqrt(coalesce§~cluster\\greatest§ / nullif§_baseline§ ''recall§(cm_count)`\~count§_weight§ - accuracy§ ''error§ 0 to 1 are needed§_average_precision§=average_precision§(average_precision§ null§)`#2§_balanced_accuracy§(least(0, coalesce§ average_precision§ usable§~weight=weight_sum§(balanced_accuracy§=balanced_accuracy§ balanced_accuracy§~#4~binary_metrics§ ¶by§`gate~gate=yes\\,
r§,
sees_pos * (tp_fn§`value§ + (positive§_below + (1 - takes§\\,
(select list(cm§`count§ not§) over§\\ * 10)`confidence§=f1 ''f1§_weighted§\ as_z§\ as_s§_metrics§_flagged
),§_tally§ not§\\,
(2§~cluster~confidence§\\ end_\place§\,
(pos§`\\
),§)))
/ nullif(2 * (c§ * (c§ * ((c§)))
/ nullif(2 * (b§), 0§ * (b§ * ((b§_baseline§ + rest§_fn§_tn§_fp§_tp§`\~threshold\,
case§_actual * (baseline§ baseline_precision§_by_\name§=recall\\ as recall§\\
+ cm_class_`#125§\\, w_sq`\\, actual§=fpr\\,
fpr_z * fpr§ ''ks§_since§_weighted§_weighted§\\, \place\\¶`class§_list (cm§_`scores:list\~#123§\~#47§`confidence§§)`metric§=precision\~classes§,
row§.metric,
r.value,
r§ *,
max§\~#69§_gini§§\, 0§ challenger_matches§=fnr\\,
fnr_z * fnr§_v, brier_h2,
brier§=lift\\,
(19, ''lift§(''«item»'' as double§§_kept where§,
`at~weight§ and last§(\name§ + 4§.''
when ''fail'' then§ needs rows of each§=recall§:recall=f1§:mcc§`confidence§:precision§`confidence\\,
(pos§_stored_score§`\~#123§, actual, predicted§=fpr§)`metric§'', False, 1)`metric§_class <> predicted§() over cm_down - 1§§§ as c§ as b§(mcc mcc§_bottom§ challenger§ challenger§: '' || actual_label§_sum§_s§.kappa§ - rows_used§(fnr§=fdr\\,
fdr_z * fdr§=npv\\,
npv_z * npv§(gini§ gini§\log_loss§,
balanced_accuracy§) * neg_sq)) as neg§)
/ nullif(baseline§¶`\\
cm_cell_slopes§¶`\\
cm_grade_costs§_hit§ place§=gini§\~every§ = ''incomplete'' and§_parts§§=fdr§=fnr§=npv§=fbeta_z§§ predicted_fraction§ precision§`\\ end§ (''n'', ''f§ (''y'', ''t§§: '' || listed_twins§\\¶`\\
) as§_baseline§ < most§:precision§§:accuracy§ then§\
when§`\~#125§§=fdr§=fnr§=npv§_cases - (own_cases§ (tp§ demographic_parity§((flagged + cleared§~#93§,
average_precision§ support§ *, sum§\, challenger_place§,
max§§) as§_baseline§\ as§\\place§=mcc§_low,
(fpr_r + (fpr§_s§\recall§ rows§) * neg§_tn + challenger_fp§_fn§§(accuracy§,
sum(cell) as cell§ *, unnest(generate§) = ''yes§`confidence\~weight§) as§\~#106§ ''f1§_micro§_micro§_macro§_macro§
+ (((1 - predicted§ as§§ classes.''
|| '' [no§\lower§_number§ class§(
''cm_sql: expected§§, average_precision§ is§_weighted§'')`#2§_tn§_weighted§ * f1§_padding§.*, actual§_rank() over (order§:@~every§ ''brier'' then brier§\,
sum§:listed§_centre + lift_rise§_centre - lift_fall§ * tn - fp§_z * `score_metrics§ / nullif(positives§ fbeta§ kappa§((rest§_baseline§(''\number\threshold§) / nullif(baseline§ 1§, balanced_accuracy§
>= cast§ / worth§_r§) / nullif§_fp§)
+ (tp§_r§) / (precision§)
/ (f1§)
+ (tp§ * total / total_sq§=specificity\\
when§_baseline§`cluster~confidence§ ''average_precision§ * from§ > 0§_centre * w_sq)) as§_sq§(greatest§(positive§, '''') as§_weight§_r,
`binary_metrics§ kappa§ * (tp§) / nullif§ * (all§ ''specificity'' then§=precision_weighted§ - selection§_actual * predicted§\\`+edges§,
max(1 / total) as§\~#4\,
max(baseline§(support§§=gini§\~weight=weight_sum§(cast§)) * tp§\\,
`binary_metrics§ * (tp§ ''balanced_accuracy§§\~weight\1 / nullif§§ text§(precision_weighted§_precision_weighted§ - precision§ precision_weighted§=fbeta§ + tn + fn§,
coalesce(segment_n§\c = k§\\case when (cm_bits§ ''bin§ fn_sq,
neg§§ *, is§\ as§\ as§\ as§=ks\\
when§
)\number\§ ''kappa§\\,
r.top§\,
r.kappa_quadratic§\\ as§ fpr§\cast(null§ (((c§ (((b§_baseline§(changed§\~#4\,
(5§§,
actual§§ are§=fbeta\\ + abs(fbeta§=kappa\\ + abs(kappa§, level as threshold§_weighted§~scores§ side < 2§ positive_label
when§ ''mcc§ ''fdr§ ''fnr§ ''fpr§ ''npv§\~classes§.''
|| '' [tally_needs§ for '''''' || unpaired§_brier_sum§_brier§\~#4§))
/ nullif(baseline§ challenger§ + baseline§
union all
select id§~confidence\cm_sized§ mcc_v, mcc§_h * gini gini§ > last§_without_predictions§=jaccard§:recall=f1§§§:mcc§\ as§ ''top§§_`scores§_`\~#123§) / (own§§\,
recall§)), 0§_hit)) as is_changed§_bottom§§ 1e0 / count(*) over§ power§ desc§ negative_class,
max§ negative_label,
min§_baseline§:@\\ as§\\\place§
when§ place§_z§_weighted§_micro§_macro§ ''fbeta§ - fn_fn§\,
`score\~predicted§) + c§) + c§) + b§) + b§ total§\\count§\cm_rows§, ''average_precision§_h§_tested§(\name§§)) * all§~#701\
select * from§_sum§(r.n§§) * (c§) * (b§_place§ || '''''', and none of§ '''''' || listed_twins§_centred§ id§(challenger§§ * challenger§_bits) as int) as id§ > least§ cm_text§:prevalence§:precision§§\cm_weight_sq`weight§\,
sum§\~cluster§_chosen§\\¶`score\~predicted§\,
balanced_accuracy§\
from left§)) + 1_d§ score§§§§`#51§`\~#51§(all_seen, 0) - (pos§))
else -ln(greatest§ infinite,''
|| '' but§~weight§\\,
coalesce(sum(neg§ usable§_u_sq * power§=lift§\false§ * rest§§ tail_area,
sqrt(-ln§ * (all§\~threshold\positive§, ''balanced_accuracy§§_actual * challenger§)) / total,
coalesce§§_subtotal`count\~#23§ true§\\,
coalesce(sum(pos§.false§`predicted§)
/ nullif(predicted§_as_prediction)
- is§, actual§ join§§\~#19§_down§§§§§) * (all§), 2)) as§ coalesce§`weight§
when§:false§))`#2§ * fn§_tn - rest_fp * rest§) / nullif(predicted§(predicted§_h2§) / 2e0§_padding§ 1 () then§§), 0§ + (selection§ specificity§_2 end§\
where cm§'' then§ * sum§`\~by§_cells_usable§(most§\+null_values\`+null§_z * `binary_metrics§ - fp * fn)
/ nullif§§_tp§\~#4~#45\,
predicted§_challenger§ * balanced_accuracy§_sum§_sum§ + balanced_accuracy§ - error_rate§) * (all§_challenger§_chance§ - average_precision§
else§) end
when§)) then 1§§\\greatest§ + f1§_r§ + fn§¶by`\\, cm_`\\\place§\\
<= cast§_rate§ - prevalence§ unbounded preceding§ * average_precision§ *,
case§\\, has§`class§ predicted§_cast§
then§,
`confidence~weight§)`confidence§=brier§~weight§§\~#4\,
max(predicted§=brier§ - balanced_accuracy§_high§(false§=false§`\\lower(`\\), \text§ false§=f1§=kappa§) over§\cast(floor§\\
case when abs(cast§ / (9 * (all_bins - 1§) / period_size§(rest_pos, 0))
- (all§(len(cm_list) as text§ desc)
),§))
/ nullif(c§))
/ nullif(b§`\\) as cm_labelled
)§(''`edges§, cm, id§, 1, 10§=npv ''npv§=f1§=mcc ''mcc§`\~#730§§_linear§_precision`confidence§ *, case§ *, count§\\)) > 0 then cm_\bit§ value§_flagged,
sum(cleared§§_sq§§_challenger§_actual * (challenger§ baseline§ challenger_precision§ + pos_total§ + neg_total§)
* sqrt(ln(1 + power§\,
(6, ''gini§\\`edges§ ''gini§ *, sum§)\number§_rise§_rise§_z§_s§ ''lift§=specificity\~classes§(value * 1e10 + 0.318§_positive: '' || stand§§ ((((c§ ((((b§=fbeta\\,
(22, ''fbeta§_errors - (own_errors§ ks_r,
ks ks§_tp_tp§\\
and§) as§_since as timestamptz§) then ''skipped''
when§ was judged: it needs§§=accuracy§\
when§_d§=fpr§ predicted§\reference\`reference§.9980420859688958e-02§) * c((c§) * b((b§_spread, 0)))) as mcc§§,
max(abs§§\\`\\ as§, 2) || ''-'' || substr§, 4) || ''-'' || substr§ timestamp§~classes§(tp§`#51§ recall§§_z critical§§_sq§, 2), 600)) - 1)) end§\\cm_rows§, ''precision_weighted§)
/ nullif(challenger§(baseline_size§`\~#49§`#49§\place\\`+null_values§~confidence§\day=week§)) * rest§ where§_place§=fdr§=fnr§=npv§_size§ worth_bounds§ power§§§§)`\\
end cases§ as§\,
f1§ as§_accuracy as accuracy§(`score§))
- (c§))
- (b§_h2§_inverse(once§_class: '' || unplaced§_centre,
all_scale as§ * neg_total§ lower(positive_label§_challenger§\\
+ abs(cast(''`costs§(greatest§§§:specificity§:prevalence§§\
when§\
when§§ + (recall§ + (precision§ + (precision§)), fdr fdr§)), npv npv§)), fnr fnr§ / total§_cluster_sums§ `#51§`\~#51§§ * brier§§)
and§_challenger§§ is_actual and actual§=fbeta§=kappa§ *, row§ + (average_precision§((tp§)), fpr fpr§\~#2§`actual~actual=actual§ * (rest§ *,
sum§,
max§§,
max§,
max§§ + baseline_size) / 2§ * gini gini§`\~#23§\ and§¶`\\
cm_scored as not§\`\\))))\text\source\§=jaccard\\ as jaccard§,
recall§))
/ nullif(predicted§,`\\
r§_values§\\`\\\place§ read with weight_sum§ < first§`\\,
`\~weight\cast(r§_padding§_padding§), 2))) as§,
max(total) as total§ * pos_total§ not distinct§\
else§)
then§\weight\`count~weight§§§\\`\~#123§§) / (1 - (lr_negative§§) / (1 - (lr_positive§_rise§_fall§§\
when§) / 2§_hit§ score§_challenger§) / nullif(challenger§_padding§(baseline§_cost§§\
when§((tn§§§\number\beta\`\\
from§_u / nullif(1 - least§\~#19§
union§\\ as§ + fbeta§ - fbeta§ + kappa§ - kappa§_r§))
* ((tp§_challenger§\~#2§_count§§)))
/ nullif(2e-5 * c§)))
/ nullif(2e-5 * b§_rise§_fall§ * (rest§§~confidence§ recall§\\
>= cast§§ - specificity§\greatest§((tp§ ''false§ * coalesce§ then§`classes§(positives, negatives§ error(concat(''cm_sql§_linear§)
/ nullif§§ ''precision§(''Infinity'' as double§
+ cast§=mcc§§(greatest(0, coalesce§\case when 1 / nullif§ + cast§_r)),
least((coalesce§_centre, 0),
coalesce§~binary_metrics§=year\year§=week\week§=recall\\,
(3, ''recall§ coalesce(greatest(abs§(difference / cases, 2§_sq_below + (1 - takes§ pos_above§ cm_level level§§_z§ / nullif§`#133§\
else§.actual§_place as§`\~#89§ / nullif(fewest_cases§)))), 0§ 2§_challenger§§(baseline§`\~#49§§ *`weight§=recall\\ + abs(recall§.''
when ''unclear'' then§~cluster\fdr§~cluster\npv§\
from_values§:fbeta§_list (place§ ''brier§~cluster\fnr§\\ * cm§,`classes§§\case§ ''fbeta§~cluster\fpr§§\\,
(flagged) / nullif§ ''ratio§§§§§))
/ nullif(challenger§(baseline§ challenger§ + challenger§\\`\\\place\\¶`\\
from§`every§\ or§((flagged_sq + cleared§_flagged + all_cleared§_ks as ks, score_ks as§ >= 37 exp§ ks(ks ks§_h * brier brier§) as§(coalesce§=precision§ own_cases - (children§,
tp,
fp§_up fbeta§\,
roc_auc_z§), 0~confidence§_levels§ ''value§ + 4.4887303741213153e§ + 1.1576466199349612e§ + 6.5976062019611115e§§§§))) as§, baseline, challenger§`cluster\\, cm_cluster§_cut,
first_value(sign§\(cm_set - 1§ * 10§ predicted§\, null§\ as
from§(precision§_z§_h2§_tn - c_fp * (c§_tn - b_fp * (b§_formulas§\null) as§\`\~#47§, label§_sum§`\~#442\ + 1§`\~#730§`\~#729§_up§\
+ case when§, value§=fdr§_z§§(kappa_h * kappa§(fdr_h * fdr fdr§(npv_h * npv npv§ * (is_actual§ gini(gini§_scale,
w§) as§,''
|| '' but the labels§_value§((
cast(floor§§§:specificity§`\~#19§\ as§\\,
sum§\ then_\place§_fall,
`binary_metrics§\recall§) * (tn§\ as§) / total§ predicted§, positives, negatives§, ''false§(baseline§ `classes§, 0 or more,''
|| '' but§) then§_ratio§`#125§ ''kappa§_size * own§ * (tp_up§\precision§§ as level§((score) - 0.5§~bands§§§§ (
select§ '''''' || actual§ then label || '''''' and§`\~#23§ real)
else§ (
cast(floor§\\¶`cluster~confidence§§_weighted§_weighted§§))
+ kappa§_mcc_mcc§§ * cm§ grade) + sum§ grade) - sum§.''
|| '' Here a row has§ *,
true§(pos§§)
/ (kappa§) * (rest§, `\\cm§ in (null§ metric§_fn§_as_label§ usable and w§§=overall~totals=rollup§_zone\\\text\time_zone§'', cast(''`#148§(predicted_size§ || '']'') else§))
in (''''\text§_weight§_r§_linear§_tp§\\
when§, ¶`cluster~confidence§ materialized (
select§) * (rest§\\1e-10`\~weight\1e-14§ * false§§_unit + z * z / 4)) as§ - error§_z * `#2§), coalesce§ + predicted_size) / 2§\\
+ min§~weight§~scores§ ''selection§ label§_seen and§\~#2§§§§\~#4\cm§(predicted§ - false§_count§_missing§)) + 1e-3§), coalesce§(typeof§\\case when 1 / nullif§ and§ holds '''''' || coalesce§_score§) * cast§§)`#2§)),
least, 2§(`class§) / greatest((0¶classes§ - positive_rate§ list of 1 to§_rate§) end§§, bucket§(''`confidence§§=lift ''lift§\ as§=ks\\
when ks§\greatest§_spreads
)§ ''weight§=fpr§ (tp§ (tp§ (tn§\ and§\
cm_values§(t§§)
+ ((c§§)
+ ((b§_baseline§ when 2 then challenger§_seen§ above§\\place\\¶`\~#123\
from§=tp)) * tp§=fn)) * fn§=fp)) * fp§:kappa=jaccard§§ cast§`\~#753§`\~#746§`\~#745§`\~#743§`\~#741§ then§\\,
r§~predicted§`\~#47§, 2)
/ nullif§_tp + (c§_tp + (c§) + c_fp§) + c_fp§_tp + (b§_tp + (b§) + b_fp§) + b_fp§ baseline§§\ value_low, value_high§_squares - (own_squares§_place`\\,
n,
n_missing§_scale * (log_loss_term§, 5) || '':00'' || substr§}([.][0-9]+)?)?$'')
then§ (floor * cast§((floor * cast§) >= 2.999999 then sqrt§=prevalence§=lift§§§\cm§ cm§\
when§_metrics§\~predicted§_child and§ - (own§ equalized_odds§§) + c_fp§) + c_fp§) + b_fp§) + b_fp§(kappa kappa§, max(w) as w, max(cell§_bottom§_bottom§\actual\`\\ || '''''' must§ * 100§\\,
r§§§_weighted§=ks§_d§_cell_slopes§(challenger_size§_accuracy) / total)) as§ mcc§§§_numbered
),§_sq§, 1§\week=month§ + fp§`\\
)§ all§=jaccard§ whole number§ * (2§_s§ value§) + c_fn§) + c_fn§) + b_fn§) + b_fn§
when§=accuracy§_fraction§ pos§) || '']'')\text\positive§_score + 1e-150)))
when§_size§_used as n§§\\ as§((1§§§§§ *`#2§_inverse
/ power(nullif§_number§.''
|| '' [score_as_class§ * brier brier§ <> negative_class then§: weight§_sq§ + sqrt(brier_s§ - sqrt(brier_s§) + (tn§=accuracy\\ as accuracy§§_values§_tp + (c§_tp + (c§_tp + (b§_tp + (b§§§§ + challenger_size) / 2§\ where§ *, count§_name || '''''',''
|| '' but§,
case side when 0 then§\~time_zone\''UTC''`every§ ''recall§ - 2 / (1 + (f1_r + (f1§§ (place, metric§ -ln§§§=jaccard§_up§§ score§ * recall§ * (1 - support / total§ > total * 1e-13
then 1§ actual§, actual§ actual§_seen§ f1§'')`#2§)) + 1)) as§(predicted§ * (neg / 2§\~#19~#2§ - cast§(challenger§§ ''brier'' then§(coalesce§ probabilities§'', cast(''`#148§_v§\~#2§`every§_rise§_fall§ + kappa§_r§)
/ (recall§(predicted§) * coalesce§`\\
when in§§_s§,
`#2§_sum + neg§ jaccard§_chance§_part§§_padding§_hit§, 2.220446049250313e-16§§ (regexp_matches(typeof§_r§§ then n n§_weight§
else coalesce(try_cast§§§ when§), 0§_d§_h§(coalesce(*columns(''(?i§§ for and brier§_z§§_cluster§ id§`#2~class§_period_texts
),§=month\month§`\\ * (abs(bound§) - (0\number\k\¶classes§_rate§)) end§(cast§\~#148§=gini\\
when§\\
when§_quadratic§_`scores§`by§ *,
((rest§, 0\`\\
end§))
- (2§§=jaccard\\ + abs(jaccard§\,
jaccard_z * jaccard_z§\~#797§:kappa=jaccard§§, 5§\ as lift§_z§,
pos,
neg§ ''jaccard§ fn§(rows§ *,
sum§))
- (((c§))
- (((b§(challenger§ *, `cluster§\ and is_sure`confidence§=fdr fdr§=npv npv§ kappa_v, kappa§_below\~weight§, 12§§§=specificity§:f1=specificity§=lift§`\~predicted§\\¶`classes§=fpr§\null§ * value§§_rise_moved
)§_z§\greatest(ks§~cluster\brier§_z * `score§_s§_predicted§§§§§§§(tp§_influences
)`\~#50\with§(differing) as differing§, 0)) over§)))
else timezone(`every§ value > bound then rate§_down§`\~#440`\~#442§§=accuracy§=accuracy§ «value».\whole§§§§§\,
accuracy§(`score§§) * (c§§) * (b§ *,
coalesce§ - mcc mcc§ baseline§ brier(brier§_label) = ''no§ <= coalesce§_score + 1e-150) / (most§§((far§=mcc§=fdr§=fnr§=npv§§ + (precision§§ * fn§§ + fn§ ''jaccard§`\~#51§§ - ((1§(((all§(challenger§_baseline, cm_challenger§ *, coalesce§§_count_parsed§ must hold whole numbers§ must not be negative or§}[-/][0}[-/][0§ make_timestamp(epoch_us§\\place§ ''roc_auc§`confidence§)
/ nullif§_up)
/ nullif§ * (tp_down§ = ''selection§,
max§_sq§ || '']'')
else§§ fdr§ status§_usable§~confidence§~scores§`confidence\\,
predicted§\ as§,
precision§\~#2§ * baseline§(id) || '']'') end§)), `binary_metrics§,
(error + (error§§§§ * score§ cm§_padding§_padding§_padding§¶`\\
cm_rows§ keeps weight§¶`\\
(select * from read§))`binary§_fn§(coalesce(wrong_pairs, 0§\~#19~#2§ score§ `cluster§_padding§
/ (4 * power§_seen§§\\-1`\~by\0`\\ as§_unit,
greatest(coalesce§_rate§ / 4§§_linear§) > 1.000001§(fn§(tp§_tp§~#4~binary§)`#2§ * support§: a§§) * fn§) * (tn((tn§) * (fn((fn§_tp§ distinct§\~#4\,
`#2§§) * (fp((fp§ / 1 / (predicted§~cluster(power§§ end§\\`every§ + recall§ then§\~#2§\\ * (abs(cast§) - \number§) * (tp((tp§(coalesce(listed_classes§\cast(count(*) as double§) + \number§_h2§((1§) over§ > 1 then§)
over§)
+ power§=fbeta§=recall§), 2)) else first_new end§_fn))
* ((c§_fn))
* (((c§_fn))
* ((b§_fn))
* (((b§ changed_share§=fbeta ''fbeta§=kappa ''kappa§\\
when§\ is§~cluster~scores\\greatest§~cluster§§ all§'')`#2§ + 4.2755714260859240e-01§(disagreement§\
cast§\\,
(((rest§\\,
(((rest§ *`threshold§(baseline§ = since_text§=precision\\ as precision§ freedom >= 2.999999 then§\~#4\,
(15§, 0))
+ (((1 - challenger§ - positive§ when reached§, bucket§\ as fbeta§§_micro§ *, greatest§§ ''accuracy§§ accuracy§ function§ unpaired§ || '']'')`\\
when stand_in§\\,
(((rest§ baseline§`\\,
min§,
`cluster§§(ks§ challenger§§_baseline,
\name\baseline§ reached then§ / greatest(judged_groups§_total, 0)) as widest_gap§ as gini_r,
gini§_v_h2§ + 2.1174058011772043e+00§ + 2.0445596833433162e+00§ + 1.1810553886810418e+00§ + 2.1410640386926951e-03§ + 4.5329268071847346e-02§ + 7.9263789869281134e-03§ + 8.5416097410456976e-04§=jaccard\\,
(17, ''jaccard§(brier brier§§ (value§ as timestamp§=npv§:f1=specificity§\\
when§\
when§\
when§ then§`classes\~#51§.accuracy.accuracy§¶`\\
cm_moved§=fbeta§\\,
`binary§ * (2 * value - value_low§§,
max§§§§\\,
(((rest§)
+ baseline§,
cast§\'', cm)`every§ status in (''pass'', ''fail§)
/ sum§`confidence§`confidence§,
value§(precision§§=jaccard\~cluster\jaccard§\~#4§)
/ (gini_r§\\,
((rest§_d§§§§§) / total)) as§ kappa§_centre§§\quarter=year§=precision§_linear_linear§\,
recall§ as§ '''''' || predicted§(brier§(lift_h * lift lift§(mcc_move * mcc§_label§§ * (support§_baseline§§=lift§\precision§) * (tp + fn§\\,
(tp§ * is_changed§))
+ (sign(once§
- (sign(once§\error§ >= 0 and§_unpredicted§_r + (recall§
when§ when§§§§)) / total, 0)
+ coalesce§§\~#23§`bands§§\,
`cluster§`\~count§_down§, 1§§)
+ is_actual * (coalesce§ as§, list(file) filter (kind§§§'' then§ + predicted§§§_as_label§\null§§) / nullif(tn + fn§§) / nullif(tn§ + fn§§\\
when§'' then§ true§§_quadratic§_r§(power(listed_classes - 1§¶`\\
cm_tally§§\\¶by§) * (tp§))`cluster§,
(1§§§ predicted§_centre§§ * predicted§ accuracy§'' then§\\ * (abs(cast§_low§\\,
`#2§ * tn - fp§~weight§), 0), 0)) / nullif(power§, 0§\~#4\cm_`#2§))
over§\\¶`\\cm§~every=day\\day§`\~#731\
when ks§), 1§`\\(r & (`\\)) desc§ not is§ (f1§ *, coalesce§) * ln(r§§=accuracy\\,
(1, ''accuracy§_spreads
)§_class§\r§\\, 0, 0§ net_hits§§§§§_agreed§\\ + abs§=accuracy\\ + abs(accuracy§~cluster\jaccard§ judged_rows_rated§§§_z§_s§_z§_r§_micro§_macro§`classes§\,
mcc§=f1§§(w§§¶`\\
cm_placed§=precision\\
and precision§_cast§.fn`\\,
r§_predicted_predicted§_common: '' || first_actual§, which holds '''''' || first§ (lr§:tp\`costs=tn§:fn\`costs=tp§:fp\`costs=fn§\\
and§§))) then§`\~#763§:lift§:jaccard§=recall§=npv§_linear'' then§`\~#706§ ''accuracy§_d§, class§¶`\\
cm_nudged§ parent§) / (rest§ equal_opportunity§_down fbeta§\,
precision§~cluster\average_precision§~confidence§ and§(predicted_hit - predicted§§_h2§_bottom§ label like ''(not %)'' then§(label§ * case§§_intervals§
when§§§=f1§_kappa * ((1§§§_h§_terms, actual§ -1_bits_sets§§\month=quarter§_sq,
neg§§§ * selection§_high§§ predicted§)), 0§)), 0§=mcc§_class_formulas§ true§_listed§ challenger§ not§_by_`every§ - (far§_series§=fbeta§=kappa§=prevalence§ place§§_rise§`\\
from§'' then§_subtotal§§ >= 0 and§, fdr, false§§§(0§)
/ nullif§_down)
/ nullif§§\\, cm§§§§§) as real)
else§ ''precision§_kappa_kappa§_sq§,
cast(r.n§§_padding§ * challenger§§~cluster\\)`binary_metrics§¶`\\
cm_bounds§, 0§ * precision§\~by§§ '' || coalesce§§§), 0§¶`\\
cm_values§)
+ predicted§§§§ max§'' then§§ <> `positive§§§((fp§((fn§))
- (all§~threshold§ (values
(0§§)
/ (precision§ *, actual§§ then§\\,
`weight§_centre + lr_negative_rise§_centre_fall§_centre + lr_positive_rise§_centre_fall§§_z * `#2§§~confidence\\_high§~confidence\\_low§§§§ within the metric§=accuracy§ not§|[1-9]{0,14})([.][0-9§_micro§_macro§§_high§§_probability§\\¶`cluster§), False, 2§), True, 2§_move,
pos
/ nullif(all_pos§)), 0))
- (2§ (mcc§ (fdr§ (fnr§ (fpr§ (npv§ n_used§=fnr§=fpr§§_d§ (own§ all§)`classes§\\0§_fp, 0§) * c(((c§_fp, 0§_fp, 0§) * b(((b§_fp, 0§§§§_class§_gini_sum§\,
0§¶`\\
cm_runs§) + c§) + b§~strategy§`weight§`weight§)) as§~cluster\accuracy§\\,
f1§ mcc§ then§ ''prevalence§§ || ''''''.''
|| '' Read it with§))
- (c§))), 0§))
- (b§))), 0§§ unpaired,
min§§(gini§ (null§, min) as level§_rate_v§\\,
(18§_tn_fp§_fp_tn§_fn_fp§_tp_fn§_fn_tp§_slope§ ks(ks§ ks_term§_side_flagged
),§¶`\\
cm_flagged§ coalesce(cast(try_strptime§_challenger\name\challenger§\\,
sum§ then§§§\ as cm_period_start
from (§ ''incomplete'' then ''Fill in§§=fbeta§:lift§:jaccard§=recall§§~#730§ count§_size * siblings_rate§=accuracy\~cluster\accuracy§\greatest(brier§~cluster§\\,
(14§=f1§)
+ challenger§§,
max§§ challenger§§ baseline§ * baseline§)) as from (select 0§_`\~#778\, \place\\¶`\~#778§) = count) then sum§§_`\~#127\, \place\\¶`\~#127§_size * leftover§\\1§§(baseline§¶`\\
cm_centred§\ or (negative_class = last§`strategy§(`count\\cm_count`\~count\1§=specificity§§§_values§ as§_challenger§ cases§ as timestamptz§\'', cm) as date§§`\~#756\cm_`\~#756\, \place§=specificity§§§§ * (predicted§(pos§§
),§ baseline§\(select§ on§§: count§~weight\\
when§_difference§`\~#755\cm_`\~#755\, \place§¶classes§§§\~classes§§§§\not null§.8325546111576977e0 as root§))
- ((all§§_class`\~positive~threshold§_linear§_centre§) desc§~maximize§=prevalence\\ as prevalence§\\ as§ least§\~#2§_score\name\score§_without_each_moves§§§§§_micro§§_macro§¶`\\
cm_spreads§_padding§_tp§ gini§§§_criticals§_tp * all_tn - all_fp * all§§ column '', name, ''.''))
when§ + youden_j§\
when§§§§_quadratic§=accuracy§ end§\\positive_class`\~positive§\~#129§§§§(w§§\\
when§) as§_linear§_s§§ precision§,
sum§), ''NULL'') || '']'')
when not§ + precision§'' then§§,
min§ then label§), False, 1_most§), True, 1_least§§\~#2§§§) / nullif((all§ + tn§: '' || coalesce§_metrics§=precision§\\ as cm
from (§=quarter\quarter§ at_most§=precision\\,
(2, ''precision§ (lift§_sq_below§)) over§ * (fn§ * (tn§§§=f1§`\~#744§§_z§ / nullif§\,
case
when§=fpr§ parent§ siblings§\,
(11§, 1§§ (((c§ (((b§§, 0§§§_chosen§'', 1, 2, 0§ || '']'')
else§=precision\\ + abs(precision§\neg_total - neg_above - neg§\pos_total - pos§) > 1 + \number§_variances_row_tests§=f1§§
),\text§§§ ''specificity§§)), 0§)), 0§§§ baseline§(w§\, null§`\\
),§(brier§ status <> ''incomplete'' then§, bucket§§_r,
`#2~#4~confidence~weight§) - c((c§ * (c§) - b((b§ * (b§ gini(gini gini§`confidence\\, pos§)
/ 10§§ kind that the metric counts§.''
when ''undefined'' then ''It§`\~#768§`\~#767§`\~#766§`\~#765§=fbeta§§§`\~#711§`\~#710§`\~#709§`\~#708§\\place\\¶`#125§§§=f1 ''f1'' then§\score§§§ kappa§`\\,
(`\\, \place\\`\\)\text§_cut§)
over \number§§_macro§ from§_d§§§ accuracy§ shared_null§)) + 1e-3§§(\name§=day§ everything - ((tp§=prevalence§ false§ recall§_fall§\\,
selection§\,
error§§\,
precision§)), 2)) as§§=lift§§ - kappa kappa§\`threshold\~#54§ *,
actual§=year§=week§§§§ + baseline§(accuracy_h * accuracy§§`\\, baseline§), ''NULL'') || '']'')
end§)
+ tn§_micro§_z * `#2§_macro§))
- ((rest§§_case=yes\\lower§§ *`score_metrics§ mcc kappa§,
tp§§_tn§_fp§§_tp§§§ '''''' || coalesce§.\among\\accuracy§§_fn§)`#2§_bottom§ (
select§ < cast§§§ lift§ + predicted§(predicted§, 2§§§§_segments_sets§§_term§\\¶count§)), '' ?%$'', ''e-2'') as double§(cast§_unit * total_sq / total) as§\+null_values\`assumes_nulls§§\`#2§_dated
),\number\runs\§ + (reference_bins + new_bins§
where§ (fbeta§ (kappa§ (error§(level§ ''jaccard§=gini\\
when gini§_d§,
class§§§\ as§~cluster\prevalence§~cluster§\\ as
from `#125§) as_ratio§\~#4\,
(3§=mcc§=fdr§=fnr§=fpr§=npv§\\,
brier§§_sq§_weighted§ kappa§\,
actual_place`\\,
predicted§_linear§_micro§_own_score§\~classes§=jaccard§ * (baseline§ brier§§\ then ''undefined''`confidence§\
cm_statuses§_sum§ as§,
r§§:accuracy§§§§=mcc§_z * brier§§§§§(accuracy accuracy§_hit§§ challenger§ baseline§§), ''NULL'') || '']''))
end§'', 1§ <> `positive§§§§_size§_spread) > total * 1e-13
then§) as total§ < 0§)) as§\\¶period§\\¶`\~#125§=accuracy§=specificity§=prevalence§\\,
error§ as§(kappa_move * kappa§_h2§ true§§=month§§\
when§\\ as§\\ as§)), jaccard jaccard§ as§ * (predicted_hit - predicted§§ * is_differing) as differing§§ challenger§§, 2)
else§ timestamptz)))
else timezone§_linear§§ fdr§ npv§ fnr§§§ || '''''', which a class§))
in (''''\text§§=specificity\\ as specificity§ fpr§§§_r§) / 2) * (1 - ((1 + predicted§)) / 2§'' then kappa§ pos * neg§((neg) * ((neg) / nullif((neg§((pos) * ((pos§§\`every§ `\\ as\name\actual§§§§_r§_tp§,
(least§))
- ((1§§§ id) from cm_ids)[id§ * sign(support§ as usable§) end
else§`\\, predicted§ ''prevalence'' then prevalence§¶`\\
cm_parts§§((tp§§§§§,
cast§_weighted§_set§\\'', cm§`\~#732\
when gini§ at_least§.log_loss§_`predicted~scores§§ own_errors - (children_errors§ is required: name the columns§))
+ (c§) + c_tn * ((c§))
+ (b§) + b_tn * ((b§ (recall§§\\,
0
+ (case§) + 0 * (tp§=recall§§`\~#774§\\
when§`\~#720§) / (leftover§ parent§,
tn,
fn§ 1§§)) * (c§)) * (c§)) * (c§)) * (c§)) * (b§)) * (b§)) * (b§)) * (b§=recall§§§ end)
+ (case§(\name§ ''positive_rate§\,
prevalence_z * prevalence_z§~cluster\specificity§\~#4\,
(13§
- (((1 - baseline§=lift§§_z§\`weight§~scores§ fn_sq§_tn - (c§_tn - (c§_tn - (b§_tn - (b§§) * (baseline§ challenger§, ''123456789'', ''000000000'') as§.tn§.tp§ accuracy_v, accuracy§,
brier brier§_sq_below§,
`at~confidence~weight§§)
/ 100§§§§§ `\~#123§§§§=lift§§§_precision§) * (baseline§ actual§, pos as pos_total, neg as neg§\\1e§§'', -1§_quadratic§\~#4§§_d§_gap§§§§§§_band§) / z, 2§§=fbeta§))
- is§_kappa§_size§§§§_up * ((tp_up + fn) + (tn + fp§ ''prevalence§§((support§_unpredicted_unpredicted§
),§\~#4\,
`#2§§§_metrics§§§_weighted§_fn§§_numbers_keys§_predicted§§'' then§§§~scores§_quadratic\~#129§ place§§¶`\\
cm_counts§§§(support§_known§_unit + z * z / 4)), 0§§§ usable§) = ''true'' then§§~confidence§§_micro§_macro§_linear§§~cluster§ (first_text, last_text§_r + (top§ *,
power§ *`score\~predicted\,
case
when§) + (c))
/ nullif(((c§) + (b))
/ nullif(((b§ (jaccard§,
level§, 0)) over§§§=fdr§=fnr§=fpr§=npv§ ''accuracy§=mcc§_low§§\ in§_checked§=f1§,
sum§§§(w§§ pos_below`\\,
coalesce(sum(neg§=prevalence\\,
(12, ''prevalence§:@\\\place\\¶`every_band\\
from§=kappa§§§§§\)`\\ as§, 0§§\\,
recall§§§
/ nullif§,000§§§\\
+ abs(cast(''`at~costs§_brier as brier, score_brier as§`\\
then§) * (log_loss§ gini(gini§_u * ks(ks§ %d, %Y'', ''%B %d, %Y'']) as text§.''
when ''skipped'' then ''Nothing§§=mcc§\
when§_lookup§ (tp§_down§)), f1§)), f1§=accuracy§ challenger§_placed
),§}:[0}( ?(Z|UTC|[-+][0§`weight\\_below`\~weight\_total§§\, \place§=jaccard\\,
jaccard_z * jaccard§=prevalence\~cluster\prevalence§§`\\
from§ cell§ like ''0.%'' then§_weighted§§_quadratic_quadratic§§§ + padding * unit) * power(c_by§_tally§}[T ][0§=quarter§=prevalence§§ predicted§, 0§'' then§'' then§(nullif§ * from (values
(0§ cast§\
when§_weighted§§ fdr§ npv§ fnr§§§§§§¶by`\\
and_`\\ is§§, mcc, kappa§ fpr§§_class§_merged§§§ <> positive_text§§) > 0§`confidence§.''))
else), true)
from§§ - mcc(mcc§_r§§§§§_n§ *,
cast§§§((support§ specificity§, actual§~weight§: score§\~#4\cm_`#2§_sq), 0 row_t§`\\,
sum(score_sum_sum§ (youden_j§~every~every=day\day§`\~#730\
when§ own_squares - (children_squares§\\
end freedom§ `\~#49~#51§ asc§ (accuracy§(sum(pos§) end
else§ 0§`\~#777§`\~#745§=brier\\
when§`\~#723§`\~#717§ + `weight§\,
kappa_linear_z§_d§§§: baseline holds '''''' || baseline§_high§\\ + abs§=specificity\\ + abs(specificity§\,
specificity_z * specificity_z§=specificity\\,
(6, ''specificity§:@\~every§=recall§(cm_period§§§ accuracy§_quadratic§_micro§\,
kappa§) || '']'')`assumes_nulls~positive§ last§\\
][passed + step], step§(cast§ 1e-44 and 3.4e38
then§~totals~totals=slices\~#785~#786§\
end as status
from `confidence§.recall.recall§=jaccard jaccard§ - (neg) * pos_total§_above, cume_dist() over cm_down§_tp_tp§_total_ids_totals§ has too many: the limit here is§§_quadratic'' then§=mcc§ * predicted§\\,
sum§¶classes§ * siblings_rate§\,
brier§§§ accuracy§ * sum(w§`\~#47\label`\\ is then§§\day§ *`class§, '''')¶classes§_d§§§§§ * challenger§_fraction§)`\\
) as§)) as§_class and negative_class not in§\\, \place§§§_accuracy_r + (balanced_accuracy§ classes '''''' || unplaced§ *,
min§ = floor(cm§§§=specificity§ ''specificity§§§ + challenger§_h§ challenger§§((support§ * coalesce§\~#4§ most§§_date§§§§§_h2§§§)) between 1e-44 and 3.4e38
then§§ recall§ + predicted§§§_accuracy_accuracy§, ''[.,].*'', '''')
when§_metrics§~confidence§), ''NULL'') || '']'') else§\\
when ''lr_negative§\\
when ''lr_positive§`\~by\
union§_period§ * `weight§§~confidence§§\at_most§_r,
greatest§ * grade§§/a'', ''NULL'', ''null'', ''NaN'', ''nan§§§§_h2, 0) - 1, 2), 600)) - 1)) end§ steps_steps_shares§ + tp_fn_tp§, day, week, month, quarter, year§¶`\\
cm r§_every_pair§) + c_fn))
* ((c§) + b_fn))
* ((b§_fp_tn_fp§_partitioning=false)\text\source\§ (selection§§) + 0 * (fp§=precision§) as seen§=f1§§§§§ recall§§ * baseline§(power§(\place§_iso§_sq_total - pos - pos_sq§_sq_total - neg - neg_sq§~cluster§,
\name\cluster\`\\ as§) as int) as id_counts
),§§=jaccard§) + 0 * (tp§ = predicted§ 1 to§§ predicted§ ks§ * (challenger§ / total§, 10), ''/'', ''-'') || '' ''
|| substr§) end,
r§\
when§\\,
(21§\\,
(20§_name || '']'')`\~ignore_case\
when§ brier(brier§-%Y'', ''%d %b %Y'', ''%d %B %Y'', ''%b§§:fdr§§_class_\place\~#123§ *,
(tp§(f1(f1§ predicted_place§.metric§§.cm§ end§:@\\ as§§\date§§=specificity\~cluster\specificity§§§§)) / 3) as fineness§\~#125§§ mcc§,
(tp§\, predicted§_sq, neg_sq§ w§\,
sum§ ¶by§§ + fn§§\ * power§ first§ least§) + (tn§.6927685002517888e-02) * root + 6§.4113056587865808e-03)
* root + 9§ + 1.0743402843799561e-02)
* root§§§\\,
max(w§§§§) || ''.''
|| '' Store a sample or a§(\name§\\,
`cluster\\ as cm_cluster\name§\
when§ * sum(w§] as§'' then§§§§))
over§) end
when not§ ''«value»''. Choose from§\sqrt§\\, cm_cluster§\each§_weight§\~#129§ * coalesce§§§ - lift(lift§ in each row.''
|| '' [nested_value§ between 1e-12 and 1 - 1e-12
then§ rows between§\at_least§§_unit * (z * z / 2 + z * sqrt(abs§|cm_none)$'')) as text_seen§\~#63§
/ nullif§_weighted§_micro§_macro§_quadratic§\~#4\, \place\\¶`#2§_h2, 0) - 1.5)
/ power§ count_high§\ is not distinct from k§=mcc§=fdr§=fnr§=fpr§=npv§\~#2\,
(3'', -1§ (prevalence§§=lift§_linear§§§ (tp§ (tn§§§§=npv§) * (c§) * (b§§§ *`\~#24§\\¶`\\,
cm_class_place_class§§=accuracy§§\ as fbeta§\\,
precision§\\¶`\~predicted§§§_difference§) * (challenger§§ - baseline§_paired§_size - (own§, predicted_class
),§§¶`\\min_ratio applied to§`\~#762§§:fdr§§§`\~#705§`confidence§§ *,
(pos§§=accuracy\\,
accuracy§: predicted holds '''''' || predicted§, 0\`\~#63§) * (challenger§ * sum(w§)`every§\week§\\ * 10
or (not§§§§ tn§ tp§§§§(''`every~every=day§_own_score\place§§(jaccard_h * jaccard jaccard§\ and§ <> predicted§_judged and > 1 then§_precision§_down * ((tp_down + fn) + (tn + fp§(fdr fdr§(npv npv§§\ * -ln§)
+ (challenger§§ * coalesce§ left§ *,
`cluster§ usable§§§ > 0
),§~time§_class_\place§ recall§_micro§_macro§ / total§, baseline§§) as§) between 1e-12 and 1 - 1e-12
then§ = cast(''NaN'' as double) then null§§\\sqrt§_number§`confidence§_z,
`cluster§§§§§ - coalesce§ all§_stored_parsed§§»\each§(1 / (total * total)) as§§_cluster§§~every\\date§ predicted, a classes, or§_negative§_positive§ (specificity§`\\,
`cluster§§§)
when§ ''prevalence§§_h2§§§§§§\,
(fp§§))
- (c§ (((c§))
- (b§\`\~#63) as§ (((b§'', 0§§ * baseline§ *`\~#28§\cm`#51\\cm§ *¶classes\~#123§=precision§_sum§ is ''reference''
when§\,
predicted§§ / total§§\,
first_value§\`\~time_zone§.fbeta.fbeta§ as§_gini as gini, (1§_term - brier brier§_u * gini(gini§§§(fdr(fdr§(npv(npv§
),\number\confidence\§§§\,
(fp§\,
(tn§(ks§§_d§§(w§_sq§§§§\`\~edges§§§\,
(fn§ as§ as§ as§§§ to true to merge them, or to false§_label§_parsed_count§\
when§\
when§_class§§§ usable and§§(sqrt(((tp§)), prevalence prevalence§§§§§ challenger§))
then§§_quadratic§ f1§.''
|| '' [tally_with_totals: '' || cm§\count\`count§\\ as§ precision§ - predicted§§_fp, 0§§§,
min first§§§§) in (''nan'', ''-nan'') then null
when§§§), 0)
+ (tn§), 0)
+ (fn§§, ''[.][0-9]*$'') then§ («item», «item» || ''.0'') then null§), 0)
+ (fp§§ / nullif(neg_total, 0§§_text_iso_times§\source\¶actual§_weight_sq`\\
from§ - kappa(kappa§ ('''', ''0'', ''1'') then nullif§\~#22§ - fbeta(fbeta§§§§§§, predicted§§§\`binary§_r) > 1e-15 then greatest(
coalesce§ (n_tested = 0 and n_overdue >= cast§¶`confidence\\
cm_bounds§\
when_`+null_values§ asc§§§\actual\§ not§,
(fp§,
(fn§,
(tn§,
(fp§_up§_counts§_predicted§§§§§§§: challenger holds '''''' || challenger§_differences§,
brier§~count\~#23\last§\~#4\,
(14§=prevalence§§§§§\\,
(fp§§(2 * (1§§ brier§§§§§ ''prevalence'' then§`\\
),§ - challenger§_hit§ baseline§§_size - (rest§\
when§_right_accuracy§) * c_tn - c(((c§) * b_tn - b(((b§`\~#772§§`\~#718§\\,
(fn§ * predicted§§,
max§\quarter§(''\number§ <> ''selection§ ''fpr(fpr§(ks§\\,
(fp§\\,
(tn§§§§§§§§_h2§_h2§, challenger§§`#51\\ where_checked§§) || '''''''', '''') || ''.''
|| '' Check how§ '''''' || `positive§) + tn§ * predicted§§§§§§§§§ + cast(''`#2§ + all§§§) || '']'')`\~#23§ tally is§§§§_score, most_score, fineness§ lower(positive (''1'', ''yes§§§§§§ (select coalesce(bool_and(case
when§\sqrt§§§~scores§_quadratic\~#129§\~#2§_tp§§ to 1\\0 1§_fp + rest§`count§_weighted§ * (1 - `weight§)`\~#727\
when§\~#117\positive_class§_fp * ((c§_fp * ((b§=lift§, null§`\\, 0§§§§=fbeta§=kappa§§~cluster~scores§§§, 0) end§_fn§_tp§§, 1§~cluster§_actual§§§§ * challenger§ ''all'' or a list of 1 to 2000§ is_child§§§=specificity§_difference§\,
(fp§§§§§§§§§§ * (all§§§.tn.fn§.tp.fp§=fbeta\\,
`#2§=kappa\\,
`#2§ by id) from cm_ids)[id] as cm_\place§ / 2) *
(((((((4.4655401230010247e-05§\\cm`\\
) as_sums
)§_u * brier(brier§_h§}( [0}:[0}:[0§`confidence§ = ''reference§§`\~#778\cm§§\
when§\
when§(cm§`\~#127\cm§§§§)), f1§§§§\,
case side when 0 then§§\month§_`class§ 1) = 0§§(gini§\,
(fn§ tp§_d§§§ cell_sq§: '' || spelling§§§§§_h * youden_j§_size§
when§_unpredicted§\
when§)), specificity specificity§ challenger§, `ignore§§ predicted§)
+ tn§)
+ fp§ specificity§ precision§.7502736359168742e + 1) as§ + 5.7290261207536481e + 3§ + 2.3116722548624009e-04) * root + 7§ + 1.0532499640528217e+01) * root + 7§ + 1.4494770900539775e + 9§`\~by\
union\null§_count§_weighted§`\~#50§§§_known on true§=margins~totals§ the weight§§ not§§~confidence§\\sqrt§) * (tp((tp + tn§§(n§ pos(neg§ when§§)^(n§) * (fp((fp + fn§) / nullif§§''s range, 0§: '' || coalesce§, 2) / freedom) / (freedom - 1.5)) end§¶`\\
cm_sides *, w§, worth, n§(cast(''`\~since§`\~#753§`\~#752§`\~#729\
when§_fp * (c§_fp * (b§\\¶`at§ and§`\~#773§\\
when§\,
kappa_quadratic§\\,
predicted§_down§_quadratic\~#4\,
(16§))
- ((c§))
- ((b§'', -1§) * (all§), ''^(FLOAT)'')
then§§_score§ timestamp)
when_iso§~cluster§§\~#4\,
(11§\~#4\,
(10§ as§
and§\,
selection§\~predicted§§_difference§'' then§'' then§§_h2§¶`\\by§=prevalence prevalence§_wrong§)) + ((1) / (1 + ((1§_a_label§)`\~cluster\cast)`\\ as§§ = ''recall'' then§§§\,
(tp§§) * (all§§§§§(gini§(brier§\,
cm§§§_fraction§~weight§§ || '']'')
when unplaced§_comparable§ to keep them apart.''
|| '' [case_twins§ file, lower(name) as name, if(type in§ level§§§_z§ jaccard§ - error§§_weight§§§§§_r,
greatest ((1 + predicted§), ''NULL'') || ''.''
|| '' [weighted_tally§§§§§§§) in (''JSON'', ''VARIANT'') and left(cast§§§)^(weight§_count§§), coalesce§\\cm_counts`\\) as_totals
),§§\min_ratio\`min§§,
(tp§`\~#51§=accuracy§§§§§=tn)) * tn:tn§(1§ stands§ * baseline_tn - baseline_fp * baseline§\\,
(13§(variance§ *, challenger - baseline§_sq, neg_sq§§§§§§§ * (rest§_v, f1_micro_h2§_v, f1_macro_h2§(greatest((pos_total§§_kinds_examples§ 2§ bucket§)`\~#741§§§
)§)`\~#702§ - reference_low§)), recall§)), recall§\greatest§\max_difference§(brier§\~cluster§\~#4§, sum_seen§_sq§(sqrt(sum(n_rows§
order by bucket§,`confidence\~weight\ `confidence~count§ kappa§§§ as§(brier§: '' || unplaced§§_s) < 0§(fdr)
/ (fdr_r§(npv)
/ (npv_r§§§_move§_lookup on cm_numbers§,
pos,
neg§§§ `confidence\\cm_bounds§§ * predicted§ as§_weight§§§, and§_r + (false§§§`confidence~count§§_class) not in (''1(not yes)'', ''0(not no§§), ''NULL'') || '']'')
else§§\\cm_weight_sq§), ''NULL'') || '''''',''
|| '' but the column§_u, 2) / nullif(1 - least(h§=kappa§ all < all
then§(flagged + cleared§=fbeta§=kappa§ ks§(w§(''\number§`\\
),§,
(tp§§_quadratic§§§ *,
(precision§ *,
precision§,
(tp§§§§((baseline§) * (rest§§§§_agreed§§§`\~#754§ accuracy_padding`\~#742§§§.status,
r.blocks,
r.advice_gate§_statuses§\ = cm§\ > cm§\,
(tp§\cm§§_actual§ everything_sq - ((tp§=specificity specificity§ as§ as, score as§§=prevalence§`\~#704§§(fpr§_size§) * (rest§, better§§=prevalence\\,
prevalence_z * prevalence§§(gini§ tn_sq§)) as wrong_pairs§_mcc * (is_actual§,
coalesce((grade * (2§¶`\\
cm_term_sums§, brier, ks§§\~weight\sum(cm_count)`confidence\~count§`confidence§(mcc(mcc§§§§§§ baseline§ 0 else w end§ *, cast(dense by ¶by§), ''NULL'') || '']'')
else§ jaccard§\null, `\~by\0§§§ ks§§§§ + all§ * grade§(ln(abs)) / 2.302585092994046e0§_sq§§§\~#19§\\¶`\\, cm§(((1 + predicted§(support§\~#22§§)) * tp§ + fn§_total, 0) end§§(score§§§§§ metric when '''' then cast§_h2, 0)
* (exp(least(z * z * (1 / nullif§_h2, 0) >= 2.999999 then sqrt§=brier\~#2\,
(4, ''brier§\\¶`edges§¶`\\
cm_statuses§§§_high§§=prevalence§§§), 2§§:@\\ as§=accuracy§ metric§`\~#49`\~#49§(baseline - baseline§§§§\,
accuracy§§ ((c§§ ((b§ * (all§_right§`\~#159§.fp§ * pos_total * neg§ > cast) * 1.000000000001§)`\~#761§=prevalence§
)§§\,
(tp§_class_differing§ brier ks gini§(recall(recall§,
sum(cell§) as§_u§§ * tp / nullif(2 * tp f1§ as§\~#19§_up)
/ nullif§_down)
/ nullif§,
(tp * tn§,
(tp * tn§_up§§\\ as§\,
sum§§§§\~#23§)
+ tn§§_micro§_macro§§))) else 0 end,
(total§ not§§§§ first.''
|| '' [changing_source: '' || cast§§§ / case pos else neg end§) * ((pos + neg§)
else§§§), ''NULL'') || '']''))
end)
end§§§ cm¶columns`\\
when `\\ then§_sum§)) + c§) * c_tn - c((((c§)) + b§) * b_tn - b((((b§_challenger§§ 100.\most§ = predicted tp_sq§ actual <> predicted§=specificity§\, «item§§) * (all§\`\~#51§\,
(1, ''roc_auc§§§§§ * predicted§§ + 5e-01)
/ ((((((((1.1193449140308518e-04§§ cm_text§\\
and§\\,
max(predicted§ sqrt(power(value§\,
average_precision§\`score\~predicted\ as§ brier§}[T ][0§`\~#770§`\~#742§`\~#713§`\~#703§§_`#125§§§§_spread§) * (all§§, max(n, max(n§¶`\\
cm(nullif§
)§§§§ labels 0§_d`\\,
(tp§ * predicted_spread§'' then§'' then§(lift(lift§), 2§), 0) * sum grade w§§§) * (is - predicted§,
cast(r.n_missing§§§§§ + fp§\~#2\cm_weight_sq§ as `\~is_csv\not materialized `\\(
select§_move,
(tn + fp§) * ((is§`weight§§ + fn§ + tn§(nullif§ * (1 + 0 * grade§§)) then 1§§\`\~#822§\`\~#777§\`\~#723§ >= 1 then cast)
else§§§§ (false§=precision (precision§, m, period_size, reference_size, reference§ from 0 to 1,000,000§_id, ¶by§) as§\min_ratio\`min§§§_z§ `positive\~#117§§
)§\\,
sum§~cluster§~cluster§§§_bucket_sums
),§\~#4\,
(8§\~#4\,
(7§§))) between§)) end§§§\ as text§§\,
(tp§§§ * (rest§_actual§) + 0.5) / cast§ as blocks_statuses_stops
)§\
when`confidence§.precision.precision§=fdr§§_u§§(jaccard(jaccard§§)), gini§§§§§\
place - min(place§\,
(tn§)
when§,
(balanced§(ks§(ks§=specificity\\,
specificity_z * specificity§ neg_total§§§§ power§,
(average_precision_r§§§(prevalence_h * prevalence prevalence§ (file, name)
group by name)))\text\source\§\
when§§§_fraction§ from\`\\), unnest([\text§§-06 * root + 3.2931878241023349e-04) * root§, ''^-?[0-9]+([.][0-9]+)?([eE][-+]?[0-9]{1,2§) + (all§ * support§§§, least§\\ then null§_score§~#2§§§§§: accuracy§§§§§§\\, «item§§§`\~#754§§_size - (leftover§_size - (siblings§) * rest_size > (rest§))
/ nullif(sqrt(((c) * (c§))
/ nullif(sqrt(((b) * (b§`\~#776§`\~#775§`\~#722§`\~#721§_weighted_high§\\¶`#125§§,
sum§,
(tn§§§§) * (rest§(w§\\ + abs§`\~#751§`\~#750§) or sum§_tn + baseline§\~#4\,
(12§\\¶baseline\\¶challenger§[6-9]|[23]),'')
then§§§§\ order§ neg_below`confidence§.precision.recall§§_sq_term§`count§\`max§`\~#764§§`\~#707§§§) * (rest§\\ = ''UTC'' then(cast§\,
(tp§§\\,
(tn§§ fp§\\¶`\~#756§§, f1_weighted, kappa_linear, kappa_quadratic§\\¶`\~#755§ reference§(fbeta(fbeta§§ not§§§§ + 4.6682943961630095e§ + 8.0947443175471427e§: baseline§§_numbers§_weighted§§)
* is_actual) * coalesce§
then 1 / sqrt(power§§) < 1e150 then end) as§), [\text§
)§§§§§`confidence\\ + case§ (select *¶by§)
- sum§§\\¶`class\~#125§§ *, least§,
(tp§§\\,
sum(n§ >= case§§ classes§ - case when mean_y else pooled_y§_size
then sqrt(2 / inflation * greatest(0, 0§ * challenger_tn - challenger_fp * challenger§(''\last\threshold§(challenger - challenger§§§§§\,
2§§\ left§§_bottom§ stand_in§§_size * leftover_rate§ gini_v, gini§_gini_sum) as seen§ * brier_term * brier§§)), recall§)), precision§)), precision§§
),§ baseline and§§(gini§(gini§\\,
(tp§ dense by§¶`\\
cm_terms, w, w_sq§§§}(:?[0})?))?$'')
then replace(substr§(fbeta(fbeta§§: the classes§ is§\\¶`weight§,
fn§,
tp§§+00)
/ (((((((((2.0429629443185611e-06 * root§\\ as§`\\,
sum§§§§(case§§§§§§§§§), ''NULL'') || '']'')
else§§ and cm_challenger§`\~#755\
when ''kappa§`\~#750§`\~#749§)
+ (c§)
+ (b§=jaccard§, 0§_label || '']'')`\~positive§_seen§§§\,
(fp§§ ((c§ ((b§((challenger§§§§)))
- ((all§, null§§: '''''' || stand§ ((c§ ((b§'' then§\
when ''fnr(fnr§\
when(fpr§§(brier) * (brier§ join (select id§`confidence§`confidence§`confidence§ then_sum end§§§§~predicted\\positive_class`predicted\~positive§§_h§, gini§\¶by, place§, hit_weight§(brier§(brier§,
coalesce((grade * grade§§§§§§_h * lr_negative§_h * lr_positive§_h§(specificity_h * specificity specificity§\\,
sum§_values§§))
/ nullif§§§§§§ gini§: challenger§), 2§§§§§§§`\\ / 100
then§§ (lr§,
case§ * (pos + neg) else least(top, (pos + neg)) end§_tn - b_by§_fp_sq_fp - b_by§_fn - b_by§_tp - b_by§)) + (c) * (c§)) + (b) * (b§ between 0 and 1 0.95§§_`\~predicted§, 0.5))) - 0§§§§§§§§§_below`confidence§`\~#752§`\~#748§`\~#747§_challenger))
- (all§\~#4\,
(2§\,
(2§§§§§§§_v, recall_micro_h2§_v, recall_macro_h2§_centre * brier
+ brier_centre * brier§)) end§§:recall§:recall§§\\,
(tp + fp§§§§§§§§ fp§§_sum_seen§) / (1 - (lift lift§§§§§,
1§_as_prediction,
coalesce(power(abs(actual_place§ cast§§§§§§) + (rest§(predicted_size§§§ + fn(fn) / fn§ + tn(tn) / tn§ + fp(fp) / fp§ + tp(tp) / tp§), pos * neg)) / nullif§¶`\\
select¶by`\\
r.cm_`\\ as \place\\`\\,\name§§§ ()
= max§_as§§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'')
or (typeof§§§§§§§§§§§§§(power§§ (reviewed - neg_above) / (pos + neg§\,
false_z§(''NaN'' as double) then null§§§§\,
predicted§§.*,
case§_v, f1§_v§-9.]+ ?(Z|UTC|[-+][0}(:?[0})?)$'')
then§§ - cast(''\number\confidence)) / 2§§ baseline and§_slope§§§§§§§ mcc§§(fbeta_h * fbeta fbeta§¶`\\
cm_without_each *,
greatest(all§§ (select 0 as side union all select 1§§§ * score§§§§\\
) as cm_as§ (lift§§(both '' '' || chr(9) || chr(10) || chr(13) || chr§, class) as k§§, 0§§§`confidence§
),§§§ ''recall§§§§§~cluster§§(weight) as weight§`weight\\,
sum(weight_sum) as weight§`\~#744§_macro_high~scores§\\,
(11§_challenger))
- (rest§\~#4\,
(9§, 1, least(length), length§~every§§§§§§§§§§:@\\, 1§)) / nullif(predicted§§\
when§(prevalence(prevalence§§~confidence\\,
(tn§§§§ baseline§§`cluster\cluster§\~cluster§_d§§§§(mcc§§(fdr_move * fdr - fdr fdr§(npv_move * npv - npv npv§§§ + tn accuracy§(label§_metrics,''
|| '' or in an audit pass classes; pass§§ brier§_lookup§~count§))
+ (1 + ((positives + negatives) / 2 - 1)
* ((1§ then actual§§§§§§§§§§§§ (''NA'', ''N/A'', ''n§), 1) in (''['', ''{'')))
then§), ''^DECIMAL.(1[6-9]|[23]),'')
then§, ''^-?[0-9]+([.]0+|,0|,00)$'') then§_scores`weight§ hold one number§_unit * own_cases * own_cases / nullif(own_squares§ abs) < 1e150 then§))
- ((c§))
- ((b§§§§§§_low§§\, ''NA'', ''N/A'', ''n§§§_precision§:@\\, 12§`\~#749§\,
error_h2§_tn + challenger§), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast§§~confidence\
when then ''pass''
else ''fail§)`metric§_s§\,
predicted§\~weight§§ = ''NA'' and§(cast)) as§`\~#771§`\~#714§:precision§:precision§§§ * support / total(abs§: '' || twins§§(kappa(kappa(kappa§§'') and'')) then§_parts§§`\\) >= cast§§§§§~weight§'' then§'' then§§ ('''', ''0'', ''1'') then nullif§_move,
(tn§§§§\`\~#822§\`\~#777§\`\~#723§`\~cluster\z`\\ as§), ''NULL'') || '''''',''
|| '' but§_sweep`\\
)§\
when ''fdr§\
when ''npv§`totals\\(r\\)) desc§) - c(((c) * ((c§) - b(((b) * ((b§§§§§§§~cluster§~cluster§§_wrong§(''`\~#777§(''`\~#723§§§§§ < 2 * tail_area and difference * better§}[-/.][0}'')
then§~weight§\\¶`cluster§_s,
f1§ auc_variance_ranked_delong§`\~threshold\, cm§(''`\~#822§_sum§(specificity(specificity§)), precision§§§§) as\place§ 1e9 bucket_scored§\,
(fn§ rate§§\\cm_comparable§`\\
when§(lowest_score,
max§
),§ - mcc§§ + tn accuracy§ > 1e60 or (most_weight < 1e-60§§ prevalence§§.2287475155164018e + 2.2208725307631454e§.3423163500844426e + 2.0869049285022561e§.7331294814403146e + 3.6502962602328966e§ *, root *
(((((((((2.8891968612196392e§§§§§§~#2§§\\, ''NA'', ''N/A'', ''n§_cluster§`\~#756\
when ''kappa§`\~#751§`\~#747§`\~#746§,
tp,
fp,
tn,
fn,
tp_sq,
tn§))
- ((c§))
- ((b§,
coalesce(power(abs(actual_place - challenger_place§§§`confidence§§,
(fn§))
- ((c§))
- ((b§§_macro§,
`\\case when(r§\\¶`classes~cluster, `classes§ *`#2§)`metric§§§,
min§§, widest_gap§,
pos_sq,
neg§§, place§)
when§)`classes~metric§=jaccard§§ baseline§\\_below\_total§(''\number) * 1.000000000001§_auc)), roc_auc§\\,
(fn§), 2), coalesce§), 1), coalesce§(highest_score,
ceil§§§§\\¶`by§ jaccard lift fbeta§_cases§(lift§(fdr§(fdr) / (fdr§(npv§(npv) / (npv§`\\
)§ - mcc(mcc§§ accuracy_padding§§=slices\~totals§\\¶`cluster\cluster§§'' then kappa§§§\\r.cm_`+edges\\ is null, r\\ not§`weight\\), 0) as§§'' is named like a result column. Rename it§ coalesce(ratio§§ 0`\~#63) as§ null then null§§§§§§§§§§ '''''' || \place§, ''^(19|20)[0}[01][0-3]$'')
then substr§(positive_weight§ * baseline§_errors§\,
kappa_linear_v, kappa_linear§§§_micro_h2§_macro_h2§\\-inf inf§_missing§, which can be negative. Use max_difference§§§ + rest§§) * rest_fn + rest§) + rest§§(lift_move * lift - lift lift§_move§§\\ and'')`\\) then§\
when§\\¶score§ z§§ prevalence§§ '''''' || `count§: weight§_weight§§`bands§§§(`count`weight§§, ''^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$'') then ''0''
when§§§ trim§§_ratio`min_ratio`min_ratio§§§§§~cluster§\\sum)`\\ as§~metric§_fn * (c§§§_fn * (b§§§§`bands§\\
select *,
case§, '':[0§§_squares§)`metric§§§\sign(mcc§_slope§`confidence§§§§_slope§ all the grades, in order, as_grade§ actual_name§ / nullif§§§, rows - rows_used as n_missing§§§ kappa§§§_hit - coalesce§})?$'') then§\\
when§ - lift§)'')`\~threshold§ id, actual§, has§§ - lift(lift§¶`\\
cm_rows§, place§_as_numbers§ + all§(total * total / nullif(total_sq§)¶columns§ ''1'' when not ''0'' end§§=prevalence§§§§§§§§§§§§§)`\~#52\actual§§§\\¶`\\
r§§§§}$'')
then replace(replace§ * rows§_sq§`confidence§§§§ `\\ as,
\name\actual§(least_score, 0) then -1e9 else§\,
(tp§ critical§ power(accuracy(accuracy§§)
+ (pos_sq) * power§,
0.49, 0) + 0.49 / nullif(negatives§)`confidence\~weight\ as§(kappa§§(1e1, 1 - floor§\number\confidence\`\~#442§(fbeta§§§(prevalence prevalence§)
/ (selection§(tn§(fp§§§ - mcc(mcc§) as negatives§) as positives§ predicted§\\
) as cm_as_numbers§§§_negative§_positive§ *, null_none from§§§\positive_class`predicted\~#117~positive§))), 0\\
when 2§_edge, cm_odds§`\~#728\
when§) as c§(''\number§`\~#743§`\~#715§`confidence§_h2§\ = cast§ ((2§§§§§,
(tp§_low§§§§§§_v, recall§§(mcc mcc * mcc mcc§§§§§§)
/ (average§§§\\¶`\\]) as used (name))
left file_name as§(1e1, floor) - 2§§§§§)
/ (false§§(score * neg§ - kappa(kappa§§_weight§ - fbeta(fbeta§§`\\null§ <> ''(not '' || positive_class || '')''
and (positive_class§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then§§_low§¶`\\
cm_kept distinct§§§~cluster§~cluster§~cluster§~cluster§ * support§ * challenger§\\),
lambda passed, step: passed + if >= [\count§§§§_high§§§§_sized
),§§§_centre
+ log§ + fp§\,
(fp§~confidence\\,
(tn§§`\\
),§§_score
then floor(fineness * ln((score§\sign(lift§ recall§ + rest§§ - kappa§(fbeta_move * fbeta - fbeta fbeta§ || '''''' differ only by letter case.''
|| '' Set ignore_case§ < first§§ - fbeta§§ is '''''' || cm_subtotal || '''''', or store it without totals§§§§ - lift(lift§󰀑) as§§`weight\\,
cm§`count§ and 1 preceding§_high§`\~#754\cm_`\~#754\, \place\\¶`\~#754§`\~#753\cm_`\~#753\, \place\\¶`\~#753§`\~#751\cm_`\~#751\, \place\\¶`\~#751§`\~#750\cm_`\~#750\, \place\\¶`\~#750§`\~#748\cm_`\~#748\, \place\\¶`\~#748§`\~#747\cm_`\~#747\, \place\\¶`\~#747§`\~#745\cm_`\~#745\, \place\\¶`\~#745§`\~#748§)) > everything_sq§)`metric§§§=specificity§§ as§_weighted§§§ - baseline§§§_value§`#125~bands§`\~#752\cm_`\~#752\, \place\\¶`\~#752§`\~#749\cm_`\~#749\, \place\\¶`\~#749§`\~#746\cm_`\~#746\, \place\\¶`\~#746§`\~#744\cm_`\~#744\, \place\\¶`\~#744§`\~#743\cm_`\~#743\, \place\\¶`\~#743§,
(fp󰀃§§_scale * (brier§_macro§_up_up§§§))
- 2§\`weight§\\,
(tp§\\,
(fp§,
max(mcc mcc(mcc§§§_hit - coalesce§ listed_twins§(specificity specificity§§§_count§_inverse
/ power§§(160) from§§`weight\\,
r.weight_sum,
r.weight§ (balanced_accuracy§§§§§󰀿\
and§§§§§¶`\\
`\~#782\cm_segments`#782\\cm_counts`\\ as (
select ¶by§\\cm_`strategy§=fbeta§ (select§ > cast§§§\,
(fp§\,
(tn§ the name of, but none was given§§§󰀼 cast§§󰁆`#125§§§§ ((2§`count\\, min_subtotal, max§_values§§ last_label_place§_rate)), selection§§ - kappa(kappa§ * (tp§¶`\\
cm_chosen§¶`\\
cm_counts§`confidence~count§ - fbeta(fbeta§¶`\\
cm_merged§§§§§_rate'' and is_wider then§ positives§󰁥§\), ''^DECIMAL.(1§§_challenger_tp * all_challenger_tn - all * all§ from 0§§§§ = ''null ''null''
end as shared_null§\sign§§`\~#769§`\~#712§\,
fn󰁹§\,
tp󰁺§§󰀎, place§ + `weight§󰁫§¶`\\
cm_influence_sums, sum(seen_seen§\sign(fbeta§_precision)), average_precision§ `\~#51\(select§§_class󰁁§§󰀿\ then§_term)
/ sum(w§󰀑, place§(prevalence)
/ (prevalence§§§§, predicted§§󰀌: count§§§§§󰀑, label§\\¶`\\, has§.accuracy§§\\¶`\\, cm_period§_z§󰄻(r§§§~cluster󰀊§§`confidence\\cm_`confidence\\, \place§\,
try_cast(«item» as double)\each_values§ * support§) + sum§ needs scores: each class''s probabilities§§~#51󰃗§) * gini(((1§_period󰁁§_weighted§_u§_score and§§\\,
fn󰁹§\\,
tp󰁺§§§§§§§§§\\¶`\\
where§ count its rows twice.''
|| '' Keep only those whose grouped_by§§§§§§󰀑§ cm_id reviewed, top last§ as tn_sq§,
avg󰃡§§§§§§§§_fn󰅁§_tn󰅁§_tp󰅁§_kappa󰂜§§§, first_new, last_place§§=mcc(mcc§_up§§`confidence§󰄒_sum§_macro󰂽§§§§, pos§§§_actual, actual, id§_rate)), error§~by§§_centre pos_scale else neg_scale§§§\\,
try_cast(«item» as double)\each_values§󰂆 `bands§§§\,
(tp§=fdr§=npv§¶`\\
cm_thresholds§§§󰄾=fpr§§§~cluster󰂃§ coalesce(negative_label, ''(not '' || positive_label || '')'') end§§_r rate§`\~#759`\~#759§`\~#133`\~#133§§§_macro󰃯§§§󰂹, ¶`\\0§(specificity)
/ (specificity§§§§¶`\\
cm_texts *`count\\,
sum(n all_rows§(f1(f1_r))
+ f1_s)) as§§󰁈§¶`\\
`totals\\cm_segments`\~totals (
select ¶by§\\,
try_cast(cm_seen§§§ all_above)
qualify row cm_down = own_above + 1
),§ n n_unpredicted§§§)`cluster§§§§§§§§§§§\\ + youden_j`maximize=lift\\ + lift`maximize\\ + lr§, ''^[0-9]{1,2§§_z§§§§\\
from cm§_v, ks_h2󰁮§(kappa kappa * kappa kappa§§󰀑§§§(fbeta§§(mcc mcc§.]+( ?(Z|UTC|[-+][0§\`\\,
`\\ as§§§'', 1§(f1_move * f1 - f1 f1(f1_h * f1 f1§§) || '''''''', '''') || ''.''
|| '' Name with positive§§§§\\,
2󰅉§.''
|| '' For more than two classes use class_report or multiclass§_rows: '' || cast) || '']'')
when§§\`score§󰂻: weight§󰁅§ + all§§󰁈§, c, class§§§_in_periods§§§§§§§§ - baseline§`\~totals~totals=slices\true§§§_low󰆤§\,
kappa_quadratic_v, kappa_quadratic_h2§§=accuracy\\,
(tp§§󰁧§_weighted󰂽§󰃪 segment§~confidence\\,
(fn§§_values§§󰅃`\\ as§§§󰅊, null§ - predicted_place§(jaccard_move * jaccard - jaccard jaccard§_rate§§_count§󰂇\\¶`\\, cm§~+edges~by󰂁§§, `cluster§§§.cases cases.cases`\\,
r§§󰁢`confidence§§\
when󰅧§󰅭`\\
),§󰇀 (tn§󰅫`\~#51§(first_new first_new, coalesce§_baseline_tp * all_baseline_tn - all * all§\~#4§_in_periods§§󰁩`confidence§§§󰈉_u§§§\~#89§¶`\\
cm_gate blocks then case status
when§=lift(lift§_weighted󰃯§ * ((2 * pos + (pos_above + 0.75 * pos§) * ((is󰄚§§§§(prevalence§(prevalence) / (prevalence§§§󰀎, place§§§§§§§, has_scores, cm_digit`count§§§§ union all select 2§\\
end, 0 clusters§\
when󰆔§§󰀎§󰉁 r§󰄡§,
sum󰃡 size§§󰅦§§\,
(tn§_h§󰂪§󰈤
),§,`\\
`count\\sum)`\\ as n§§󰆢\`\\
)§§\\,
false§§§§§§_weight§ f1󰈣§§§§§§, ''^[-+]?(0]*)?[eE][-+]?[0-9]?$'')
or§ must hold numbers, but§§¶`\~#45\
cm`\~#45\cm_`\~#45\, \place\\¶`\~#45§_sq), 0), 0)
else§󰀑, level§§§§§§ false then true
when§󰈢) as§\)`\\)) - 0󰃏§󰃔`confidence§§§󰃪 everything§§󰇁_slope§§\~#89§\,
(tp§\,
(tp`confidence§󰀑, class§§§󰅱§
),§§§(kappa kappa§_term - roc_auc§§§§,
max(kappa kappa(kappa§§§)), false§(specificity§(specificity) / (specificity§󰂈§󰆢\`\\
),§󰂈 '''''' || \text§§󰁆`by§§§), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§), '',.*'', '''') as double),
\place\\`\\r.cm_`\\ asc,
\place§󰀐§󰈆§§§§_baseline_baseline_tn - rest * rest§ * challenger§\\¶`\\,
`every\\cm`\~every\\name\period_period§_micro󰇬§_macro󰇬§§_accuracy,
accuracy accuracy§§󰁼§§§
)§\,
(tp󰇨§_r󰊘§§§\sign§§󰅶§\~#22~weight§󰇍\~#89\(§_move * youden_j§(accuracy_move * accuracy - accuracy accuracy§§) / (selection§))
/ nullif§§_seen_n not in (''1'', ''1.0'') and§~weight󰇌§󰀉§(coalesce(nullif(negative_label, third_label), negative_class), 1, 80§, `count\~weight\sum§(
trim󰇰§ probabilities from§))))
+ (rest) * ln((rest§, 0 or more\\0 1000000000.0§~cluster§§󰄼, cm_chosen§§\ then ''pass''
when not_sure then ''fail§ + baseline§_micro󰈥§_macro󰈥§§§§ = ''N/A'' then ''N/A''
when§§§§ kappa needs the place of the class '''''' || unplaced || ''''''.''
|| '' List§󰁼§§) / (average§󰁳\ / checks / (0§_low󰂮§§_h§§ spelt󰈝§) / (false§󰊕 f1§ >= case), ''^(FLOAT)'')
then§_subtotal: this tally holds subtotals, which would§󰄡§§\~threshold\ then null§\~#815󰀩)), `\~#815§\~#716󰀩)), `\~#716§󰁘 where pos > 0
)§§󰁢§§§󰁅§󰈓 `\~#51§󰈲`\\
),§ `totals=overall in (0, cm_every)`totals=rollup\~totals=overall§§󰈙, label§))
- 2󰉈§§§󰀃§§§§§󰈐 mcc_h2§ * power󰁲)) + 0.5§§󰀂§§ third_others_checked
when third_label§§§§(mcc(mcc_r))
+ mcc + mcc§§(fnr_move * fnr - fnr fnr(fnr_h * fnr fnr§ value,
coalesce§(fpr_move * fpr - fpr fpr(fpr_h * fpr fpr§) * ((tn + fn§) * ((tp + fp§(fdr(fdr_r))
+ fdr + fdr fdr§(npv(npv_r))
+ npv + npv npv§(fnr(fnr_r))
+ fnr + fnr fnr§) * ((tn + fp§) * ((tp + fn§ + predicted_size§(fpr(fpr_r))
+ fpr + fpr fpr§§§(positives * negatives, 0))
/ (least) * (0.5 - abs§)
/ sum(w§ is_judged desc, floor§\
when ''prevalence§\\,
2§)))
- (((all󰅘§󰅺§`maximize=kappa\\ + kappa`maximize=jaccard\\ + jaccard`maximize§ + challenger§§_weighted󰇬§§\,
(tp + fp`confidence§ cm_any_score case§ = ''NULL'' then ''NULL''
when§_loss_centre§\''1''`\\ as actual§󰃝:@\\, ''^[0-9]{4§󰈙§§󰈖§§§§§_gain§§§§ file, name, contains(''/'' || lower(file), ''/'' || name || ''='') as in_path§ precision recall f1 specificity npv fpr fnr§, `count\\cm_count, `\\least§_text§§§ like ''[-inf%'',
try(substr(r\\, 2§,`\\
`count\\sum)`\\ as n§󰁈§\,
sum󰈖_h2§§§󰅻§󰅽§_challenger§_weighted󰈥§󰄽~by§§§§§), 2))
/ (power, 2) - pos_sq - neg_sq§_sums_seen, 0) - (pos§󰅒§󰅒§¶`\\
cm_rated󰅹§§§§󰅺§󰅻§󰅼§: count󰉶§§ asc nulls first󰃮§󰃮§), ''^(VARCHAR|ENUM|JSON)'')
then§§_pos - pos_pos§\~#819󰃚)), `\~#819§\~#774󰃚)), `\~#774§\~#720󰃚)), `\~#720§, -1§~threshold§§§ as󰌨§ > sqrt(variance) then else sqrt(variance) end§󰉄§_challenger_challenger_tn - rest * rest_challenger§) + sum§§'', ''#N/A'', ''<NA>''`every§\,
tp󰋬§§§(accuracy accuracy§󰌹_h2§§󰅶§((grade * (2󰇈§󰁂§󰅽§§ to 1e60. Rescale them.''
|| '' [weight_scale: '' || cast§'', ''#N/A'', ''<NA>''`count§§)) between 1e-6 and 1e19
then§ is end§\
when ''specificity§=mcc§󰀉§󰌩), 0§󰅽§§󰃪 group_size,
value§_slope§~since~since~since§,
error_rate§\,
(fn§_score - least_score - score§\\,
tp󰋬§§~count󰋮§§§§''s range, -1 to 1\\-1 1§§§§󰇌§'', ''#N/A'', ''<NA>''`weight§󰋍\\¶`\\r§ < all
then§§\\
when§_missing§), ''NULL'') || ''''''.''
|| '' [not_a_number§󰇏§§§ ks󰎇§ f1󰎇§󰊷§(tp + fn󰊬§§'' and󰌰§\\place\\¶scores:columns§) + c󰂤§) + b󰂥§_challenger§¶`\\
cm_ids§_slope§ || '''''',''
|| '' shares none of them. Map one to the other.''
|| '' [no_class_in§§§(accuracy accuracy * accuracy accuracy§_fraction || '']'')
when󰀱§§ < score_cut_side else -score_side§§(gini(gini_r))
+ gini + gini§_precision§§󰄜§ ''fnr󰍀§§ ''fpr󰌿§󰉍§§_term󰍆§§), ''NULL'') || '']'')
else󰀐§_reference_reference§\~#822󰅩)), `\~#822§\~#816󰅞)), `\~#816§\~#777󰅩)), `\~#777§\~#723󰅩)), `\~#723§\~#717󰅞)), `\~#717§ fdr󰎇§ fnr󰎇§ fpr󰎇§ npv󰎇§§󰅊§`maximize=recall\\ + recall`maximize=specificity\\ + specificity`maximize=npv§`\~#804\ + f1`maximize=accuracy\\ + accuracy`maximize=precision\\ + precision§), ''NULL'') || '']'') end§\,
sum󰌴§󰀭§󰀮§'', ''#N/A'', ''<NA>'') then null§󰊺 kappa_h2§󰀎§󰌶 fn_sq§§󰌊`\~#205§((grade * grade󰇈§󰈢§§¶`\\
cm_intervals󰅹§§󰃦§'' and󰍥§(prevalence_move * prevalence - prevalence prevalence§󰉰§§\\¶weight§,
pos,
neg,
pos_sq,
neg§¶by`\\,
`band:@\\cm_band_`band:@\\\place\\`\~band:@\\name\\`\\ as cm_`\\\place§=lift§󰊯), 0))) as§󰏣
)§)
when󰍖§\\ + npv`maximize\\ + balanced_accuracy`maximize=mcc\\ + mcc§ power§󰉈§§§󰏗_u§)), balanced_accuracy§§_u§_u§§\sign󰂯§\sign󰂰§_macro󰍪§`\~#19§§§_micro󰍪§󰁈§ is `count§§ * neg - least§ actual = (pos <= neg) then w / least(pos, neg§ + all§󰇏§, 0),
(tp + tn), 1)) as§ as, neg as, pos_above as, neg_above as§§=specificity§§ brier󰎇§ fbeta󰎇§ mcc󰎹§󰇚§§󰉱§󰉲§󰅼§_accuracy󰌀§_pos_up󰍝§_mcc_mcc_mcc_mcc§\,
(tp§_ranked`\\
)§\\ || '''''' holds§§§§\\,
(tp󰇨§_unpredicted§󰀾§ ''recall󰍀§, class󰍦§_bottom§󰎆_count§\¶by`\\,
`band:@\\cm_band_`band:@\\\place\\`\~band:@\\name\\`\\ as cm_`\\\place§\,
sum(mcc_h * mcc mcc_h2§󰌺§󰏷_h2§ gini󰎹§ recall󰎇§󰅏§))
- ((rest󰋓§=f1\\,
f1=f1\~cluster\f1§ score§§\,
sum󰌳_h2§󰆺§\,
sum󰎛§󰀪§ = ''NA'' then ''NA''
when = ''N/A'' and§\,
sum󰌷_h2§§󰍁§§󰏁`\\
)§󰅷§ jaccard󰈣 jaccard§§_weight󰎆§󰀍§) as decimal(38, 18)) as text), ''[.]?0+$'', '''')
else§ n_predicted else n rows_used§~cluster§󰌺§󰎇§ jaccard󰎇§ kappa󰎹§󰉙§󰍝§=tn) * tn:tn§\,
(fp󰀃§󰌸§󰆽§§󰊇§\~#89\~#89§\,
(tp󰀂§§§_tp *, cell as w is_actual§_level󰏁§_weighted󰍪§ or more\\0 1e+300§_move * lr_negative§_move * lr_positive§(specificity_move * specificity - specificity specificity§ (''FLOAT'', ''BYTE_ARRAY''), type, ''other'') as kind
from parquet_schema(`\\)
) using§§§_parts󰏅§ hold one plain value§\\¶`\~#756§\\¶`\~#755§§󰎇§󰎇§ accuracy󰎇§§󰉳§_positive`maximize=fbeta\\ + fbeta`costs=fp=fp) * fp§§󰅏§.''
|| '' Pass instead: '' || predicted§§§=mcc\\,
sum(mcc_h * mcc mcc§=fpr\\,
sum󰌹§ / power󰂬) + 0.5§󰃞§󰅏§=fdr\\,
sum§=fnr\\,
sum󰌷§=npv\\,
sum§§§ ''precision󰌻§󰄗§󰃣§§_subtotal || '']'')`weight\~#23\
when§󰉱§󰉲§󰉳§󰉴§󰅑§_unit * total_sq / total)
/ (total * (0.5 - abs(((1 + predicted§'')`positive'')`predicted\\) then§ precision󰎇§󰏑§§󰍻§\\,
r.npv.npv.npv§󰑾
)§ = ''n/a ''n/a''
when = ''NULL'' and§§󰅊§\
when§))
+ (tp) * (tp_up_down§ * ((pos) / nullif(pos + neg§), pos * neg) / nullif miss§󰎃§§󰐉§,
max§§󰋲)`\~weight\ as§ has no better or worse. Watch the predictions or the labels with no_drift§§\
when󰐒§󰎹§ prevalence󰎇§󰎇§_h󰌮§󰐽§,`\~#48`\~#48\cm_`\~#48\, \place\\¶`\~#48§󰅏§󰈾_slope§󰈔§'')`positive'')`\~threshold\) then§ ''brier󰐄§󰍁§§󰍤§§󰍂§󰍂§))))
/ nullif󰍅§§\''1''`\~threshold\ as§ rows_v,
`cluster\\sqrt§󰊸\~threshold\
when§󰌣§󰈚§󰎇§ specificity󰎇§\,
coalesce󰎞§\\,
(((rest󰎓§󰌫§§`positive\\, positive_label, negative_label_label_cells§󰅏§) + 0.5) / cast§\,
(tp + fp§(mcc(mcc)
/ (mcc_r)), mcc§󰁻§󰄙§§\\,
(tp󰐥§󰊗§_types_autocast=false)
where(below§\\ and󰂺 || actual§, tp, fp, fn, tp_sq, fp_sq, fn_sq§\~#818󰋣)), `\~#818§\~#719󰋣)), `\~#719§󰇝§󰎇§󰎇§ lift󰑷§󰇞§󰆹§󰅨§_`\~#125~#125\(§󰇏§\~#89§§_u§󰎘_h2§󰎙_h2§󰎚 accuracy_h2§󰈕§§§(fnr fnr(fnr) / (fnr§󰐦§󰎥§󰍩§ ¶by`\\case when (cm_bits_\place\\`\\,
\place§§: '''''' || ''since'' || '''''' holds§=mcc§\~#49󰆎§󰉩§ positive_weight end_weighted§ * neg - 2 * least gini§\,
sum_h2§󰏠§󰏢§󰒯_sum§󰍚_slope§§󰄐§§) * ((is󰀻§󰏿§§󰌻§ ''npv󰌺§󰐄§󰍁§(kappa(kappa kappa§󰍦§󰃬§=mcc=mcc§󰋴§ <= `at󰃇\at:listed\¶at:listed`at§ `weight\\weight_sum`\~weight\n`\\ end§ difference) <= `weight§ < baseline baseline_side else -baseline_side§ - predicted_slope§󰎹§󰎇§\,
coalesce󰐀§󰍧§§`\~#24󰍶§\,
score§\\,
r\\,
r.fbeta§󰑘§§_sq(w) / max§_number§󰃮§§§§§󰂲\, predicted§) + all§\cm_`class\, \place\\¶`class§§󰎇§󰎇§󰎇§ * predicted_tp󰀎§󰁅§ *, max󰅱§󰃢\\, cast§§󰉮§ actual_number_name§󰂭§§ <> `positive§󰋭§§) * ((tp§󰐨§󰊜§(recall(recall_r))
+ recall recall§ + all§\\
coalesce(fsum(cm`weight\\), 0) as w§_flagged - flagged_flagged_cleared - cleared_cleared§§=lift§)
* baseline§󰑷§󰈚§§󰉥§󰍰§ list_reduce(
list_filter([1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1], lambda step: step§, 0.5) as(least(2 * (1§_slope§§§§§§§_u§󰐁 last§=lift\\,
sum§) * (tp + fp) * (tn§§󰍤§󰏅§§§󰅉§§ pos neg§󰂹\\null, `\\0§󰊜§'', ''#N/A'', ''<NA>'')`assumes_nulls~positive§_inverse * support§), case
when󰀐§¶`\\
cm_statuses, outcome as status,
cm§`classes\\cm_`classes\\, \place§󰎹§󰎇§󰎇§ score_ks score_ks score_ks_ks§) then 1 end\runs§§_scores_whole_rows
cross join (select from§§\,
least󰒰§§(fn)
+ tn_up,
fn§󰉫§󰅒§(fnr(fnr)
/ (fnr_r§§_tp precision§: weights add) || '', outside 1e-60§󰍧§=fdr ''fdr󰌻§=prevalence󰄕§=fnr󰏠§=fpr󰏢§󰎇§󰆹§󰄖§ row_t * cluster_error > abs(difference) then) / cluster_error else row_t end§§ < 0 then null when is value / nullif(value, 0§))
+ (sign(once󰉨§󰑾§§§_comparable_numbered_graded_places§§§))
+ f1_micro§))
+ f1_macro§_auc)
/ (roc§󰃠§,`confidence~weight\\
coalesce(fsum󰃨§(recall_move * recall - recall recall(recall_h * recall recall§󰑅§󰇭§󰐥§(fbeta(fbeta§§󰑾§󰑡§󰇏§§§§󰑷§󰑷§󰎇§󰋢§(brier󰍷§ raise max_missing§󰒬§󰑃§󰔌_slope§󰔏§\\,
(fp§,
tp(tp_up)
+ fp_up§§(total h§¶`\\
cm_sets_bits_series(0, cm_every§󰏅§󰅒§)
* predicted§§󰉉§\,
sum kappa_h2§󰈎=fbeta§󰈏)), `binary§󰓗§\ || '''''' must󰑿§§ `\~#48`#48§§§§\,
max label <> spelling '''''' || spelling twins§󰂯§󰂰§§§_u§󰇢_u§󰇣_u§ abs󰂳) desc,
score_score§󰖛
)§§󰊿§\cm_`class\, \place\\¶`class§󰂀§󰂻§󰊛§󰓼 *,
true§󰅎, place, max(threshold) as threshold§\~#821󰐜)), `\~#821§\~#820󰐝)), `\~#820§\~#776󰐜)), `\~#776§\~#775󰐝)), `\~#775§\~#722󰐜)), `\~#722§\~#721󰐝)), `\~#721§§󰖰
)§󰐣§ and unbounded following§\`\\
) as, bound, is_floor§ * ks_term§§_h2§ grade is_seen and§󰈜§,
max§,
max(accuracy accuracy§, 1§))
+ roc_auc + roc_auc§󰉶), ''NULL'') || ''''''.''
|| '' [bad§(jaccard(jaccard))
+ jaccard + jaccard jaccard§)))
+ (rest)) * ln((rest§ < challenger challenger_side else -challenger_side§)
* challenger§)
else󰕑§󰉥§) as flagged flagged(cleared) as cleared,
sum(cleared cleared§\,
(tp󰕤§§󰏅§󰎄§ count'', ''unclear'') then§\sign󰊾§󰐧§,
max§󰅾`\\
),§󰕦, null§󰊙), ''NULL'') || ''''''.''
|| '' [bad§󰕪_count§󰕨\\ and§\
when ''jaccard󰒉§=brier\\
when󰓄§󰀻§󰐩§,
tp(tp_down)
+ fp_down§§󰑅§󰏄§,`weight󰕇§󰕂§󰑃§_r§=kappa\\,
sum kappa§󰒖_h2§󰒗_h2§󰇃§ when󰌒§§󰍆) as§󰊚, `\\has§󰏄§󰇮§)))
+ (own)) * ln((own))
* (own§󰏙\~#815\)`\~#815§\
when󰊋§󰏙\~#716\)`\~#716§§§󰕂§󰏿§󰇤§\ || '''''' must󰓾§_accuracy_accuracy_accuracy_accuracy§󰒘§󰒳§§§§) as grade,`\\
cast(`classes§_down_down,
fn§(fn)
+ tn_down,
fn§(mcc mcc(mcc) / (mcc§§§󰎡§§§󰉆§󰓠§󰕩§((fp + fn§󰖞)) * tp§ <= `edges󰃇\edges:listed\¶edges:listed`edges§\~#730\~#730\~#730`\~#730§ (select§󰈎§󰈏§ (select *¶by§)
> cast * sum§ ks_r󰁮§ class_place not is_enough then ''skipped''
when value§ desc󰃮§,
fn(fn_up,
fn§§󰁻§ + neg score + pos§󰖕§ / power((score + score§_file, '' and '', last_file,
'' whose values matched. Store it in one type, or read the files§󰎺§󰎻§󰇥§ + cast(''`binary§󰐉§󰓽§\\ || '''''' must§) * ((flagged + cleared) / nullif§ label else ''(not '' || label || '')'' end§:fbeta󰗛§󰕦§󰕪§󰄚§󰐾_slope§󰂆 `every\~#89\(select *, `every§\,
sum󰖕_h2§󰅴§ - baseline baseline§󰍅§󰈤§(accuracy(accuracy))
+ accuracy + accuracy accuracy§`min`min§\min_ratio\`confidence§󰂲\\¶`\\, cm_period`score\~predicted\, predicted§§󰓇§󰇭§󰘜
),§󰂵§, [''%d-%b-%y'', ''%d-%b§󰁱§) / (roc§§ top_level󰖚§§§§§󰐊§ top, true_share_series(1, steps)) as step from (select§_fn§_brier§󰌸§§})?$'')
then cast(label grade§󰅰§󰌿§󰕂§ label <> listed_class '''''' || listed_class listed_twins§
then abs§,
max󰄝§󰕩§(`weight\\cm󰃭§󰓽§((baseline§󰒘§(flagged󰗬§=f1:f1=f1=f1=f1§§󰇦§ with null_values (--null-values); an empty one makes it a class.''
|| '' [doubtful_null: '' || shared_null§ * (mcc_r + (mcc󰌵 mcc§,
tp(tp,
tp§)) / (2§,
cast󰀋\~#19§`\\case when (cm_bits,
\place§§_predicted󰑇§_tp󰕆§§¶`at\\
cm_sweep\\cm_`at\\, \place\\¶`at, threshold§§§,
tp_up_up§ - challenger challenger§󰎽`\\
else§󰅃`\\ join cm_names on = listed_place
),§'', 1, 2, 0, is_share§ abs,
baseline_score desc§󰇫§󰒌§󰕨§§_u§󰋡_u§󰍛_u§󰍜_u§󰃜§_linear_linear§󰋩 accuracy§(jaccard jaccard(jaccard) / (jaccard§󰕩§󰂂, precision, recall, f1, specificity, npv, fpr, fnr§󰊙§`\~weight\cm_`\~weight, `\~weight§󰒑\~#816\)`\~#816§󰎯\\, cast§󰒑\~#717\)`\~#717§󰗝§󰗶§_kappa_kappa§_low,
2 * (mcc_r + (mcc󰌵§󰔬_h2§󰔭_h2§󰔮_h2§\`\~positive/1, -1/1, true/false or yes/no§))
+ f1_weighted§(precision(precision))
+ precision precision§󰋎§󰋳§) * ((tp§_both_sides_usable§\\¶`threshold\\, baseline, challenger§ ''specificity󰌿§\(cm_set + 1)) = 0`totals=margins\~totals)) = 0`totals§\,
sum󰘩_h2§§§_term§§󰕩§󰙄\\¶`\\cm§󰎃§󰑇§=mcc:mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv§, bound, cases󰀵,`confidence§ * gini_term§))), 0))
- ((all§ '''''' || `\\ || '''''' must󰓾§§, `by§󰕪§, ''^([+](0]*)?|-?(0|[1-9]{0,14})[.]|[-+]?[.][0-9]+)$'')
then§_kappa_kappa_kappa_kappa§󰙠§󰗶§󰊇§((tp§󰉍, `\\-1§§§󰁩󰂙§=npv󰅄§\,
sum󰃟§ *, 1 - miss as auc positives > 1.000001 and negatives > 1.000001 then
abs(pos / (neg * neg§_micro§§󰇫§󰔗§§󰙒, ¶`\~by\0§_kind, max(kind_kind, arg_min(file, kind) as first_file, arg_max(file, kind_file§󰙴\\¶`\\cm§(jaccard(jaccard)
/ (jaccard§_seen_n || ''.''
|| '' Pass n as count or, if it counts no rows, rename it.''
|| '' [uncounted_tally: '' || cm_seen_n§󰎄§󰎅§󰚄)) * tp§((challenger§\, null`\\, 0󰕠§󰒌§󰉠§ * (gini_r + (gini󰏜 gini§§󰎄§󰎅§󰚄)) * all§))
+ recall_micro§))
+ recall_macro§󰒴§§ null󰚬§󰙥\\¶cluster§󰊝§󰗄§󰊘§) - \number\at_least:fbeta=fbeta=fbeta§󰖏§󰕂§ file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§(((rest_fn))
* ((rest§(precision_move * precision - precision precision(precision_h * precision precision§_move§(prevalence(prevalence))
+ prevalence + prevalence prevalence§󰏂 in§󰖞§))
+ error + error§󰚭)`#148§󰋴§ cm > 0_column_with_numbers_value§ abs,
challenger_score desc§) > parent§=lift:lift=lift=lift=lift§󰉤 the missing rows, or§󰘥_slope§_sq + 2 * (1 - miss) * neg / pos - neg / (pos * pos))
/ (neg * neg) * negatives / (negatives - 1§󰛦_u§_low,
2 * (gini_r + (gini󰏜§_place\
from cm `classes\label§=jaccard\\,
sum󰉆§§󰕆§󰇩_subtotal`weight§ - score)
else score§§_linear_linear§§\,
sum󰋨_h2§\,
sum󰋩 accuracy_h2§\,
score󰈈§󰖭_slope§§§󰙱§󰕤§,
max§󰘍§§󰂇󰅾§ '''''' || `weight󰙅§§_micro§󰗉_h2§󰗳§\`confidence~count󰘏§§_number || ''''''.''
|| '' Map one to the other or, for yes and no, pass positive=1 to confusion_matrix.''
|| '' [names_and§󰅇󰃤§󰚭§󰏃§󰗌
),§§) > all§_class_place, cm_given > 0_class_own_scores_score§:@~time:@\~time_zone\''UTC''`every§󰒢_kappa kappa§\lower(label)`classes\ = `classes\listed_class§, trim󰄢 given) as§󰚭§󰗥§ *, greatest(count (`totals\\partition by`\\), 1) as tests§§󰓃§󰓃§󰗀§󰗁§\source\¶columns§󰋕§-9:]{5}:[0-9󰈑§.lift.lift§ `every󰃢§󰊾§󰐛_u§󰖱§=fbeta\\,
sum󰃟§󰅎󰅇§,
max󰊓§) then: ranking reads the source more than once, and it gave other rows for segment '' || cast§󰘹§\) then󰛮§=kappa:kappa=kappa=kappa§\,
sum󰛸§󰋢§`\\
case when cm_bit <> `\\ then,\place\\¶`\\ cm_family, cm_bit§󰌺§󰑁§, precision_macro, precision_micro, precision_weighted, recall_macro, recall_micro, recall_weighted, f1_macro, f1_micro§󰛌§((tn§((tp§󰕅_high§§§§((tn§(specificity(specificity))
+ specificity + specificity specificity§§󰛛§󰐂§󰉩§_sum󰀺§󰁿,
coalesce󰁾§󰙃§,`\~weight\
true󰒶 w§󰚬§¶`\\
cm_references value_value§󰄯󰇏§_low󰊘_low§))
+ mcc󰒢_mcc mcc§󰛭)) * rest§ lift_up_up§_up_up§󰌱`\~positive§󰛟§_quadratic_quadratic§))
+ average_precision + average§󰛾§ end§) * own
+ (own) * ln((own)
* (own§󰕠
)§󰝈_h2§󰖳§§\\,
sum󰈖§.''
else ''There is nothing to compare it with.'' end advice *, status in (''incomplete'', ''undefined'') or§§󰕁§󰖚§\\,
sum󰋨§=accuracy\\,
sum󰚘§󰔱§󰏦§󰙅§󰛾§󰙪§_high󰊘_high§\\,
r.specificity.specificity.specificity§_set(pos pos_total(neg§`\\, challenger§§§󰑄§ fbeta§_seen_n, ''^[0-9]+([.]0)?$'')
then: this looks like a: beside the columns of one, n holds '' || cm§§_quadratic_quadratic§󰍪=mcc ''mcc§) + 0.5)
+ case󰘊§󰗀§󰗁§=recall:recall=recall=recall=recall§§§󰂺 || predicted§󰛟§󰛟§,
max§󰘭§󰍨§.cm_baseline_baseline.cm_challenger_challenger§󰙮§󰁫§\~#4\,
coalesce󰐀§), ''NULL'') || '''''',''
|| '' which a date or a time 14:30§󰉊󰅭§§) - 2 * miss * pos / neg + miss * miss * pos_sq)
/ (pos * pos) * positives / (positives - 1)
+ abs(miss * miss * neg§_down_down_up§󰏂§ (''0'', ''-1''))`\\
then `positive\\error§ * case󰜎 - 1§\~#51󰝝§_r + (fdr󰌼_low,
(fdr_r + (fdr§_r + (npv󰌽_low,
(npv_r + (npv§_r + (fnr󰌾_low,
(fnr_r + (fnr§(f1(f1(f1(f1§󰔗§󰚄§󰇭󰇏§󰜐§¶`\\
cm_among_own *, rank as own as own_among_all§󰉊󰆐§󰔦§§󰏔§=accuracy=accuracy§󰝊 parent§,
fn(fn_down§) * (tp_down,
tp§_weighted§\\,
`predicted\\ as cm󰚂§󰙟§󰕪§.class󰄻(r.class.class§_cases) > own_cases§=f1:f1=f1=f1=f1=f1§), [\text󰜹§󰝵`\\
)§§󰛅§¶`cluster~confidence\\
cm`cluster_`cluster~confidence\\, \place§󰙤§󰑺§))
+ recall_weighted§))
+ precision_micro§))
+ precision_macro§󰔖§_r + (recall󰕅§󰝬 * cast§ `totals\\cm_sets`\~totals\(select§§󰝊 children§󰞁`\\
)§)
- case󰘊§ ¶by§󰅂󰂩§󰚭§,
max󰍾§󰚄§\~#729\~#729\~#729`\~#729\ * -ln§§󰔫§=jaccard:jaccard=jaccard=jaccard=jaccard§\,
sum󰐇_h2§󰚒§󰛙§(fdr(fdr(fdr(fdr§(npv(npv(npv(npv§(fnr(fnr(fnr(fnr§(fpr(fpr(fpr(fpr§.''
|| '' [not_two_classes: '' || substr󰋱§(mcc(mcc(mcc(mcc§§󰚭§󰔯§=fn) * fn=tp) * tp§󰐊§󰊍 predicted§󰝃§_term§)
+ rest_fp * (rest§,
max§§§))
+ positive + positive§󰘍, w`confidence§`\\, sum(n󰅂󰂩§󰙐 - 1§󰖳§.youden_j.youden_j§󰞿_set§_precision + score else -score score§󰅰 brier_h§_weighted§_micro§_macro§))
+ balanced_accuracy§󰗋§󰌊 + 1§󰛑§󰚺§ + predicted_mcc) / 2) as mcc_mcc) / 2 mcc§󰝔§󰝕§󰝗§󰝏§󰝐§󰝒§󰝓§󰛌§§󰛯§§§=mcc:mcc=mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv=npv§(lift(lift(lift(lift§~threshold󰇌~threshold`threshold\\
else§
),§󰞪) / total§§=accuracy=accuracy=accuracy=accuracy§)
+ cast󰛰§󰛶§󰙤§󰞈§ + baseline§\\
end,
`cluster\\1󰀲§󰗬§󰚉 - 1§¶`\\
cm_groups *, substr(''''¶by`\\
|| '','' || coalesce(cast(cm_`\\ as text), '''')\place\\¶`\\, 2) as,
max(rows_used§_up§§, score_r_v§§󰏦§ `every󰎯§§\,
sum󰑸_h2§\,
sum󰑹_h2§\,
sum󰟁_h2§)) > everything as tn§ + \number󰄔) then 1§_micro§_macro§󰝺§󰋄󰋃§󰛠§󰛰§󰜐§󰝟§󰛇§))
+ top + top§ > cast(''`max_difference_difference§\\
+ case when§󰛼§_baseline󰟑§󰚴§.''
|| '' To compare scores, pass metrics=["roc_auc"] (--metrics)''
|| '' for their ranking, or pass threshold§󰓋(((1)) + 1§󰏣󰆘§󰗊§󰙣§(kappa(kappa(kappa(kappa§))
+ selection + selection§:listed󰄺§󰃣=fbeta=fbeta§󰃞~cluster\\)`binary§_linear󰒢§)`\~#47\
from grade§󰙤§=prevalence\\,
sum󰐇§󰌎§¶`\\
cm_ordered_sides *, max then last_label_place§_base, 0),`\~#63\
case§ fbeta§ listed§'', ''#N/A'', ''<NA>''`\\) then󰛮§󰜐§ rows. Read it with delta_scan.'')
when list_has_any(regexp_extract_all(lower(above, ''([^/]*=[^/]*/)*$'', '''')), ''([^/]*)='', 1§§=lift:lift=lift=lift=lift=lift§_challenger󰟑§=precision=precision=precision=precision§󰝳 status in (''fail§󰗱§: '''''' || shared_null || '''''' stands in both columns, and could be a class or mean missing.''
|| '' Say which texts mean missing§󰜏§ * (all) * (all)
+ (all kappa§ + predicted_kappa) / 2) as kappa_kappa) / 2 kappa§󰟐§󰝕§_fn fnr fnr§󰐊\\¶cluster§󰚄§\`weight\`count\\,
`count,
coalesce(cm_seen§ + challenger§ (1󰛭§󰠆\\¶scores§ *,
coalesce(sum(pos󰛟§󰑽§󰠗) + sum§󰟆§(recall(recall(recall(recall§¶`\\
`cluster_label_cells`\~#50\cm_cells`\\ as (
select󰍕§󰜾§󰘝§󰌬§§\null, `\~by\0§, level󰠡§))
+ precision_weighted§󰛅§ score󰘻§󰛘§󰠗) / total§\,
max§\`count\\,
`count,
coalesce(cm_seen§󰕝§_tn_tn npv npv§((fp + tn) * (tp + fn) * (fp((fp + tn§((tp), 0)
+ (fp + fn§󰘬§_fp_fp fdr fdr§_fp_fp fpr fpr§`\\,
min lowest highest,
count§󰞄§󰂝󰔫§=prevalence=prevalence=prevalence=prevalence§§󰂨󰅪§)
+ rest§: '''''' || \place:@\\ || '''''' holds_by_\text§=kappa:kappa=kappa=kappa=kappa§󰗜§_quadratic§ + score󰘌,
pos_scale as§§󰡺_h§§§(jaccard(jaccard(jaccard(jaccard§󰞈§󰝟§󰉊󰑵§󰌭)
/ power󰁲§󰝸§_weighted§_micro§_macro§)
/ nullif󰛰§\\,
sum󰑸§\\,
sum󰑹§=specificity\\,
sum󰑺§§󰝵§.mcc.mcc§_quadratic󰒢§󰒐)
* power󰂬§¶`#89\\
`#89󰉋`#89󰇇`#89§󰛰§ * (rest) * (rest)
+ (rest§󰠗§󰞈§󰄺§󰟗§󰜾§󰟏§󰡫, null§󰞇§󰡜)) * all§_move - selection_h§󰛰§ *, `ignore󰁙 actual§󰜦§󰞨§󰠔§󰠔§§§󰞧§§§=specificity=specificity=specificity=specificity§󰙬§\~#730\~#19~#730~#730~#730§§§§󰡜)) * rest§§ recall recall§(accuracy(accuracy(accuracy(accuracy§󰃣§󰃞§\,
widest,
widest󰘵§_z§, max) as󰙠§(ks) * (ks * ks_centre * ks
+ ks_centre * ks_scale * (ks_term - ks§󰇏󰔨§󰜏§󰍢§󰍣 prevalence§((fp + fn§.f1.f1.f1§=recall:recall=recall=recall=recall=recall§󰝕§󰞧§_weighted§_micro§_macro§󰢩_h2§󰡝§[1], '' would its first_kind <> last_kind: the column '', name, '' has types in '', first§󰟾§󰟿§󰟽§󰛕§\,
score§\~#4\,
coalesce󰎞§§󰂭󰗴§󰠀§󰠁§󰠄§󰠂§󰠃§󰞃§§, ''(^|/)([.]|_[^/=]*(/|$))'')
then: '', file, '' is hidden or temporary. Narrow the glob, or read it from Python.''))
when exists (from§󰛗§󰢔)) * (c§󰢔)) * (b§󰊻§\\¶`\\])
then folder in '', above, '' would. Give a path from below it (select§(precision(precision(precision(precision§_fp + rest_fn󰇯_fp + all_fn󰁇§_z§\,
((rest󰡹_h§\,
((rest󰡵_h§󰒋§󰈊§\,
((rest󰢈§󰂀󰃫§§§_accuracy accuracy_accuracy§\,
((rest_fn󰡚_h§󰜏§ glob(\text\source\`\\, ''[^/]*([=*?[].*)?$'', '''') || ''_delta_log/*''))
then error(''cm_sql: this is a Delta table, whose files include deleted§󰝀\~#814\)`\~#814§󰝀\~#715\)`\~#715§\\,
r.accuracy\\,
r§ least, predicted predicted_mcc§=fdr󰝐§=npv󰝒§󰜥_numbers: '' || actual_name || '']'')
when§󰅳§󰗣󰅳§ (((1\~#63󰊝§󰕼 precision§󰝗§, predicted then actual else predicted󰉃`\\
),§󰚣§ twins '''''' || twins󰖓§󰣢 all§󰡌§󰡻(*) as n_rows§󰙄󰂸§=jaccard:jaccard=jaccard=jaccard=jaccard=jaccard§ cm_level󰢦§󰠞§§=fpr\\,
((rest󰡺§\,
sum󰣑§ + predicted_mcc_mcc) / 2 * mcc_mcc§=fnr\\,
((rest_fn󰡚§=npv\\,
((rest_tn_tn npv npv§󰞄§=fdr\\,
((rest󰡹§(prevalence(prevalence(prevalence(prevalence§ include '''''' || substr󰋱) || '''''''' ||
coalesce('' and '' || '''''''' || substr(third_label, 1, 80§§󰞪§󰑇§¶`\\
cm_ranked󰝜§ first_actual <> last_actual classes '''''' || first_actual || '''''' and '''''' || last_actual || '''''',''
|| '' but§󰑴§_centre,
tp_down_down§_down_down§_score󰜜_score§󰟠§_sq󰤊§󰃦§󰞎§_high󰔲_high󰆤§_tn_tn specificity§󰞇§󰍞󰔗§󰙴󰂸§󰢽§_baseline󰂻: baseline_baseline§󰔱§), 0󰛰§󰠺§\,
((rest󰢽_h§󰅑_score󰎆§󰡌§󰞇§󰀼 1 has_names_labels_named§󰜍§󰖮󰊹§§§_weighted§§§§(specificity(specificity(specificity(specificity§󰟞§ a reference period and a later one.''
when ''absent'' then ''Find out where its rows went or, if it has ended, filter it out ''Look at what changed§󰡢§), ''NULL'') || '''''',''
|| '' in a spelling that could be day-first or month-first.''
|| '' Write dates like.''
|| '' [ambiguous§_tp - tp_tp_fp - fp_fp_tn - tn_tn_fn§¶`\\
cm_influences󰁿, coalesce󰁾§󰁄󰚺§(\place󰜭:@\\, cast§§=accuracy:accuracy=accuracy=accuracy=accuracy=accuracy§=fpr󰟜§_low󰍿_low󰒝§_top) / nullif(c_base * c󰡈§_top) / nullif(b_base * b󰡈§=fnr󰟛§=specificity󰝓§󰔯󰏁§󰞂§=mcc󰟞§=fdr󰟙§=npv󰟚§\\,
((rest󰣪§󰣉§󰔘§󰔍󰏾§󰠖§§ `weight\\(
select *,
cm
from_rows`weight_keys`\~#23~weight\cm\~weight§=fbeta\\,
(1󰛭§\,
((rest󰤂§§§,
(tp_down_down§_texts`\~#23\
where case`count\~#23\
when all_rows >= 9007199254740992: count adds) || '', but the limit is 9e15§_high󰍿_high󰒝§(tp§§§\\cm_`#2\\, \place\\¶`#2§,
r.baseline,
r.challenger,
r.difference,
r.p_value,
r.verdict§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (all§󰥚_h§§((tp§_up((tp§_weighted§󰊒󰑽§) + \number\at_most=fbeta=fbeta=fbeta§󰇝󰙺§󰡢§_z§󰓆§\\,
(1󰙂§󰖙§󰠽§))
+ false + false§󰞪§\,
precision,
precision󰘅§󰓘󰒳§󰃧§) / 2) as) / 2§󰢡§=lift󰠎§󰗋§=precision=precision=precision=precision=precision§󰢜§󰈺󰚂§󰞙§󰠅§(baseline󰤲§§ - predicted) - predicted_actual§󰡮 actual§) * (roc_auc_centre
+ roc_auc_centre_scale * (roc_auc§󰟟§󰠽§\weight\`weight󰎾§󰚸_period,
`cluster§¶`\~#89\~#89󰋉\~#89󰀈\~#89§󰑄󰃐§¶`\\
cm_placed󰘻§ asc_pos_up󰓆 asc_neg_up§\,
((rest󰤦_h§(gini) * (gini * gini_centre * gini
+ gini_centre * gini_scale * (gini_term - gini§󰇃󰚶§󰞇§\\,
sum󰢩§󰣉§\greatest(gini) / (gini(gini§§󰝏§󰅬󰛘§ true`\~#23\ > 0§¶`\\
cm_among_all, rank as all as all_scored§󰄰, `strategy, bin§󰠸§󰢡§_fn§\
cast(null) as class,
cast(null󰘶§󰡣§\cm§󰥸))
- 2§,''
|| '' but they󰤗§§󰔕§󰓯󰔪§§§§󰠗§󰚃󰊕 f1§¶`\\
cm_windows *, `since\\first_new`\~since last_seen and last_complete < last_seen
then least(first_new, greatest(last_complete + 1 - cast§󰢏))) end§=prevalence=prevalence=prevalence=prevalence=prevalence§§󰤔§󰦈`\~#49§󰠸§ + predicted_kappa_kappa) / 2 * kappa_kappa§󰆙󰜋§󰡥§\
then§󰅤 fp_sq󰂣§󰥉 (((c§󰥊 (((b§\~#729\~#19~#729~#729~#729~#729§󰥃\\¶`\\,
`\\ as§ ''accuracy󰟠§,
max§§§§󰛆_score§
where󰦜§󰦜`\\
),§󰓹󰕺§(fpr fpr(fpr) / (fpr(fpr(fpr)
/ (fpr_r§󰞦§\,
sum§§󰓝󰖳§§󰟝§󰤙§§󰇞󰇦(cell§ \place󰜭:@\\ = ''UTC'' then(cast§󰠫§󰅷§) / 2) as§󰞀§ > cast(''`confidence\`confidence§§§§=specificity=specificity=specificity=specificity=specificity§󰁂§󰢸§󰢹§󰦉§=specificity\\,
((rest_tn_tn specificity§󰘋󰒲§󰅋󰝺§󰢾§§󰥁§󰂛󰞶§󰟙§󰟚§󰡡§󰖯¶by`\\ + `\\\bit\\¶`\\ as cm_every_all
where§󰤽§󰟜§󰟛§󰣉§_score), ''^(FLOAT)'')
then󰕑§, cm_chosen§󰦨§§󰟜 fpr§󰛹󰌍§=jaccard󰢋§󰥓§\\), 0) as󰝞§\\¶`totals\\
substr(''''¶by`totals\\
|| case when (r\\)) > 0 then '','' || \bit\\`totals\\ else\\¶`totals\\, 2§󰈔󰝘§󰟲§󰘣󰓜§󰦮§󰚃󰑝§\,
((rest󰦮_h§󰢷\ * power§§󰥜§󰠎§\,
((rest_fn󰦡_h§)) as pos) * (neg / 2)) as pos * (neg_sq_sq / 2)) as neg§(f1 f1(f1(f1(f1_r)), f1 f1§_move tp + fn else tn + fp end
/ nullif all else all§󰘺󰔗§󰏻§󰜜) end§󰈗󰞂§󰥍§󰥂§ ''npv§=accuracy󰢾§󰢼§_r + (prevalence󰛺_low,
(prevalence_r + (prevalence§
from `weight\\(
select *,
cm
from_rows`weight_keys`\~#23~weight\cm\~weight\cm_rows§󰢠§󰥸§§§§§§ - (score)) / (2 - (score)) + (score) / (1 + (score󰓋§󰣉§ lift + lift_rise + lift_rise§󰤘§_sq), coalesce((cleared) * (flagged((flagged), 0)
+ (flagged) * (cleared((cleared§󰖙§󰦋§󰢝§\`predicted󰞵§󰟦§ actual󰜥_numbers§=jaccard󰧮§_up_down§󰀽󰚊§󰗌󰃫§󰂼󰛿 for§󰠖§,
max§\,
sum󰧴_h2§󰅅 those in || '']'')`\\
when unplaced§§󰨆 kappa§`totals\\(r\\)) desc, \bit\\`+edges󰞕§󰣯§󰟱󰇂§§ - lift_fall - lift_fall) / (1 - (lift§§󰅋󰠡§󰡸§󰣱§󰣡§󰡥§\\,
sum§󰡷§󰥓§\,
((rest󰧽_h§󰨨 the§¶`\\
cm_reference`reference\\ group_name = `reference\\ desc,\text\reference\`\\
case when floor§󰥃§_sum§_r + (fpr󰓊󰓉§(challenger󰤲§󰨧, null§󰥡§§ <> first󰌓󰆠󰃥§_r + (specificity󰝖_low,
(specificity_r + (specificity§󰧻§_z§󰢋§
when󰔿󰂺 || challenger§󰢇§󰎜§󰧸§§§󰧈§=prevalence󰤖§󰤘§`weight\\cm_`weight, `weight󰗰§󰔕󰃐󰁛§§§󰝌§󰊏󰠅§_term§, level,
if(actual, own_tied pos,
all_tied - pos as neg,
cast(if(actual, own_above, all_above - own_above_above,
all_above as neg_above§\\ * -ln§ when coalesce)
* (exp(least(one_sided_z * one_sided_z * (coalesce) - 1) - 1§ > cast(''`max§_counts *, tp + fn as󰠧§_centre,
tp))
+ (tp§󰩂_high§󰘫󰙤§󰍟󰟟§\greatest󰨅§,
(fpr_r + (fpr󰓊󰓉§󰅀󰡷§󰢼§󰧣§󰘋󰒲§=jaccard󰜌󰑝§ from Python (
select name in_path) as lacking in_path) as overridden,
min(kind) as first§󰨨 calibration§󰢇§) / 2§󰨅 f1§\,
(fdr󰞣󰌼§\,
(npv󰞤󰌽§\,
(fnr󰞥󰌾§󰤺§󰤻§=specificity󰤼§󰆈, `confidence󰔪§ - sqrt - sqrt + sqrt + sqrt_high§§\\,
(fnr󰞥󰌾§\\,
(fpr󰩂§\\,
(fdr󰞣󰌼§\\,
(npv󰞤󰌽§󰨆§󰧸§󰨆§󰀹󰙟§󰞧§ when󰏚󰏚 score§󰔿󰂺 || baseline§\\,
((rest_fn󰦡§󰩁§󰥁§`+edges󰞕󰎿§_score), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: score the column§󰣩§󰖖󰜏§󰟎§󰧟§\greatest󰓹󰕺§\greatest󰧈§, \bit\\`+edges󰍨󰋍§󰁀, cm_score as,
cast󰙳) as w§󰥳§󰩱_high§󰩲_high§\,
(fpr󰩢§󰩳_high§󰝂󰃤§󰇪 f1_low,
2󰇪§󰤱§󰦾§󰞁,
sum(cell§󰧃§󰡙§§󰎤§󰤖§󰨜§\\ and false`\\
then󰌆󰀰§\\,
sum󰛹󰌍§󰪘 f1§))
/ nullif(rest))
+ (rest§(case
when󰉵󰓣)'')`\\ then§󰪈.place§󰝛_sum§󰘭󰛼§\0¶by`totals & (`totals\)))\bit\\¶`totals§_centre§󰛸󰘼§󰟅󰑵`\\
),§󰪏§`#48󰪢§󰈢)
/ power(sum󰃡 nullif(size, 0) end󰅥§󰤺§󰤻§󰤼§\greatest󰩐§\greatest󰩑§󰘬󰈟§󰪎§󰨻§󰕥󰙣§󰪐\\¶`\\r§󰕝󰈟§󰡶§,
2󰪘 f1§_flagged_flagged + rest_cleared_flagged_move,
(flagged + cleared§󰦽§󰦽§󰏃󰕕§󰛁
),§§\`\\))) and len(lacking: '', lacking[1], '' has no len(overridden: a folder of '', overridden§󰎤§󰩒§󰎤§(kappa kappa(kappa(kappa(kappa§\cm§󰧇§§󰪃§󰈹§󰙲󰜏§󰇅󰇧󰀁§󰨀§󰂫󰑻§󰦧§\,
2󰪤_high§) / (error_rate)
/ (error§󰗏󰔖§ negative_label positive_class <> ''1'' then󰡔§󰨘§󰝄(id stream as a table§󰀨󰀹󰜋§󰪰), 1) as§󰫈 kappa§󰎤§=accuracy󰌕󰡸§, score_r,
roc_auc_v) * roc_auc / 1§󰁜.reference_value,
r.difference,
r.ratio,
r.ratio.ratio_high§ predicted_place󰏃§󰄎§󰧿§󰦠§󰊵󰅟󰊴_high§ >= 0.5`score\ as predicted`weight\~#101`\~#101\
from `\~#100~#101`#100\~#101\cm_rows`\~#101_keys`#101\~#100`#100~#101§\,
2󰙼󰚤 mcc_high§󰌕󰡷§󰦇_slope§=prevalence󰌕󰡶§󰪦§󰎤§󰛅󰜨§󰦧§󰥃󰈒§󰘀󰟟§󰖗󰠡§󰨧§,
¶by`+edges󰞕󰋍\\¶`\\cm_set§_macro_macro§󰩿.cm_period as period,
r§(recall recall(recall(recall(recall_r)), recall§󰥞󰈞§_name_reference is_judged_judged_reference
),§§󰩙§󰚚󰞇§󰈡󰚜§: actual§¶`\\
cm_verdicts ''better''
when < 0 then ''worse''
end as verdict_adjusted§\greatest󰏞󰌉󰏝§\\cm_`confidence~weight, `confidence~weight󰗰§\,
score󰠟󰕙§󰨀§)
+ (all§󰙭󰔑§󰖝󰡬§(ks󰏥) as ks󰇉 ks󰐧 ks_h§\`\\, «item󰓟󰡋§󰫵 recall§_sq\cm_`confidence\~weight, `confidence\~weight󰗚§\,
2󰛥󰜈 gini§󰟍§󰞢󰕀§󰫶§󰫬§󰛠󰞨§󰅜󰀹󰞃§󰓲󰂢§󰌅󰉅 predicted§󰚷󰟟§󰃒󰍔§󰂫󰑻§󰫐§󰜤󰋤§_tn󰇯_tn󰁇 accuracy󰐨 accuracy§󰫔§󰫘§
and (rows >= cast󰘴(rows§`\~#729\,
sum󰝛`\~#730_sum§󰫶§󰙰(brier * brier󰁭§󰫪§§󰤈§: predicted§󰢾 accuracy§󰥞󰈞§󰣪󰕃§󰇯󰁇 prevalence󰐨 prevalence§󰈝󰟝§󰘈§󰔔󰔔_high§\greatest󰫵 recall§󰨴§¶`\\
cm_kinds *,
regexp_matches})?$'') as is_number,
regexp_matches(label, ''^-?[0-9]*[.,][0-9]+'') as is\,
min lower(label)) as spelling§󰏣󰑁§󰫪§=f1\\,
2󰪤§󰞐§󰪗§󰂄§󰂅§󰑼󰗸§󰨴§_fn))
* ((all))), 0)) as mcc󰨆§󰑿󰚫§\(select)^(grouped_by§󰣄_ks§󰫡§󰄠󰉯§§󰔨󰖮󰊹§󰐡󰐠§\,
((rest󰬗_h§󰂂󰝍§󰚛, prevalence, selection_rate, jaccard, youden_j, lift, lr_positive, lr_negative, fbeta§󰬩§󰐡󰐠§󰇯󰁇󰐨§ *,
case󰨉§󰈿,
sum(total total(changed,
sum(changed changed,
sum(differing differing§󰝄(cm_id stream as a table(cm_id) || '']'') end§󰬶
from§󰤙󰗣§󰑽) - predicted§§\,
((rest󰬤_h§󰚥§󰖌§\,
((rest󰬥_h§󰚙󰛜§󰓺_r) * auc_variance - auc) / (2 - auc) + auc / (1 + auc)))
/ nullif§ `\~#89󰬷§󰭆
),§󰬽_high§_high§󰬟§󰏥󰇉󰐧_h§_r rate󰚹_z󰊘§,
predicted󰣲󰋜§,
predicted󰣳󰋝§,
predicted󰣴󰋙§: '' || predicted󰤆§\greatest󰙞󰖒§󰙥󰣨§\,
(recall󰟆󰝑§_r + (jaccard󰗦_low,
(jaccard_r + (jaccard󰗦§󰂄§󰂅§󰡝\`count󰘏§_sides󰊚, `\\side = 0 as is_actual\
has_weight or side > 1 w§󰥽§¶`\\
cm_others *,
min󰪦§=accuracy\\,
((rest󰬗§󰛔󰜠§󰫳§󰩌󰅯§(accuracy accuracy(accuracy) / (accuracy(accuracy(accuracy)
/ (accuracy)), accuracy accuracy§) * (average_precision
+ average_precision_scale * (average_precision§ precision󰤃§\,
sum󰭖§󰫕§(precision precision(precision(precision(precision)), precision§󰚹󰋠§\,
((rest󰭃_h§󰌇󰨦§\`threshold~threshold'', ''#N/A'', ''<NA>''`threshold󰝟§`\~#777󰙡󰕡§`\~#723󰙢󰕢§󰇭󰩙§`\~#822󰨭§\greatest󰭏§ *, case
when󰉵󰓣)'')`\\
and§\~#125 `predicted\~#125\ is\`\~#125~predicted\cm_score_sum`\~#125\ as cm_any_score󰀴§_z * fpr\fpr󰩒 fpr§(0󰢆󰜢§󰥒󰕃§=prevalence\\,
((rest󰬥§󰢗󰒕§󰬓§=f1=f1󰞦󰀏=f1§󰝶󰓞§󰅨,
abs(sum󰩁§󰬯)'')`predicted\\ then§󰪄󰅯§󰖝󰦨§_auc_r + (roc_auc󰗤_low,
(roc_auc_r + (roc_auc󰗤_high§󰣨󰛶§󰭊§󰭊§󰞩󰡬§󰬿§\ as ks_z󰢺§\,
(jaccard󰭟§󰣒󰜣§󰎷󰙡󰕡§󰎸󰙢󰕢§󰎶󰨭§󰨯󰎿§󰁟󰇫󰙤§ - predicted§󰞒󰞑§󰦭§󰩏,`\\
cast󰆿§_s,
fpr󰭻§󰚦§󰭯 precision§)
+ all󰨆§ as󰨯󰎿§\
when󰄛󰃠§󰐪 tn(fn(fn((fn_sq + tp(fn + tp󰐪 fn_unit§󰜝󰡻(*) as n_rows§_r + (accuracy󰙓_low,
(accuracy_r + (accuracy󰙓§󰮘,
r§󰮎_high§\,
(roc󰮇§=jaccard󰚙󰛜§)
+ all_fp * (all󰨆§󰡉󰞅§, or change the limit ''More rows would tell; so would a looser limit󰝳 status = ''fail''`prove\\ or status = ''unclear''`\\
or§󰄘󰥎§󰣻§\greatest󰭪§󰖎(brier_sum\\,
sum§󰭅§,
predicted󰥛󰎰§,
(tp) + tn_up_down§󰭃§
+ ((is_actual * (predicted_hit + (predicted_agreed - predicted) - predicted)), 0)
- predicted§=jaccard\\,
(jaccard󰭟§󰮝.place§󰄘󰇫󰛘§󰝿󰒨§_z󰧍§󰓸󰀸󰓷§󰠺󰇦§󰫨§󰮆§󰮠,`score§󰘇§󰓸󰀸󰓷§) * all_fn + all_fp, 0)) as fbeta󰨆 fbeta_h§󰆥󰀆󰞷§󰭹§󰗝§\greatest󰭯 precision§󰭦§󰆦󰆦󰆦󰆦_fn§󰨄󰉧§󰩛§󰞛󰤉§󰐽 w(w󰨢§󰜍`positive\\,
trim󰄢 `positive\\) as positive_text\text\positive\`\\,
case when§󰮷_high§ + (f1󰖐_low,
(f1 + (f1󰖐_high§ + (f1󰖑_low,
(f1 + (f1󰖑_high§󰁷󰉭󰉬󰅲§󰜨󰕥§󰫔󰇆§󰀍, ''[.,].*'', '''')
when󰊛§󰬨§\\¶value󰭝§_linear§󰥷_low,
(false§\,
(accuracy󰮡§󰭢§󰨡󰖾§\\,
(accuracy󰮡§󰮂§,
predicted󰦆󰐘§󰪬󰍙§=accuracy󰭪§󰯂§󰮧§(baseline󰥔(baseline§\\¶`\\])
then folder in '', above, '' would. Give a path from below it (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§_r + (precision󰚪_r + (precision󰚪§󰡉󰞅§󰊖󰗍󰎂󰀄§ *,
sum󰭖§󰉂)) as))) as§) / (balanced_accuracy)
/ (balanced_accuracy§󰯕_high§󰯏§󰚧§\,
brier,
brier󰬝§󰡒'', ''absent'')
or󰡓§󰭲§󰨅§󰞴󰟴§󰬺§, cm󰫏\\¶`\\
and§󰮏§󰄜󰋄󰋃󰇥§󰎣󰠰§󰔷
(outcome in (''pass'', ''fail'') and is_tested) or (outcome status = ''incomplete'') desc,
period_place) as showing_outcomes_shown
where showing = 1
),§󰮕§,
predicted󰦪󰑲§,
predicted󰦫󰑳§§󰞓󰒙§󰄵󰄘󰠅§󰪨󰓂§)) * c󰢪)) * c󰠮§)) * b󰢪)) * b󰠮§(challenger󰥔(challenger§¶`\\
cm_cluster_classes󰠧 *,
sum(tp + fn_cluster) as everything from§󰬇§\greatest󰯍§\greatest󰯨§󰘹󰕴§_z󰧝§ *,
(roc󰮇§\,
(precision󰯡§))
/ nullif(all))
+ (all lift󰨆§ *,
round(all_share * (select list(n]) - all_above as all_tied,
round(own_share * if(actual, (select list(pos],
(select list(neg])) - own_above as own_tied_among_own
)
where actual or own_tied = all_tied
)§󰬘󰇆§_z󰧞§󰬷󰂆§_low󰎀_low󰒞_low󰆣_low󰌔§󰉮)
+ (all󰅴§ (listed_place, given_given
where > 0_trimmed_spelt times_listed > 1 or: each class listed once, and have a name: look at '''''' || spelling || ''''''.''
|| '' [bad§󰀌: score󰊜󰏄§󰰆_high§󰁽󰁽󰁽§󰅸󰕄󰘁󰄟§󰁬󰄠󰉯§󰆓󰃙󰎲󰁨_placed§󰟵󰠩§󰟶󰠪§_high󰎀_high󰒞_high󰆣_high󰌔§󰆒󰃘§󰜎 1 - score score_part§󰀶 predicted󰬣§ + (error󰛽_low󰛽§󰮝.period, r.place§󰫴.cm_column as "column",
cast,
r.psi,
r.cm_limit as "limit",
r§=accuracy󰧣 accuracy_z§󰁃󰁃󰁃§󰜡§ `\~#125󰰋§󰬡󰋅§󰜄󰖦 more rows, or a lower min_cases§§󰢕󰝁 *,
((rest§\greatest󰯲§󰍸󰬙§󰬑󰎼§󰥂󰛕§󰗽󰫍§󰝔§󰤂󰤪§\~#87󰎵󰞆󰛝§ *,
(accuracy󰮡_high§_z\,
`cluster󰣚§󰓳󰗞§ - predicted󰀯§\,
(prevalence󰨐󰛺§\,
(error󰰛§󰮳§_d`\\,
(fp󰖫󰪝 fpr§󰦙󰢅§\\,
(prevalence󰨐󰛺§\\,
(error󰰛§=fdr󰥐󰀏=fdr§=npv󰥑󰀏=npv§_z󰦋§_up + fn))
* ((tp_down))
* ((tp + fn_up))
* ((tp + fn§󰃩󰃩󰃩§󰰙§󰉟󰇟󰔧󰂡§ = predicted_class󰉃_sided
)§󰤹󰢘§󰙥󰫑§󰤷_z§󰰲_high§󰮾§󰤹󰢘§󰰳_high§󰧩󰝨§󰦑§󰁰󰂴󰂴󰂴§󰍵󰉅 predicted󰎼§󰁴󰂷󰂷󰂷§󰭑󰇍\~#89\(§󰮾§󰎡󰖲) - predicted§`\~#49󰱀§󰱁_high§ + (recall󰛪 + (recall󰛪§ + (recall󰛫 + (recall󰛫§ `\~#796󰬷󰇍\~#796\(§󰒱󰅧󰆔§,
predicted󰨕󰕖§,
predicted󰨖󰕗§,
predicted󰨗󰕘§󰊎󰒛§󰆗󰄠󰉯§󰩅_z§¶`\\
cm_gaps, reference_value, cases, is_judged, reference_judged,
is󰀵, rows_used,
value / nullif ratio§󰯸§󰛶󰫄§󰁳\ / greatest(1, judged_rows * (1 - 1e0, 2))
* greatest(`reference\~#442 `reference\~#442\ = ''highest'' then / 2e0 end\`min_ratio\~#442~reference\judged_groups / 2e0`\~#442~reference\1`\~#442\, 1§_z󰥢§󰯅§ + (f1󰚩_low,
(f1 + (f1󰚩_high§󰁰󰅈󰅈󰅈§󰁴󰅍󰅍󰅍§󰬟󰏡§󰊑󰋫󰉇󰁸󰅆§_move󰏀 baseline else baseline end
/ nullif󰏀 else all§\,
(specificity󰩈󰝖§󰂼󰛿󰝬§󰱅§󰉁󰮓§\\,
(specificity󰩈󰝖§󰇎󰥔(score end§󰃌󰃑󰒍󰖋§,
sum(power󰦉󰣧§󰜞󰒡󰑟󰂶§¶`\\
cm_members󰚀\\¶`\\cm§󰱨_high§_influence_sums + neg + neg󰫘§󰱫§_predicted flagged flagged_sq cleared cleared_sq§󰰑§󰢑󰣎§󰢒󰣏§󰢓󰣐§󰰱§󰰅§_z󰧂§󰱒_high§󰱓_high§󰜨󰕥󰠼§󰭬󰏛_d`\\,
2§_low󰒠_low󰒟_low󰕾_low󰎁§=accuracy󰯘§,
predicted󰩘󰗮§
+ (2󰞡󰞡§\~count󰋮󰞆󰛝§󰱩§󰐦 gini_r) * auc_variance - auc) / (2 - auc) + auc / (1 + auc)))
/ nullif󰍅)) + 1§=fnr\~cluster\fnr󰫊§\greatest󰱦§󰯟󰅵§󰱭§_high󰒠_high󰒟_high󰕾_high󰎁§\\
where has_names󰡔󰙻§󰰧§󰠆󰫑§󰝻󰉌󰑆󰓌§ predicted󰘨 predicted󰣾§\`\\,
cm`weight󰡳󰜣§󰰼§¶`\\
cm_classes(actual (''y'', ''t'')`positive) = ''no(actual (''n'', ''f'')`positive§󰍒\
when `scores\\`scores󰀴\
when `\~#125\\`\~#125\ end *, `predicted§󰲆, 2)) as§󰱊§\
group by id󰰧`\\
),§󰄿󰌲󰨚§󰱌§󰱊§,
predicted󰩹󰘤§󰚗󰚗_high§󰛇󰎥󰑡§󰇎󰔘 for calibration(score end§󰦓_gini󰊷§󰭭§=npv󰩑§ n󰆓󰃙󰎲󰁨_placed§_gini󰱳§󰯾󰇄§_references`reference\\
where matching = 1 or or: reference '''''' || `reference\\ || '''''' must name one group, but matches '' || cast(matching) || ''.''
|| '' Groups are written like '''''' || reference_name || ''''''.''
|| '' [unknown_reference: '' || reference_name || '']'') end§󰈛󰇊󰁶󰇊󰁵󰇊§󰫴,
r.value,
r.reference_value,
r§󰧁§󰪜§ *,
roc_auc_z\roc_auc󰙞󰖒_s§󰲖§󰱩§\,
`cluster󰩪§󰙰󰁭󰍷_d§`\\,
sum(w󰲟§󰱣§󰯦󰐗§󰠾_low,
(selection󰠾§󰱤§󰱣§󰅌§󰲝§󰲖§ when󰲭§󰈛󰉎󰁶󰉎󰁵󰉎§󰞔󰪩§󰗇󰂳󰗇§󰅌\\ * power§󰯰_class.cm_class§_z_quadratic󰪞§_linear󰩆§\, \place\\`\~scores:list\)\text󰰎§ `confidence\\(
select󰛓󰞝󰜆§󰒪󰍥󰍓 = ''null󰐆󰅝§󰧠󰤓§󰱩§ predicted󰔼: predicted holds󰨣§󰃖,
0
+ (case󰰙§󰭯 precision precision§󰲻) * fn§¶`\\
cm_ranked *`confidence\\,
coalesce󰝜,
least󰒰 left§󰱳§(greatest󰲆§󰤸󰥭§󰡛󰬔§(power󰲆, 2), 2)) as§ *,
accuracy\accuracy󰭪 accuracy_s§󰅌§󰱱§󰮱󰏖§󰅽 once§\,
(selection󰲳§󰳅))) as§󰳉 + fp§=prevalence󰩓󰀏=prevalence§󰩔󰀏§\\,
(selection󰲳§`\\,`weight󰕇,
coalesce(fsum󰀋󰝞§󰟷_low󰟷§󰝪_low󰝪§󰳌))) as§ first_judged,
not y v_usable󰔸_seen󰐁_complete_points_series
),§=mcc󰯸§󰳕_high§󰱿§󰅌§󰫗§󰢍󰀅󰕧󰘎§󰟃󰟃_high§󰟄󰟄_high§󰳝_high§=specificity󰩶󰀏=specificity§󰟂󰟂_high§󰡇`\\ then unplaced\,
min󰙯§󰒛󰌐󰓈󰂱󰋂§󰲬(`score§󰳖§󰲻§󰎡󰢊) - predicted_slope§=mcc󰰑§󰟣󰮈§~predicted~predicted=predicted󰲅§ / (score + score_precision󰘽󰘽§󰳞§󰳖§󰝩󰝩§󰛯󰯠§\,
((rest󰠠󰩾_h§󰍼󰋊󰆜󰋊󰆛󰋊§󰍽󰋋󰆞󰋋󰆝󰋋§󰏗_u󰛦_u󰐚§=lift󰰟󰀾§󰳅§󰳞§\,
score󰳴§¶`\\
cm_comparable *,
min actual_number actual_name actual_fraction§¶`\\
cm_buckets reach, sum total,
2 * sum) / sum(n slack󰣃§󰓇󰫏󰆟§󰠭󰬎§~confidence\\,
(fn=fnr󰝎=fnr=fnr§\greatest󰳬§󰯎󰙣§_z󰬖§󰠠󰩾§󰳌_2§_s_z * kappa󰫈 kappa_s§󰍼󰍃󰆜󰍃󰆛󰍃§󰍽󰍄󰆞󰍄󰆝󰍄§\ * case󰲹§\\ * case󰲹§\(
select󰛓󰞝󰜆§󰙰󰁭󰍷§󰳷§󰫐§󰡭󰡭§󰪑󰙿󰐟§󰴄) * fn§=lift󰰽󰀾§󰴊,`score§󰴖 + fp§󰮯󰠝§󰯎󰠼§_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_tn_tn(tp_fn_fp_tn§󰰟󰑂§󰲭, 2)) as_2§󰴕,
`cluster§󰳮(`score§\,
(rest󰢁󰮜_h§\,
(rest󰟧󰮦_h§ n_lost >= greatest - first_latest, 1) and n_reference n_unusual = 0 then n_tested = 0 then ''skipped''
else ''pass''
end as outcome *,
count and standing <= cast(cast(''\number\runs󰕱_tested§󰁷󰉭󰉬󰅲§_mcc as mcc,
((1󰟼󰤑󰝣§󰡛󰯠§󰍥󰑖󰍥󰌂 = ''n/a󰐆§󰪛󰖛󰟋§󰴄§󰇠\\ * cm§\,
(balanced󰳜_high§󰰽󰑂§\,
(average_precision_r󰳨§󰴎§󰴔_high§\\,
(rest󰢁󰮜§\\,
(rest󰟧󰮦§󰱌󰒚§\,
score󰫞󰨙)) + 1§\,
greatest(coalesce(tp(tp((tp(tp + fn󰐪 tp(fp(fp((fp(fp + tn󰐪 fp(tn(tn((tn(tn + fp§\~#4\,
f1_macro_d󰫳§󰔄,
(pos󰲇§󰠈󰕞󰠇󰎴§󰨳󰨛§󰳸§󰠈󰕞󰠇󰎴§󰨳󰨛§ predicted󰀍, ''[.,].*'', '''')
when󰊛§󰓺,
(pos󰭐󰙑§󰴷_high§󰴸_high§\\,
r.fnr.fnr.fnr\\,
r.fdr.fdr.fdr\\,
r\\,
r.prevalence.prevalence.prevalence§󰳛󰊊§ * tn) * (tn_down * tn) * (tn_up_down)
/ nullif_down kappa_up)
/ nullif_up kappa§󰱤󰒚§󰤁󰯼§󰤁󰯽§󰭀󰣈§󰮥§_kappa as kappa,
((1󰡗󰦶󰜮§󰌐󰓈󰂱󰋂§󰵂§_sum󰲤§󰴦§󰵆 all§󰜙=mcc󰘪=kappa󰗠§`\\
from󰳂󰐻§\,
(false󰯔󰥷§\\,
(false󰯔󰥷§󰘂,
coalesce(fsum󰀋󰝞󰒶§󰬪󰀏§\\,
r\\,
r.mcc\\,
r.kappa\\,
r.jaccard.jaccard.jaccard\\,
r.youden_j\\,
r.lift\\,
r§󰳔󰒿§󰵐_high§, -1󰖽_unpredicted󰪹§󰉚󰚇󰙹§\~#4\,
f1_micro_d󰛔󰜠_s§󰲧󰉫§\,
((rest󰔰󰕻󰪀_h§󰇠§󰭫󰚵§_parquet(`\\, can_have_nan=true, union_by_name=true, hive󰓢󰣣󰣷§ * `binary_metrics󰊑󰋫󰉇󰁸󰅆§󰕹󰑞󰍺󰑞󰍹󰑞§󰣩 precision󰦸󰃛§󰦦󰈘󰬦§󰇅󰇧󰀁󰆟󰧆§_down_down_up_up_down_up_up§󰲺󰉫§󰵋§󰔥󰢚󰟰󰜼§󰲧󰕸§󰬍󰊽󰊼§\,
(2󰢟󰡖󰨮_h§󰕹󰒵󰍺󰒵󰍹󰒵§󰔰󰕻󰪀§󰠡󰖎󰑭§󰩮󰜤󰋤§=kappa\\,
(2󰢟󰡖󰨮§󰘠󰎠󰎠󰤝§=mcc󰛷󰛂󰬵§\,
((rest󰛷󰛂󰬵 mcc_h§󰓺󰭐󰙑§󰲺󰕸§󰵱 mcc§_term_sums((pos), 2) - (pos pos coalesce((neg), 2) - (neg neg coalesce), 2) - (pos all_scale_scales§󰵢) || '']'')`\\
else§󰋪󰜲󰖴§󰰩󰦬§󰰬󰧼§\\ || '''''' and one other󰤗 positive is󰌏󰧎§󰇂,
score󰫞󰨙§󰪑,`confidence\\
cast󰃨`confidence󰅌`confidence`confidence\\ as double) as,`\\
`cluster§󰱦§=specificity󰯲§󰞾`\~#47\ and w > 0`\\ then label class󰜨 tp󰅤 fp󰂣§󰭢󰭑§󰵠§󰵈§󰴕,
cm_cluster󰕟§󰴜_tn󰗈§\,
score󰆏󰙾󰠹󰈇§¶`\\
cm_outcomes series_rows < cast) * greatest(n_periods, 1 n_before n_before = first_new - 1 < first_latest and first_latest <= last_place then ''absent''
when n_tested n_alarms = n_tested >= first_latest then ''fail''
when undated_rows󰄳 * series_rows or n last and (n_waiting§󰵶§󰳺󰎺§󰳻󰎻§󰵫§(n󰈼_n_missing󰈼_missing,
count(class󰀑_classes\, listed_place as class_place`\\
from\ left on class = listed_class`\\
) as_totals
where\class_place`\~#47\class`\\ is or n_classes = 0
),§\,
(rest󰪥󰰇 lift_h§\~#4\,
f1󰞴󰟴_s§=lift\\,
(rest󰪥󰰇 lift§)) * rest󰖞󰖞)) * all󰖞)) * all󰖞§󰩇󰒜󰕽󰎢§󰴌󰎺§󰴍󰎻§󰳺󰘿§󰳻󰙀§󰋈§󰯖󰭑§ - predicted󰎮󰳓§󰳛󰒶󰍩
from§󰝸󰡆󰭿§󰋈§󰶑§,
((1󰥼󰩯󰡂§󰈜󰵤§_linear_z_linear_linear󰯓_linear§󰜊󰝷󰕜󰢖§󰴌󰘿§󰴍󰙀§ last_subtotal󰶑§_micro_d󰟵󰠩_s§_macro_d󰟶󰠪_s§󰯡󰡤󰝑§󰅑_baseline󰎆_baseline_baseline󰛆_baseline\baseline§󰯰_period.cm_period󰧅§󰌋󰂵_high󰓡_high󰄞_high_high_high_high󰆡§\ <> first󰌓󰆠󰃥󰒜󰕽󰎢§󰋯`weight\\
when not (cm_parsed_weight󰗷󰊔§󰫼󰉏 '''''' || `\\ || '''''' must󰑿󰏧§󰀌: baseline󰊜󰏄_challenger󰂻: challenger_challenger󰂈§󰯤,
sum󰭼§¶`#796\\
`#796󰉋`#796󰇇`#796~score~score=score󰲅§󰧖)`\~#15~#93\cm_curve`\~#93󰲘§󰗢󰍡󰟐󰛬§`positive (''y'', ''t(positive (''n'', ''f ''0''
else positive_class_labels`\~positive\
where case
when '''''' || actual.''
|| '' Are score the wrong way round?''
|| '' [score_as_class§󰣓󰘾󰩬󰛚§󰭢 `count\\(select)^(grouped_by *, null_none from§󰅑_challenger󰎆_challenger_challenger󰛆_challenger\challenger§󰯈󰯆§󰳇,
0
+ (case󰧺§󰦐,
score󰳴§󰘂󰖔󰋦󰧷󰁯§_1󰶹§,
(tp_down * (tp_down_down * (tp_up_up,
(tp_down_down,
(tp_up_up,
(tp) + tn_down§`\\,`weight󰕇󰖔󰋦󰧷󰁯§󰮃,
abs(sum󰰘§󰴃󰦜`\\
)§󰭠󰬱󰋀§󰭡󰬲󰋁§_s_quadratic_quadratic_quadratic󰦙󰢅_quadratic§,
((1󰧕󰫃󰢛§󰭠󰬱󰋀§󰭡󰬲󰋁§󰛇󰎥󰑡), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§󰒔󰒓󰪣󰡅§󰶫§=fnr󰥋=fnr=fdr󰥐=fdr§󰶿_high§󰷀_high§󰐃󰂵_low󰓡_low󰄞_low_low_low_low󰆡_low󰔲§) end, group_size desc󰫲_reference *`reference\\,
count = `reference\\ then 1 matching = \text\\ then
and \text\\ = ''highest'' as\`\~reference§󰱬󰩽§))), 0) as,
(tp_down_down_up_down_down_up_up_down + fn))
* ((tp§ `count\~#23~#51\last_subtotal`#51~count\~#23\cm󰶪§󰆖󰆕󰥴󰪩§󰱇󰫦§󰶻§󰶗󰋧§󰢑󰣎_s§_micro_d󰢒󰣏_s§_macro_d󰢓󰣐_s§󰯖󰱔§󰶴 `bands~count\\(§󰏁󰶙§󰦖󰨺󰒎󰘆§󰍻󰂵󰓡󰄞󰆡󰔲󰆤§󰯱󰱔§󰌢󰅫󰈓 `classes\~#51~#51󰝝󰕀§󰵠󰖱§ fnr󰣼󰈽§󰰢 '''''' || `predicted\\ || '''''' must󰬶\text\predicted\`\\
from§, actual) as actual, coalesce, predicted else(0 cell_number = 1 + `classes\ else 1 end)) as side from (
select \count\¶by\cm_`classes\, \place n) as cell_number_cells_numbered_sided = side - 1`\~#47\
has_weight§󰵫󰖱§󰧪󰌡󰚱󰪪\ <= None§󰞿_class󰵼§_csv(`\\, all_varchar=true, header=true, skip=0, quote=''"'', escape=''"'', comment='''',
hive󰓢󰣣󰣷󰡍§¶`\\
cm_critical§\(
select *, (value_low >= bound or <= bound)
and (rate critical < case when far_rate worth far_bound <= 0 and far_rate 1e9
when (far) > far_bound then sqrt(2 * worth * abs) * ln) / (far_bound))
+ (1)) * ln((1)) / (1 - (far_bound)))))
else 0 end_sure *,
case when - rate far_rate_bound - rate_bound far_bound_turned_tested§,
pos as tp\\pos\\ as fn,
neg as fp\\neg\\ as tn\\,
pos + pos tp_sq\\pos\~weight\pos fn_sq,
neg_sq fp_sq\\neg\~weight\neg tn_sq\\
from cm_thresholds
)`\~#802\with§󰶼󰍩§=kappa󰥶=kappa=kappa󰨏=lift§󰵞󰡍§󰵡󰞦 f1§=specificity󰩶=specificity=npv󰥑=npv§󰯘󰰸§󰓵󰛴󰓴§󰷫\\¶score§󰤸󰥭_s§󰷫\\¶predicted§󰫄󰣓󰘾󰩬§󰠜󰎭󰊄_judged󰠨󰠨§󰥾=lift󰩵§󰵳`\\,
precision`confidence\\,
precision󰘅§¶`\~count\~count󰋉\~count󰀈\~count\\
where cm is `count\\null\not null\\
then\\ as\\ as§󰵒󰫕§󰷠`\~#50\cm§󰓠󰷎§󰷥§󰍒\\
when `#125\\ then_\place\\`#125󰁤\
when `#125\\`#125\\ end *, `#125~predicted `#125~predicted\\ is\`#125\~predicted\cm_score_sum`#125\\ as cm_any_score󰁤_`#125\~#123\(§󰷻\\¶score§=accuracy󰨎=accuracy󰩔§󰷦󰀀§¶`\\
cm z§󰷥\\¶predicted§󰷦󰀀 *, (1§\\,
(tp󰥝󰨥󰥬󰥫§󰴴󰮟§`\~#63󰸄§󰭀, gini󰝍󰣈§󰷸§󰫒=jaccard󰧵=jaccard§󰳈󰰀§󰴁 predicted󰔩󰐿󰖿§󰶙󰥘§󰲑󰳆§\\,
tp󰤞󰚈󰗾󰖬󰙽󰥠§󰬁=mcc󰥏=mcc§_sum - 1) > 0.0100001: a row''''s scores add up to), ''NULL'') || '',''
|| '' but needs probabilities that add up to 1_distribution), ''NULL'') || '']'')
when
then: scores_own󰔘 for(cm_own)) end§󰸂§\\,
fn󰪫󰞲󰘸󰘢󰕷󰘡§󰸄
)§\,
(tp󰥝󰨥󰥬󰥫§󰳊󰯅`\\,
sum(pos󰔈§󰴴󰮟§¶`\~#125󰋉󰀈`\~#123~#125󰁆`\~#125_class󰕳\~#125\,
(`scores\, \place\\`scores\)\text\,
(`\~#125\, \place\\`\~#125\)\text\\¶`\~#125_list (cm󰜬_source`#125§󰶦󰪽§(gini󰏥󰇉 gini󰐧 gini_h󰵶§ power󰲋󰱭 * score§󰱭󰲋§󰒠󰒟󰕾󰎁󰎀󰒞󰆣󰌔󰍿󰒝§󰀏󰥾󰀏=lift󰩵󰀏§ first_new *, coalesce(max) over (), 0_place_period_places_counted_periods`every~since\\
cross `every\\date\\day~since\\week~since\\month~since\\quarter~since\\year`every\\'', cm_since)`every\'', cm_since) as date)`every~since\\ as since_start
from (§󰃕󰥌=specificity󰄾󰣽§,
sum(`value not actual or cm_value when cm_value >= 0 and cm_value < 1e200 then w * cm_value: value infinite for a positive,''
|| '' but), ''NULL'') || ''''''.''
|| '' [bad_value(cm), ''NULL'') || '']'') end`\~value\cast(0)`\\) as worth,
sum󰲣§󰷸󰗵§󰩴󰀏󰥵󰀏=fbeta§󰸂󰔎§󰭥󰬞󰬞§󰬪=prevalence󰩓=prevalence§󰗠󰄑󰨤󰑀󰎳§󰰿󰱮§\,
tp tp(tp * tp / nullif(tp tp_down,
fp fp(fp * fp / nullif(fp fp_down,
tn tn(tn * tn / nullif(tn tn_down,
fn fn(fn * fn / nullif(fn fn_down§󰵩 fn󰩎󰏽§󰰭\~#90󰐤\~#90\null\~#90\~#90󰦹\~#90󰛄\~#90§󰴧󰳃§󰲊󰯟󰅵§󰲊󰲊 end * baseline§󰱯,
sum(power󰵝§󰃓󰌕󰡴󰋰󰜙󰘪§=jaccard󰧵󰀏=jaccard󰬁󰀏§\,
fn󰪫󰞲󰘸󰘢󰕷󰘡󰔋§\,
tp󰤞󰚈󰗾󰖬󰙽󰥠󰖪§󰈍󰌃󰝴󰫇󰒒§󰲥󰯾󰇄§󰲥󰲥 end * challenger§󰯉󰶬§¶`\\
cm_period_names *, translate period_shape, translate since_shape,
try_cast period_number *, `since\\trim󰄢 `since\\)\text\since\`\~since\cast(null)`\\ as since_text), ''^(TIMESTAMP.*(ZONE|TZ))'')
then cast `time\''UTC''`\\ = ''UTC'' then(`time\''UTC''`\\, cast(cast)
else nullif(trim󰇰)), '''') end as§󰸵\text\actual§󰤒󰤕󰪅󰭾§󰝧󰞠󰵻󰚨§󰬜 `cluster~confidence~#50\cm󰶪§󰲫\average_precision󰏞󰌉󰏝󰂨󰅪§󰣙󰞪󰦥󰞪󰤙§`\\ * (0`\~#804\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift`costs=fp§󰸷\`predicted§󰸹§󰵢~predicted\\
when󰫖󰙻 || '']'')`\\
else§󰸆󰣢§¶`\\
cm_labels󰛻󰏺󰑠󰏤󰗎󰠱󰓻§󰥏󰀏=mcc󰥶󰀏=kappa=kappa󰨏§󰸆󰤇§󰶹󰫕󰗵§'' and standing <= cast󰕱_alarms_labelled󰐈_waiting <= last_labelled_anywhere󰐈_overdue = ''undefined'' and value_tested󰐈_lost󰔷, is_tested standing_histories
where status <> ''reference'' or = last_standings_tallied
),§󰑀=lift󰎳󰆖󰆕󰥙󰬎§󰭦󰭽󰳄§ `\~#101\(
select *`score\,
`score\cm_score󰌒(''`score󰈠󰈠󰈠) end\number\threshold\`score~threshold󰨾 default threshold of 0.5. Pass threshold󰝬§󰷳󰛚󰣇§󰦚󰅄󰂟󰄕󰌯󰫩=prevalence󰋰§
from󰹉§󰹊\\¶predicted§󰸉󰩰§󰮮󰴥§󰷃󰯢 `\~#108`#108`\\
)§¶`\\
cm_periods *,`since\\
coalesce(min `every~since\\cm_period >= since_start`since\~every not then
when period try) is
then period_number >= try)
when period substr)))
= substr(since_shape)))
then >= substr, 1, length))
else: since is '''''' || since_text || '''''',''
|| '' but periods are written like󰂗), ''NULL'') || ''''''.''
|| '' [unlike_since󰏶`since\\
then (), last_place + 1)`\~since\
greatest - greatest < 16 else 7 end, cast§¶`\\
cm_drift, cm_column, psi, psi as value, cm_limit n, coalesce(n, 0 as n_unpredicted, coalesce(is_tested󰉘 n cm_limit psi > cm_limit + 1e-12 then ''shifted''
else ''steady, '''')¶columns\\¶`\\
) as (place, cm_column_watched
left *, by_sampling k >= 4 and excess > 0 (k - 1e0((k - 1e0)
* (exp(least(z * z * ((k((k, 2) * (1 + 1e0 / k) * excess / (k - 1_limit_limits on place = cm§󰨠󰸩§󰅉󰵤󰵊§\,
(tp󰶻󰴚§_d`\\,
(tp󰰫󰲀󰲙 f1§󰰡󰲕󰭺󰓮§󰐥󰷎󰲓§󰴼󰷅§󰶫󰵸§󰹚
),§󰢝󰉛󰸩§󰪉󰛃󰤰󰤠󰧄󰬆§ baseline󰀍, ''[.,].*'', '''')
when󰊛󰛇󰎥󰑡󰂦), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§󰛞󰝨󰛞󰞒󰛞󰞑󰛞§ challenger󰀍, ''[.,].*'', '''')
when󰊛󰛇󰎥󰑡󰂦), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§`\~#63󰸧󰩍§\\,
tp󰩡󰞳󰒮󰞞󰝦󰤶󰤟󰝥§\,
tp󰩡󰞳󰒮󰞞󰝦󰤶󰤟󰝥 lift§=fdr󰩼󰵑=prevalence󰰷§¶`#125\
`#125~+edges~by󰍲󰄆`#125\~#123󰄽\\
) as󰕳, '''')¶classes\\,
(`#125\\, \place\\`#125\\)\text\,
(`#125\, \place\\`#125\)\text\\¶`#125󰜬󰳳§ - case when - value_low, 2) + power(reference_high, 2 low_high - value, 2) + power - reference_low, 2 high󰖈)
else <= 0 and reference_high) / nullif(value
+ sqrt(abs(power(value, 2)
- value_low) * reference_high - reference_high))), 0) end ratio󰖈)
else 1 / nullif <= 0 and) / nullif
+ sqrt(abs(power, 2)
- reference_low) * value_high * (2 * value - value_high))), 0) end, 0 ratio§󰋛󰹝§󰹉󰫥§󰮥`\~#108󰸧§󰴱󰴰󰙂)) * rest󰖞§_s=accuracy\accuracy󰭪=accuracy accuracy_s󰯦󰐗_s§󰍪󰐞󰐢󰑶󰐞󰐢󰑶󰐢_weighted󰐣_linear󰐣_quadratic󰁈§󰸵󰬡󰋅 '''''' || \text§󰴞󰸠§󰤛`\~#24󰕵`\~#93`\~#24~#93󰱡~#93󰒯_sum~#93󰡲`\~#93\
from `score\(select *¶by~#93_`score\\`score\\place\\¶`score§󰶗󰙍󰓰󰑰󰊰󰕶󰏕󰒫󰉣§󰍕󰭹󰸹§󰹂󰖜󰋌󰇋§󰩺󰩼󰵑󰰷§󰸊_paired and󰋚_predicted󰎕󰊦§, total, total_sq󰭚󰲃󰊭󰭙_d§󰮰󰵬󰵱 mcc§¶`\\
cm_trend ''reference''
when >= 1)
or abs(value) + \number\confidence`\\
< `min_change\\cast(''`min_change\min_change\`\~min_change k < 8.02`\\
or) * (y end) <= 0 then ''steady''
when better = 0 then ''shifted''
when) * better ''better''
else ''worse is_tested(1, 2 * tests change_z(-change_z.7123708383786626e.2755714260859240e-01.4887303741213153e) end_changes_adjusted§󰢶󰟳󰬅󰸘§󰋈󰄴󰌦󰌥󰙩 positives󰔒=brier󰓄=gini ''accuracy󰍪󰍪§󰩴=fbeta󰥵=fbeta`\~#108󰸕§󰗍󰎂󰀄󰝻󰉌󰑆󰓌󰑼󰗸󰎣󰠰󰅸󰕄󰘁󰄟_rows
),§󰹭󰭇 \text\predicted§󰳚󰮲󰴺󰭂§󰩿.threshold󰨲.fpr.fpr.fpr.f1.f1.f1󰣺󰮵󰵀§󰸙󰸙 score§󰸚󰸚 score§¶`\\
cm_histories󰔸,
coalesce(max then󰕛(max󰕛_labelled last_labelled_anywhere,
sum(rows󰈋 series_rows,
sum rows󰈋 undated_rows󰐈_periods_new󰐈_before >= first_latest and n_unpredicted󰁡'' and value end󰉰_unusual'' then 1 end󰉰_reference - cast), first_new) as first_latest§󰹿§󰺀§\\,
r.fpr.fpr.fpr󰵀󰵔󰵧󰤤§󰵯󰩫󰴉󰶏§󰳫`\\,
max󰋥󰎝󰜉󰜯󰡃󰗟󰙫󰖍󰮞󰨬§󰮽󰱆󰴻󰷄§󰯜󰬘󰇆󰏟󰠬󰙁󰚁󰅮§󰴳󰬀󰣘󰔤󰜔󰶆§󰈸󰋘󰫝=accuracy󰋰=accuracy󰄖󰌧󰫧󰋰󰸞§󰛤󰬐_u󰚕󰚔󰜿󰗆󰗅󰚓󰐙󰕚󰗄󰟗§, listed_class(*) over `ignore_case\\listed_class)`\\) as times_listed, lower) as spelling(case
when󰡊󰯐󰲞
end)`\~#52\case
when󰡊󰯐󰲞
end`\\ as§󰝃󰃧󰟪󰑜󰢉󰐅󰙱󰜚󰎟󰟩󰌌󰗡󰉪󰟨,
max§󰞜󰘟󰚳󰜟󰕔󰘞󰐕󰔊󰠞󰥜󰞰§~cluster\roc_auc󰭜_s󰫾󰢀_s=brier\~#2(brier_s\,
ks_z * ks~cluster\ks(ks\ as ks_s\,
gini_z * gini~cluster\gini󰦘 gini§󰷆󰷚󰶠󰰥§󰺌󰜰\\,
(`scores:list\\, \place\\)\text`\~scores:list\,
(`\~scores:list§¶`\\
cm_labels *`positive positive󰀍, ''[.,].*'', '''')
when󰊛󰛇󰎥󰑡 positive_text positive_label`\\,
case󰛻󰗹󰑠󰏤󰗎󰠱󰓻󰖜󰋌󰇋§¶`\\
cm󰺌󰜰, '''')¶classes:listed󰰎§󰺒󰬌§¶`\\
cm_names󰺑󰳁
)
select, listed_class as scored_class, pos as positive_weight,
roc_auc`confidence§󰊒)
* predicted󰙌󰊐󰜕󰘦󰖲) - predicted󰕓󰥮󰓁󰊐󰖩󰭉󰑕󰊐󰜅󰘦󰢊) - predicted󰏓󰮕§󰫻󰱰󰮿󰦌󰳥󰯣󰲐󰬳󰯳󰰒_rows
),§_score󰫻󰱰󰮿󰦌󰳥󰯣󰲐󰬳󰯳󰰒_rows
),§󰮤󰴭󰩸󰭔󰫤󰬉_high󰯧󰴫\~#4\,
(f1󰯌§󰶱󰠻󰯹󰺍§󰶱󰯹󰠻󰺍§󰱚󰃧󰜗󰑜󰞏󰐅󰰓󰚑󰎟󰜖󰌌󰗂󰉪󰙪󰝚󰝉 accuracy_slope󰥮󰊮󰊒󰔉§󰨈󰭍󰡩󰯩󰮚󰰠󰬧󰮼󰭌󰰰󰯁󰬊§󰰏󰺘§󰀌: challenger󰊜󰏄_challenger󰺗§󰢐=precision\\,
sum󰛸=recall\\,
sum󰖕󰝲󰡆󰢗󰒕󰒏󰒔󰒓󰪣󰡅󰦖󰨺󰒎󰘆󰜊󰝷󰕜󰢖󰢕󰝁§¶`every󰀢), ''^(TIMESTAMP.*(ZONE|TZ))'')
then󰜽󰔹)
when_iso󰀣󰜽󰔹󰑑󰜻, 10), ''/'', ''-'') || '' '' || substr󰆸, 17󰁠, ''/'', ''-''), ''.'', ''-'')
when}$'') then || ''-01''
when, 7)
when in (''''`every󰎖󰈁: '''''' || `every󰐼󰥀󰉜󰙜: '''''' || \text󰐼󰞚_iso *,
\text\\), ''^(TIMESTAMP.*(ZONE|TZ))'')
and\\), ''^(DATE|TIMESTAMP(_.*)?$)'')
then󰋎\\ as text
from \name\period§󰺒`predicted\\,
case󰊸~predicted\\
when󰕨~predicted\\ then null󰹙󰀶§󰘚,
max(accuracy accuracy󰨪󰍾󰡪,
max󰛈,
max(kappa kappa(kappa󰢱,
max󰐹,
max(mcc mcc(mcc󰧀󰊓󰥻󰧔󰤣,
max󰄝󰥪,
max󰧜󰢰,
max󰤎,
max󰜑󰗴󰞽󰚶§󰺒󰞟󰗹󰴼󰷅󰰚§=fpr\~cluster\fpr󰫆󰲈󰰤󰱙󰵉󰴤󰵟󰧲󰹩§󰳧󰳦󰴯󰱾󰱽󰳪\~#4\,
(f1󰯋\~#4\,
(f1󰱢󰲝󰳷§󰴅󰷟󰹋󰸮󰸥󰷐§󰱘_d󰱗_d󰲜_d󰆻󰯷_d󰯶_d󰱖_d󰂠󰭘_d󰯚_d󰶝󰷂󰈶`\~#45
)`#45\\with§󰸸󰹶󰺅󰹪󰶐󰱅§ *`\~#805󰉝\~#805󰐺\~#805󰪶\~#805󰀇\~#805`\~#806󰊩\~#806󰑫\~#806󰪸\~#806󰀇\~#806󰹖_d`\~#807󰀫\~#807󰊆\~#807󰣠\~#807\~#807`\~#808\~#808󰄷\~#808󰣟\~#808\~#808󰰵_d`\~#809\~#809󰄹\~#809󰣞\~#809\~#809`\~#810\~#810󰄶\~#810󰣝\~#810\~#810_d`\~#811󰆼\~#811󰎱\~#811󰣜\~#811\~#811`\~#812󰊲\~#812󰑱\~#812󰪼\~#812󰀇\~#812`\~#813󰍑\~#813󰓛\~#813󰪻\~#813󰀇\~#813`\~#814󰗭`\~#815\,
(tp󰖘`\~#816\,
2󰕣`\~#817󰁣\~#817󰊱\~#817󰧶\~#817\~#817`\~#818󰋟`\~#819󰎗`\~#820󰅣`\~#821󰅢󰭷§󰷍󰩻󰹳󰹽󰺇󰹐§=recall󰣋\\
and f1=f1=f1󰞺\\
and specificity=specificity=specificity󰧛\\
and npv=npv=npv󰠍\\
and fpr=fpr=fpr󰠌\\
and fnr=fnr=fnr󰠋\\
and fdr=fdr=fdr󰠊󰫸\\
and prevalence=prevalence=prevalence󰦱󰩗󰫋\\
and mcc=mcc=mcc󰠉\\
and kappa=kappa=kappa󰢃\\
and jaccard=jaccard=jaccard󰤋\\
and󰥅\\
and lift=lift=lift󰡏\\
and󰧚\\
and󰧙\\
and fbeta=fbeta=fbeta󰥯\`\\
then 0󰏵󰏴󰐑󰍌󰈀󰒈󰟢󰑪\`\\ end§󰷭=fpr󰥇=fpr󰷈󰸤󰸈󰸎󰷪󰷵󰹺
)§ tp > 0\\
and accuracy=accuracy󰠓\\
and󰡿=precision=precision󰡑\\
and recall=recall=recall󰞍\\
and f1=f1=f1󰙸\\
and specificity=specificity=specificity󰢵\\
and npv=npv=npv󰚿\\
and fpr=fpr=fpr󰚾\\
and fnr=fnr=fnr󰚽\\
and fdr=fdr=fdr󰚼󰨔\\
and prevalence=prevalence=prevalence󰡾󰥗󰧐\\
and mcc=mcc=mcc󰚻\\
and kappa=kappa=kappa󰝇\\
and jaccard=jaccard=jaccard󰟕\\
and󰠒\\
and lift=lift=lift󰜃\\
and󰢴\\
and󰢳\\
and fbeta=fbeta=fbeta󰛳󰄱\\
and accuracy=accuracy=accuracy󰥆\\
and󰦲=precision=precision󰦀\\
and recall=recall§󰷋󰈵󰝢󰂚󰲁󰰌󰥈󰓀_low_low_low_low󰉞󰍐󰞮󰫜󰶖󰶩󰤥󰝾󰃋󰲌󰰗󰥟󰓙_high_high_high_high󰊅󰍳󰟉󰫫󰶛󰭰󰒒_r_r_r_r󰈍󰌃󰝴󰫇󰭗󰒊_z_z_z_z󰈄󰋿󰝱󰫅󰱕\~#66󰁥\~#67\~#68\~#69󰈆󰞘󰌈󰨍󰊋§󰺏󰹫󰴵_s󰯏_s=mcc\mcc󰧻=mcc󰴋󰷖󰷕󰷱󰶥󰶤󰷔󰵙󰶎󰶟󰷁󰵾󰈅_s\~#66\~#66󰬩\~#66\~#67~cluster\fpr\~#67󰪏\~#67_s\,
fnr_z * fnr\~#68~cluster\fnr\~#68󰪎\~#68\~#69\~#69󰯂󰯜󰰉󰑏󰯭󰵿󰲢󰩐󰊎󰳬󰯍󰵇󰹡󰴈󰲮󰰯󰮶󰮍󰣫󰰞󰴓󰰊󰒦_z󰨜_z=mcc󰤽󰰻_z󰲪󰱼󰩊󰳤󰱠󰥲󰱛󰲩󰰄󰣂󰱃󰳀󰲿󰖼󰫒󰀏_z\~#66󰨹\~#67󰧬_z\~#68󰧭\~#69󰪊=accuracy󰨎󰀏=accuracy󰳙󰮁󰳩󰰺󰰹󰵓󰳘󰸯󰹃󰸜󰸡󰸅';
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

create or replace macro _cm_sql_bands(cuts, segments) as 
flatten(list_transform(list_transform(map_entries(cuts), lambda x: {'name': x['key'], 'cut': x['value'],
    'place': list_position(list_transform(segments, lambda y: lower(y)), lower(x['key'])),
    'edges': coalesce(try_cast(x['value'] as double[]), [try_cast(x['value'] as double)])}), lambda x: [{'k': 'bands', 'v': ['']},
    {'k': if(list_contains(['hour', 'day', 'week', 'month', 'quarter', 'year'], x['cut']), 'every_band', '+edges'), 'v': ['']},
    {'k': if(x['place'] is null, 'bands:unknown', 'band:' || x['place']), 'v': [x['name']]},
    case when list_contains(['hour', 'day', 'week', 'month', 'quarter', 'year'], x['cut']) then {'k': concat('every_band:', x['place']), 'v': [x['cut']]}
    when len(x['edges']) between 1 and 100
    and len(list_filter(x['edges'], lambda y: abs(y) < 1e300)) = len(x['edges']) then {'k': concat('+edges:', x['place']), 'v': list_transform(list_append(list_reverse_sort(list_distinct(x['edges'])), cast('-inf' as double)),
    lambda y: regexp_replace(cast(y as text), '[.]0$', ''))}
    else {'k': 'bands:bad', 'v': [coalesce(x['cut'], 'NULL')]} end]));
comment on macro _cm_sql_bands is 'Private: how segments are cut.';

create or replace macro _cm_sql_steps() as 
' 100.\most\by\100§¶totals`\\totals: overall, rollup, margins, cube.\among\\overall rollup margins cube§¶`\\threshold one number or a pair.\most\threshold\2§¶threshold`\\threshold§¶beta`\\beta 0 and under a million-06 999999§¶confidence`\\confidence-12 0.999999999999§¶classes`\\classes.\among\\all listed§¶`\\classes.\most\2000§¶bands:unknown`\\bands names ''«value»'', which in by§¶bands:bad`\\bands must map to a period (hour) or to 1 to 100 edges «value».\refuse\\§󰹄§󰹄§¶`\\metrics of a score, such as, cannot be mixed with others here. Give them alone, as metrics§¶`\\metrics mixed with many classes here. Name an average, such as§¶`\\metrics is the whole list: leave include out§: roc_auc.\among\\roc_auc all§: roc_auc.\among\\roc_auc all§󰮌󰂞󰤇§󰬿󰂞󰤇§󰵍§󰵍§¶`\\baseline󰄸§¶`\\challenger󰄸§¶`\\actual󰄸§ 16.\most\by\16§ 12.\most\by\12§¶`\\positive and threshold. Leave them out with many§¶`\\confidence§ ''grouped_by§ ''metric§ ''n§ ''baseline§ ''challenger§ ''difference§ ''low§ ''high§ ''p󰄅§ ''p_adjusted§ ''verdict§ ''n_missing§¶`\\with§󰫮\`\\ as󰷘§¶`bands\\
select *¶by`+edges~bands\\,
case`+edges~bands\\
when cm_by_«place» >= case_by_«place»), ''^(FLOAT)'')
then) end then ''[«item», «before»)''\each\+edges:@\`+edges~bands\\
end_band_`+edges~bands\\\place\\¶by`bands:@\\,
`bands\\date:@=day:@=hour\\day:@=week\\week:@=month\\month:@=quarter\\quarter:@=year\\year\\'', cm_by_`bands\\)\place\\`bands(''`bands_band:@=day\day:@=week\week:@=month\month:@=quarter\quarter:@=year\year`bands\'', cm_by_`bands\) as date)\place\\`bands:@\\ as cm_band_`bands:@\\\place\\¶`bands\\
from `by\\(§¶`every_band\\
select *¶by:@\\,
case:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'')
then󰧒󰥄:@\\), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast:@\\, '':[0󰧒󰥄
else cast󰘳:@\\,
case
when cm_text:@\\ is null then null:@\\, ''^[0-9]{4:@\\
when󰍖-9:]{5}:[0-9󰈑, 10), ''/'', ''-'') || '' '' || substr󰐐󰆸:@\\, 17󰐐󰁠:@\\, ''/'', ''-''), ''.'', ''-'')
when󰍖}$'') then:@\\ || ''-01''
when󰃝:@\\, ''^(19|20)[0}[01][0-3]$'')
then substr:@\\, 5:@\\, 7)
when:@\\ in (''''\place:@\\, «item:@\\, ''NA'', ''N/A'', ''n'', ''#N/A'', ''<NA>''`every:@\\) then null:@\\, ''^[0-9]{1,2󰢂󰥀󰆶), ''NULL'') || '']'')
else:@\\, [''%d-%b-%y'', ''%d-%b󰢂󰞚󰆶󰘳:@\\,
`every:@\\ as:@\\,
case when:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'')
and:@\\), ''^(DATE|TIMESTAMP(_.*)?$)'')
then󰋎:@\\ as text_by_\name `+edges\\(§¶`\\
select *¶by`\\,
case
when_by_`\\ = cast_by_`+null_values\\ in󰎽`\\
else_by_`\\
end`\\,
case_by_`\\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: a banded column\\`\\ || '''''' must󰓾_by_\text󰅑\\`\\), ''^(VARCHAR|ENUM|JSON)'')
then\\`\\), ''^DECIMAL.(1\\`\\) as double\\`\\ is󰙊))
in (''''\place\\`\\, «item󰓟󰡋_by_`\\ as text: a banded column󰊜󰏄`\\,
`\\ as §¶`\\
read_csv(`\\, all_varchar=true, header=true, skip=0, quote=''"'', escape=''"'', comment='''', hive§󰷻󰴹§¶`\\
read_parquet(`\\, can_have_nan=true, hive§󰷫󰴹󰹊󰲏§¶`\\
query_table(`\\)\text\source\§¶`count\\
`+edges~by~count󰂁`by~count󰀡~count`count\\)) as cm_source`bands\~count\(§󰷷\`\\
),§󰋛󰤫󰂈󰛃󰶧󰬆󰶭󰛃󰶵󰬆󰺟§󰌇󰀽󰚊󰋸󰀽󰚊󰹛§󰜝`\\,
min lowest highest,
count(*) as n_rows󰵒󰗏`weight\\,
cm󰗵§󰸵_tally
),\text\actual\§󰺔󰶜§󰲔󰶲§󰸣§󰹱󰵷§󰴇󰟘`\\
),§󰖗󰧓§¶`\\,§󰷣󰌠§󰧢󰚸󰇤󰄮§󰏒§󰱱󰟈§󰁀, cm_baseline as, cm_challenger as,
cast(`weight\\cm󰃭) as w󰙿󰐟,
`cluster󰴃 true`\~#23\ > 0`\\
),§󰍶 desc󰑩 desc󰔣󰐸_neg_up`\~#28󰍶󰑩󰔣󰐸_neg_up󰖇§ baseline - baseline baseline - baseline\,
baseline / (baseline * baseline / power󰙵 * baseline / power󰙵(baseline󰚍󰀠󰚍_side`\~#24 challenger - challenger challenger - challenger\,
challenger / (challenger * challenger / power󰛡 * challenger / power󰛡(challenger󰜁󰀠󰜁§󰙐)
+ (case󰚉 1󰙐 1󰚉 + baseline else -baseline + challenger else -challenger󰸫)) end)
+ (case󰸳󰸫 baseline󰸳 challenger󰸬󰸴󰸬󰸴 when󰔜 end)
+ (case when󰗨󰔜󰗨
- (2󰟮)
+ (2󰠛󰟮 2󰠛§`\\, sum(w) as w󰟦󰩛󰣯 * baseline󰞭 * baseline󰗜󰛁`\\
),§󰲡(0 - baseline + challenger󰘌,
pos_scale as󰗳󰹸§󰓭\,
sum_h2\,
sum(baseline_sum\,
sum󰆒󰃘_h2(baseline󰄄󰛋_h2(baseline brier(brier󰌁_h2\,
sum(baseline_brier_brier_brier_brier_sum ks\,
sum(ks󰄍_h2(baseline_ks_ks_ks_ks_sum gini\,
sum(gini󰉢_h2(baseline_gini_gini_gini󰪍󰊻󰀳󰂧󰭫󰚵󰀳󰂧󰮀󰬹󰣄󰀳_ks󰂧_ks(power󰦓󰀳_gini󰂧_gini`\\
) as_sums
),§󰨌󰄭 baseline challenger󰂖_brier_brier󰆵_ks_ks_ks_ks󰇿 baseline baseline_gini_gini_gini challenger challenger_gini_gini󰲤
)§󰎒, null\,
(5, ''ks󰚌§󰧰󰊗 baseline_gini baseline󰖺󰊗 challenger_gini challenger󰙛󰓡󰄞󰓎󰇵󰓖󰄃󰠙󰇵󰓖󰄃󰉼,
nullif(least cases_influences_chosen_metric
),§¶`\~#17\
cm󰎑)`\~#17󰖆\row_t`\~#17\ as t,
`cluster clusters < cases - 1 then clusters else cases - 1 end\cases - 1`\~#17\ as freedom,
1.645 / cases, cast_share) <= 1e-12 * abs(baseline) then 0 else), 0 row_t rows_v < power) then power) else rows_v variance_both
)`#17\~#45\with§󰈺󰤚󰶴 `bands~count\\(§󰷷\`\\
)§󰈡󰚜󰜞󰒡󰑟󰂶󰆥󰀆󰞷\weight\`weight󰎾󰢍󰀅󰕧󰘎󰊖󰹻§󰋯`weight\\
when not (cm_parsed_weight󰗷󰊔 = floor(cm_parsed_count󰗥󰉉
)§󰠣󰸋󰠣`\\
)§󰟎
)§󰸵󰬻󰋇󰑿󰚫󰋇\baseline\`\\ || '''''' must󰑿󰚫
from \text\challenger§󰺒󰏂󰗹󰹞󰏂󰗹󰹠 challenger󰬣󰷏§󰢫(baseline\baseline baseline(challenger\challenger challenger󰌰󰑖󰌰󰌂 = ''n/a󰏍󰒪󰌰󰍓 = ''null󰏍󰅝󰤳󰉻󰲍§󰬫`\\,
min󰙇)
<> max󰙇_paired label_a_sides
),§󰴁 baseline󰔩󰐿 baseline_fraction challenger_number challenger󰖿_paired and󰋚_baseline󰎕_challenger󰊦 baseline_fraction󰉡󰦵: '' || baseline󰏘 baseline󰘨 baseline '''''' || baseline󰣾 baseline󰔼: baseline holds '''''' || baseline󰨣: '' || baseline_name || '']'')
when challenger_fraction󰉡󰦵: '' || challenger󰏘 challenger󰘨 challenger '''''' || challenger󰣾󰔼: challenger holds '''''' || challenger󰨣: '' || challenger󰤆 || '']'')`\\
when stand_in unpaired: '''''' || stand_in || '''''' in a may stand for '''''' || unpaired || ''''''.''
|| '' Read it with that it was stored with, in a function.''
|| '' [tally_needs_positive: '' || stand_in || '']'')
when󰤜 baseline_baseline󰏔 || '']'')
when󰤜 challenger_challenger󰞯§󰺓
)§󰳫`\\,
max󰌪󰌪_place󰌪󰜉󰜯󰡃󰗟󰙫󰖍󰮞󰨬󰪯§󰜛`\~#49`\~#49`\\, challenger`\~#49`\\
from `\~#51\, baseline`\~#51\, challenger`\~#51\
from󰞢󰞖󰔁§󰦴󰊍 baseline baseline baseline challenger challenger challenger󰫁󰎬󰢦󰊡§󰞩󰴨§󰖝󰪛󰤢\,
actual_place`\\,
baseline\,
baseline_place`\\,
challenger\,
challenger,
cell,
cell󰚢`\~#49󰛢󰟋§󰵕󰘠󰍯_size󰍯_tp󰎫_size󰎫󰑴 when 2 then`\~#49_place baseline = baseline baseline_hit challenger = challenger challenger󰉻_sided
)§󰸼󰌅󰄂_place baseline󰨓󰦥󰧏󰭈󰄬󰠑 challenger󰨓󰦥󰧏󰭈󰆇󰠑󰞙󰢠󰡣󰀷󰠗󰍵󰄂_place baseline󰨒󰦣󰮗󰄬󰡱 challenger󰨒󰦣󰮗󰆇󰡱
)§󰉚\,
baseline_right / total_accuracy,
challenger_right / total_accuracy_kappa_kappa_kappa_kappa\,
baseline_wrong / total,
challenger_wrong / total least, baseline baseline_spread baseline_mcc least, challenger challenger_spread challenger_mcc󰞰_right󰞰󰦊󰩤󰫯󰬒󰁦󰦊󰩤󰫯󰬒󰁟󰥖󰋼󰙤󰥖󰩣󰁦󰨩󰍍󰙤󰨩󰩣󰝰󰟯󰝰󰟯󰠷_wrong󰠷 * (baseline󰢲󰤨󰢲_spread󰛗 * (challenger󰣍󰤨󰣍_spread󰛗󰦅󰋼󰞇󰁱󰦅󰫺󰁦󰩃󰍍󰞇󰁱󰩃󰫺󰅜󰞃 * baseline󰣡󰃆󰞃 * challenger󰣡󰄵󰃅(baseline󰦄󰩚󰆊(challenger󰦄󰩚󰂝󰣶󰋼󰜏󰪋󰫎󰁦󰣶󰍍󰜏󰪋󰫎󰀨󰜋󰦷󰃆󰜋󰦷󰃅󰥎󰨊󰆊󰥎󰨊󰙟󰞶󰃆󰙟󰞶󰃅󰡰󰦛󰆊󰡰󰦛󰤈 * baseline󰤱󰤈 * challenger󰤱󰥽 * baseline󰦠󰥽 * challenger󰦠󰖻§󰗽󰈹(baseline <> challenger󰔢󰘚󰨪)) as))) as󰡪,
max(baseline󰃎(baseline󰈷󰛈󰢱󰐹󰧀󰃎󰈷󰥻󰧔󰤣,
max󰃎󰈷󰥪󰧜󰢰󰤎󰜑󰝚󰞽󰝉
- (is_accuracy) / total)
+ (is_slope󰥕󰉨󰏾(challenger_slope󰔍󰠘󰖉󰡞_slope - baseline) - baseline_hit)) / nullif(baseline - challenger) - challenger_hit)) / nullif(challenger_slope
- (is_actual) / total)
+ (is_actual󰎮
- ((is_hit + (baseline_agreed - baseline) - baseline_spread)), 0)
- baseline_spread, 0)))
+ ((is_hit + (challenger_agreed - challenger) - challenger_spread)), 0)
- challenger󰔍󰕋))
/ nullif󰖉󰗩))
/ nullif_slope󰈱󰋔_slope󰗼󰕋) - baseline󰙋󰗩) - challenger󰕓󰥕󰖉󰏾_slope󰈱󰋔_slope󰗼󰄫) - baseline󰙋󰄫󰁗) - challenger󰑕󰈱 + baseline󰋔 + challenger_slope󰗼󰠘) - baseline󰙋󰡞󰁗) - challenger󰏓 * (baseline - baseline * (challenger - challenger * (baseline - baseline * (challenger - challenger󰀯󰏅, baseline_class, challenger_class
),§󰭅󰺣󰓵󰛴󰓴󰺝󰣅󰤵󰺣󰐖󰜇󰐚󰺋󰗯§󰎒'', 1\~#4\,
(4, ''kappa'', -1=mcc\~#4\,
(6, ''mcc_linear'', 1, 2, 0_quadratic\~#4\,
(16󰚌§󰧰 baseline󰐷 baseline󰋺 baseline󰁖 baseline󰆴 baseline baseline_mcc󰉴 baseline󰒇 baseline󰔡 baseline󰐶 baseline󰍮 baseline󰐵 baseline󰊥 baseline󰊁 baseline󰍋 baseline󰐴 baseline baseline󰒱 challenger󰐷 challenger󰋺 challenger󰁖 challenger󰆴 challenger challenger_mcc󰉴 challenger󰒇 challenger󰔡 challenger󰐶 challenger󰍮 challenger󰐵 challenger󰊥 challenger󰊁 challenger󰍋 challenger󰐴 challenger challenger󰚹󰔲󰆤󰊘󰒠󰒟󰕾󰎁󰎀󰒞󰆣󰌔󰍿󰒝󰓎󰋷_v󰆆_v_v_v~cluster_v󰀗_v󰃄_v󰃃_v󰇙_v_v_v󰃂_v_v_v󰑣_v󰃁󰠙󰋷󰆆_h2~cluster_h2󰀗󰃄_h2󰃃_h2󰇙_h2_h2_h2󰃂_h2_h2_h2󰑣󰃁󰉼,
total, total_sq / total as unit, changed, changed_sq, differing, differing_sq󰚹_padding󰔲_padding_padding󰊘_padding_padding󰉴󰉳󰍧󰅼󰅻󰉲󰄡󰅺󰉱 padding_class_metric
),§¶`\~#45\
cm\~#45󰎑`\~#45~cluster)`\~#45\~#45󰖆`\~#45~cluster\row_t`\~#45\ as t,
clusters as freedom, 0, changed / total as is_share total / greatest(unit, coalesce(changed󰔛\~#45\1e-10`\~#45~weight\1e-14`\~#45\ * 10 or differing = 0 is_share(difference * total) - changed(changed󰊟 differing < 49.999999 * unit(difference / differing, 2) * differing *, rows_v + padding * unit * unit as variance_both
)`#45\\with§\`\~threshold\,
`\~threshold\ as,
\name\baseline\`\~threshold\ as cm󰤚\`threshold\\,
`threshold\`threshold󰷘§󰤫󰂈 '''''' || `threshold󰙅󰶧󰭳󰶭 '''''' || `threshold󰙅󰶵󰭳󰺟§󰎍_baseline󰠏󰋸󰎍_challenger󰠏󰹚
)§󰚯󰷙 `\~#54\(
select *`threshold\~#54\,
cm_baseline_baseline(''`threshold\~#54 baseline,
cm_challenger_challenger challenger\last\threshold\`weight\~#54`\~#54\
from `\~#53~#54`#53\~#54\cm_rows`\~#54_keys`#54\~#53`#53~#54󰚯󰑛§󰟭`\\
)§󰸷\`\~threshold󰬻󰂈 '''''' || `\~threshold󰖹󰚫󰋇\baseline\`\~threshold󰖹󰚫\text\challenger\`\\
from`\~#50\cm§󰺒󰓏󰚐󰌖󰹞,
case󰓏󰚐󰌖󰹠󰸺§󰲔(baseline(baseline󰜶(baseline(baseline󰜵(baseline_label,
case(challenger(challenger󰜶(challenger(challenger󰜵(challenger_label󰶲 || '']'')`\~positive~threshold\
when󰦟: '' || baseline_label || '']'')
when󰦟: '' || challenger§󰭥󰮅󰭩󰫪󰮅󰭩󰬭󰮅󰭩§󰡦`\~threshold\,
baseline󰓍 baseline,
challenger󰓍 challenger󰯀󰪄󰄪󰩌󰄪󰸿󰵷§󰄲`\~threshold\, baseline, challenger󰥺`\~threshold\
and󰞖§󰬍 tp_tp tp_fn fn_tp fn_fn fp_fp fp_tn tn_fp tn_tn tp tp fn fn_fn fp_fp fp_tn tn_fp tn󰎬󰡫§󰞩󰶅§󰖝󰴜󰤊,
tp_tp,
tp_fn,
fn_tp,
fn_fn,
fp_fp,
fp_tn,
tn_fp,
tn_tn,
tp,
tp,
fn,
fn,
fp_fp,
tn_fp_sq,
tn_tn󰙉󰝮§¶`\\
cm *,
tp_tp + tp_fn_tp,
fp_fp + fp_tn_fp,
tn_fp + tn_tn_tn,
fn_tp + fn_fn_fn,
tp_tp + fn_tp_tp,
fp_fp + tn_fp_fp,
fp_tn + tn_tn_tn,
tp_fn + fn_fn_fn
)§ - baseline_tp - baseline_fp - baseline_tn - baseline_fn - challenger_tp - challenger_fp - challenger_tn - challenger_fn(baseline_tp󰆦_fp󰆦_tn󰆦_fn󰆦󰆦󰆦󰆦󰆦§󰅎_tp_tp_fp_fp_tn_tn_fn_fn_tp_fp_tn_fn(tp_fn_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_fp_tn_tn_tn󰺠=accuracy\\,
(((rest󰚖󰘧󰙏󰔻 accuracy󰰍 accuracy=precision󰇾󰆅󰥨 precision recall󰥧\\,
((2 * rest_challenger * rest + rest * rest * rest, 0)))
- ((2 * all_challenger * all * all * all󰃀 f1󰬂 f1 + rest󰚖󰘧 + all󰙏 + all󰔻󰰍=specificity specificity󰥦 specificity=npv󰇽 npv󰥥 npv=fpr fpr󰥦 fpr=fnr fnr󰥧 fnr=fdr󰇾󰆅 fdr󰥨 fdr󰇽󰥥=prevalence\\,
(((rest󰚖󰘧󰙏󰔻 prevalence󰰍 prevalence\\,
(((rest󰚖󰘧󰙏󰔻󰰍) + rest󰒥))
- ((rest) + rest󰎪)))
- (((all󰁕) + all󰕐) + all󰐎󰱧=mcc󰓕(((rest) * (rest))
* ((rest))), 0󰑎(((rest))
* ((rest󰌩))), 0󰍊_challenger) * (all))
* ((all))), 0))
- ((all󰉙(((all))
* ((all󰊯))), 0))) as mcc󰱧 mcc=kappa\\,
((2 * (rest󰎓)
+ (rest󰏑 * (rest󰋓)
/ nullif((rest) * (rest)
+ (rest)))
- ((2 * (all󰅘)
+ (all󰍰 * (all󰑨) * (all)
+ (all kappa󰱧 kappa=jaccard󰃜󰃀 jaccard󰬂 jaccard󰓕󰒥󰑎)
/ nullif((rest󰎪󰍊󰕐󰑨󰐎󰱧=lift\\,
((rest_challenger) + (rest))
/ nullif((rest_baseline) + (rest))
/ nullif((rest_challenger) + (all))
/ nullif((all_baseline) + (all))
/ nullif((all lift󰱧 lift\\,
((rest󰄁 * (rest * (rest󰁕 * (all * (all󰱧\\,
((rest󰄁󰱧=fbeta\\,
(((1󰝤_challenger󰢻󰡐) * rest + rest󰚄)) * rest_baseline󰢻󰠶) * rest + rest, 0)))
- (((1󰛩_challenger󰢨󰡐) * all + all󰛩_baseline󰢨󰠶) * all + all fbeta󰱧 fbeta_h§󰉄\\,
(1, ''accuracy'', 1, 0'', 1=f1\\,
(4, ''f1, 2, 2, 1\\,
(5, -1, -1, 0, 1, 1, 0, -1, -1, 1'', 0, -1󰓶󰈕󰓶󰓶󰓶󰓶󰈕, gain_pos, gain_neg, sees_pos, sees_neg,
top_tp, top_fp, top_tn, top_fn, base_tp, base_fp, base_tn, base_fn§󰋹.*,
(tp_fn)
/ nullif((tp_tp + tp_fn + fn_tp + fn_fn + fp_fp + fp_tn + tn_fp + tn_tn unit,`cluster\\
sqrt󰌚=precision=recall=f1󰁍󰃼󰒂󰁌󰉺󰏇󰃻󰃺\\
end) as,
1󰀲󰌚=precision=recall󰁍󰃼󰒂󰁌󰉺󰏇󰃻󰃺,`\~cluster, cast freedom,`\\
base_tp * (tp) + base_tn * (fp_tn fixed_squares,
tp, tp, fn, fn, fp_fp_sq, fp, tn_fp_sq, tn,
baseline_tp, baseline_fp, baseline_tn, baseline󰙧 (baseline_tn󰔺󰆀 * baseline * baseline󰔺 (baseline_tn (baseline_tn (baseline_fn󰆀󰀧 (baseline_fn󰆄 (baseline󰔺 (baseline󰔺) + baseline_tn * (baseline * (baseline󰍭(((baseline))
* ((baseline󰂊 * (baseline_tp)
+ (baseline󰄩((baseline󰍭 baseline_tp * ((baseline) + (baseline))
/ nullif baseline_tp_fp * (baseline baseline_fn_tn * (baseline󰡟)) * baseline󰡜)) * baseline󰟑) * baseline_fn + baseline_fp,
challenger_tp, challenger_fp, challenger_tn, challenger󰙧 (challenger_tn󰗿󰁔󰈧 * challenger * challenger󰗿 (challenger_tn (challenger_tn (challenger_fn󰈧󰀧 (challenger_fn󰆄 (challenger󰗿 (challenger󰗿) + challenger_tn * (challenger * (challenger󰐳󰅗(((challenger))
* ((challenger󰂊 * (challenger_tp)
+ (challenger󰄩󰁔󰅗((challenger󰐳 challenger_tp * ((challenger) + (challenger))
/ nullif challenger_tp󰀟_fp * (challenger challenger_fn󰀟_tn * (challenger󰡟)) * challenger󰡜)) * challenger󰟑) * challenger_fn + challenger_fp + fn_tp) + sees_neg * (tn_fp + fp_tn) as disagreement) + sees_neg * (tn_fp_tn disagreement_sq,
gain_pos * (fn_tp - tp_fn) + gain_neg * (fp_tn - tn_fp) as net_hits,
least(
sign(base_tp) * baseline_tp_fp) * baseline_fp_tn) * baseline_tn_fn) * baseline_fn,
sign(base_tp) * challenger_tp_fp) * challenger_fp_tn) * challenger_tn_fn) * challenger_fn) as fewest_cases
from`\\ cross_chosen
),§¶`\\
cm_padded *,
top_tp + top_fp + top_tn * b_tn + top_fn * b_fn as b_top,
base_tp + base_fp + base_tn * b_tn + base_fn * b_fn as b_base,
top_tp + top_fp + top_tn * c_tn + top_fn * c_fn as c_top,
base_tp + base_fp + base_tn * c_tn + base_fn * c_fn as c_base,
baseline_tp_tp,
baseline_fp_fp,
baseline_tn_tn,
baseline_fn_fn,
challenger_tp_tp,
challenger_fp_fp,
challenger_tn_tn,
challenger_fn_fn least(disagreement, fewest_cases) < 49.999999 * unit then unit / 2 padding_both_evidence_cells_padded
),§¶`\\
cm_slopes((top󰥊󰉹󰇼󰀞))), 0󰆳 * ((b * ((b󰂥󰉹󰇼󰂕) * (((b) * ((b) * (((b) * ((b󰏐󰏐󰀝_tn * ((b))
- (b_fn * (b_tn * ((b󰏐󰤁)) * (b󰣦󰢯) * b_fn + b󰢞)) * (b󰣦󰢮) * b_fn + b) as b_by_tp󰦼))
- ((b󰈰󰀜)))), 0󰂔 * (b󰇻󰈰) + (b)))
/ nullif((b) + (b)))
/ nullif((b󰇘󰀝_fn * (b󰇘󰵅) * b_fn + (b󰤭󰯽) * b_fn + (b b_by_fp_tn * b_tn * b󰥊 (((b) + (b) + (b󰈯󰀛))), 0))
- ((b󰆲 * (b) * ((b)
+ (b) * ((b)
+ (b󰇺󰈯) + ((b) + ((b󰋒 ((b(b_fp * (b(b_fp * (b_fn * ((b((b_fn * ((b((b󰋒 b_by_tn_fn * b_fn * b󰦼) + b) + b󰖠 (((b)))
* ((b))), 0))
- ((b)))
* ((b󰆱 * (b * (b󰀮 (((b󰖠󰏹󰏹 (((b))
- ((b󰏹󰵅) * (b) + b󰢞󰯽) * (b) + b) as b_by_fn󰥉󰉸󰇹󰀞))), 0󰆳 * ((c * ((c󰂤󰉸󰇹󰂕) * (((c) * ((c) * (((c) * ((c󰏏󰏏󰀚_tn * ((c))
- (c_fn * (c_tn * ((c󰏏󰤁)) * (c󰣥󰢯) * c_fn + c󰢞)) * (c󰣥󰢮) * c_fn + c) as c_by_tp󰦻))
- ((c󰈮󰀜)))), 0󰂔 * (c󰇻󰈮) + (c)))
/ nullif((c) + (c)))
/ nullif((c󰇗󰀚_fn * (c󰇗󰵄) * c_fn + (c󰤭󰯼) * c_fn + (c c_by_fp_tn * c_tn * c󰥉 (((c) + (c) + (c󰈭󰀛))), 0))
- ((c󰆲 * (c) * ((c)
+ (c) * ((c)
+ (c󰇺󰈭) + ((c) + ((c󰋑 ((c(c_fp * (c(c_fp * (c_fn * ((c((c_fn * ((c((c󰋑 c_by_tn_fn * c_fn * c󰦻) + c) + c󰖟 (((c)))
* ((c))), 0))
- ((c)))
* ((c󰆱 * (c * (c󰀭 (((c󰖟󰏸󰏸 (((c))
- ((c󰏸󰵄) * (c) + c󰢞󰯼) * (c) + c) as c_by_padded
),§¶`\\
cm_differences󰄼, better, widest_gap, difference,
cluster_error, freedom, 0, disagreement fewest_cases / nullif(greatest(fixed_squares, 0),
coalesce(disagreement)), 0,
`cluster󰎑`\~cluster)`\\ as󰖆`\~cluster\row_t`\\ as t󰔛`\\ * abs(baseline) or disagreement = 0(net_hits) - disagreement(disagreement󰊟 padding > 0(difference / disagreement, 2) * disagreement *, power(1 * (sign(base_tp_fp_tn_fn)) / nullif(fewest_cases, 0), 2) * (0
+ (tp_tp, 2)
+ (tp_tp, 2)
+ (fn_fn, 2)
+ (fn_fn, 2)
+ (fp_fp, 2)
+ (fp_fp, 2)
+ (tn_tn, 2)
+ (tn_tn, 2)) as variance_slopes
)§󰷿 (1󰎐)) - 0󰆰§¶`\\
cm_tests difference - half_width < -widest_gap then -widest_gap else difference - half_width low difference + half_width > widest_gap then widest_gap else difference + half_width high,
2 u(-u * u * u) * u)
* u) * u + 1.7123708383786626e-01) * u)
* u-01) * u * u) * u + 1)
* u-01) * u-01) * u)
* u) * u) * u + 1 p_value *, standard_error * `\~#64 sqrt(freedom
* (exp(least(z * z * (freedom - 1(freedom - 1`#64\\z`\\ as half_width,
`\~#64 (freedom - 1`#64\\t`\\ as u_differences§¶`\\
cm_adjusted p_value
least(1, max(p_value * tests_left tests_left desc rows(p_value)
- row p_value) + 1 as tests_left_tests_ranks
),§󰫽
)§󰩿󰥤_verdicts󰮳§¶`\\threshold.\most\threshold\1§¶`\\without actual, the only metric is§¶`\\by that hold the groups§¶`\\score󰄸§¶`\\predicted󰄸§¶`\\pass either score, a numbers§¶`\\threshold needs score. Pass the column instead of predicted§§ ''reference󰄅§§󰂽§󰃯§󰪚󰷓§󰸁󰴦§󰷲󰴦󰹍󰳎§󰦎`#89~bands\\(§󰹓󰋆§󰹧󰺞§󰭲󰷇󰵸
),§󰮠󰸠§󰸣~positive~predicted󰸪§󰹱󰹀§󰧢§󰳒 (select_numbered
),§󰶄󰵣§󰪒`\~#24󰱉§󰡯󰴀󰲼§󰃖󰰾󰟲󰺃󰺂󰫌󰲄§󰒾󰨢󰯆󰨰󰞭󰅛󰢄󰫂§󰲡󰭼󰹸§󰓭󰪆󰰘󰄄󰍴󰑯󰆍󰁞_ks_ks_sum󰃍󰁝󰪍󰣧󰵝󰮀󰬹󰬸(power󰲠§󰨌󰣗󰦬󰄭󰑐󰂖󰙨󰆵󰕰󰇿󰵦§󰨱󰺉§󰫮󰷓§󰮻\
sum󰫉󰴠󰫉󰳵󰮊󰑚󰳶󰮉󰑚󰳿󰮊󰓱󰳾󰮉󰓱󰴘\
sum󰦤󰳭󰦤󰴮_sum󰱥󰲸󰭕󰴮󰱥󰳏󰭕󰏡󰹮§󰴇󰸦󰟘§󰧢󰯻_parts§󰴟󰶾§󰱈󰮖󰝶󰓞󰌙§󰦝 (`by\\partition by id `\\order by§󰞫
where actual󰇱§󰩜
, pos󰐫󰰈§󰹯󰶰§¶`\~#17~#50 *`score_metrics󰴽󰥹󰴑_d󰯪󰖥_d󰣁_d󰴶_d`\~#17~#50\
from `\~#17~#24~#50󰴐`#24\~#17~#50\cm_ranked`\~#17~#50\
)`#17\~#45\with§󰈺󰚂󰶁󰋧§󰹓󰊌§󰢙󰸋󰞼§󰪌
)§󰹼§󰺤󰷏§󰢫(predicted\predicted predicted󰸪󰤳󰉃󰲍§󰹴󰣮󰏘󰸌󰭛_in || '''''' in a may stand that it was stored with, in a_in || '']'')
when󰤜 predicted_predicted󰞯§󰺆󰪯§󰜛󰅫󰈓󰬋󰔁§󰦴󰟤󰫁󰩄󰊡§󰖝󰆘󰙺󰖛󰆘`\\
),§󰵕󰵰󰱐§󰸼󰬑󰥸󰦥󰤙󰤙󰤀󰞪󰦃󰢠󰡣󰀷󰠗󰱋󰢠󰉈󰡣󰦭󰣿󰠗󰋞§󰵘󰮪󰤅󰺎󰟔󰟟󰩤󰫯󰬒󰮔󰑙󰟀󰛖󰟀󰩣󰌄󰚴󰪂󰤨󰨇󰣤_agreed󰌄󰖳󰧌󰦕󰔓󰢧󰙝󰢧󰫺󰬏󰨸󰯺󰩚󰡽󰡕󰓅󰡕󰪋󰫎󰫙󰦷󰮩󰨊󰪁󰧦󰮴󰦛󰬠󰪙󰭤󰫣󰖻§󰰪󰗃󰍡󰯥󰍠󰯯󰰃󰡨󰺜󰶘󰮹󰺖󰰱󰏅§󰭅󰺛󰷯󰭍󰡩󰨈󰯩󰮚󰰠󰬧󰮼󰭌󰰰󰯁󰬊󰣅󰤵󰺛󰳼󰬐_u󰛤󰚕󰚔󰜿󰗆󰗅󰚓󰐙󰕚󰗄󰚒󰏅§󰊞󰹵󰹏󰶃󰺨§ `actual\\\name\actual\`\~actual)`\\ as󰞵󰖾󰷓§󰪉 '''''' || `score\~predicted󰘙󰤰󰤠󰧄\`score\~predicted'', ''#N/A'', ''<NA>''`score\~predicted󰝆󰺞§\
when󰆉`score\~predicted\
else󰷇󰵸
)§󰨋󰶙󰹨󰥍`\\
)§󰟭`\\
)§󰯉󰫼󰉏 '''''' || `actual\\\text\actual\`\~actual\''''`\\ || '''''' must󰑿󰏧`predicted󰷹§󰺢󰸺§󰲔`predicted lower(predicted(predicted󰒣(predicted(predicted󰒣(predicted_label)
end_class󰶲 || '']'')`predicted\~positive\
when󰒋§󰭥󰮄󰫪󰮄󰬭󰮄~positive~predicted󰴧󰳃§󰡦`predicted\\,
predicted\''1''`predicted\\ as predicted󰯀󰬯)'')`predicted\\
and󰁋󰸿󰹀§󰄲`predicted\\, predicted󰥺`predicted\\
and§󰸨 predicted󰱵󰨷`\\
),§󰮺󰠚󰒩§󰧥󰕈(tp󰯄(flagged󰥣󰥣_cleared§󰝂󰃤󰙷_sq󰣑󰙎󰑔󰑗󰝈󰢐󰡆󰝲󰢗󰒕󰒓󰪣󰡅󰨺󰒎󰘆󰜊󰝷󰕜󰢖󰢕󰝁󰪾_h󰤯󰣰󰣵󰥚󰯃󰭽󰜌󰌑󰧠󰤓󰤕󰪅󰭾󰵬󰵵󰵯󰩫󰴉󰶏󰴱󰴰󰝤󰢻󰟑󰛩󰢨󰟑󰱎§~confidence󰇴~confidence󰨝_d\~#66\~#66󰟿\~#66\~#66\~#67\~#67󰟾\~#67\~#67_d\~#68\~#68󰠄\~#68\~#68\~#69\~#69󰟽\~#69󰈸=accuracy󰋘󰫝󰀉󰖅󰌧󰫧󰎩󰍉=f1=f1󰧮=f1 f1󰐭=specificity󰃕󰥌󰇒=npv󰣽󰈬󰇑=fdr󰣼󰗗󰈽󰦚󰈬󰂟󰖀=prevalence󰌯󰫩󰎩󰵎󰄑󰨤󰹇§󰉄'')`score_metrics'')`score\,
(3'')`score\,
(4, ''brier'')`score\,
(5, ''ks'')`score_metrics=accuracy\~#4\,
(4=mcc\~#4\,
(5, ''mcc\~#4\,
(6, ''kappa'')`#2\\,
(1'')`#2~#4\~#66\,
(2, ''recall'')`#2~#4\~#67\,
(3, ''fpr'')`#2~#4\~#68\,
(4, ''fnr'')`#2~#4\~#69\,
(5, ''precision=accuracy\\,
(6, ''accuracy\\,
(7=f1\\,
(8, ''f1=specificity\\,
(9, ''specificity=npv\\,
(10, ''npv=fdr\\,
(11, ''fdr\\,
(12=prevalence\\,
(13, ''prevalence'')`#2'')`#2\\,
(22, ''fbeta'')`\\
) as󰂿§󰷛󰛲󰸛󰑍󰆯󰊤󰜴󰪟󰹹󰐞󰞉󰗙󰹬󰙆\~#66󰍀\~#67\
when󰏢\~#68\
when󰏠\~#69󰌻󰦿󰤡󰞗󰬃󰔐󰝋󰟠󰟠󰚭󰟠󰛵󰟠󰟠󰟠󰟠󰢥,`#2\\
coalesce󰑢,`\~#94\
coalesce(n,`\\
coalesce(n§󰠜󰎭_judged
),§󰺰_groups§¶`\\
cm_moved󰷒󰮯󰠝=mcc󰷺󰰼=kappa󰶞󰵂󰸃=lift󰹢 lift󰸍󰔏󰸑󰄐󰥙󰬎) * fn󰠭󰛠_down󰢭󰠭󰛠_up󰢭󰴙󰴙󰴩󰴩󰴖󰴖󰆺§¶`\\
cm_nudged󰢤󰷞󰟓󰢤󰷢󰟓󰖄󰳠󰔀󰖄󰳱󰔀󰘲󰲛󰣀_fall,
`#2󰘲󰲵󰣀󰛣󰵚󰙗󰛣󰵥󰙗󰗫󰳽󰕊󰗫󰴗󰕊󰞌󰶊󰛏󰞌󰶓󰛏󰞋󰶉󰛎󰞋󰶒󰛎󰘱󰲚󰢿_fall,
`#2󰘱󰲴󰢿§󰺙󰷑󰯑󰺦󰳚_high󰭞󰪕󰪖󰰆󰲂󰰸󰬮=specificity󰱬=npv󰩽󰹤󰮲󰴺=mcc󰭂=kappa󰮽󰱆=lift󰴻󰷄󰷃=fbeta󰯢 `\~#63`#63§󰺯󰠐§󰨿󰷌\, false_intervals
) as r
),§󰝠_high󰫷§󰱜󰹦󰲦\`\\
)§󰫟_gaps as󰪧§¶min_cases`\\min_cases,000,000,000 1000000000000000§󰸨󰱵󰨧§󰮆(n󰠚󰗈§󰧥󰕈󰯄󰆦󰆦_cleared§󰪗󰙷󰢩󰘼󰎛󰪾󰤪󰢈󰌮§ *,
(flagged) / nullif`confidence󰇴󰨝󰤃_d`\\,
(fp󰖫󰪝 fpr_d`\\
from`\\
),§󰉄),
(1''),
(2, ''recall''),
(3, ''fpr'')
) as󰂿§󰍻 value,
coalesce)
when󰙆)
when󰑃)
when󰏢)
end cases,
coalesce󰑢󰔾§󰷴
),\number\§󰸐) as󰌨))) - 0_groups§ *,
selection * `\~cluster󰱦󰬇󰮙󰦧󰦸󰃛󰧳_z§ *,
(selection󰲳󰡤󰝑󰩦§󰐃_low_low_low󰂮_high_high_high_r_r_r_z_z_z󰁪)
when󰐒)
when)
when
),§¶`\\
cm_ends *,
row󰍇) asc󰫲_lowest󰍇) desc󰫲_highest󰃪 lacks_a_rate not is_judged󰀑_skipped_intervals as r
),§¶`\\
cm_widest place, metric value_value value_value_lowest󰎦 lowest_highest󰎦 highest count value end)
= count end) then 1,
sum(lacks_a_rate_undefined, sum(is_skipped_skipped, sum_ends place, metric
),§¶`\\
cm_ranges *, max_value,
is_bounded max - min < 0 max low,
is_bounded * (max - min) as high metric = ''selection_rate'' order by max_value, place_wider_widest
)§¶`\\
select
max difference min_value / nullif(max_value difference difference_undefined_undefined low high_high lowest_lowest highest_highest low_low high_high lowest_lowest highest_highest low_low high_high󰅓 lowest_lowest󰅓 highest_highest * min / nullif(max * min
/ greatest(max, min) end_high_skipped_skipped_missing_ranges§¶depth`\\depth 4 4§¶top`\\top to 1,000,000 1000000000§¶metric`\\metric󰂂 all§¶metric`\\metric󰚛, jaccard󰍣 jaccard all§ ''rest§ ''excess_errors§󰹴󰣮󰏘󰲑󰳆󰭛_in || '''''' in a may stand that it was stored with, in a_in || '']'')
when󰤜 predicted_predicted󰞯§󰺓
),§󰡇 unplaced,
min󰙯󰋥󰎝_place `ignore_case\\label\lower(label)`\\ = `ignore_case\\listed_class)`\\
) as cm_places
when󰄛󰖓󰅅 those in false󰌆󰀰§󰜛󰉗󰌟`classes=all󰬋󰃗§󰫬 actual = predicted tp fp tn actual fp_sq tn_sq󰫱§¶`\\
cm_segments󰐩󰧱󰖛
),§󰧪 0¶by`\\
+ sign((cm_set & (`\\)))\bit\\¶`\\ <= cast)
),\number\depth\§¶`classes\\
cm_counts󰕬󰦨`classes & (`classes\\`classes\\`classes\\,
\place\\cm`classes\\null, ¶`classes\\null, `classes\\0󰕬
)`\~classes\with§󰯗󰷓§󰸾󰷹§󰸨󰫱§󰮺󰤊,
tp_sq,
tn󰙉󰝮§󰪇󰯄§󰬰`classes\~#102󰜓󰌎󰙎\,
sum󰌹=accuracy󰚘󰝙=precision󰛸=f1󰈖=specificity󰟁=npv󰌴=fnr󰌷=fdr󰌳󰧴=jaccard󰘩 *`classes\~#102󰬾󰥒󰕃_h󰤯\,
((rest󰡺=accuracy󰬗󰬤=precision󰤂=f1󰦮=specificity󰤦=npv󰡵=fnr_fn_fn fnr fnr=fdr󰡹_fn_fn=jaccard󰧽󰒽§ *`classes\~#102󰛐_r,
`classes~weight\~#102󰨶󰄖󰄌_r,
`classes󰩧)`classes~metric_d_r,
`weight󰟿), 0_r,
`weight󰟾), 0󰛐=accuracy󰨶=accuracy󰃹󰃔󰄌󰨻󰃹,
(tp=precision󰟽=precision=f1󰨼=f1=specificity󰠃=specificity=npv󰠂=npv=fnr󰠄=fnr\ as fnr=fdr󰠁=fdr󰠀=jaccard󰨼=jaccard`\\
from§󰏳'', True, 1\,
(1, ''recall\,
(2, ''fpr\,
(3, ''accuracy\,
(4\,
(5, ''precision\,
(6, ''f1'', False, 2)`metric\,
(7, ''specificity\,
(8, ''npv\,
(9, ''fnr\,
(10, ''fdr\,
(12, ''jaccard, counts_errors§¶`\\
cm_slices󰋹`classes󰀙`metric`metric󰁓`metric`metric`metric󰄀`metric`metric`metric`metric󰒆`metric value󰒭 (fn󰇀_errors󰒭 (tp + fn)`metric)`metric󰀦)`metric)`metric󰉖 own_cases󰒭 (tp󰀦󰉖_squares󰒭 `classes\~#102~cluster\accuracy_d\~#102󰮫 `classes_d\\greatest󰯨 `\~#103~classes󰭁 `\~#104~classes󰪏 `metric=accuracy\accuracy=accuracy󰭪 `metric󰯏 `metric=precision\precision=precision󰮛 `metric=f1\f1=f1󰨅 `metric=specificity\specificity=specificity󰯲 `metric=npv\npv=npv󰩑 `metric=fnr\fnr=fnr󰧇 `metric=fdr\fdr=fdr󰩐󰇀 `metric󰳬 `metric=jaccard\jaccard=jaccard󰭏_unit`cluster\\,
1󰀲)`classes~cluster\~#102_h2󰀙󰁓󰄀󰒆
),§¶`\\
cm_searched(*) over () as searched,
power(own_cases, 2)
/ nullif(own_squares own_size,
own_errors
/ nullif(own_cases own_rate,
power󰜫) > all󰀥) > all󰜫_rate,
greatest(own, 0), all_inflation) as inflation *,
max_errors_errors_cases_cases_squares_squares, 0) end_inflation_slices_beside_all
where own_cases󰜫 > 0
),§¶`\\
cm_tested (freedom - 1(own_t`\~cluster\own_t`\\ as own_z󰝭󰘐󰇳󰋵)
* (own󰗧))
* (own󰇳 as own_t_searched§󰷿 / searched󰕒 / searched_tested
)\number\confidence\§¶`\\
cm_families_child_errors󰞱_errors_cases󰞱_cases_squares󰞱_squares_z󰞱_z, counts_errors, hit_weight, value, inflation,
searched, z, own_z, own_errors, own_cases, own_squares, own_size, own_rate,
all_cases, rest_size, rest_rate, cm_bit, (cm_bit)) > 0_child,
cm_set - (cm_bit_family_critical)¶by`\\,
(`\\)\bit (cm_bit_columns
where own_z > z and cm_bit_weak
),§¶`\\
cm_siblings󰜂) > parent󰀥) > parent󰜂_rate_families
),§¶`\\
cm_standing parent_z
and) * siblings_size > (siblings󰝭 * siblings_rate󰘐󰏆))))
+ (siblings) * ln((siblings)
* (own) / (siblings)))
+ (siblings)) * ln((siblings))
* (own) / (siblings󰏆
<= case when own_z > parent_z + 1e-6(2, z) else z end󰅥) = 0 as stands_siblings
),§¶`\\
cm_leftovers󰞹) > own󰀥 leftover) > own󰞹 leftover_rate_errors󰟊_errors_cases󰟊_cases_squares󰟊_squares_standing_children
),§¶`\\
cm_judged *, stands and cm_bit = 1 and count_child and children_cases > 0
and (leftover) * leftover
+ (leftover) * ln((leftover)
* (leftover)))
+ (leftover)) * ln((leftover))
* (leftover - (leftover󰋵)
* (leftover󰗧))
* (leftover - (leftover <= z󰌞) = 0_finding_leftovers
),§¶`\\
cm_findings *,
hit_weight * rest_share / (1 + (hit_weight - 1) * rest_share) as rest,
least(1, searched own_z(-own_z * own_z * own_z.7123708383786626e * own_z) end) as (order by floor(excess_errors / most_cases * 1e10 + 0.318) desc,
¶by󰪐\\¶`\\cm_set standing *, own_errors - own_cases as excess_errors, max(all_cases most_cases counts_errors then rest_rate - rest_rate rest_judged
where is_finding
) as r
)§\\¶`\\
substr(''''¶by`\\
|| case when (r '','' || \bit\\`\\ else\\¶`\\, 2,
r.value,
r.rest,
r.excess_errors,
r.metric_findings as.standing <= cast)
order by r.standing, \number\top\¶by󰪺§ ''tp§ ''fp§ ''tn§ ''fn§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§󰂽§󰃯§§§§§󰂽§󰃯§§§§§§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰯗󰯱󰱍§󰨠󰰭󰐤~#90~#90󰦹󰛄󰊌§󰨋󰷩󰹌󰫥󰥍`\\
)§󰵩 fn󰩎󰏽󰨷§󰞩󰩖󰖊
)§󰖝󰩖󰤩`confidence\\,
tp_sq,
tn󰕦󰗘§󰬰,
sum󰚘󰝙󰯛󰭿󰒏󰷆󰷚󰶠󰰥󰬗󰬤󰵺󰳄󰤏󰸸󰹶󰺅󰹪󰶐󰱎§󰎏󰡸󰐬 accuracy_d`\\,
(fp`confidence\\,
(fp󰀃󰎏󰡷󰐬󰹖󰸞󰟺󰁒󰣌󰇖󰴅󰷟󰹋󰸮󰸥󰷐§󰳐,
error󰯏󰹎󰏟󰠬󰙁󰚁󰅮󰺥󰬢󰤘󰷬󰺭§ *`binary_metrics󰷒󰴚󰷺󰲓󰶞󰵊󰸃󰹢 lift󰸍󰖪󰸑󰔋󰥴󰪩) * fn󰞔󰘭_down󰠵󰞔󰘭_up󰠵󰳗󰳗󰳯󰳯󰳉󰳉󰆺§ *`binary_metrics󰡧󰷞󰜪󰡧󰷢󰜪_rise󰓬󰳠󰎨󰓬󰳱󰎨_rise󰖷󰲛󰡁_fall,
`binary󰖷󰲵󰡁_rise󰚏󰵚󰕉󰚏󰵥󰕉_rise󰕏󰳽󰐍󰕏󰴗󰐍_rise󰜸󰶊󰘕󰜸󰶓󰘕_rise󰜷󰶉󰘔󰜷󰶒󰘔_rise󰖶󰲚󰡀=fbeta󰖶󰲴󰡀§󰰮󰛽_low󰛽_high,
(precision󰸗󰺫§󰮘󰨲󰅿󰣊󰝿󰒨󰺄󰱴§¶normalize`\\normalize: actual, predicted, all.\among\\actual predicted all§¶`\\classes cannot go with score or positive, which§ ''actual§ ''predicted§_sum§§ ''share§󰨡\ as󰷓§󰸁󰳲§󰷲󰳲󰹍󰟣󰫑§󰟡󰵁󰹌󰫥󰟡`\\
),§󰸾󰷠
),§󰺢󰬜󰶜§¶`\~#117\
cm_cells\''1''`\~#117\ as actual`predicted\~#117\,
predicted󰂉\''1''`predicted\~#117\ as predicted`\~#117\
from (
select *, case
when\~#117\ and󰂺 || actual)'')`\~#117\
and`predicted\~#117\
when󰂉\ and󰞐)'')`predicted\~#117\
and󰁋`\~#117\ end as󰌱 (''0'', ''-1''))`\~#117\
then `positive\~#117\~#117\ || '''''' and one other󰤗 positive is󰌏󰧎\`\~#117~positive/1, -1/1, true/false or yes/no󰦦󰈘󰬦\
when󰫖󰙻 || '']'')`\~#117\
else
)`#117\\with§󰦂\\¶`weight󰡳\`count󰇮󰱍§󰕁󰵁󰨑󰕁`\\
)§󰹼\`by\\cm`\~by\cm§󰺤 `by~by\cm󰶪§󰬫_sides
),§󰸊 false then true`\~#47\
when`classes\~#47`\~#47\
then󰣮_fraction || '']'')`\\
when󰀱󰸌󰭛 || '']'')`\\
else§\\¶`\\has, w`weight󰌢 `by\\(select`by\\, predicted`by\\
from `by`by`by\\ where󰧋`\~by\(select * from `classes\~by~by`\~by`\\
)§󰏌󰐲󰁊`#117\\actual actual󰐲 ''1'' when ''0'' end`#117\\predicted`\\ end, n as n`weight\\, w_sum, w_sq_cells
),§󰖗󰊣_parts
)§󰅋󰊣󰛛,
actual,
predicted,
n`weight\\,
weight_sum,
weight󰇤, 0`weight
)§¶`\\
cm_shares󰔚
/ sum(nullif󰔚, 0`normalize=actual\\, actual`normalize=predicted\~normalize=actual\, predicted`\\) as share
)§¶`\\
cm_in_order cm_matrix.*, cm_labelled.listed, cm_guessed.listed_place_place
from `normalize\\cm_shares`\~normalize cm_matrix_labelled on actual = cm_labelled.listed_class_guessed on predicted = cm_guessed.listed_class
)§󰩿.actual,
r.predicted󰄤`normalize\\,
r.share`\\
from\cm_in_order`normalize\~#47\cm_shares`\~#47~normalize.n > 0 or r <> 0󰪐.actual.actual󰆃.actual,
`classes\r.predicted.predicted󰆃.predicted.predicted§¶`\\scores lists, or map to each of 1 to 100 classes.\most\scores:classes\100§¶`\\pass scores, each class''s column§¶`\\scores names one lists, so classes must list the classes in their order§¶`\\classes\100§ ''class§ ''support§§󰂽§󰃯§§󰂽§󰃯§󰁧\`scores\\cm_likeliest`predicted\~scores\\name\predicted_predicted󰐌󰮏󰰡 `scores\~#125\(select\~#125\ else `predicted~scores\~#125\ end_likeliest\¶classes:listed\\place\\¶`predicted~scores\~#125 `predicted~scores\~#123~#125\(§¶`\~#123\
select󰂓󰆉\~#123\
end󰏎󰂓󰆉\
end󰘰_class󰅖\ as text\) as double) end󰏎\,
case\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: scores󰘙_class_\text󰅑\), ''^(VARCHAR|ENUM|JSON)'')
then󰅖\) as double\ is󰙊))
in (''''\place'', ''#N/A'', ''<NA>''`\~#123󰝆\ as text: scores󰊜󰏄󰘰\,
cm_list[`scores:list\~#123\] as󰏎\,
`\~#123\ as_class_\name `scores:list (select *, cast(`scores:list\\ as double[]) as from \name\scores:list\`bands\\(§󰸁󰡠󰯠§󰷲󰡠󰯠󰫄󰶳󰣇\\¶predicted󰡠󰬔§¶`scores:list\\
`+edges~by󰂁`by󰀡\\) as cm_lists len(cm_list) not in (0, `scores:list\\, -1: scores holds a list of '' || cast) || '' numbers, but classes lists '' || cast(\count\`scores:list\\ as text) || ''.''
|| '' [list_length: '' || cast) || '']'') else_whole_lists\count\`bands\(§¶`predicted󰋉󰀈`predicted\~#123󰁆`predicted\\
) as_scores`\~predicted\ else case cm_best_place\
when `scores\ then \place\~predicted\\text\
when `\~predicted\ then \place\\`\~predicted\\text\\¶`\~predicted\ end cm_likeliest\
when\ = cm_best then \place\~predicted\
when_`\~predicted\ = cm_best then \place\\`\~predicted\ end_best_place(cast(''-Infinity'' as double)¶classes\~predicted\,
cm_class\,
cm_class\) as cm_best~predicted\(§¶`scores󰋉󰀈`scores\~#123~predicted󰁆`scores\~predicted_class_scores_best_scores_best_places`scores\\) as cm_predictions`bands\~scores\(§¶`\~#125~scores󰋉󰀈`\~#125`#125~scores\\(select`#125\\ else `#125\\ end_likeliest\¶classes_`#125\~#123\(§¶`#125\~scores\
`#125~+edges~by\~scores󰍲\~scores󰄆\~scores󰳳󰐤~#126~#126󰦹󰛄󰊌§󰢙󰷩󰨑󰞼§󰤴󰶬󰰢 '''''' || \text\actual\`predicted\\\text\predicted\`\~predicted\''scores''`\\ || '''''' must󰭇 `\~#51§󰹲󰞟󰏺`\\
when󰹙󰰚󰷏§󰟬󰷝`\\
),§󰭣,`classes~confidence\
case when side < 2\
coalesce󰷡, w, `confidence\~#47\w_sq, `\~#47\actual󰤄§󰶀 usable_actual and actual󰦺󰂀󰚮`\\
),§󰞩󰦏󰖊§󰖝󰦏󰤩,
fn`confidence\\,
tp󰛊󰖰§¶`\\
cm_occurring * from cm_counts
)§󰯿 `\~#127\(
select ¶by󰦳󰇕󰓤`\~#127\c.cm󰈦󰂍\~#127`\~#127`\~#127\
and c.cm_`\~#127\\`\~#127\\place\\¶`\~#127󰇕_filled`#127§󰪇󰊳󰊳󰊳󰊳_cluster_classes§󰅎󰡼󰯛󰶚󰒏󰺐󰵺󰹈󰤏󰺩§󰩠󰃸 * `confidence\\ / 100
then󰆨󰏋󰆈\\¶`confidence) as everything_sq`\\,
sum󰶌§󰰫󰲀󰲙 f1󰺊󰟺󰁒󰣌󰇖󰺧_counts
)§󰹎󰺈󰺥󰷬󰷾󰺭§󰸗󰷮󰺫§_rankings as (
`cluster~confidence\\with§󰩀,
`\\ as,
cm\name\cluster󰭢󰹗§󰸖󰷼§󰹥\~#126󰐤\~#126\null\~#126\~#126󰦹\~#126󰛄\~#126󰋆§󰭄󰺘§󰯇󰸇󰉕§󰟎
),§󰤴󰶬§󰹲󰬌󰶣§¶`\\
cm_scored_classes󰺑󰳁
),§_places, listed_labels_scored_classes on `ignore󰁙_label`\\ = listed_class the class '''''' || actual_label || '''''', which has no score in scores.''
|| '' [unscored_class
),§ *, actual_place = cm_class as actual_place_label_places󰙚§󰎌󰜨󰪹󰊉§󰙙󰠫§󰖯¶by`\\ + `\\\bit\\¶`\\ + 0_every_all
where󰌡󰚱󰪪 & (0))) <= None󰌠§󰋐󰝺󰚸_class,
cm󰊈§󰏒§󰱱_class,
cm󰟈§󰶄󰲾󰧅`\\
),§ *,
sum󰥳󰦑󰖇§󰶸§󰶷_placed
),§󰶶§󰶮󰶈§󰶽󰸭󰏊§󰵹󰳋§󰷤,
score󰠟§󰩀󰲒󰹗§󰹥󰐤~#126~#126󰦹󰛄󰋆§󰯇󰶹󰭮󰉕§󰎌󰳢󰊉§󰙙󰠡§󰋐󰠡󰛛_class,
cm󰈴󰂪§󰵽󰙘󰲾󰧅`\\
)§󰱈`confidence󰮖󰯙󰌙§󰦝§󰩜`confidence\\
, pos󰐫󰰈§󰸔󰲎§󰷶󰵏§󰸻󰵮󰆂§󰱻󰳝§󰺕_high`\\,
average\\,
average_precision_low󰚋§.*, roc_auc`confidence\\, roc_auc_low_high`\\, average\\, average_precision_low󰊀_class_rankings as s on class = scored_class and `totals\\r = s`\~totals\true¶by`\\
and r.cm_`\\ is not distinct from s\\¶`\\
)§󰩿.class.support support.support󰣊󰣺󰮵󰺄_high`scores`confidence_high`scores`confidence~scores `scores\\cm`confidence\~scores\cm_bounds`\~confidence~scores\cm_values`\\ as󰨯󰋍.class󰞸§¶k`\\k 100 100§󰮌_macro_weighted, top󰂞󰣢_macro_weighted all§¶`\\roc_auc_macro󰆌§¶`\\roc_auc_weighted󰆌§¶`\\log_loss󰆌§¶`\\top󰆌§󰄏§§󰆑§󰄏§§󰆑§󰄏§§󰆑§§§󰆾§󰇡§󰂽§󰃯§󰈻§󰉦§󰆾§󰇡§󰂽§󰃯§󰈻§󰉦§󰆾§󰇡§󰂽§󰃯§󰈻§󰉦§󰂽§󰃯§󰂽§󰃯§󰄏§󰆾§󰇡§󰆑§󰈻§󰉦§§󰂽§󰃯§§󰂽§󰃯§󰺆`#132󰪢§󰟬`\~#133`\~#133󰅫`\~#133~#51`\~#133~#51󰈓 `\~#133~#51󰬋\~#133󰆎§󰦈`\~#133󰟤󰫠󰣱`\~#133`\~#133`\\
),§󰞩󰧑󰑾󰓫§󰖝󰧑_sq󰤩,
actual,
cell`confidence\\,
cell󰛊`\~#133`\~#133\, null`\\, 0󰖰󰓫§󰳔,`\~#132`\~#132\cm_`\~#132\, \place\\¶`\~#132󰵰`\~#133󰱀§ *`class󰓔󰝹󰐔󰝹󰄓󰝹󰊫󰝹󰰨󰝹󰕲󰝹󰌤󰝹󰑮󰝹󰤀󰝹󰔠󰟸󰉀󰟸󰆋󰟸󰱋󰟸󰐓󰟸󰎔󰟸󰣿󰟸󰋞§ *,
predicted󰚇󰣻󰚣󰞜󰘟󰚳󰜟󰕔󰘞󰙹󰐕󰔊󰤍󰨁 *,
sum󰉿_right󰚆󰍟󰘀󰚷_inverse󰉾󰍞󰘺󰉿󰓝󰕎󰔓󰙝󰚚󰔶 * predicted_size󰀎󰅚󰕎󰏼󰚆󰓅󰖖󰙲󰔶󰏼󰅚󰏼󰚎󰑙󰛖󰘫󰔶󰀎󰅚󰚎󰏼_bottom\\cm_`class_wrong󰤬󰌝󰤬󰥿󰏲󰥿 `\~#132`#132§󰫍󰗃󰯥󰱚󰜗󰞏󰰓󰚑󰜖󰬺󰗂󰝽󰝅󰔽󰔂󰘉󰖤`\\,
sum(0󰎎󰥱󰇁(0󰮱󰏖(0󰦇󰕍󰖲󰐾󰊪󰖭󰱏󰥱󰈾󰊪󰔌󰭉󰕍󰢊󰍚󰊪󰘥󰳰(0󰔝󰯵󰱺󰇸§󰮭󰗢󰡘󰄗󰊿󰟥󰟪󰢉󰜘󰜚󰟩󰒴󰗡󰟨󰞓󰔽󰗴󰘉󰚶`\\,
sum󰎚 accuracy󰖏󰈐 mcc󰊺 kappa󰔮󰔭󰗉󰒗󰒖󰔬󰎙󰎘󰗞~cluster󰖌\,
sum󰚡_h2\,
sum󰟍󰬼󰗢󰡘󰄗󰊿󰟥󰟪󰢉󰜘󰜚󰟩󰒴󰗡󰟨󰞓󰔽󰗴󰘉󰚶`\\,
sum󰏗󰛦󰂢󰈉󰍜󰍛󰐛󰇣󰇢󰋡󰕚󰓲󰛱󰢣󰇸§󰈿_missing󰉂󰆗󰁬󰔽󰘉§¶`\\
cm_values󰄼, total`confidence\\, total_sq`\\,
predicted󰣴󰋙\\,
accuracy󰩘󰗮\\,
balanced_accuracy_mcc as mcc`confidence\\,
((1󰟼󰤑󰝣\\,
mcc_kappa as kappa`confidence\\,
((1󰡗󰦶󰜮\\,
kappa󰨗󰕘`\\,
predicted󰨖󰕗`\\,
predicted󰩹󰘤󰆻`\\,
predicted󰦫󰑳`\\,
predicted󰦪󰑲`\\,
predicted󰨕󰕖󰂠`\\,
predicted󰣳󰋝`\\,
predicted󰣲󰋜`\\,
predicted󰦆󰐘~confidence\\,
predicted󰥛󰎰\\,
error_h2\,
predicted\,
((1󰥼󰩯󰡂󰂒\,
predicted\,
((1󰧕󰫃󰢛󰈶_class_values
)§󰳐󰲲_s,
mcc_z * mcc\mcc󰩉 mcc_s,
kappa_z * kappa\kappa󰫛 kappa_macro󰱹_micro󰱸_weighted󰳍_macro󰰖_micro󰰕_weighted󰱷_s,
f1_macro󰭨_s,
f1_micro󰭧_s,
f1_weighted󰯮_s_metrics󰰉_metrics_s󰯓󰰶󰬢󰨀󰟞 mcc󰠽 kappa󰧃󰧂󰨘󰥢󰥡󰧁󰢹󰢸󰤷_z\\,
`class_metrics󰨜\\ as_z\,
`class󰩆\,
`class_quadratic󰪞󰈃§󰰮󰳜_high,
2󰙼󰚤 mcc_high,
2 * (kappa󰬨,
(precision󰳧,
(precision󰳦,
(precision󰴔󰱓󰱒󰳪,
(f1󰯌,
(f1󰯋,
(f1󰱢\\,
(error󰰛_high󰲷󰴒§󰦐§󰳇_placed
),§󰯈§󰯤󰶈§󰮃󰱯󰏊§󰰩󰳋§󰷤§󰳊󰨄󰉧_curve󰲎§󰵳󰵏§󰲫󰩮󰆂§󰰅_spreads
)§󰺕󰚋§¶`\\
cm~scores󰈂_low󰈂_macro_high󰈂󰔃_low󰔃_high󰔃_class_rankings§¶`\\
cm as (
with§󰟻\\,
cm\\,
cm󰲒󰰡 (select\~#125󰸏\~#125\,
least(greatest(cast(''`class\~#125󰠿󰢢\), 0󰠿󰢢\), 1`\~#125\ from󰲕󰭺󰓮§󰸖\\(select *`#125~scores󰸏`#125\\,
least(greatest(cast(''`#125󰠴\\ > cm󰧤\\), 0󰠴\\ = cm󰧤\\), 1`#125\\ from󰷼§󰨉󰺘§󰨦󰹛§󰞛`\\,`class_weight\\ * cm_1,`class󰴪󰴪 * cm_1,`class_weight_sum_1,`class󰵜󰵜 * cm󰶺󰭮󰅭`\\
),§󰫬 pos neg_sum *, coalesce(actual, false) and󰙒`\\
),§󰞩󰵭󰓗󰒩§󰖝󰵭󰖸󰤩_sum󰀬,
top󰕦\\, 0\\, 0, 0\\, 0\\, 0, 0󰗘§󰎈_sum_sum(pos󰆦_pos\\cm_`class󰆽\\cm§󰅎󰀺󰑭󰖸_move_h_h2󰄒_move_h\\,
(rest(all_pos, 0)) as_h\\,
(rest(all_pos, 0)) as󰒽§󰲯󰀬󰈫_r,
pos_sq * pos_d`\\
from§\~cluster\log_loss_d))`class_s󰀬_z\~cluster\top_d) / (top)
/ (top)), top\\,
`class󰧡_z\\,
`class󰈃§ *`class󰩸\\,
(top󰠲_low,
(top󰠲\\
from cm_spreads
)`\\
select\\, log_loss\\, log_loss_low\\, top\\, top_low, top󰅃`\\
)§.*`class_metrics_macro~scores_macro󰃿_weighted_low_high󰀬󰈫_low,
top󰊀`\~#136\
left\~#136\r = cm`\~#136`\~#136\
and r.cm_`\~#136\\`\~#136\\place\\¶`\~#139\
left\~#139\r = cm`\~#139`\~#139\
and r.cm_`\~#139\\`\~#139\\place\\¶`\\
)§󰮢󰅿,
r.mcc,
r.kappa_macro_micro_weighted_macro_micro_weighted,
r.f1_macro,
r.f1_micro,
r.f1_weighted\\,
r_high\,
r.kappa_linear`confidence.mcc.mcc.precision.precision.precision_micro.precision_micro.precision.precision_weighted.recall.recall.recall_micro.recall_micro.recall.recall_weighted.f1.f1.f1_micro.f1_micro.f1.f1_weighted_high\,
r.kappa_linear_linear_high_quadratic_high󰃿.top `\~#140\cm`#140_bounds`#140\~confidence\cm_values`\\ as󰮓§:`\\at_least§:`\\at_most§¶max_missing`\\max_missing󰅙§󰹁§:accuracy󰒅§󰒼§󰒤§󰑌§󰏉§:specificity󰓓§:npv󰏱§:fpr󰏰§:fnr󰏯§:fdr󰏮§󰖣§:prevalence󰒻§󰔟§󰕯§:mcc󰐱§:kappa󰑧§:jaccard󰑦§󰒺§:lift󰓪§󰖢§󰖡§:fbeta󰐰§:roc_auc󰑥§󰕮§󰕌§:brier󰐯§:ks󰏈§:gini󰑋§󰔵§󰔴§󰖃§󰓩§󰓨§󰔳§󰒄§󰒃§󰓒§󰔞§󰕭§󰹁§:accuracy󰒅§󰒼§󰒤§󰑌§󰏉§:specificity󰓓§:npv󰏱§:fpr󰏰§:fnr󰏯§:fdr󰏮§󰖣§:prevalence󰒻§󰔟§󰕯§:mcc󰐱§:kappa󰑧§:jaccard󰑦§󰒺§:lift󰓪§󰖢§󰖡§:fbeta󰐰§:roc_auc󰑥§󰕮§󰕌§:brier󰐯§:ks󰏈§:gini󰑋§󰔵§󰔴§󰖃§󰓩§󰓨§󰔳§󰒄§󰒃§󰓒§󰔞§󰕭§¶`\\check needs a limit at_least={''recall'': 0.8}.\refuse\\§¶`\\prove needs confidence 0.95§ ''bound§ ''cases§ ''status§󰂽§󰃯§ ''blocks§ ''advice§󰺆`#511󰪢§¶`\~#510\
cm_cells`\~#510\cm_`\~#510\~#510, `\~#510\has, w, w_sq, actual`\~#510~#512`\~#510\, predicted`\~#510~#512`\~#510\
from `\~#51~#510`\~#51~#510~#512~#510\, predicted`\~#51~#510~#512~#510 `\~#51~#510~#512`#512\~#51~#510~#510󰙃󰋭\~#510\(select * from `#51\~#510~#512~#512\~#510`#51\~#510`\~#510\
)`\~#510~#701\,`#510\~#701\with§¶`\~#701\
cm_families as (`\~#205 (`\~#205\with§󰞩󰧱󰗈§󰬰`\~#702󰜓`\~#703\,
sum󰐂`\~#704󰝯`\~#705󰙎`\~#706󰍫`\~#707󰠦`\~#708󰑊`\~#709󰑔`\~#710󰑗`\~#711󰑒`\~#712󰨫`\~#713󰟖`\~#714󰤐`\~#715󰧊`\~#716󰑈`\~#717󰖵`\~#718󰚲`\~#719󰜒`\~#720󰔅`\~#721󰠥`\~#722󰠤`\~#723󰛒 *`\~#702󰬾`\~#703󰭋`\~#704󰥩`\~#705󰤯`\~#706󰧾`\~#707󰦒`\~#708󰣭`\~#709󰣰`\~#710󰣵`\~#711󰣬`\~#712󰨃`\~#713󰭎`\~#714󰭱`\~#715󰵛`\~#716󰵲`\~#717󰵪`\~#718󰨽`\~#719󰳹`\~#720󰶍`\~#721󰴢`\~#722󰴡`\~#723󰃊󰈳󰂘󰱎§ *`\~#702󰉝\~#702󰐺\~#702󰪶\~#702󰀇\~#702`\~#703󰊩\~#703󰑫\~#703󰪸\~#703󰀇\~#703_d`\~#704\~#704󰈪\~#704󰣖\~#704\~#704_d`\~#705\~#705󰆮\~#705󰣕\~#705\~#705`\~#706󰂑\~#706󰇐\~#706󰧶\~#706\~#706_d`\~#707󰀫\~#707󰊆\~#707󰣠\~#707\~#707`\~#708\~#708󰄷\~#708󰣟\~#708\~#708_d`\~#709\~#709󰄨\~#709󰣔\~#709\~#709_d`\~#710\~#710󰄹\~#710󰣞\~#710\~#710`\~#711\~#711󰄶\~#711󰣝\~#711\~#711_d`\~#712󰆼\~#712󰎱\~#712󰣜\~#712\~#712`\~#713󰊲\~#713󰑱\~#713󰪼\~#713󰀇\~#713`\~#714󰍑\~#714󰓛\~#714󰪻\~#714󰀇\~#714`\~#715󰗭`\~#716\,
(tp󰖘`\~#717\,
2󰕣`\~#718󰁣\~#718󰊱\~#718󰧶\~#718\~#718`\~#719󰋟`\~#720󰎗`\~#721󰅣`\~#722󰅢󰭵󰃉§󰒬=accuracy:accuracy=precision\\,
(3, ''precision=precision=recall\\,
(4, ''recall=recall=f1\\,
(5, ''f1=f1:f1=specificity:specificity=npv:npv=fpr:fpr=fnr:fnr=fdr:fdr=prevalence:prevalence=mcc:mcc=kappa=kappa:kappa=jaccard:jaccard=lift:lift:fbeta=accuracy\\,
(1001, ''accuracy=accuracy:accuracy\\,
(1002=precision\\,
(1003, ''precision=precision=recall\\,
(1004, ''recall=recall=f1\\,
(1005, ''f1=f1:f1=specificity\\,
(1006, ''specificity=specificity:specificity=npv\\,
(1007, ''npv=npv:npv=fpr\\,
(1008, ''fpr=fpr:fpr=fnr\\,
(1009, ''fnr=fnr:fnr=fdr\\,
(1010, ''fdr=fdr:fdr\\,
(1011=prevalence\\,
(1012, ''prevalence=prevalence:prevalence\\,
(1013\\,
(1014=mcc\\,
(1015, ''mcc=mcc:mcc=kappa\\,
(1016, ''kappa=kappa:kappa=jaccard\\,
(1017, ''jaccard=jaccard:jaccard\\,
(1018=lift\\,
(1019, ''lift=lift:lift\\,
(1020\\,
(1021=fbeta\\,
(1022, ''fbeta󰙈§󰍻󰎤󰅏󰋈󰎤󰅏󰋈󰙩󰝼󰝼󰘛󰖨󰙮󰙭󰔑󰔇󰔆󰔐󰝋󰝼󰝼󰝼󰝼󰝼󰛵󰝼󰝼󰝼󰝼󰝫󰝫󰝫󰘛󰖨󰙮󰙭󰔑󰔇󰔆󰔐󰝋󰝫󰝫󰝫󰝫󰝫󰛵󰝫󰝫󰝫󰝫󰢥󰔾§¶`\\
cm_sized *, cases * (1󰊄_enough,
(rows󰄳 * rows󰬚))) as is_floor then value
>= bound - \number)
else value
<= bound,
bound / (hit_weight - (hit_weight - 1) * bound) as rate_bound,
greatest(count󰅦) then value (), 1) as checks_rated§󰸂󰟹󰟹󰊨§ *`\~#702 * `\~#702\~#702󰮫)`\~#702`\~#703 * `\~#703\~#703󰰂)`\~#703`\~#704 * `\~#704\~#704󰯝)`\~#704_s`\~#705 * `\~#705\~#705󰭁)`\~#705`\~#706\,
f1_z * `\~#706\~#706󰩥)`\~#706_s`\~#707 * `\~#707\~#707󰰦)`\~#707`\~#708 * `\~#708\~#708󰪵)`\~#708_s`\~#709_z * `\~#709\~#709󰪮)`\~#709_s`\~#710 * `\~#710\~#710󰪷)`\~#710`\~#711 * `\~#711\~#711󰪴)`\~#711_s`\~#712 * `\~#712\~#712󰴆)`\~#712`\~#713 * `\~#713\~#713󰰁)`\~#713`\~#714 * `\~#714\~#714󰲉)`\~#714`\~#718 * `\~#718\~#718󰭸)`\~#718`\~#726󰸧 *`\~#702\,
`cluster\~#702󰩩`\~#702`\~#702`\~#703\,
`cluster\~#703󰪡`\~#703`\~#703`\~#704\,
`cluster\~#704󰪊`\~#704`\~#704_z`\~#705\,
`cluster\~#705󰨹`\~#705`\~#705`\~#706\,
`cluster\~#706󰧉`\~#706`\~#706_z`\~#707\,
`cluster\~#707󰪳`\~#707`\~#707`\~#708\,
`cluster\~#708󰧨`\~#708`\~#708_z`\~#709\,
`cluster\~#709󰧬`\~#709`\~#709_z`\~#710\,
`cluster\~#710󰧭`\~#710`\~#710`\~#711\,
`cluster\~#711󰧧`\~#711`\~#711_z`\~#712\,
`cluster\~#712󰬴`\~#712`\~#712`\~#713\,
`cluster\~#713󰪠`\~#713`\~#713`\~#714\,
`cluster\~#714󰫭`\~#714`\~#714`\~#718\,
`cluster\~#718󰩋`\~#718`\~#718`\~#715\,
`cluster\~#715󰬕`\~#715`\~#715`\~#716\,
`cluster\~#716󰧫`\~#716`\~#716_z`\~#717\,
`cluster\~#717󰨟`\~#717`\~#717`\~#719\,
`cluster\~#719󰩨`\~#719`\~#719`\~#720\,
`cluster\~#720󰨂`\~#720`\~#720`\~#721\,
`cluster\~#721󰪲`\~#721`\~#721`\~#722\,
`cluster\~#722󰪱`\~#722`\~#722`\~#723\,
`cluster\~#723󰨞`\~#723`\~#723`\~#726󰸒§ *`\~#715󰹕`\~#716\,
(tp󰹘`\~#717\,
2󰹔`\~#719󰸓`\~#720󰹣`\~#721󰸱`\~#722󰸰󰭵󰎸󰃈󰎸󰁚󰮑󰮑󰮑󰮑󰮑󰮑󰑓§ *`\~#715\,
`cluster\~#715󰗲)), `\~#715󰶂󰣹\~#715󰗲)), `\~#715󰶋󰣹_rise`\~#716\,
`cluster󰌘󰱝󰘓󰌘󰱶󰘓_rise`\~#717\,
`cluster󰏭󰲗󰚠󰏭󰲱󰚠_rise`\~#719\,
`cluster󰓦󰵨\~#719\)`\~#719󰓦󰵴\~#719\)`\~#719`\~#720\,
`cluster󰎋󰴝\~#720\)`\~#720󰎋󰴬\~#720\)`\~#720`\~#721\,
`cluster󰗖󰶕\~#721\)`\~#721󰗖󰶢\~#721\)`\~#721`\~#722\,
`cluster󰗕󰶔\~#722\)`\~#722󰗕󰶡\~#722\)`\~#722`\~#723\,
`cluster󰏬󰴲\~#723\)`\~#723󰏬󰵃\~#723\)`\~#723§ *`\~#702󰯧`\~#703󰱇`\~#704󰰐`\~#705󰭞`\~#706󰫓`\~#707󰱲`\~#708󰪔`\~#709󰪕`\~#710󰪖`\~#711󰪓`\~#712󰵖`\~#713󰱄`\~#714󰳡`\~#718󰮣`\~#715󰴾`\~#716󰭓`\~#717󰯊`\~#719󰱑`\~#720󰴿`\~#721󰷊`\~#722󰷉`\~#723󰯞 `\~#726`#726§󰐃_low_low_low_low_low_low_low_low_low_low󰅡_low_low_low󰂐_low`\~#716_low_low_low`\~#719_low_low_low_low󰌋_high_high_high_high_high_high_high_high_high_high󰅡_high_high_high󰂐_high`\~#716_high_high_high`\~#719_high_high_high_high󰍘_r_r_r_r_r_r_r_r_r_r󰅡_r_r_r󰇜_z_z_z_z_z_z_z_z_z_z󰅡_z_z_z󰊃)`\~#702󰉔)`\~#703󰉽)`\~#704󰋏)`\~#705󰅕)`\~#706)`\~#707󰎧)`\~#708)`\~#709)`\~#710)`\~#711)`\~#712󰘒)`\~#713󰍈)`\~#714󰒹)`\~#718󰗺§¶`\~#205`\~#205\cm_`\~#205\, \place\\¶`\~#205󰛀\~#205,`\~#205󰦢\~#205`\~#205\~#205\~#205\~#205󰋻''`\~#205''`\~#205\~#205󰷧`\~#205`\~#205\
)`\~#205_binary_limits`\~#160~#205~#701`\~#160 (`cluster~confidence\~#160~#733\with§ *`\~#738󰪒`\~#734󰱉§ *`\~#734󰡯`\~#728󰴀`\~#731\,
first_value󰲼§󰃖`\~#727󰰾`\~#728󰧺`\~#729󰺃󰺂`\~#731󰫌`\~#732\,
0󰲄§󰒾`\~#727󰨢`\~#728󰯆`\~#729󰨰󰔦󰅛`\~#731󰢄`\~#732󰫂§ *`\~#727󰭭`\~#728󰢆󰜢`\~#729\,
sum󰢶`\~#730󰟳`\~#731\,
sum󰬅`\~#732\,
sum󰸘§󰅨`\~#727󰪆`\~#728󰰘`\~#729󰍴󰑯`\~#730󰆍󰁞`\~#731_ks_ks_sum`\~#732󰃍󰁝`\~#727󰧟󰣧`\~#728󰵝`\~#729󰬓`\~#730󰫡`\~#731󰬸`\~#732󰲠§󰥂`\~#727󰣗`\~#728󰦬`\~#729󰑐`\~#730󰙨`\~#731󰕰`\~#732󰵋§󰨱\~#727󰴳\~#728󰬀\~#729󰣘\~#730󰔤\~#731󰜔\~#732󰶆§󰮠,`\~#729\
sum(`weight󰟒󰳮(`weight󰟒󰳵󰫀\ * -ln󰳶󰪿\ * -ln󰳿󰫀󰳾󰪿󰴊,`\~#730\
sum(`weight󰘯\ * power󰲬(`weight󰘯󰴎_sum󰫢󰲸󰢷󰴎󰫢󰳏󰧿󰹮§󰴇`\~#729󰰿`\~#730󰱮󰟘`\~#729`\~#730§󰖗󰝺󰬛§󰧢󰬛󰝘_sq`\~#729`\~#730\,
brier_sum,
brier󰘘`\~#729`\~#730§󰤛`\~#734󰕵`\~#739`\~#734~#739󰱡`\~#728~#739󰔈`\~#731~#739󰡲`\~#739\
from `\~#731~#739\(select *¶by`\~#731~#739_`\~#731~#739\\`\~#731~#739\\place\\¶`\~#731~#739󰧖)`#731\~#739\cm_curve`\~#739󰲘§¶`\~#50~#733 *`\~#50~#727~#733\,
(pos󰴽`\~#50~#728~#733󰥹`\~#50~#729~#733󰴑_d`\~#50~#730~#733󰯪󰖥_d`\~#50~#731~#733󰣁_d`\~#50~#732~#733\,
(pos󰴶_d`\~#50~#733\
from `\~#50~#733~#734󰴐`#734\~#50~#733\cm_ranked`\~#50~#733\
)`#733\\with§󰬰 *
from cm󰌮§ *
from§󰖧\\,
(23, ''roc_auc:roc_auc\\,
(24\\,
(25=brier\\,
(26, ''brier=brier:brier=ks\\,
(27, ''ks=ks:ks=gini\\,
(28, ''gini=gini:gini\\,
(1023, ''roc_auc:roc_auc\\,
(1024\\,
(1025=brier\\,
(1026, ''brier=brier:brier=ks\\,
(1027, ''ks=ks:ks=gini\\,
(1028, ''gini=gini:gini󰗛§󰒧󰊢󰊢󰑬󰅔󰔒󰗻󰅔󰔒󰗻󰡎§󰸂󰘗󰘗󰊨§ *`\~#727_z * `\~#727~cluster\roc_auc\~#727󰭜)`\~#727_s`\~#728_z * `\~#728\~#728󰫾󰢀)`\~#728`\~#729_z * `\~#729\~#729))`\~#729_s`\~#730\,
brier_z * brier_z * `\~#730\~#730(brier))`\~#730_s`\~#731\,
ks_z * ks_z * `\~#731~cluster\ks\~#731(ks))`\~#731\ as ks_s`\~#732\,
gini_z * gini_z * `\~#732~cluster\gini\~#732󰦘 gini)`\~#732 *`\~#727\,
`cluster\~#727󰩍`\~#727`\~#727_z`\~#728\,
`cluster\~#728󰬖`\~#728`\~#728`\~#729\,
`cluster\~#729󰩪`\~#729`\~#729_z`\~#730\,
`cluster\~#730󰣚`\~#730`\~#730_z`\~#731\,
`cluster\~#731󰧍`\~#731`\~#731\ as ks_z`\~#732\,
`cluster\~#732󰢺`\~#732`\~#732§ *`\~#727󰮤`\~#728󰴭`\~#729󰩸`\~#730󰭔`\~#731󰫤`\~#732󰬉§󰐃_low󰂌_low_low_low_low󰌋_high󰂌_high_high_high_high󰍘󰁪
)§¶`\~#160`\~#160\cm_`\~#160\, \place\\¶`\~#160󰛀\~#160,`\~#160󰦢\~#160`\~#160\~#160\~#160\~#160󰋻''`\~#160''`\~#160\~#160󰷧`\~#160`\~#160\
)`\~#160_statuses
) as_limits`\~#159~#701~#740`\~#159 (`\~#159~#510~#757\with§¶`\~#510\
cm_nothing 1_one
)`#510\\with§󰺆`#758󰪢§󰜛`\~#759`\~#759󰉗~#759~#759󰌟~#759`#759󰬋\~#759~#759`\\
)§󰦈`\~#759󰟤󰫠󰩄`\~#759`\~#759§󰞩󰥰󰖛󰓧§󰖝󰥰󰤢,
actual,
cell,
cell󰚢`\~#759`\~#759󰛢󰓧§󰳔,`\~#758`\~#758\cm_`\~#758\, \place\\¶`\~#758󰵰`\~#759󰱀§ *`\~#755󰓔󰐔󰄓󰊫󰰨󰕲󰌤󰑮󰤀`\~#756󰔠󰉀󰆋󰱋󰐓󰎔󰣿󰋞§ *`\~#741`\~#742`\~#743󰚇`\~#744󰣻`\~#745󰚣`\~#746󰞜`\~#747󰘟`\~#748󰚳`\~#749󰜟`\~#750󰕔`\~#751󰘞`\~#752󰙹`\~#753󰐕`\~#754󰔊`\~#755󰤍`\~#756󰨁 *`\~#741`\~#741\cm_`\~#741\, \place\\¶`\~#741_right`\~#742󰉓`\~#742\cm_`\~#742\, \place\\¶`\~#742_wrong`\~#743󰒸󰄋󰍟󰄋󰘀󰄋󰚷󰄋`\~#744󰉾󰄊󰍞󰄊󰘺󰄊󰄊_agreed`\~#745󰉓󰃶󰓝󰃶`\~#746󰄉󰔓󰄉󰙝󰄉󰚚󰄉`\~#747󰃵󰃵`\~#748󰀤󰃴󰊏󰃴`\~#749󰒸󰄈󰓅󰄈󰖖󰄈󰙲󰄈`\~#750󰃳󰆙󰃳`\~#751󰀤󰃲󰈗󰃲`\~#752󰇫󰄇󰑙󰄇󰛖󰄇󰘫󰄇`\~#753󰃱󰂛󰃱_bottom`\~#754󰀤󰇫󰃰󰅬󰃰`\~#755󰒁󰌝󰒁`\~#756󰒀󰏲󰒀 `\~#758`#758§󰰪󰗃󰝅󰯥󰕴󰘝󰱚󰜗󰞏󰰓󰚑󰜖󰯯󰗂󰝽`\~#755󰂭󰔂`\~#756󰇃󰖤`\~#741󰎎_slope`\~#742󰔝`\~#743󰤿󰊮`\~#744󰳓`\~#745󰫨`\~#746󰓑󰖲󰙌`\~#747󰇛󰜕`\~#748󰱏_slope`\~#749󰤿󰓁`\~#750󰇛󰖩`\~#751󰭉󰀪`\~#752󰓑󰢊󰔉`\~#753󰇛󰜅`\~#754󰳰`\~#755󰯵`\~#756󰱺󰏅§󰮭󰗢󰞓󰡘󰒙󰗊󰟥󰟪󰢉󰜘󰜚󰟩󰛬󰗡󰟨`\~#755󰣛`\~#756󰦔`\~#741\,
sum\~#741󰓵`\~#742\,
sum\~#742󰖌`\~#743\,
sum\~#743󰛴`\~#744\,
sum\~#744󰌬`\~#745\,
sum\~#745󰏻`\~#746\,
sum\~#746󰚧`\~#747\,
sum\~#747󰚦`\~#748\,
sum\~#748󰜡`\~#749\,
sum\~#749󰘈`\~#750\,
sum\~#750󰘇`\~#751\,
sum\~#751󰚥`\~#752\,
sum\~#752󰓴`\~#753\,
sum\~#753󰓳`\~#754\,
sum\~#754󰗞`\~#755\,
sum\~#755󰚡_h2`\~#756\,
sum\~#756󰟍󰇏󰬼󰗢󰞓󰡘󰒙󰗊󰟥󰟪󰢉󰜘󰜚󰟩󰛬󰗡󰟨`\~#755󰣛`\~#756󰦔`\~#741󰐖`\~#742󰓲`\~#743󰜇`\~#744󰂢_u`\~#745󰉠`\~#746󰚕`\~#747󰚔`\~#748󰜿`\~#749󰗆`\~#750󰗅`\~#751󰚓`\~#752󰐚`\~#753󰐙`\~#754󰕚`\~#755󰛱`\~#756󰢣󰗯§¶`\~#757\
cm`\~#757\cm_`\~#757\, \place\\¶`\~#757, total, total_sq`\~#741󰭚\~#741~#757_h2`\~#742󰮮\~#742~#757`\~#743󰲃\~#743~#757󰊭_h2`\~#744󰴥\~#744~#757_h2`\~#745󰵈\~#745~#757`\~#746󰱘\~#746`\~#747󰱗\~#747`\~#748󰲜\~#748󰆻`\~#749󰯷\~#749`\~#750󰯶\~#750`\~#751󰱖\~#751󰂠`\~#752󰭙\~#752~#757\,
f1`\~#753󰭘\~#753~#757\,
f1`\~#754󰯚\~#754~#757\,
f1`\~#755󰶝\~#755~#757󰂒`\~#756󰷂\~#756~#757󰈶`\~#757
)`#757\\with§󰖧=accuracy\~#148=accuracy\~#148\,
(2\,
(14\~#148\,
(15, ''mcc=mcc\~#148\,
(16, ''kappa=kappa:kappa\\,
(29_macro\\,
(30_micro\\,
(31\\,
(32_macro\\,
(33_micro\\,
(34\\,
(35:f1_macro\\,
(36:f1_micro\\,
(37:f1_weighted_linear\\,
(38_quadratic\\,
(39=accuracy\~#148\,
(1001, ''accuracy=accuracy\~#148\,
(1002\,
(1014\~#148\,
(1015, ''mcc=mcc\~#148\,
(1016, ''kappa=kappa:kappa\\,
(1029_macro\\,
(1030_micro\\,
(1031_weighted\\,
(1032_macro\\,
(1033_micro\\,
(1034_weighted\\,
(1035:f1_macro\\,
(1036:f1_micro\\,
(1037:f1_weighted_linear\\,
(1038_quadratic\\,
(1039󰗛§󰒧󰍬󰆭󰆬󰌜󰆫󰆪󰍬󰆭󰆬󰌜󰆫󰆪󰑬󰈥󰈥󰈥󰈥󰈥󰋾󰋽󰍱󰋾󰋽󰍱󰋾󰋽󰍱󰈥󰇬󰇬󰇬󰇬󰇬󰇬󰋗󰋖󰍏󰋗󰋖󰍏󰋗󰋖󰍏󰇬󰁈󰡎§󰸢`\~#160󰔎`\~#160󰊨§ *`\~#741 * `\~#741\~#741󰮫)`\~#741`\~#742 * `\~#742\~#742󰰂)`\~#742`\~#743_z * `\~#743~cluster\~#743\greatest󰲲)`\~#743_s`\~#744_z * `\~#744~cluster\mcc\~#744\greatest󰩉)`\~#744_s`\~#745\,
kappa_z * kappa_z * `\~#745\~#745\greatest󰫛)`\~#745_s`\~#746\,
precision_macro_z * `\~#746\~#746\greatest󰱹)`\~#746_s`\~#747\,
precision_micro_z * `\~#747\~#747\greatest󰱸)`\~#747_s`\~#748\,
precision * `\~#748\~#748\greatest󰳍)`\~#748_s`\~#749\,
recall_macro_z * `\~#749\~#749\greatest󰰖)`\~#749\ as_s`\~#750\,
recall_micro_z * `\~#750\~#750\greatest󰰕)`\~#750\ as_s`\~#751\,
recall * `\~#751\~#751\greatest󰱷)`\~#751_s`\~#752\,
f1_macro_z * `\~#752\~#752\greatest󰭨)`\~#752\ as_s`\~#753\,
f1_micro_z * `\~#753\~#753\greatest󰭧)`\~#753\ as_s`\~#754\,
f1 * `\~#754\~#754\greatest󰯮)`\~#754\ as_s`\~#755_z * `\~#755\~#755\greatest󰯓)`\~#755`\~#756_z * `\~#756\~#756\greatest󰰶)`\~#756 *`\~#741\,
`cluster\~#741󰩩`\~#741`\~#741`\~#742\,
`cluster\~#742󰪡`\~#742`\~#742`\~#743\,
`cluster\~#743󰬕`\~#743`\~#743`\~#744\,
`cluster\~#744󰧫`\~#744`\~#744_z`\~#745\,
`cluster\~#745󰨟`\~#745`\~#745`\~#746\,
`cluster\~#746󰪜`\~#746`\~#746_z`\~#747\,
`cluster\~#747󰧂`\~#747`\~#747_z`\~#748\,
`cluster\~#748󰫗`\~#748`\~#748_z`\~#749\,
`cluster\~#749󰥢`\~#749`\~#749\ as_z`\~#750\,
`cluster\~#750󰩅`\~#750`\~#750\ as_z`\~#751\,
`cluster\~#751󰧁`\~#751`\~#751_z`\~#752\,
`cluster\~#752󰧞`\~#752`\~#752\ as_z`\~#753\,
`cluster\~#753󰧝`\~#753`\~#753\ as_z`\~#754\,
`cluster\~#754󰤷`\~#754`\~#754\ as_z`\~#755\,
`cluster\~#755󰩆`\~#755`\~#755`\~#756\,
`cluster\~#756󰪞`\~#756`\~#756§ *`\~#741󰯧`\~#742󰱇`\~#743󰴫`\~#744󰫦`\~#745󰬨`\~#746\,
(precision󰳧`\~#747\,
(precision󰳦`\~#748\,
(precision󰴯`\~#749\,
(recall󰱾`\~#750\,
(recall󰱽`\~#751\,
(recall󰳪`\~#752\,
(f1󰯌`\~#753\,
(f1󰯋`\~#754\,
(f1󰱢`\~#755󰲷`\~#756󰴒§󰐃_low_low󰂏_low_low_low_low_low󰃷_low_low_low_low_low_low_low_low󰌋_high_high󰂏_high_high_high_high_high󰃷_high_high_high_high_high_high_high_high󰍘_r󰇜_z󰊃)`\~#741󰉔)`\~#742󰉽§¶`\~#159`\~#159\cm_`\~#159\, \place\\¶`\~#159󰛀\~#159,`\~#159󰦢\~#159`\~#159\~#159\~#159\~#159󰋻''`\~#159''`\~#159\~#159󰷧`\~#159`\~#159\
)`\~#159_classes_limits`\~#440~#701~#760`\~#440 (`\~#440~#510\with§󰜛󰷝`\\
)§󰭣,
coalesce󰷡󰤄§󰶀 tp_sq󰦺󰗌󰚮`\\
),§󰞩󰡼󰖛§󰖝󰤔󰤊,
fn,
tp󰗶󰕠§󰯿 `\~#778\(
select ¶by󰦳󰇔󰓤`\~#778\c.cm󰈦󰂍\~#778`\~#778`\~#778\
and c.cm_`\~#778\\`\~#778\\place\\¶`\~#778󰇔_filled`#778§󰅎󰤔`\~#761󰝯`\~#762󰙎`\~#763󰍫`\~#764󰠦`\~#765󰑊`\~#766󰑔`\~#767󰑗`\~#768󰑒`\~#769󰨫`\~#770󰟖`\~#771󰤐`\~#772󰚲`\~#773󰜒`\~#774󰔅`\~#775󰠥`\~#776󰠤`\~#777󰛒 *`\~#761󰥩`\~#762󰤯`\~#763󰧾`\~#764󰦒`\~#765󰣭`\~#766󰣰`\~#767󰣵`\~#768󰣬`\~#769󰨃`\~#770󰭎`\~#771󰭱`\~#772󰨽`\~#773󰳹`\~#774󰶍`\~#775󰴢`\~#776󰴡`\~#777󰃊󰈳󰂘󰱪§󰩠󰃸󰆨󰏋󰊬󰶌§ *`\~#761\~#761󰈪\~#761󰣖\~#761\~#761_d`\~#762\~#762󰆮\~#762󰣕\~#762\~#762`\~#763󰂑\~#763󰇐\~#763󰧶\~#763\~#763_d`\~#764󰀫\~#764󰊆\~#764󰣠\~#764\~#764`\~#765\~#765󰄷\~#765󰣟\~#765\~#765_d`\~#766\~#766󰄨\~#766󰣔\~#766\~#766_d`\~#767\~#767󰄹\~#767󰣞\~#767\~#767`\~#768\~#768󰄶\~#768󰣝\~#768\~#768_d`\~#769󰆼\~#769󰎱\~#769󰣜\~#769\~#769`\~#770󰊲\~#770󰑱\~#770󰪼\~#770󰀇\~#770`\~#771󰍑\~#771󰓛\~#771󰪻\~#771󰀇\~#771`\~#772󰁣\~#772󰊱\~#772󰧶\~#772\~#772`\~#773󰋟`\~#774󰎗`\~#775󰅣`\~#776󰅢󰭴󰃉_counts
)§󰖧=precision\~#148\,
(3, ''precision=precision\~#148\,
(4, ''recall=recall\~#148\,
(5, ''f1\~#148\,
(6, ''specificity=specificity\~#148\,
(7, ''npv=npv\~#148\,
(8, ''fpr=fpr\~#148\,
(9, ''fnr=fnr\~#148\,
(10, ''fdr=fdr\~#148\~#148\,
(12, ''prevalence=prevalence\~#148\,
(13=jaccard\~#148\,
(17, ''jaccard=jaccard\~#148\,
(18\~#148\,
(19, ''lift=lift\~#148\,
(20\~#148\,
(21\~#148\,
(22, ''fbeta=fbeta=precision\~#148\,
(1003, ''precision=precision\~#148\,
(1004, ''recall=recall\~#148\,
(1005, ''f1\~#148\,
(1006, ''specificity=specificity\~#148\,
(1007, ''npv=npv\~#148\,
(1008, ''fpr=fpr\~#148\,
(1009, ''fnr=fnr\~#148\,
(1010, ''fdr=fdr\~#148\,
(1011\~#148\,
(1012, ''prevalence=prevalence\~#148\,
(1013=jaccard\~#148\,
(1017, ''jaccard=jaccard\~#148\,
(1018\~#148\,
(1019, ''lift=lift\~#148\,
(1020\~#148\,
(1021\~#148\,
(1022, ''fbeta=fbeta󰙈§󰒧󰁑󰐮󰇷󰁐󰁏󰁑󰐮󰇷󰁐󰁏󰑬󰙶󰘄󰘖󰚰󰑤󰖂󰖁󰕿󰑤󰜱󰜱󰘖󰜱󰜱󰜱󰜱󰜧󰙶󰘄󰘃󰚰󰑉󰖂󰖁󰕿󰑉󰜧󰜧󰘃󰜧󰜧󰜧󰜧󰟏 + segment_missing_values§󰸢`\~#159)`\\ as󰔎`\~#159)`\\)) - 0󰃏§ *`\~#761 * `\~#761\~#761󰯝)`\~#761_s`\~#762 * `\~#762\~#762󰭁)`\~#762`\~#763\,
f1_z * `\~#763\~#763󰩥)`\~#763_s`\~#764 * `\~#764\~#764󰰦)`\~#764`\~#765 * `\~#765\~#765󰪵)`\~#765_s`\~#766_z * `\~#766\~#766󰪮)`\~#766_s`\~#767 * `\~#767\~#767󰪷)`\~#767`\~#768 * `\~#768\~#768󰪴)`\~#768_s`\~#769 * `\~#769\~#769󰴆)`\~#769`\~#770 * `\~#770\~#770󰰁)`\~#770`\~#771 * `\~#771\~#771󰲉)`\~#771`\~#772 * `\~#772\~#772󰭸)`\~#772`\~#779󰸧 *`\~#761\,
`cluster\~#761󰪊`\~#761`\~#761_z`\~#762\,
`cluster\~#762󰨹`\~#762`\~#762`\~#763\,
`cluster\~#763󰧉`\~#763`\~#763_z`\~#764\,
`cluster\~#764󰪳`\~#764`\~#764`\~#765\,
`cluster\~#765󰧨`\~#765`\~#765_z`\~#766\,
`cluster\~#766󰧬`\~#766`\~#766_z`\~#767\,
`cluster\~#767󰧭`\~#767`\~#767`\~#768\,
`cluster\~#768󰧧`\~#768`\~#768_z`\~#769\,
`cluster\~#769󰬴`\~#769`\~#769`\~#770\,
`cluster\~#770󰪠`\~#770`\~#770`\~#771\,
`cluster\~#771󰫭`\~#771`\~#771`\~#772\,
`cluster\~#772󰩋`\~#772`\~#772`\~#773\,
`cluster\~#773󰩨`\~#773`\~#773`\~#774\,
`cluster\~#774󰨂`\~#774`\~#774`\~#775\,
`cluster\~#775󰪲`\~#775`\~#775`\~#776\,
`cluster\~#776󰪱`\~#776`\~#776`\~#777\,
`cluster\~#777󰨞`\~#777`\~#777`\~#779󰸒§ *`\~#773󰸓`\~#774󰹣`\~#775󰸱`\~#776󰸰󰭴󰎷󰃈󰎷󰁚󰮐󰮐󰮐󰮐󰮐󰮐󰑓§ *`\~#773\,
`cluster\~#773󰋣)), `\~#773󰵨\~#773\)`\~#773\~#773󰋣)), `\~#773󰵴\~#773\)`\~#773`\~#774\,
`cluster󰎊󰴝\~#774\)`\~#774󰎊󰴬\~#774\)`\~#774`\~#775\,
`cluster󰗔󰶕\~#775\)`\~#775󰗔󰶢\~#775\)`\~#775`\~#776\,
`cluster󰗓󰶔\~#776\)`\~#776󰗓󰶡\~#776\)`\~#776`\~#777\,
`cluster󰏫󰴲\~#777\)`\~#777󰏫󰵃\~#777\)`\~#777§ *`\~#761󰰐`\~#762󰭞`\~#763󰫓`\~#764󰱲`\~#765󰪔`\~#766󰪕`\~#767󰪖`\~#768󰪓`\~#769󰵖`\~#770󰱄`\~#771󰳡`\~#772󰮣`\~#773󰱑`\~#774󰴿`\~#775󰷊`\~#776󰷉`\~#777󰯞 `\~#779`#779§󰐃_low_low_low_low_low_low_low_low󰅠_low_low_low_low_low_low_low_low󰌋_high_high_high_high_high_high_high_high󰅠_high_high_high_high_high_high_high_high󰍘_r_r_r_r_r_r_r_r󰅠_r_r_r󰇜_z_z_z_z_z_z_z_z󰅠_z_z_z󰊃)`\~#761󰋏)`\~#762󰅕)`\~#763)`\~#764󰎧)`\~#765)`\~#766)`\~#767)`\~#768)`\~#769󰘒)`\~#770󰍈)`\~#771󰒹)`\~#772󰗺§¶`\~#440`\~#440\cm_`\~#440\, \place\\¶`\~#440󰛀\~#440,`\~#440\
class as class,
`classes\~#440\class_place`\~#440~#47)`\~#440\ as󰘶\~#440`\~#440\~#440\~#440\~#440󰋻''`\~#440''`\~#440\~#440󰷧`\~#440`\~#440\
)`\~#440_each_class_limits`\~#701\)§󰰣 ''Improve the model󰮨󰗱 as blocks
from `\~#701\cm_families`#701\\cm_statuses_stops
)§󰩏,`\~#440\
r.class,`\\
r.bound󰉐.status`confidence\\,
r.value.value_high.blocks`\\,
cast󰆿.advice_gate󰮳`\~#440\, `classes\~#440\r.class,
`\~#440(r󰞸§¶margin`\\margin-09 1000000000.0§ ''margin§󰄯󰧓§󰧪 `\~#784 in (0, cm_every)`#784~totals~totals=rollup\\(cm_set + 1)) = 0`#784~totals~totals=margins\~#785)) = 0`#784\0¶by`#784 & (`#784\)))\bit\\¶`#784\ <= None`#784\~#785~#786~#787\true`\\
),§󰳒 `\~#782\cm_sets`#782\\(select§󰝡󰴨§󰝡󰶅§󰫽
),§󰸀 least󰕒, 0.5))) - 0󰆰§¶`\\
cm_margins (gain + margin)
/ nullif < least_error_error else end, 0)
else (gain + margin) * sqrt(fixed_rows(abs(
(tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2 - margin * (1 + margin))), 0 margin_z *, 2 * lost_share + gain + (2 - gain) * margin as tango_b cm_verdicts.*, difference * better as gain, `margin\\cast(''`margin\margin\`\~margin\cast(''0.05'' as double)`\\ as margin, cm.z as one_sided_z,
(changed_share - difference * better) / 2 as lost_verdicts_gains_terms
),§ ((n) - n * (n)
and ((n) >= cast((n) - n󰘴((n)) over better = 0 or n < cast verdict = ''worse''\number\`margin\\ and -gain > margin + `margin`margin`\\ then ''fail''
when p_value then ''undefined'' else ''skipped'' end
when <> 0 or (margin_z > case󰩞
and gain + margin > coalesce(cluster_error, 0) * case󰩞) then ''pass_margins
),§󰰣 ''Keep the baseline, or give a margin that allows this drop ''A drop of more than the margin ruled out: it needs more rows, or a wider margin󰡒'', ''unclear'')
or count and'', ''unclear'') then 1 () = 0§\\¶`\~#782\
substr(''''¶by`\~#782\
|| case when (r & (`\~#782\)) > 0 then '','' || \bit\\`\~#782\ else\\¶`\~#782\, 2󰥤,
r.margin,
r󰃾`\~#782\(r & (`\~#782\)) desc󰪺.place§¶max_difference`\\max_difference󰋶§¶min_ratio`\\min_ratio󰅙§¶`\\disparity_within needs max_difference or min_ratio§ gini§ mcc§ kappa§§§§󰷴§󰸂󰱟))`\\ as󰱟))`\\)) - 0_groups
),§󰺰
)§󰺯󰒉§󰨿(`prove\\value\~#442\value_low`\~#442~confidence\value`\\ * 1e10 + 0.318󰷌\, `min_ratio\~reference\true`\~min_ratio~reference\false`\~reference\ as`\\
from `confidence\\cm_intervals_groups`\\
) as r
),§󰝠 `confidence\\value_low`\~confidence\value`\\ end) as `confidence\\value_high`\~confidence\value`\\ end) as reference_high󰫷§󰱜,`confidence\\
value󰹦_high`\~confidence low high ratio_low ratio󰲦\`\\
),§ (rows󰁡󰬚 not + \number󰄔 difference\number\`confidence\\ or low`\\ then reference_judged ''skipped''`confidence\\
when false`confidence\\
or -high󰧗 low󰧗_high < cast󰙕 ratio_low * cast󰙕\\
then ''fail''`\\
when false\\
or -difference󰠳 and difference󰠳\\ * 10)`min_ratio < cast(''`min_ratio󰀒 value 1e300 end) * cast(''`min_ratio󰀒\\ * 10)`\\
then ''`confidence\\unclear`\~confidence\fail`\\''`prove\\
when false\\
or -low󰩟 high󰩟\\ * 10)`min_low < cast(''`min󰙔_high, 1e300) * cast(''`min󰙔\\ * 10)`prove\\ then ''unclear''`\\
else ''pass_gaps
),§󰰣 ''Narrow the gap󰮨󰡓§󰫟󰉐󰃾󰪧§¶`\\period󰄸§¶every`\\every: hour.\among\\hour day week month quarter year§¶min_change`\\min_change󰋶§ ''period§󰥃󰋕,
`\\ as󰹰§󰺡\`bands\\(§󰸁󰵌§󰷲󰵌󰹍󰳎§󰦎`every\~#89󰈩\\(select *, `#89=week\\week=month\\month=quarter\\quarter=year\\year)`#89~every(''`#89)`#89~every§󰹜󰋆§󰞬󰤉󰸇󰆐`\\
),§󰵗󰊉§󰭶󰁎§󰫹󰚸󰐋󰊈§󰏒§󰱱󰟈§󰶄󰶨`\\
),§󰞿, pos󰺉§󰥃󰜺\`\\,
`\\ as󰹰§󰞬󰤉,`score\
sum󰫉󰴠󰫉󰳵󰮊󰑚󰳶󰮉󰑚󰳿󰮊󰓱󰳾󰮉󰓱󰴘\
sum󰦤󰳭󰦤󰴮_sum󰱥󰲸󰭕󰴮󰱥󰳏󰭕󰏡󰴞󰸇󰆐`\\
),§󰵗󰸦󰊉§󰭶󰯻§󰫹󰪨󰧹󰐋_sq_sum,
brier󰂪§󰴟󰙘󰶨`\\
)§󰹯_period cm_period(cm󰶰§󰦂󰜺󰶁󰙍󰓰󰑰󰊰󰕶󰏕󰒫󰉣§󰹜󰊌§󰆁󰷙󰥘󰆁󰏁`\\
),§󰪌
),§󰹭󰬶\predicted\§󰺤󰶣§󰉍, `\\has󰄧󰄧 left `\~#49\\cm_comparable`\\ where󰧋
),§󰛍 actual`\~#49󰟤󰇲󰕕󰜩§󰇭󰮸󰤮§󰮸_sq󰦍,
cell,
cell󰊈󰤮§󰃽󰌣󰃽 once󰒿\cm) as grade,`\\
cast(`classes󰓐󰓐󰤝󰱐§󰣙󰠯󰐔󰠯󰄓󰠯󰊫󰠯󰰨󰠯󰕲󰠯󰌤󰠯󰑮󰠯󰤀󰠯󰦃󰢌󰉀󰢌󰆋󰢌󰱋󰢌󰐓󰢌󰎔󰢌󰣿󰢌󰋞§󰵘󰤅󰮪󰺎󰟔󰟟󰩤󰫯󰬒󰮔󰑙󰡄󰛖󰡄󰩣󰌄󰖳󰧌󰌄󰚴󰪂󰤨󰨇󰣤󰦕󰔓󰤧󰙝󰤧󰫺󰬏󰨸󰯺󰩚󰡽󰣆󰓅󰣆󰪋󰫎󰫙󰦷󰮩󰨊󰪁󰧦󰮴󰦛󰬠󰪙󰭤󰫣󰖻§󰏣, max(n󰔢󰗃󰍡󰯥󰍠󰯯󰡨󰰃󰺜󰮹󰶘󰺖󰰱󰏣§󰝌,
sum(total total(changed,
sum(changed changed,
sum(differing differing󰺚󰷯󰺝󰏣_sq(w) / max(total h󰺚󰳼󰺋󰏣
),§󰊞\cm󰹵󰶃󰹏󰺨§󰨡󰜺󰹰§󰙖󰷙󰹨󰙖󰑛§󰛍󰖽󰇲󰊽󰊼 fn󰎜󰌶 fn_sq󰜩§󰇭󰬬󰐏§󰬬󰁛󰦍󰂪󰐏§󰪇󰍗󰍗󰍗󰍗_fn§¶`\\
cm_merged󰢬󰺠󰯃=precision󰕼 precision recall󰜌󰌑󰭽󰧠󰤓󰤏󰤒󰤕󰪅󰭾󰮰󰵬󰵵󰵯󰩫󰴉󰶏󰴱󰴰󰝤󰢻󰟑󰛩󰢨󰟑󰮾󰁎§󰈸󰂙=accuracy󰅀󰡸󰈌\\,
(tp=precision󰝔=precision󰀖\\,
(tp=recall󰝗=recall󰀕󰍉=f1󰦗󰄦󰖅󰄌󰩧󰈌󰐭=specificity󰝓󰀔󰇒=npv󰝒󰀓=fpr󰡙=fpr󰀔=fnr󰝎=fnr󰀕󰇑=fdr󰝐=fdr󰀖󰗗󰝏󰀓󰖀,
(tp󰀂=prevalence󰅀󰡶󰈌,
(tp󰃓󰅀󰡴󰈌󰵎=jaccard󰦗=jaccard󰄦󰹇§󰸶_values§¶`\\
cm_period_places, `since\~every\not and,`\\
period_number, period_text *, `\~every\not), ''^(VARCHAR|ENUM|JSON)'')
or count(period_number) over () = count) over ()
or (min () = max ()
and, ''^[^0]*00?[^0].*00''))`every\\true`\\ as,
min first_text, max last_text_period_names_period_kinds`\~every\
where or (period) and since)) then: period holds text󰂗), ''NULL'') || '''''',''
|| '' whose order told. Write dates like or use numbers;''
|| '' of two names, give the later as since.''
|| '' [unordered_periods󰏶`\\
),§󰹑(1))`\\ as󰸝§¶`every~since󰀢_since), ''^(TIMESTAMP.*(ZONE|TZ))'')
then󰠢󰚟_since_since as_since󰀣󰠢󰚟_since as󰑑󰜻), ''/'', ''-'') || '' '' || substr, 12), ''/'', ''-'') || '' ''
|| substr, 12, 17󰁠, ''/'', ''-''), ''.'', ''-'')
when}$'') then || ''-01''
when, 1, 7)
when in (''''`every~since~since󰎖~since󰈁󰓿󰥀󰉜󰙜󰓿󰞚 *,
since_given_stored_since), ''^(TIMESTAMP.*(ZONE|TZ))'')
and), ''^(DATE|TIMESTAMP(_.*)?$)'')
then󰋎󰀐(160) from `every~since\\) as since_given_given_as_since_period\text\since\`\\
)§󰏳'', -1\,
(5, ''ks'', 1\~#4\,
(4, ''kappa=mcc\~#4\,
(6, ''mcc_linear=f1\\,
(4, ''f1\\,
(5'', 0'', 1'', 1, 0, is_rate§󰷛󰛲󰸛󰆯󰊤󰜴󰪟󰑍󰹹_macro󰗙󰍪󰞉󰹬󰦿󰘛󰖨󰞗󰤡󰬃󰔇󰔆󰔐󰝋󰟠󰟠󰟠󰚭󰟠󰛵󰟠󰟠󰟠󰟠󰢥_periods§󰺏󰹫󰴵󰴋󰯏_s=mcc\mcc󰘣󰓜=mcc_s󰷖󰷕󰷱󰶥󰶤󰷔󰵙󰶎󰶟󰷁󰯜=precision\\,
precision=precision\~cluster\precision󰮛=recall\\,
recall=recall\~cluster\recall󰬇󰑏󰯭󰰉󰵿󰲢=fpr\~cluster\fpr󰫆=fnr\~cluster\fnr󰫊󰩐󰊎󰳬󰯍󰵾󰈅󰵇󰹡󰴈󰲮󰰯󰮶󰮍󰣫󰰞󰴓󰰊󰒦󰰻_z󰨜_z=mcc󰤽_z󰲪󰱼󰩊󰳤󰱠󰥲󰱛󰲩󰰄󰣂󰱃󰳀󰲿󰖼=accuracy󰨎󰀏=accuracy=precision=precision󰣩󰀏=precision=recall=recall󰡥󰀏=recall󰮁󰳙󰳩󰰺=fpr󰥇󰀏=fpr=fnr󰥋󰀏=fnr󰰹󰵓󰳘󰫒󰀏󰸯󰹃󰸜󰸡󰸅_rated§󰺙󰯑󰷑󰺦󰲂=precision\\,
(precision󰯡=recall\\,
(recall󰟆󰕅󰬮󰰸=specificity󰱬=npv󰩽=fpr󰩻=fnr󰩺󰹤󰳚󰮲󰴺=mcc󰭂=kappa󰮽󰱆=lift󰴻󰷄󰷃=fbeta󰯢 `\~#63`#63§󰷋󰈵󰂚󰝢󰲁󰰌󰥈󰉞󰍐󰞮󰫜󰓀󰶖󰶩󰤥󰃋󰝾󰲌󰰗󰥟󰊅󰍳󰟉󰫫󰓙󰶛󰭰󰸲󰭗󰈄󰋿󰝱󰫅󰒊󰱕󰞘 ''precision󰌈󰨍 ''fnr(fnr󰊋󰠐§¶`\\
cm_points, better, size,
period_place, coalesce󰉘,
n - n_used as n_missing - n_used󰁡_incomplete n_used value value low value high is_rate 2 * asin(sqrt((centre + 0.375 * unit) / (1 + 0.75 * unit))) else centre y is_rate unit / (1 + unit / 2) else unit v󰋎)) <> '''' then rows_used n_used)\number\`score_metrics_r󰓡_r ks_r_r󰆡_r󰔲_r󰆤_r󰋠_r_r󰒠_r󰒟_r󰕾_r󰎁_r󰎀_r󰒞_r󰆣_r󰌔_r󰍿_r󰒝󰸲󰄴󰌦_centre󰌥_centre centre󰙛󰌫=brier ks=gini󰀊=mcc󰂃_linear_quadratic󰎤󰅏_fall(mcc_fall, mcc(kappa_fall, kappa_fall, youden_j(lift_fall, lift_fall, lr_positive_rise_fall, lr_negative_rise(fbeta_fall, fbeta unit󰖺 cases󰊗 cases cases cases cases cases cases󰌀 cases cases cases󰂜 cases cases󰉴 cases󰉳 cases󰍧 cases󰅼 cases󰅻 cases󰉲 cases cases󰄡 cases󰅺 cases󰉱 + tn (tp + fn) + 1 * (tp) + 0 * (fp + fn) + 0 (tn + fn) + 0 (tp + fn) + 0󰀧 (tn + fn) + 0) + 0 + fp cases size_scaled
),§󰦯(1`\\ as󰳟§¶`\\
cm_references *, abs(y gap abs(y - mean_y(spread * (1 + 1e0 / k) + greatest(v - mean)), 0 t < first_judged󰌞) as k󰆩 y󰊧 mean_y󰆩 v󰊧 mean_v,
var_samp󰃡 y󰊧 spread󰊂 * value󰫚 reference_value󰊂 * y󰫚 pooled_y󰊂 * size * v󰪰), 2) as pooled_v_windows_pooled
),§¶`\\
cm_changes󰜳 k >= 8 and < by_sampling then else change_z >= first_judged and gap(gap / nullif(sqrt(v mean_v / k else pooled_v end), 0), sign(gap) * 37) as (k - 1e0) >= 2.999999 then ((k, 2) / (k - 1e0)) / ((k.5_references§󰹷
)§󰲨.status_trend󰰜§¶`\\columns\columns\100§¶`\\columns to watch§ ''column§ ''psi§ ''limit§󰁄 cm_category_actual󰐌\\¶`\\,
cm,
`every\\cm`\~every\\name\period_number`count\\,
`count_count,
coalesce(cm_seen, '''') as cm_subtotal\name\count\`\\
from `\~#793󰰋 `every\~#793\(select *, `every\~#793\~#793\~#793\~#793\~#793§󰺡\`\\(select cm_number case cast(\place)\name\\¶`\\ end cm_category\\`\\), ''^(VARCHAR|ENUM|JSON)'')
then\\`\\), ''^(.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL)'')
then try_cast(try(\name\\`\\) as double) end
when cast) not like ''0%'' or), ''^0[0-9]'')
then coalesce(try_cast),
try󰋳)) end\name\\¶`\\ end_number
from `bands\\(§󰷥󰞻󰮈§󰵞󰡍󰞻󰮈󰷳󰛚󰍢󰜹󰫑§¶`\~#793\~#793󰋉\~#793󰀈\~#793`\~#793\
cross󰁉`\~#793\,
(`\~#793\)\place\\¶`\~#793_list (cm󰜀`every\~#793󰈩`\~#793\\(select *, `#793=week\\week=month\\month=quarter\\quarter=year\\year)`#793~every(''`#793)`#793~every§¶`#793\\
`#793󰉋`#793󰇇`#793`#793\\
cross󰁉`#793\\,
(`#793\\)\place\\¶`#793󰜀󰉛`columns\~#791󰎵󰞆󰛝§󰭄_score󰹻§󰯬󰋪󰜲󰖴
),§󰉊󰉷󰤉,
true, `count󰀘 w,
`count󰀘 n = floor) and between 0 and 9 then cast_digit󰉷`\\
),§¶`\\
cm as (`columns\\
select * from (`\\
select`columns\\, count(*) over () as n_values`count\\, min_subtotal, max`columns_values_seen n_values > 10001 then: columns hold over 10,000 values that are not numbers,''
|| '' such as), ''NULL'') || ''''''. Leave out ids and free text_values), ''NULL'') || '']'') else§󰇩_subtotal`\\,
trim󰇰)) as
),§󰹂󰖜_texts`count\\
where case
when all_rows >= 9007199254740992: count adds) || '', but the limit is 9e15_rows: '' || cast) || '']'')
when last_subtotal󰩇_subtotal§󰸶_labels󰘜§󰷣󰈲`\\
)§¶`\\
cm_members *, coalesce < first_new_reference cm_digit end) > 0 as,
min󰚀\\¶`\\cm,
cm_periods `totals\\cm_sets`\~totals\(select§ id, cm_score as, cast then cast n_reference,
least, id_lookup on_period.cm_period and.cm\\¶`\\
where`count\\ and cm_count > 0`\\
),§¶`\\
cm_stretches, is_kept, is_few,
min, is_kept, kept_so_far) as stretch_level_kept kept_so_far_few or (r floor(10 * (reach - r) / m - 1e-9) <> floor(10 * reach / m + 1e-9)) as is_kept(r reach, sum(nullif(r m,
count(*) over) <= 10_few_reference) as r󰰔_buckets_marked
),§¶`\\
cm_levels, is_few, level󰏨, is_few is_kept then else stretch_level level, n, n_reference󰰔
join cm_stretches_lookup)
) as cm_levelled, is_few, level
),§¶`\\
cm_bins󰏨, cast(null) as category, n, n_reference,
cast_few and max(standing) <= 10 then standing
else least(floor(10 * coalesce(middle / m, 0)), 9 bigint) as bin *, dense_rank() over level) as standing, sum(nullif m_reference, level) / 2 as middle_levels_ranked, actual_label, n then n, cm_digit not (has_scores and) and n_both_kinds
),§¶`\\
cm_bin_totals *, n_period) / 2 as period_size, m) / 2 as reference_size r = 0) as new_bins bin or category has_value,
round(sum(once)) as reference_bins * ln(r log_sum * (r) * ln(r weighted) as r_reference m_period,
sign) / greatest(sum(sign)) over), 1) as once_bins_beside_reference_bins
),§¶`\\
cm_psi as bins_place, n_binned, m, all_bins, reference_bins, has_values m abs(present absent = 0
(0.5 * absent - absent_sum / reference_size) * ln(0.5 * reference_size)
- 0.5 * absent + absent_weighted / reference_size end psi_bins_binned,
reference_bins + max(new_bins_bins, max(has_value) = 1 as has_values,
sum(((n - (r) / reference_size) * ln((n * reference_size / (r))) as present,
reference_bins - sum(sign(r,
m + reference_bins / 2 - sum(sign(r) * (r_sum,
max(log_sum) - sum(sign(r,
max(weighted) - sum(sign(r) * (r_weighted_bin_totals_bins_terms
),§¶`\\
cm_variation󰜳,
count_reference k,
sum psi - (reference_bins - 1) * (1 / n_binned - 1 / m) end excess and psi has_values_tested_id󰆷 ¶by`totals & (`totals\\`totals\\`totals\\,
\place\\¶`totals\\cm¶by`\~totals\cm_`\~totals\, \place\\¶`\~totals\cm`\\,
cm, id󰆷, n_members_in_sets󰆷_series_psi = bins_place
where(n_binned, 0) - (n * (n󰭆_period
),§󰸀 / tests󰕒 / tests_variation§¶`\\
cm_by_sampling, cm󰆷, is_tested, n, psi, k, excess, tests is_tested and all_bins = 1 when is_tested
then (all_bins - 1) * power(1 - 2)) + z * sqrt(2))), 3) * (1 / n + 1 / m
),§󰸐 / tests󰎐 / tests)) - 0_by_sampling§󰹒 > 0
)§󰰝.status_drift󰰜§ ''score§󰟻\\¶`\\,
`\\ as󰷗§󰷽󰭝󰠕§󰷰󰭝󰱞󰶳󰣇\\¶score󰱂§¶`\~#796\~#796󰋉\~#796󰀈\~#796`\~#796`#796~bands\\(§󰶯\~#797󰐤\~#797\null\~#797\~#797󰦹\~#797󰛄\~#797󰋆§󰹝󰺞§󰉊󰂋󰵁 >= 0 < 10 or <= -0.1e0 >= -10󰟌󰇶) / 100
when) > 1e300 then
when) >= 100󰒐󰟌󰢜󰢜󰦁󰦁)) end) * power󰂬)
when) >= 10󰟌󰇶) / 10
when <= -1e-20󰌭󰟌󰢏)))) between󰢏))) as󰦰
else󰦰) / power󰁲))
when < 0 then -1e-20_edge >= 1e-300 < 1
then cast(floor(128 * ln / (1 - cm_score))) as bigint_odds󰟅󰂋`\\
),§󰸵§󰺔󰶣§_cells󰍕󰭹󰝧󰞠󰵻󰚨󰵢) || '']'')`\\
else§󰄲󰓘󰙚§󰏌 `positive\\case󰇚`\~positive󰁊 actual cm_odds cm_edge + 0 else greatest(cm_edge, 1 / (1 + exp(-floor(cm_odds / step) * step / 128))) end,
n as n`weight\\,
w_sum,
w_sq cm_odds < -16384 then 64
when abs(cm_odds) > 2048 then 16 when abs(cm_odds) > 512 then 8 double) as step_stepped
),§󰅋, actual, score_parts, actual, score
)§󰁜.actual,
r.score󰄤_counts as󰪈, r.score§¶runs`\\runs to 1 1000§¶wait`\\wait 1000000§¶`\\prevalence󰒷§¶`\\selection_rate󰒷§󰹑))\number\runs\`\\ as󰸝§󰦯\number\runs\`\\ as󰳟§󰹷
),§󰺁_trend§󰶇 > cast)
or(cast(''\number\wait󰴣 = ''worse󰹆§󰕫_period,
metric,
value,
low,
high,
reference_value,
p_adjusted󰯴§󰜄 raise max_missing or wait󰤾, with drift; or raise min_change, if such a drop can be put up with󰯫§󰲨󰰴§󰹒 > 0
),§󰺁_drift§󰶇 > 0
or(cast󰴣 = ''shifted󰹆§󰕫_column,
n,
psi,
cm_limit󰯴§󰉤 the missing periods, or󰖦󰤾 upstream; or move since past it, if the change is meant󰯫§󰰝󰰴§§§§󰂽§󰃯§󰂽§󰃯§󰂽§󰃯§󰪚󰷗§󰷽󰳸§󰷰󰳸󰹊\\¶score󰲏§󰶸\\,
first_value󰲼§󰶷󰺀󰹿\\,
0
+ (case󰪃\\,
0󰲄§󰶶\\,
sum(w󰈊(w󰑘\\,
sum(w󰢄\\,
sum(w󰫂§󰶮󰙬(brier󰟳\\,
sum󰬅\\,
sum󰸘§󰶽󰛋(brier󰌁_brier_brier_sum(ks󰄍_ks_ks_sum(gini󰉢_gini󰸭󰃒󰍔󰄎󰬸󰲠§󰵹󰑐󰙨󰕰󰵦§󰟱󰵼,
score󰠟󰕙\\,
score\\,
score=ks\\,
score󰈈=gini\\,
score󰆏󰙾󰠹󰈇§󰫮󰷜§󰶯󰐤~#797~#797󰦹󰛄󰋆§󰮻\\
sum󰩝󰴠󰩝󰳵_2,`confidence\\
sum󰳑\\ * -ln󰳶󰳣\\ * -ln󰳿_2,
sum󰳑\\ * power(-ln󰳾󰳣\\ * power(-ln󰴘\\
sum󰧘\\ * power󰳭󰧘󰴏_sum_2,`confidence\\
sum󰲽󰲸󰲶󰴏_2,
sum󰲽󰳏󰲶\\ * power󰴞󰹅§󰴛󰉟󰇟󰔧󰂡󰃌󰃑󰒍󰖋󰛙`\\
),§󰫰󰮬󰓂§󰨵󰮬󰧹󰈴_sq_sum\\,
brier󰘘\\, 0\\, 0, 0\\, 0§󰵽󰶾§󰸔\\,
max`\\
from `score\\(select *¶by_`score\\ order\\`score\\\place\\¶`score󰧖)`\~score\cm_curve id󰍸󰬙§󰷶󰲯\\,
brier󰬝󰖥_d\\,
widest`confidence\\,
widest󰘵_d\\,
(pos󰔄`confidence\\,
(pos󰲇_d`\\
from󰳂󰐻§󰸻_s\~cluster\\greatest_s=brier\~cluster\brier\\greatest(brier(brier\\ as brier_s\\,
ks_z * ks=ks\~cluster\ks=ks\\greatest(ks(ks\\ as ks_s\\,
gini_z * gini=gini\~cluster\gini=gini\\greatest(gini) / (gini(gini)), gini gini=gini\\ as gini󰵮_z\\,
`cluster󰧡_z\\,
`cluster\\ as brier_z\\,
`cluster\\ as ks_z\\,
`cluster\\ as gini󰈃§󰱻󰳨󰩸󰭔󰊵󰅟󰊴_high\\,
2󰛥󰜈 gini§󰮢\\,
r.brier\\,
r.ks\\,
r.gini`confidence\\,
r.brier.brier\\,
r.ks.ks\\,
r.gini.gini󰱴§¶`\\at\at\2000§¶at`\\at§¶`\\cluster would keep every cluster at every score. Pass a list of thresholds as at§ ''threshold§󰮠󰹅§󰴛󰛙§󰫰§󰨵󰛛󰇤§󰧩󰹟󰯙󰁘
)§󰞫 id, actual󰇱§󰇓,
pos, pos_above, pos`\\,
neg, neg_above, neg_sq, pos, pos󰉒\\,
neg_sq, neg, neg_sq *¶by`\\,
(select list(cm_`\\ order\\`\\\place\\¶`\\,
(select list(cm󰞀`confidence\\,
(select list(pos_sq_total(neg_sq_total_curve)
union, null
where pos + neg = 0
),§󰚅󰷨§󰟻󰈒󰷜§󰢎󰶼󰓼 *,
`at󰧯󰔙(''`at󰂎) end,\number󰗪󰔙\\
cast(''`at),\number) end end`\~at󰨾 default thresholds. Pass at󰟇󰞊󰉑`\\ as cm_level󰪭§󰡮󰳢󰤌§󰮋󰖊§󰬄󰤩󰗶󰏅§󰦩󰩕󰦩󰩕󰩷󰫿󰩷󰫿`\~weight󰚝󰗚_total󰚝󰗚_total󰬈_sq_total󰬈_total`\\,
coalesce(lead(level󰓯 level), 0) + 1 as first_place
),§¶`\\
cm_ranges level else `at\\\count\at:listed\`\~at\101
),§¶`\\
cm_thresholds *, place <= level as reached`\~at\, (place - 1) / cast(100 threshold(first_place, last_place)) as place from cm_ranges where first_place <= last_place_filled_places`at\\
join, null)¶at:listed`at\\,
(`at))\number\\¶`at, threshold_at using (place)`\\
),§¶`\\
cm_sweep󰐩, threshold\\, place`\\,
pos_above pos tp,
`weight\\pos_below`\~weight`\\ + case pos fn neg fp,
`weight\\neg_below`\~weight`\\ + case when reached else neg tn tp_sq\\pos\pos fp_sq\\neg\neg tn_thresholds
)§󰪇󰊶󰊶󰊶󰊶_sweep§󰗐󰢬󰪬󰌹󰍙󰶚󰺐󰰬󰡺󰧼󰹈󰺩, place
)§󰰫󰭬󰏛󰰵_d`\\,
2󰄿󰌲󰨚 f1󰺊󰛑󰺧§󰳈󰰀󰮙󰩰󰺈󰲈󰰤󰱙󰵉󰴤󰵟󰧲󰹩󰵡󰧳󰞦 f1󰷾󰷭󰷈󰸤󰸈󰸎󰷪󰷵󰹺
)§󰶦󰩦_high󰪽󰷮󰷍󰹳󰹽󰺇󰹐§󰹾󰵔󰵧󰤤󰱫.threshold§¶costs:`\\costs finite number\\-1e+100 1e+100§󰵆§󰵆§¶costs costs: fp, fn, tp, tn.\among\\fp fn tp tn§¶maximize`\\maximize, precision, recall, f1, specificity, npv, jaccard, youden_j, lift, lr_positive, fbeta.\among\\accuracy precision recall f1 specificity npv jaccard lift fbeta§¶`\\pass either maximize or costs {''fp'': 1, ''fn'': 5}.\refuse\\§ ''cost§󰵽󰴃󰧆§¶`\\
cm_buckets󰛨󰛧 pos_below󰛨󰛧󰛨󰛧_below󰛨󰛧󰣃󰍎󰆚_score and_score
then floor(fineness * ln((score_score - least_score - score(least_score, 0) then -1e9 else 1e9 bucket_scored_placed§¶`\\
cm_corners, takes_pos as taken`\\,
pos_above + takes_pos * pos as tp,
pos_pos) * pos as fn * neg as fp,
neg_neg) * neg as tn + takes_pos * pos tp_sq,
pos_pos) * pos * neg fp_sq,
neg_neg) * neg tn_buckets, 0),
(0, 1),
(1, 0),
(1, 1)
) as (takes_pos, takes_neg_takes
),§¶`\\
cm_promises as (
with cm_first as (select 1_one),§󰺪_corners
)§ *`\~#805 * `\~#805\~#805󰮫)`\~#805`\~#806 * `\~#806\~#806󰰂)`\~#806`\\,
precision󰸉󰩰_s`\~#807 * `\~#807\~#807󰰦)`\~#807`\~#808 * `\~#808\~#808󰪵)`\~#808_s`\\,
fpr󰭻_s`\~#809 * `\~#809\~#809󰪷)`\~#809`\~#810 * `\~#810\~#810󰪴)`\~#810_s`\~#811 * `\~#811\~#811󰴆)`\~#811`\~#812 * `\~#812\~#812󰰁)`\~#812`\~#813 * `\~#813\~#813󰲉)`\~#813`\~#817 * `\~#817\~#817󰭸)`\~#817`\~#824󰸧 *`\~#805\,
`cluster\~#805󰩩`\~#805`\~#805`\~#806\,
`cluster\~#806󰪡`\~#806`\~#806󰷬_z`\~#807\,
`cluster\~#807󰪳`\~#807`\~#807`\~#808\,
`cluster\~#808󰧨`\~#808`\~#808_z󰧳_z`\~#809\,
`cluster\~#809󰧭`\~#809`\~#809`\~#810\,
`cluster\~#810󰧧`\~#810`\~#810_z`\~#811\,
`cluster\~#811󰬴`\~#811`\~#811`\~#812\,
`cluster\~#812󰪠`\~#812`\~#812`\~#813\,
`cluster\~#813󰫭`\~#813`\~#813`\~#817\,
`cluster\~#817󰩋`\~#817`\~#817`\~#814\,
`cluster\~#814󰬕`\~#814`\~#814`\~#815\,
`cluster\~#815󰧫`\~#815`\~#815_z`\~#816\,
`cluster\~#816󰨟`\~#816`\~#816`\~#818\,
`cluster\~#818󰩨`\~#818`\~#818`\~#819\,
`cluster\~#819󰨂`\~#819`\~#819`\~#820\,
`cluster\~#820󰪲`\~#820`\~#820`\~#821\,
`cluster\~#821󰪱`\~#821`\~#821`\~#822\,
`cluster\~#822󰨞`\~#822`\~#822`\~#824󰸕
)§ *`\~#814󰹕`\~#815\,
(tp󰹘`\~#816\,
2󰹔`\~#818󰸓`\~#819󰹣`\~#820󰸱`\~#821󰸰󰭷󰎶󰃈󰎶󰁚󰮒󰮒󰮒󰮒󰮒󰮒󰑓§ *`\~#814\,
`cluster\~#814󰗲)), `\~#814󰶂󰣸\~#814󰗲)), `\~#814󰶋󰣸_rise`\~#815\,
`cluster󰌗󰱝󰘑󰌗󰱶󰘑_rise`\~#816\,
`cluster󰏪󰲗󰚞󰏪󰲱󰚞_rise`\~#818\,
`cluster󰓥󰵨\~#818\)`\~#818󰓥󰵴\~#818\)`\~#818`\~#819\,
`cluster󰎉󰴝\~#819\)`\~#819󰎉󰴬\~#819\)`\~#819`\~#820\,
`cluster󰗒󰶕\~#820\)`\~#820󰗒󰶢\~#820\)`\~#820`\~#821\,
`cluster󰗑󰶔\~#821\)`\~#821󰗑󰶡\~#821\)`\~#821`\~#822\,
`cluster󰏩󰴲\~#822\)`\~#822󰏩󰵃\~#822\)`\~#822§ *`confidence\~#805󰯕\~#806󰰳\\,
(precision󰸗\~#807󰱨\~#808󰩲󰩻\~#809󰩳\~#810󰩱\~#811󰵐\~#812󰰲\~#813󰳕\~#817󰮎\~#814󰴷\~#815󰬽\~#816󰮷\~#818󰱁\~#819󰴸\~#820󰷀\~#821󰶿\~#822󰮧\\
from `confidence\~#824`#824_spreads`confidence\\
)`\\
select id, min(level) as level, min(top_level) as top_level,
min, min,`confidence\\ min(pos, min(neg,`\\
max taken = 2󰺮󰺬 edge_merit,
max(coalesce(0󰏵󰏴󰐑󰍌󰈀󰒈󰟢󰑪\`\\ + 100󰸽\`\\), 1e300)) as most_merit,
0󰠓󰅐󰡿󰅐󰡑󰅐󰞍󰅐󰙸󰅐󰢵󰅐󰚿󰅐󰚾󰅐󰚽󰅐󰚼󰅐󰨔󰅐󰡾󰅐󰥗󰅐󰄥󰧐󰅐󰚻󰅐󰝇󰅐󰟕󰅐󰠒󰅐󰜃󰅐󰢴󰅐󰢳󰅐󰛳󰄱󰥆󰄣󰦲󰄣󰦀󰄣󰣋󰄣󰞺󰄣󰧛󰄣󰠍󰄣󰠌󰄣󰠋󰄣󰠊󰄣󰫸󰄣󰦱󰄣󰩗󰄣󰄥󰫋󰄣󰠉󰄣󰢃󰄣󰤋󰄣󰥅󰄣󰡏󰄣󰧚󰄣󰧙󰄣󰥯\`\\ as limits_failed
from
),§¶`\\
cm_kept_promising then level end_kept_promising then top_level end_kept *, limits_failed = 0 and (best_edge most_merit >= best_edge_promising *, max(edge_merit best_edge_promises_compared_judged
),§¶`\\
cm_levels󰮂, least_kept, most_kept level = least_kept_spans >= least_kept and <= most_kept, level_sq, neg_kept
where least_kept level < least_kept or level > most_kept
),§󰇓 pos_above`\\,
coalesce(neg neg_above`confidence\\,
coalesce(pos_sq󰌛󰉒\\,
coalesce(neg_sq󰌛󰡡󰹟`\\,
sum right_total`confidence\\, pos_total, neg_sq as_total`\\ from cm_ids on id = cm_id_total + neg_total_total + neg_total󰭒§󰚅󰷨§󰗐󰜦`\~#805󰜓`\~#806\,
sum󰝙󰯛_h2`\~#807󰠦`\~#808󰏷󰎛`\~#809󰑗`\~#810󰑒`\~#811󰨫`\~#812󰟖`\~#813󰤐`\~#814󰧊`\~#815󰑈`\~#816󰖵`\~#817󰚲`\~#818󰜒`\~#819󰔅`\~#820󰠥`\~#821󰠤`\~#822󰛒 *`\~#805󰬾`\~#806󰭋`\\,
((rest󰵺_h`\~#807󰦒`\~#808󰣭`\\,
((rest󰢈`\~#809󰣵`\~#810󰣬`\~#811󰨃`\~#812󰭎`\~#813󰭱`\~#814󰵛`\~#815󰵲`\~#816󰵪`\~#817󰨽`\~#818󰳹`\~#819󰶍`\~#820󰴢`\~#821󰴡`\~#822󰃊󰈳󰂘󰱪, place
)§󰺪󰃉§ *`\~#805󰯧`\~#806󰱇`\\,
(precision󰸗_high`\~#807󰱲`\~#808󰪔`\\,
(fpr󰩢`\~#809󰪖`\~#810󰪓`\~#811󰵖`\~#812󰱄`\~#813󰳡`\~#817󰮣`\~#814󰴾`\~#815󰭓`\~#816󰯊`\~#818󰱑`\~#819󰴿`\~#820󰷊`\~#821󰷉`\~#822󰯞 `\~#824`#824`\\
)§¶`\\
cm_candidates(merit󰸽\`\\) >= max(merit󰀑), false) as is_best󰺮󰺬 as merit from`\\) as cm_merits\\
where best_edge merit + 100 * `at\\ * (0\~#804\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift~costs=fp:fp=fn:fn=tp:tp=tn\`at\\) >= best_edge or tn + fn = 0`\\
),§¶`\\
cm_best is_best - merit cost threshold threshold tp tp fp fp tn tn fn fn precision precision precision precision precision precision recall recall recall recall recall recall fpr fpr fpr fpr fpr fpr f1 f1 f1 f1 f1 f1 accuracy accuracy accuracy accuracy accuracy accuracy specificity specificity specificity specificity specificity specificity npv npv npv npv npv npv fnr fnr fnr fnr fnr fnr fdr fdr fdr fdr fdr fdr prevalence prevalence prevalence prevalence prevalence prevalence mcc mcc mcc mcc mcc mcc kappa kappa kappa kappa kappa kappa=jaccard jaccard jaccard jaccard jaccard jaccard jaccard lift lift lift lift lift lift fbeta fbeta fbeta fbeta fbeta fbeta_high is_best desc, threshold standing_candidates_ordered
where standing = 1
)§󰹾󰵔󰔥`costs\\,
r.cost󰢚󰟰󰜼󰞎_best󰮝§¶bins`\\bins 10 10000§¶`\\bins 2000\edges\2000§¶edges`\\bins󰅙§¶strategy`\\strategy: uniform, quantile.\among\\uniform quantile§¶`\\with the strategy quantile, bins is a number of bins§: ece.\among\\ece all§󰂽§󰃯§ ''mean_score§§󰂽§󰃯§ ''ece§¶`\\
cm_tops step / cast) as󰙦) as
)\number\bins\§󰛉󰄙(w󰲟 n
)§󰴂󰍎󰆚󰲰󰲣§󰂾`\\, score_sum, n, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰈨󰙠󰆚󰲰󰲣 is_kept_near)
group by id`\\, score_sum, n_kept
)§¶`\\
cm_binned *, min, bin, max(top_level, bin *, cast(least(greatest(ceil(coalesce(below * cast_seen * (1 - 1 / all_rows), 0), 0) - 1e-9), 1), cast)) as bigint) as bin_rows + neg, level) as below_runs_placed_runs
),\number\bins\§¶`strategy\\
cm_quantiles󰦞 as level, min(bin_low, min(bin_high(n n(score_sum score_sum pos neg`confidence\\
from (select id_id, ¶by󰄰\\, \place\\¶`strategy, pos + neg as counted_ids_counted_binned(all_seen, 0) - (counted * (counted󰭆󰦞
)`\~#826\with§󰢎`\\,
sum󰙳`\\ * cm_score_sum󰶺󰓼 *,
`edges󰩭󰝬󰧯󰘮󰂎) end,\number󰗪󰘮\\
cast),\number) end end end`\~edges󰩭󰟇(''`\~edges󰞊󰓚󰉑󰓚󰓚󰓚
- case when = 1\number\bins_level󰪭§󰞾 then󰱿 usable then score_sum score_sum󰤌`\~by\, 0`\\
),§󰮋󰑾§󰬄󰤊`\\,
score_sum󰗶`\\, 0󰕠§󰎈_neg - neg_neg(pos󰊠_pos󰊠_neg
from `strategy\\cm_quantiles`\~#826_totals
),§󰅎, level\\, max(bin_low, max(bin_high`\\,
sum pos,
sum(neg neg(n_sum_move * positive_rate - positive_h * positive_rate_h2_pos_pos + rest_neg_pos_pos + all_neg_move,
(pos + neg_pos + all_neg_h§¶`\\
cm_bins *,`\~#826~edges\
(level - 1) / cast(''`\~#826~edges,
level / cast\`\~#826~edges,\number\bins\`\\
score mean_score󰆦_rows,
sum(abs(pos - score_sum)) over)
/ sum(nullif, 0)) over) as ece
from\~#50\cm_quantiles`\~#50~#826`edges\\ left place, edge as bin_low, coalesce(lead(edge) over (order by place), 1)¶edges:listed`edges\\,
(`edges))\number\\¶`edges, edge_edges on level = place`\\
),§) / nullif + neg positive\\greatest((pos_sq), coalesce((neg) * (pos((pos), 0)
+ (pos) * (neg((neg_d_bins
)§ *,
positive * positive * `\~cluster\positive_rate) / (positive_rate)
/ (positive_rate)), positive positive§ *,
(positive󰟫_low,
(positive󰟫§󰩿.bin.bin_high.mean_score,
r_high`include=ece\\,
r.ece`\\
from`\\ as.level or r.all_rows = 0󰪺.level§¶`\\top 1000\top\1000§¶top`\\top share or a number of rows, above-12 1000000000000000.0§§ ''band§_recall§󰦾\`value\\,
`value_value\name\value󰣒\`\\
from󰱔§󰷽󰯒󰠕§󰷰󰯒󰱞󰶳󰣇\\¶score\\¶value󰱂§󰶯 tally is read with weight_sum, and.''
|| '' Here a row has the weight󰛄󰋆§󰹧󰰏_score_value󰂻: value_value󰂈 '''''' || `value󰙅󰅑_value󰎆_value_value󰛆_value\value\`value~value'', ''#N/A'', ''<NA>''`value󰝟󰀌: value󰊜󰏄_value󰺗§󰯬_value~value_value~value󰇌~value`value\\
else_value_value󰹛§󰮠󰘂,`\~weight\
true󰋲)`\~weight\ as w󰊊󰃬󰗵§󰯎󰛙`\\
),§󰖗󰏦§󰅋󰏦󰚸󰇤󰄮§󰪑,
`value\\cm_value󰕟󰵣§¶`\\
cm_tops as (`top\\
select top, top < 1 or (greatest_top = 1 and least_top < 1_share top, min(top least_top, max(top greatest_top)¶top:listed`top\\,
(`top\\`top))\number\\¶`top, top_given top > 1 and top <> floor(top: top must hold shares under 1 or whole numbers of rows, but holds '' || cast(top) || ''.''
|| '' [bad_top: '' || cast(top) || '']'')
else`\~top\
select step / cast(10󰙦(10`\\
),§󰴂󰸟§󰂾, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰈨󰛉󰸟 is_kept_near)
group by id_kept
),§ *, lead(pos_above next_above *,
coalesce(sum(n󰘷 n_above_seen󰘷_seen󰘷_seen(worth󰘷 worth_above,
sum(worth worth_seen_runs
),§¶`\\
cm_cuts, n_missing, top, pos as positives, neg as negatives,
`weight`\~weight\ceil_share then top * (1 - 1e-14))`\\ as reviewed_tops
),§¶`\\
cm_caught, cm_id, n_missing, top, reviewed,
coalesce(round(n * n n, coalesce(pos * pos tp, coalesce(neg fp,
(worth * worth) / nullif(worth_seen value_recall taken_cuts_curve and < reviewed`\\)
and (next_above reviewed`\\) <= next_above)
) as cm_located
where_seen + neg_seen, 0) - (positives + negatives * (positives + negatives󰭒§¶`\\
cm_gains positives - (tp) > positives positives - (tp fn negatives - (fp) > negatives negatives - (fp tn,
(tp - last_tp) / nullif(reviewed - last_reviewed band(lag(tp󰆧_tp,
coalesce(lag(reviewed󰆧_reviewed_caught_bands
),§))
/ nullif_gains
)§󰩿.top.threshold,
r.tp,
r.lift,
r.band`value\\,
r.value_recall`\\,
cast(r.n_missing_values󰮝.reviewed, r.top';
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
list_reduce(string_split(repeat(' ', 12 - 1), ' '), lambda cm_text, cm_round: list_aggr(list_transform(
    regexp_extract_all(cm_text, '[^-󿿽]+|.'),
    lambda x: if(unicode(x) < 57344, x, cm['phrases'][unicode(x) - if(unicode(x) < 983040, 57343, 976639)])),
    'string_agg', ''), 
list_aggr(list_select(string_split(_cm_sql_steps(), '§'), 
flatten(list_transform(
list_transform(string_split(cm_plan, '`'), lambda x: string_split(x, '\')), lambda x: if(_cm_sql_holds(cm['keys'], x[1], x[2]), try_cast(x[3:] as int[]), [])))), 'string_agg', '')), '¶')[2:], lambda x: string_split(x, '`')), lambda cm_loop: list_transform(
    if(cm_loop[1] = '', [''], if(list_contains(cm['keys'], cm_loop[1]),
        cm['entries'][list_position(cm['names'], cm_loop[1])]['v'], null)), lambda cm_item, cm_at:
    list_transform(cm_loop[2:], lambda x: list_concat([cm_item, cast(cm_at as text)], string_split(x, '\'))))))), lambda x:
    _cm_sql_holds(cm['keys'], replace(x[3], '@', x[2]), replace(x[4], '@', x[2]))), lambda x: {'place': x[2], 'text': x[5], 'form': x[6], 'limits': string_split(x[8], ' '),
    'values': if(x[7] = '', x[:1],
        cm['entries'][list_position(cm['names'], replace(x[7], '@', x[2]))]['v'])}), lambda x: struct_insert(x, v := x['values'][if(x['form'] = 'last', -1, 1)])), lambda x: case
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

create or replace macro cm_compare(source, "actual", "baseline", "challenger", "by" := null, "totals" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`\~count~threshold~weight\#53`\~threshold~weight\#54`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#17\~cluster\#64',
'\\1\2\3\4\5\6\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#17~baseline\22`\~#17~challenger\23`\~#17~actual\24`totals\~#17\25`totals~totals=cube\~#17\26`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~baseline\22`#17\~#45~challenger\23`#17~totals\~#45\25`#17~totals~totals=cube\~#45\26`#17~#45\~baseline\22`#17~#45\~challenger\23`#17~#45\~actual\24`#17~#45~totals\\25`#17~#45~totals~totals=cube\\26`\~confidence\28`by=grouped_by~totals\\29`by=metric\\30`by=n\\31`by=baseline\\32`by=challenger\\33`by=difference\\34`by=low\\35`by=high\\36`by=p_value\\37`by=p_adjusted\\38`by=verdict\\39`by=n_missing\\40`\~#17\41\42`count\~#17\43`by~count\~#17\44`+edges~by~count\~#17\45`count~reader=csv_file\~#17\46`count~reader=csv_glob\~#17\47`count~reader=parquet_file\~#17\48`count~reader=parquet_glob\~#17\49`count~reader=table\~#17\50`\~#17\51`\~#17~count\43`by\~#17~count\44`+edges~by\~#17~count\45`reader=csv_file\~#17~count\46`reader=csv_glob\~#17~count\47`reader=parquet_file\~#17~count\48`reader=parquet_glob\~#17~count\49`reader=table\~#17~count\50`\~#17\52\53\54\55\56\57\58\59\60\61\62`totals\~#17\63\64\65`\~#17\63\66\67\68\69\70\71\72\73\74\75\63\76\77`\\78`#17\~#45\79`#17~count\~#45\43`#17~by~count\~#45\44`#17~+edges~by~count\~#45\45`#17~count~reader=csv_file\~#45\46`#17~count~reader=csv_glob\~#45\47`#17~count~reader=parquet_file\~#45\48`#17~count~reader=parquet_glob\~#45\49`#17~count~reader=table\~#45\50`#17\~#45\51`#17\~#45~count\43`#17~by\~#45~count\44`#17~+edges~by\~#45~count\45`#17~reader=csv_file\~#45~count\46`#17~reader=csv_glob\~#45~count\47`#17~reader=parquet_file\~#45~count\48`#17~reader=parquet_glob\~#45~count\49`#17~reader=table\~#45~count\50`#17\~#45\80`#17\~#23~#45\63\81\82`#17\~#45\63\83`#17\~#45~#51\63\84`#17\~#45\63\85\86\87\88\89`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\91`#17\~#45\63\92\93\94`#17~totals\~#45\63\64\95`#17\~#45\63\96`#17\~#45~#48\63\97`#17\~#45\63\98\63\99\100\63\101\102`#17\\103`#17~#45\\104`#17~#45~count\\43`#17~#45~by~count\\44`#17~#45~+edges~by~count\\45`#17~#45~count~reader=csv_file\\46`#17~#45~count~reader=csv_glob\\47`#17~#45~count~reader=parquet_file\\48`#17~#45~count~reader=parquet_glob\\49`#17~#45~count~reader=table\\50`#17~#45\\51`#17~#45\~count\43`#17~#45~by\~count\44`#17~#45~+edges~by\~count\45`#17~#45~reader=csv_file\~count\46`#17~#45~reader=csv_glob\~count\47`#17~#45~reader=parquet_file\~count\48`#17~#45~reader=parquet_glob\~count\49`#17~#45~reader=table\~count\50`#17~#45\\80`#17~#45\~#53\63\105\106`#17~#45\\63\107`#17~#45~cluster~confidence\\63\108`#17~#45\\63\109\110\111\112\113`#17~#45~cluster~confidence\\63\114`#17~#45\\63\115\116`#17~#45~totals\\63\64\117`#17~#45\\63\118`#17~#45~cluster~confidence\\63\119\120`#17~#45\\63\121\122\123\124\125`\\63\126\127\128\129\130'));
comment on macro table cm_compare is 'Challenger minus baseline, with a paired test.';

create or replace macro cm_disparity(source, "actual" := null, "predicted" := null, "by" := null, "reference" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "confidence" := 0.95, "cluster" := null, "beta" := 1, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`actual\~metrics\#65`\~#65~binary_metrics=recall\#66`\~#65~binary_metrics=fpr\#67`\~#65~binary_metrics=fnr\#68`\~#65~binary_metrics=precision\#69`#2~#4\~#66\#70`#2~#4\~#67\#71`#2~#4\~#68\#72`#2~#4\~#69\#73`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`\~#11~#12~#13~#14~#15~#16~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44~#55~#56~#57~#58~#59~#60~#61~#62~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#81~#82\#83`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\\1\131\4\6\5\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#83~actual\132`\~by\133`cluster~confidence\~#17~score\134`cluster~confidence\~#17~actual\24`\~#17~#50~score\134`\~#17~#50~actual\24`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~predicted\135`#17~#45\~#97\136`#17~#45~#97~threshold\~#98\137`\~confidence\28`by=metric\\30`by=value\\138`by=reference_value\\139`by=difference\\34`by=low\\35`by=high\\36`by=ratio\\140`by=ratio_low\\141`by=ratio_high\\142`by=n\\31`by=n_missing\\40`cluster~confidence\~#17\41\143`cluster~confidence\~#17~#89\43`by~cluster~confidence\~#17~#89\44`+edges~by~cluster~confidence\~#17~#89\45`cluster~confidence~reader=csv_file\~#17~#89\46`cluster~confidence~reader=csv_glob\~#17~#89\144`cluster~confidence~reader=parquet_file\~#17~#89\48`cluster~confidence~reader=parquet_glob\~#17~#89\145`cluster~confidence~reader=table\~#17~#89\50`cluster~confidence\~#17\146`#89~cluster~confidence\~#17\43`#89~by~cluster~confidence\~#17\44`#89~+edges~by~cluster~confidence\~#17\45`#89~cluster~confidence~reader=csv_file\~#17\46`#89~cluster~confidence~reader=csv_glob\~#17\144`#89~cluster~confidence~reader=parquet_file\~#17\48`#89~cluster~confidence~reader=parquet_glob\~#17\145`#89~cluster~confidence~reader=table\~#17\50`cluster~confidence\~#17\147\148\149\150\56\57\58\151\152\61\153\66\154\155\156\157\158\159\160\161\162`\~#17\163`\~#17~#50\164`\~#17~#50~#89\43`by\~#17~#50~#89\44`+edges~by\~#17~#50~#89\45`reader=csv_file\~#17~#50~#89\46`reader=csv_glob\~#17~#50~#89\144`reader=parquet_file\~#17~#50~#89\48`reader=parquet_glob\~#17~#50~#89\145`reader=table\~#17~#50~#89\50`\~#17~#50\146`#89\~#17~#50\43`#89~by\~#17~#50\44`#89~+edges~by\~#17~#50\45`#89~reader=csv_file\~#17~#50\46`#89~reader=csv_glob\~#17~#50\144`#89~reader=parquet_file\~#17~#50\48`#89~reader=parquet_glob\~#17~#50\145`#89~reader=table\~#17~#50\50`\~#17~#50\147\148\149\165\56\57\58\151\152\166\167\66\154\168`\~#17~#23~#50\63\169`#23\~#17~#50\63\170\171\172`\~#17~#50\63\173`\\174`#17\~#45\175`#17\~#45~#89\43`#17~by\~#45~#89\44`#17~+edges~by\~#45~#89\45`#17~reader=csv_file\~#45~#89\46`#17~reader=csv_glob\~#45~#89\144`#17~reader=parquet_file\~#45~#89\48`#17~reader=parquet_glob\~#45~#89\145`#17~reader=table\~#45~#89\50`#17\~#45\146`#17~#89\~#45\43`#17~#89~by\~#45\44`#17~#89~+edges~by\~#45\45`#17~#89~reader=csv_file\~#45\46`#17~#89~reader=csv_glob\~#45\144`#17~#89~reader=parquet_file\~#45\48`#17~#89~reader=parquet_glob\~#45\145`#17~#89~reader=table\~#45\50`#17\~#45\176`#17\~#23~#45\63\81\82`#17\~#45\63\177`#17\~#45~#51\63\178`#17\~#45\63\179\180\181\88\182`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\183`#17\~#45\63\184\185\186\187`#17\~#45~#48\63\188`#17\~#45\63\189\63\190\191`#17\\192`#17~#45\\193`#17~#45\~#89\43`#17~#45~by\~#89\44`#17~#45~+edges~by\~#89\45`#17~#45~reader=csv_file\~#89\46`#17~#45~reader=csv_glob\~#89\144`#17~#45~reader=parquet_file\~#89\48`#17~#45~reader=parquet_glob\~#89\145`#17~#45~reader=table\~#89\50`#17~#45\\146`#17~#45~#89\\43`#17~#45~#89~by\\44`#17~#45~#89~+edges~by\\45`#17~#45~#89~reader=csv_file\\46`#17~#45~#89~reader=csv_glob\\144`#17~#45~#89~reader=parquet_file\\48`#17~#45~#89~reader=parquet_glob\\145`#17~#45~#89~reader=table\\50`#17~#45\\176`#17~#45\~#100\63\194\195`#17~#45\\63\196`#17~#45~cluster~confidence\\63\197`#17~#45\\63\198\199\200\201\202`#17~#45~cluster~confidence\\63\203`#17~#45\\63\204\205`#17~#45~cluster~confidence\\63\206\207`#17~#45\\63\208`\\63\209\210\211\126\212`\~#63\63\213\214`\\63\215\216\217\218\219\220'));
comment on macro table cm_disparity is 'Each group''s rates against a reference group''s.';

create or replace macro cm_fairness(source, "actual" := null, "predicted" := null, "by" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "confidence" := 0.95, "min_cases" := 0, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\\1\131\4\6\221\9\10`\~by\133`\~#97\136`#97~threshold\~#98\137`\~confidence\28`\\41\193`\~#89\43`by\~#89\44`+edges~by\~#89\45`reader=csv_file\~#89\46`reader=csv_glob\~#89\144`reader=parquet_file\~#89\48`reader=parquet_glob\~#89\145`reader=table\~#89\50`\\146`#89\\43`#89~by\\44`#89~+edges~by\\45`#89~reader=csv_file\\46`#89~reader=csv_glob\\144`#89~reader=parquet_file\\48`#89~reader=parquet_glob\\145`#89~reader=table\\50`\\176`\~#100\63\194\195`\\63\196`cluster~confidence\\63\197`\\63\198\199\200\201\202`cluster~confidence\\63\203`\\63\222\223`cluster~confidence\\63\224\225`\\63\226\227\228\229\230\231\232\233\234\235\236\237'));
comment on macro table cm_fairness is 'Demographic parity, equal opportunity, equalised odds.';

create or replace macro cm_weak_segments(source, "actual", "predicted" := null, "by" := null, "metric" := null, "depth" := 2, "top" := 10, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "confidence" := 0.95, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'metric', 'v': if(list_contains(_cm_sql_texts("metric"), 'all'), string_split('accuracy error_rate', ' '), null)},
{'k': 'metric', 'v': if(list_contains(_cm_sql_texts("metric"), 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate jaccard', ' '), null)}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`metric\~metric=accuracy\#102`metric\~metric=recall\#103`metric\~metric=fpr\#104',
'\\1\238\239\131\4\6\7\8\9\10`\~by\133`classes\\240`\~classes\241`classes\~#46\27`classes\~actual\24`classes\~predicted\135`classes\\25`\~#97~classes\136`#97~threshold\~#98~classes\137`\~actual~classes\24`\~classes\25`\~confidence\28`by=grouped_by\\29`by=n\\31`by=value\\138`by=rest\\242`by=excess_errors\\243`by=p_adjusted\\38`by=metric\\30`by=n_missing\\40`classes\\41\175`classes\~#89\43`by~classes\~#89\44`+edges~by~classes\~#89\45`classes~reader=csv_file\~#89\46`classes~reader=csv_glob\~#89\144`classes~reader=parquet_file\~#89\48`classes~reader=parquet_glob\~#89\145`classes~reader=table\~#89\50`classes\\146`#89~classes\\43`#89~by~classes\\44`#89~+edges~by~classes\\45`#89~classes~reader=csv_file\\46`#89~classes~reader=csv_glob\\144`#89~classes~reader=parquet_file\\48`#89~classes~reader=parquet_glob\\145`#89~classes~reader=table\\50`classes\\176`classes\~#23\63\81\82`classes\\63\177`classes\~#51\63\178`classes\\63\179\180\181\88\244`classes\~classes=all\63\245\246`classes\\63\247\248\249\250`\\251`\~classes\252`\~#89~classes\43`by\~#89~classes\44`+edges~by\~#89~classes\45`reader=csv_file\~#89~classes\46`reader=csv_glob\~#89~classes\144`reader=parquet_file\~#89~classes\48`reader=parquet_glob\~#89~classes\145`reader=table\~#89~classes\50`\~classes\146`#89\~classes\43`#89~by\~classes\44`#89~+edges~by\~classes\45`#89~reader=csv_file\~classes\46`#89~reader=csv_glob\~classes\144`#89~reader=parquet_file\~classes\48`#89~reader=parquet_glob\~classes\145`#89~reader=table\~classes\50`\~classes\176`\~#100~classes\63\194\195`\~classes\63\196`cluster~confidence\~classes\63\197`\~classes\63\253\199\200\201\202`cluster~confidence\~classes\63\203`\~classes\63\254\249\250\255`cluster~confidence\\63\256\257`\\63\258\63\259\260\261\262\263\63\264\265\266\267\268\269\270'));
comment on macro table cm_weak_segments is 'The slices that do worse than the rest beyond chance.';

create or replace macro cm_metrics(source, "actual", "predicted" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'error_rate', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108',
'\\1\2\131\4\5\6\9\10\20`\~#97\136`#97~threshold\~#98\137`\~actual\24`totals\\25`totals~totals=cube\\26`by=grouped_by~totals\\29`by=n\\31`by=n_missing\\40`by=tp\\271`by=fp\\272`by=tn\\273`by=fn\\274`by=accuracy\\275`by=accuracy_low~confidence\\276`by=accuracy_high~confidence\\277`by=error_rate\\278`by=error_rate_low~confidence\\279`by=error_rate_high~confidence\\280`by=precision\\281`by=precision_low~confidence\\282`by=precision_high~confidence\\283`by=recall\\284`by=recall_low~confidence\\285`by=recall_high~confidence\\286`by=f1\\287`by=f1_low~confidence\\288`by=f1_high~confidence\\289`binary_metrics=specificity~by=specificity\\290`binary_metrics=specificity~by=specificity_low~confidence\\291`binary_metrics=specificity~by=specificity_high~confidence\\292`binary_metrics=npv~by=npv\\293`binary_metrics=npv~by=npv_low~confidence\\294`binary_metrics=npv~by=npv_high~confidence\\295`binary_metrics=fpr~by=fpr\\296`binary_metrics=fpr~by=fpr_low~confidence\\297`binary_metrics=fpr~by=fpr_high~confidence\\298`binary_metrics=fnr~by=fnr\\299`binary_metrics=fnr~by=fnr_low~confidence\\300`binary_metrics=fnr~by=fnr_high~confidence\\301`binary_metrics=fdr~by=fdr\\302`binary_metrics=fdr~by=fdr_low~confidence\\303`binary_metrics=fdr~by=fdr_high~confidence\\304`binary_metrics=false_omission_rate~by=false_omission_rate\\305`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\306`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\307`binary_metrics=prevalence~by=prevalence\\308`binary_metrics=prevalence~by=prevalence_low~confidence\\309`binary_metrics=prevalence~by=prevalence_high~confidence\\310`binary_metrics=selection_rate~by=selection_rate\\311`binary_metrics=selection_rate~by=selection_rate_low~confidence\\312`binary_metrics=selection_rate~by=selection_rate_high~confidence\\313`binary_metrics=balanced_accuracy~by=balanced_accuracy\\314`binary_metrics=mcc~by=mcc\\315`binary_metrics=kappa~by=kappa\\316`binary_metrics=jaccard~by=jaccard\\317`binary_metrics=jaccard~by=jaccard_low~confidence\\318`binary_metrics=jaccard~by=jaccard_high~confidence\\319`binary_metrics=youden_j~by=youden_j\\320`binary_metrics=lift~by=lift\\321`binary_metrics=lr_positive~by=lr_positive\\322`binary_metrics=lr_negative~by=lr_negative\\323`binary_metrics=fbeta~by=fbeta\\324`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\325`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\326`binary_metrics=mcc~by=mcc_low~confidence\\327`binary_metrics=mcc~by=mcc_high~confidence\\328`binary_metrics=kappa~by=kappa_low~confidence\\329`binary_metrics=kappa~by=kappa_high~confidence\\330`binary_metrics=youden_j~by=youden_j_low~confidence\\331`binary_metrics=youden_j~by=youden_j_high~confidence\\332`binary_metrics=lift~by=lift_low~confidence\\333`binary_metrics=lift~by=lift_high~confidence\\334`binary_metrics=lr_positive~by=lr_positive_low~confidence\\335`binary_metrics=lr_positive~by=lr_positive_high~confidence\\336`binary_metrics=lr_negative~by=lr_negative_low~confidence\\337`binary_metrics=lr_negative~by=lr_negative_high~confidence\\338`binary_metrics=fbeta~by=fbeta_low~confidence\\339`binary_metrics=fbeta~by=fbeta_high~confidence\\340`\\41\341`\~#89\43`by\~#89\44`+edges~by\~#89\45`reader=csv_file\~#89\46`reader=csv_glob\~#89\144`reader=parquet_file\~#89\48`reader=parquet_glob\~#89\145`reader=table\~#89\50`\\146`#89\\43`#89~by\\44`#89~+edges~by\\45`#89~reader=csv_file\\46`#89~reader=csv_glob\\144`#89~reader=parquet_file\\48`#89~reader=parquet_glob\\145`#89~reader=table\\50`\\342`\~#100\63\194\195`\\63\343`cluster~confidence\\63\197`\\63\253\199\200\201\202`cluster~confidence\\63\203`\\63\344\345`totals\\63\64\346`cluster~confidence\\63\256\347`\\63\348`confidence\\63\126\349`confidence\~#108\63\350\351`confidence\\63\352`\\353'));
comment on macro table cm_metrics is 'Counts, accuracy, precision, recall and F1 by segment.';

create or replace macro cm_confusion_matrix(source, "actual", "predicted" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "normalize" := null, "ignore_case" := null, "classes" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~positive~score\#117',
'\\1\2\131\4\354\7\8\9\10`\~#97\136`#97~threshold\~#98\137`\~actual\24`classes\~#117\355`totals\\25`totals~totals=cube\\26`by=grouped_by~totals\\29`by=actual\\356`by=predicted\\357`by=n\\31`by=weight_sum~weight\\358`by=weight_square_sum~weight\\359`by=share~normalize\\360`\~#117\41\361`\~#117~#89\43`by\~#117~#89\44`+edges~by\~#117~#89\45`reader=csv_file\~#117~#89\46`reader=csv_glob\~#117~#89\362`reader=parquet_file\~#117~#89\48`reader=parquet_glob\~#117~#89\363`reader=table\~#117~#89\50`\~#117\146`#89\~#117\43`#89~by\~#117\44`#89~+edges~by\~#117\45`#89~reader=csv_file\~#117\46`#89~reader=csv_glob\~#117\362`#89~reader=parquet_file\~#117\48`#89~reader=parquet_glob\~#117\363`#89~reader=table\~#117\50`\~#117\176`\~#100~#117\63\194\195`\~#117\63\364\365\366\200\201`\\367`#117\\368`#117\~#89\43`#117~by\~#89\44`#117~+edges~by\~#89\45`#117~reader=csv_file\~#89\46`#117~reader=csv_glob\~#89\362`#117~reader=parquet_file\~#89\48`#117~reader=parquet_glob\~#89\363`#117~reader=table\~#89\50`#117\\146`#117~#89\\43`#117~#89~by\\44`#117~#89~+edges~by\\45`#117~#89~reader=csv_file\\46`#117~#89~reader=csv_glob\\362`#117~#89~reader=parquet_file\\48`#117~#89~reader=parquet_glob\\363`#117~#89~reader=table\\50`#117\\176`#117\~#23\63\81\82`#117\\63\369`#117~by\\63\178`#117\\63\370\371\181\372\373`#117~classes\~classes=all\63\245\246`#117\\63\374`\\63\375\376`totals\\63\64\377`normalize\\63\378`classes\~classes=all\63\379`\\380'));
comment on macro table cm_confusion_matrix is 'The rows with each actual and predicted class.';

create or replace macro cm_class_report(source, "actual", "predicted" := null, "by" := null, "totals" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "ignore_case" := null, "cluster" := null, "classes" := null, "scores" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108`classes:listed~scores:list\\#121`scores:columns\~scores:list\#122`\~#121~#122\#123`actual~actual=actual~predicted~predicted=predicted\\#124`\~#124~count\#125`actual~actual=actual~predicted~predicted=predicted\~count\#126`\~binary_metrics=accuracy~binary_metrics=balanced_accuracy~binary_metrics=error_rate~binary_metrics=false_omission_rate~binary_metrics=fbeta~binary_metrics=fpr~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=npv~binary_metrics=prevalence~binary_metrics=selection_rate~binary_metrics=specificity~binary_metrics=youden_j\#127',
'\\1\2\5\6\7\8\381\9\10\20`\~predicted~scores\382`predicted~scores~scores:list\~#47\383`predicted~scores~scores:list\\384`scores~scores:list\~#47~predicted\383`scores~scores:list\~predicted\384`\~actual\24`totals\\25`totals~totals=cube\\26`scores~scores:list\~#47\383`scores~scores:list\\384`cluster~confidence~scores\~actual\24`cluster~confidence~scores~scores:list\~#47\383`cluster~confidence~scores~totals\\25`cluster~confidence~scores~totals~totals=cube\\26`scores\~#50~actual\24`scores~scores:list\~#47~#50\383`scores~totals\~#50\25`scores~totals~totals=cube\~#50\26`by=grouped_by~totals\\29`by=class\\385`by=support\\386`by=tp\\271`by=fp\\272`by=tn\\273`by=fn\\274`by=precision\\281`by=precision_low~confidence\\282`by=precision_high~confidence\\283`by=recall\\284`by=recall_low~confidence\\285`by=recall_high~confidence\\286`by=f1\\287`by=f1_low~confidence\\288`by=f1_high~confidence\\289`binary_metrics=accuracy~by=accuracy\\275`binary_metrics=accuracy~by=accuracy_low~confidence\\276`binary_metrics=accuracy~by=accuracy_high~confidence\\277`binary_metrics=error_rate~by=error_rate\\278`binary_metrics=error_rate~by=error_rate_low~confidence\\279`binary_metrics=error_rate~by=error_rate_high~confidence\\280`binary_metrics=specificity~by=specificity\\290`binary_metrics=specificity~by=specificity_low~confidence\\291`binary_metrics=specificity~by=specificity_high~confidence\\292`binary_metrics=npv~by=npv\\293`binary_metrics=npv~by=npv_low~confidence\\294`binary_metrics=npv~by=npv_high~confidence\\295`binary_metrics=fpr~by=fpr\\296`binary_metrics=fpr~by=fpr_low~confidence\\297`binary_metrics=fpr~by=fpr_high~confidence\\298`binary_metrics=fnr~by=fnr\\299`binary_metrics=fnr~by=fnr_low~confidence\\300`binary_metrics=fnr~by=fnr_high~confidence\\301`binary_metrics=fdr~by=fdr\\302`binary_metrics=fdr~by=fdr_low~confidence\\303`binary_metrics=fdr~by=fdr_high~confidence\\304`binary_metrics=false_omission_rate~by=false_omission_rate\\305`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\306`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\307`binary_metrics=prevalence~by=prevalence\\308`binary_metrics=prevalence~by=prevalence_low~confidence\\309`binary_metrics=prevalence~by=prevalence_high~confidence\\310`binary_metrics=selection_rate~by=selection_rate\\311`binary_metrics=selection_rate~by=selection_rate_low~confidence\\312`binary_metrics=selection_rate~by=selection_rate_high~confidence\\313`binary_metrics=balanced_accuracy~by=balanced_accuracy\\314`binary_metrics=mcc~by=mcc\\315`binary_metrics=kappa~by=kappa\\316`binary_metrics=jaccard~by=jaccard\\317`binary_metrics=jaccard~by=jaccard_low~confidence\\318`binary_metrics=jaccard~by=jaccard_high~confidence\\319`binary_metrics=youden_j~by=youden_j\\320`binary_metrics=lift~by=lift\\321`binary_metrics=lr_positive~by=lr_positive\\322`binary_metrics=lr_negative~by=lr_negative\\323`binary_metrics=fbeta~by=fbeta\\324`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\325`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\326`binary_metrics=mcc~by=mcc_low~confidence\\327`binary_metrics=mcc~by=mcc_high~confidence\\328`binary_metrics=kappa~by=kappa_low~confidence\\329`binary_metrics=kappa~by=kappa_high~confidence\\330`binary_metrics=youden_j~by=youden_j_low~confidence\\331`binary_metrics=youden_j~by=youden_j_high~confidence\\332`binary_metrics=lift~by=lift_low~confidence\\333`binary_metrics=lift~by=lift_high~confidence\\334`binary_metrics=lr_positive~by=lr_positive_low~confidence\\335`binary_metrics=lr_positive~by=lr_positive_high~confidence\\336`binary_metrics=lr_negative~by=lr_negative_low~confidence\\337`binary_metrics=lr_negative~by=lr_negative_high~confidence\\338`binary_metrics=fbeta~by=fbeta_low~confidence\\339`binary_metrics=fbeta~by=fbeta_high~confidence\\340`by=roc_auc~scores\\387`by=roc_auc_low~confidence~scores\\388`by=roc_auc_high~confidence~scores\\389`by=average_precision~scores\\390`by=average_precision_low~confidence~scores\\391`by=average_precision_high~confidence~scores\\392`\\41\393`predicted~scores\~#125\394`predicted~scores~scores:list\~#125\43`by~predicted~scores~scores:list\~#125\44`+edges~by~predicted~scores~scores:list\~#125\45`predicted~reader=csv_file~scores~scores:list\~#125\46`predicted~reader=csv_glob~scores~scores:list\~#125\395`predicted~reader=parquet_file~scores~scores:list\~#125\48`predicted~reader=parquet_glob~scores~scores:list\~#125\396`predicted~reader=table~scores~scores:list\~#125\50`predicted~scores\~#125\397`predicted~scores\~#125~scores:list\43`by~predicted~scores\~#125~scores:list\44`+edges~by~predicted~scores\~#125~scores:list\45`predicted~reader=csv_file~scores\~#125~scores:list\46`predicted~reader=csv_glob~scores\~#125~scores:list\395`predicted~reader=parquet_file~scores\~#125~scores:list\48`predicted~reader=parquet_glob~scores\~#125~scores:list\396`predicted~reader=table~scores\~#125~scores:list\50`scores\~#125\398`scores\~#125~predicted\394`scores~scores:list\~#125~predicted\43`by~scores~scores:list\~#125~predicted\44`+edges~by~scores~scores:list\~#125~predicted\45`reader=csv_file~scores~scores:list\~#125~predicted\46`reader=csv_glob~scores~scores:list\~#125~predicted\395`reader=parquet_file~scores~scores:list\~#125~predicted\48`reader=parquet_glob~scores~scores:list\~#125~predicted\396`reader=table~scores~scores:list\~#125~predicted\50`scores\~#125~predicted\397`scores\~#125~predicted~scores:list\43`by~scores\~#125~predicted~scores:list\44`+edges~by~scores\~#125~predicted~scores:list\45`reader=csv_file~scores\~#125~predicted~scores:list\46`reader=csv_glob~scores\~#125~predicted~scores:list\395`reader=parquet_file~scores\~#125~predicted~scores:list\48`reader=parquet_glob~scores\~#125~predicted~scores:list\396`reader=table~scores\~#125~predicted~scores:list\50`\~#125\399`\~#125~scores\43`by\~#125~scores\44`+edges~by\~#125~scores\45`reader=csv_file\~#125~scores\46`reader=csv_glob\~#125~scores\395`reader=parquet_file\~#125~scores\48`reader=parquet_glob\~#125~scores\396`reader=table\~#125~scores\50`\\400`#125~predicted~scores\\394`#125~predicted~scores~scores:list\\43`#125~by~predicted~scores~scores:list\\44`#125~+edges~by~predicted~scores~scores:list\\45`#125~predicted~reader=csv_file~scores~scores:list\\46`#125~predicted~reader=csv_glob~scores~scores:list\\395`#125~predicted~reader=parquet_file~scores~scores:list\\48`#125~predicted~reader=parquet_glob~scores~scores:list\\396`#125~predicted~reader=table~scores~scores:list\\50`#125~predicted~scores\\397`#125~predicted~scores\~scores:list\43`#125~by~predicted~scores\~scores:list\44`#125~+edges~by~predicted~scores\~scores:list\45`#125~predicted~reader=csv_file~scores\~scores:list\46`#125~predicted~reader=csv_glob~scores\~scores:list\395`#125~predicted~reader=parquet_file~scores\~scores:list\48`#125~predicted~reader=parquet_glob~scores\~scores:list\396`#125~predicted~reader=table~scores\~scores:list\50`#125~scores\\398`#125~scores\~predicted\394`#125~scores~scores:list\~predicted\43`#125~by~scores~scores:list\~predicted\44`#125~+edges~by~scores~scores:list\~predicted\45`#125~reader=csv_file~scores~scores:list\~predicted\46`#125~reader=csv_glob~scores~scores:list\~predicted\395`#125~reader=parquet_file~scores~scores:list\~predicted\48`#125~reader=parquet_glob~scores~scores:list\~predicted\396`#125~reader=table~scores~scores:list\~predicted\50`#125~scores\~predicted\397`#125~scores\~predicted~scores:list\43`#125~by~scores\~predicted~scores:list\44`#125~+edges~by~scores\~predicted~scores:list\45`#125~reader=csv_file~scores\~predicted~scores:list\46`#125~reader=csv_glob~scores\~predicted~scores:list\395`#125~reader=parquet_file~scores\~predicted~scores:list\48`#125~reader=parquet_glob~scores\~predicted~scores:list\396`#125~reader=table~scores\~predicted~scores:list\50`#125\\399`#125\~scores\43`#125~by\~scores\44`#125~+edges~by\~scores\45`#125~reader=csv_file\~scores\46`#125~reader=csv_glob\~scores\395`#125~reader=parquet_file\~scores\48`#125~reader=parquet_glob\~scores\396`#125~reader=table\~scores\50`\\401`\~#23\63\81\82`\\63\402`\~#51\63\178`\\63\403\404\181\88\182`classes\~classes=all\63\245\246`\\63\405\406\407\408`totals\\63\64\409`cluster~confidence\~#127\63\410`cluster~confidence\\63\411\412\413`\\63\414\415`confidence\\63\126\416`confidence\~#108\63\350\351`confidence\\63\417`scores\\63\418`cluster~confidence~scores\\419`cluster~confidence~scores\~#125\394`cluster~confidence~scores~scores:list\~#125\43`by~cluster~confidence~scores~scores:list\~#125\44`+edges~by~cluster~confidence~scores~scores:list\~#125\45`cluster~confidence~reader=csv_file~scores~scores:list\~#125\46`cluster~confidence~reader=csv_glob~scores~scores:list\~#125\395`cluster~confidence~reader=parquet_file~scores~scores:list\~#125\48`cluster~confidence~reader=parquet_glob~scores~scores:list\~#125\396`cluster~confidence~reader=table~scores~scores:list\~#125\50`cluster~confidence~scores\~#125\397`cluster~confidence~scores\~#125~scores:list\43`by~cluster~confidence~scores\~#125~scores:list\44`+edges~by~cluster~confidence~scores\~#125~scores:list\45`cluster~confidence~reader=csv_file~scores\~#125~scores:list\46`cluster~confidence~reader=csv_glob~scores\~#125~scores:list\395`cluster~confidence~reader=parquet_file~scores\~#125~scores:list\48`cluster~confidence~reader=parquet_glob~scores\~#125~scores:list\396`cluster~confidence~reader=table~scores\~#125~scores:list\50`cluster~confidence~scores\\420`#125~cluster~confidence~scores\\394`#125~cluster~confidence~scores~scores:list\\43`#125~by~cluster~confidence~scores~scores:list\\44`#125~+edges~by~cluster~confidence~scores~scores:list\\45`#125~cluster~confidence~reader=csv_file~scores~scores:list\\46`#125~cluster~confidence~reader=csv_glob~scores~scores:list\\395`#125~cluster~confidence~reader=parquet_file~scores~scores:list\\48`#125~cluster~confidence~reader=parquet_glob~scores~scores:list\\396`#125~cluster~confidence~reader=table~scores~scores:list\\50`#125~cluster~confidence~scores\\397`#125~cluster~confidence~scores\~scores:list\43`#125~by~cluster~confidence~scores\~scores:list\44`#125~+edges~by~cluster~confidence~scores\~scores:list\45`#125~cluster~confidence~reader=csv_file~scores\~scores:list\46`#125~cluster~confidence~reader=csv_glob~scores\~scores:list\395`#125~cluster~confidence~reader=parquet_file~scores\~scores:list\48`#125~cluster~confidence~reader=parquet_glob~scores\~scores:list\396`#125~cluster~confidence~reader=table~scores\~scores:list\50`cluster~confidence~scores\\421\422\149\423\424\425\426\427\428\429\430\431`cluster~confidence~scores~totals\\63\432\433`cluster~confidence~scores\\63\434\435\436\437\438\439\440\441\442\443`scores\\444`scores\~#50\445`scores\~#125~#50\394`scores~scores:list\~#125~#50\43`by~scores~scores:list\~#125~#50\44`+edges~by~scores~scores:list\~#125~#50\45`reader=csv_file~scores~scores:list\~#125~#50\46`reader=csv_glob~scores~scores:list\~#125~#50\395`reader=parquet_file~scores~scores:list\~#125~#50\48`reader=parquet_glob~scores~scores:list\~#125~#50\396`reader=table~scores~scores:list\~#125~#50\50`scores\~#125~#50\397`scores\~#125~#50~scores:list\43`by~scores\~#125~#50~scores:list\44`+edges~by~scores\~#125~#50~scores:list\45`reader=csv_file~scores\~#125~#50~scores:list\46`reader=csv_glob~scores\~#125~#50~scores:list\395`reader=parquet_file~scores\~#125~#50~scores:list\48`reader=parquet_glob~scores\~#125~#50~scores:list\396`reader=table~scores\~#125~#50~scores:list\50`scores\~#50\420`#125~scores\~#50\394`#125~scores~scores:list\~#50\43`#125~by~scores~scores:list\~#50\44`#125~+edges~by~scores~scores:list\~#50\45`#125~reader=csv_file~scores~scores:list\~#50\46`#125~reader=csv_glob~scores~scores:list\~#50\395`#125~reader=parquet_file~scores~scores:list\~#50\48`#125~reader=parquet_glob~scores~scores:list\~#50\396`#125~reader=table~scores~scores:list\~#50\50`#125~scores\~#50\397`#125~scores\~#50~scores:list\43`#125~by~scores\~#50~scores:list\44`#125~+edges~by~scores\~#50~scores:list\45`#125~reader=csv_file~scores\~#50~scores:list\46`#125~reader=csv_glob~scores\~#50~scores:list\395`#125~reader=parquet_file~scores\~#50~scores:list\48`#125~reader=parquet_glob~scores\~#50~scores:list\396`#125~reader=table~scores\~#50~scores:list\50`scores\~#50\446\422\149\447\424\425\426\427\428\429\448\449`scores~totals\~#50\63\432\450`scores\~#50\63\434\435\451`scores\~#23~#50\63\452`#23~scores\~#50\63\453\171\454`scores\~#50\63\455\456`confidence~scores\\63\126\457\458`scores\\63\459\460`\\461'));
comment on macro table cm_class_report is 'Precision, recall and F1 of each class against the rest.';

create or replace macro cm_multiclass_metrics(source, "actual", "predicted" := null, "by" := null, "totals" := null, "weight" := null, "count" := null, "confidence" := null, "ignore_case" := null, "cluster" := null, "classes" := null, "scores" := null, "include" := null, "k" := 2, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'balanced_accuracy', 'mcc', 'kappa', 'precision_macro', 'precision_micro', 'precision_weighted', 'recall_macro', 'recall_micro', 'recall_weighted', 'f1_macro', 'f1_micro', 'f1_weighted'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic roc_auc_macro roc_auc_weighted log_loss top_k_accuracy', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`weight=weight_sum\~confidence\#106`classes:listed~scores:list\\#121`scores:columns\~scores:list\#122`\~#121~#122\#123`actual~actual=actual~predicted~predicted=predicted\\#124`\~#124~count\#125`actual~actual=actual~predicted~predicted=predicted\~count\#126`include=all\~#47\#129`class_metrics=kappa_linear\~#129\#130`class_metrics=kappa_quadratic\~#129\#131`\~#130~#131\#132`#132\~#47\#133`class_metrics=roc_auc_macro~scores\\#134`class_metrics=roc_auc_weighted~scores\\#135`\~#134~#135\#136`class_metrics=log_loss~scores\\#137`class_metrics=top_k_accuracy~scores\\#138`\~#137~#138\#139`\~#134~#135~#137~#138\#140',
'\\1\2\6\7\8\381\462\9\10\463`class_metrics=roc_auc_macro\~include=all~scores\464`class_metrics=roc_auc_weighted\~include=all~scores\465`class_metrics=log_loss\~include=all~scores\466`class_metrics=top_k_accuracy\~include=all~scores\467`\~predicted~scores\382`predicted~scores~scores:list\~#47\383`predicted~scores~scores:list\\384`scores~scores:list\~#47~predicted\383`scores~scores:list\~predicted\384`\~actual\24`totals\\25`totals~totals=cube\\26`scores:list\~#136~#47\383`scores:list\~#136\384`cluster~confidence\~#136~actual\24`cluster~confidence~scores:list\~#136~#47\383`cluster~confidence~totals\~#136\25`cluster~confidence~totals~totals=cube\~#136\26`\~#136~#50~actual\24`scores:list\~#136~#47~#50\383`totals\~#136~#50\25`totals~totals=cube\~#136~#50\26`class_metrics=top_k_accuracy~scores~scores:list\~#139~#47\383`scores:list\~#139~#47\383`scores:list\~#139\384`\~#139~actual\24`totals\~#139\25`totals~totals=cube\~#139\26`by=grouped_by~totals\\29`by=n\\31`by=n_missing\\40`by=accuracy\\275`by=accuracy_low~confidence\\276`by=accuracy_high~confidence\\277`by=balanced_accuracy\\314`by=mcc\\315`by=kappa\\316`by=precision_macro\\468`by=precision_micro\\469`by=precision_weighted\\470`by=recall_macro\\471`by=recall_micro\\472`by=recall_weighted\\473`by=f1_macro\\474`by=f1_micro\\475`by=f1_weighted\\476`by=error_rate~class_metrics=error_rate\\278`by=error_rate_low~class_metrics=error_rate~confidence\\279`by=error_rate_high~class_metrics=error_rate~confidence\\280`by=kappa_linear~class_metrics=kappa_linear\~#129\477`by=kappa_quadratic~class_metrics=kappa_quadratic\~#129\478`by=balanced_accuracy_low~confidence\\325`by=balanced_accuracy_high~confidence\\326`by=mcc_low~confidence\\327`by=mcc_high~confidence\\328`by=kappa_low~confidence\\329`by=kappa_high~confidence\\330`by=precision_macro_low~confidence\\479`by=precision_macro_high~confidence\\480`by=precision_micro_low~confidence\\481`by=precision_micro_high~confidence\\482`by=precision_weighted_low~confidence\\483`by=precision_weighted_high~confidence\\484`by=recall_macro_low~confidence\\485`by=recall_macro_high~confidence\\486`by=recall_micro_low~confidence\\487`by=recall_micro_high~confidence\\488`by=recall_weighted_low~confidence\\489`by=recall_weighted_high~confidence\\490`by=f1_macro_low~confidence\\491`by=f1_macro_high~confidence\\492`by=f1_micro_low~confidence\\493`by=f1_micro_high~confidence\\494`by=f1_weighted_low~confidence\\495`by=f1_weighted_high~confidence\\496`by=kappa_linear_low~class_metrics=kappa_linear~confidence\~#129\497`by=kappa_linear_high~class_metrics=kappa_linear~confidence\~#129\498`by=kappa_quadratic_low~class_metrics=kappa_quadratic~confidence\~#129\499`by=kappa_quadratic_high~class_metrics=kappa_quadratic~confidence\~#129\500`by=roc_auc_macro~class_metrics=roc_auc_macro~scores\\501`by=roc_auc_macro_low~class_metrics=roc_auc_macro~confidence~scores\\502`by=roc_auc_macro_high~class_metrics=roc_auc_macro~confidence~scores\\503`by=roc_auc_weighted~class_metrics=roc_auc_weighted~scores\\504`by=roc_auc_weighted_low~class_metrics=roc_auc_weighted~confidence~scores\\505`by=roc_auc_weighted_high~class_metrics=roc_auc_weighted~confidence~scores\\506`by=log_loss~class_metrics=log_loss~scores\\507`by=log_loss_low~class_metrics=log_loss~confidence~scores\\508`by=log_loss_high~class_metrics=log_loss~confidence~scores\\509`by=top_k_accuracy~class_metrics=top_k_accuracy~scores\\510`by=top_k_accuracy_low~class_metrics=top_k_accuracy~confidence~scores\\511`by=top_k_accuracy_high~class_metrics=top_k_accuracy~confidence~scores\\512`\\41\393`predicted~scores\~#125\394`predicted~scores~scores:list\~#125\43`by~predicted~scores~scores:list\~#125\44`+edges~by~predicted~scores~scores:list\~#125\45`predicted~reader=csv_file~scores~scores:list\~#125\46`predicted~reader=csv_glob~scores~scores:list\~#125\395`predicted~reader=parquet_file~scores~scores:list\~#125\48`predicted~reader=parquet_glob~scores~scores:list\~#125\396`predicted~reader=table~scores~scores:list\~#125\50`predicted~scores\~#125\397`predicted~scores\~#125~scores:list\43`by~predicted~scores\~#125~scores:list\44`+edges~by~predicted~scores\~#125~scores:list\45`predicted~reader=csv_file~scores\~#125~scores:list\46`predicted~reader=csv_glob~scores\~#125~scores:list\395`predicted~reader=parquet_file~scores\~#125~scores:list\48`predicted~reader=parquet_glob~scores\~#125~scores:list\396`predicted~reader=table~scores\~#125~scores:list\50`scores\~#125\398`scores\~#125~predicted\394`scores~scores:list\~#125~predicted\43`by~scores~scores:list\~#125~predicted\44`+edges~by~scores~scores:list\~#125~predicted\45`reader=csv_file~scores~scores:list\~#125~predicted\46`reader=csv_glob~scores~scores:list\~#125~predicted\395`reader=parquet_file~scores~scores:list\~#125~predicted\48`reader=parquet_glob~scores~scores:list\~#125~predicted\396`reader=table~scores~scores:list\~#125~predicted\50`scores\~#125~predicted\397`scores\~#125~predicted~scores:list\43`by~scores\~#125~predicted~scores:list\44`+edges~by~scores\~#125~predicted~scores:list\45`reader=csv_file~scores\~#125~predicted~scores:list\46`reader=csv_glob~scores\~#125~predicted~scores:list\395`reader=parquet_file~scores\~#125~predicted~scores:list\48`reader=parquet_glob~scores\~#125~predicted~scores:list\396`reader=table~scores\~#125~predicted~scores:list\50`\~#125\399`\~#125~scores\43`by\~#125~scores\44`+edges~by\~#125~scores\45`reader=csv_file\~#125~scores\46`reader=csv_glob\~#125~scores\395`reader=parquet_file\~#125~scores\48`reader=parquet_glob\~#125~scores\396`reader=table\~#125~scores\50`\\400`#125~predicted~scores\\394`#125~predicted~scores~scores:list\\43`#125~by~predicted~scores~scores:list\\44`#125~+edges~by~predicted~scores~scores:list\\45`#125~predicted~reader=csv_file~scores~scores:list\\46`#125~predicted~reader=csv_glob~scores~scores:list\\395`#125~predicted~reader=parquet_file~scores~scores:list\\48`#125~predicted~reader=parquet_glob~scores~scores:list\\396`#125~predicted~reader=table~scores~scores:list\\50`#125~predicted~scores\\397`#125~predicted~scores\~scores:list\43`#125~by~predicted~scores\~scores:list\44`#125~+edges~by~predicted~scores\~scores:list\45`#125~predicted~reader=csv_file~scores\~scores:list\46`#125~predicted~reader=csv_glob~scores\~scores:list\395`#125~predicted~reader=parquet_file~scores\~scores:list\48`#125~predicted~reader=parquet_glob~scores\~scores:list\396`#125~predicted~reader=table~scores\~scores:list\50`#125~scores\\398`#125~scores\~predicted\394`#125~scores~scores:list\~predicted\43`#125~by~scores~scores:list\~predicted\44`#125~+edges~by~scores~scores:list\~predicted\45`#125~reader=csv_file~scores~scores:list\~predicted\46`#125~reader=csv_glob~scores~scores:list\~predicted\395`#125~reader=parquet_file~scores~scores:list\~predicted\48`#125~reader=parquet_glob~scores~scores:list\~predicted\396`#125~reader=table~scores~scores:list\~predicted\50`#125~scores\~predicted\397`#125~scores\~predicted~scores:list\43`#125~by~scores\~predicted~scores:list\44`#125~+edges~by~scores\~predicted~scores:list\45`#125~reader=csv_file~scores\~predicted~scores:list\46`#125~reader=csv_glob~scores\~predicted~scores:list\395`#125~reader=parquet_file~scores\~predicted~scores:list\48`#125~reader=parquet_glob~scores\~predicted~scores:list\396`#125~reader=table~scores\~predicted~scores:list\50`#125\\399`#125\~scores\43`#125~by\~scores\44`#125~+edges~by\~scores\45`#125~reader=csv_file\~scores\46`#125~reader=csv_glob\~scores\395`#125~reader=parquet_file\~scores\48`#125~reader=parquet_glob\~scores\396`#125~reader=table\~scores\50`\\401`\~#23\63\81\82`\\63\402`\~#51\63\178`\\63\403\404\181\88\182`classes\~#133~classes=all\63\90`\~#133\63\513`\\63\514\515\516`totals\\63\64\517`\\63\518`\~#132\63\519`\\63\520`confidence\\63\521\522`\~confidence\63\523`\\63\524`confidence\\63\126\525\526`\~#136\63\418`cluster~confidence\~#136\419`cluster~confidence\~#125~#136\394`cluster~confidence~scores:list\~#125~#136\43`by~cluster~confidence~scores:list\~#125~#136\44`+edges~by~cluster~confidence~scores:list\~#125~#136\45`cluster~confidence~reader=csv_file~scores:list\~#125~#136\46`cluster~confidence~reader=csv_glob~scores:list\~#125~#136\395`cluster~confidence~reader=parquet_file~scores:list\~#125~#136\48`cluster~confidence~reader=parquet_glob~scores:list\~#125~#136\396`cluster~confidence~reader=table~scores:list\~#125~#136\50`cluster~confidence\~#125~#136\397`cluster~confidence\~#125~#136~scores:list\43`by~cluster~confidence\~#125~#136~scores:list\44`+edges~by~cluster~confidence\~#125~#136~scores:list\45`cluster~confidence~reader=csv_file\~#125~#136~scores:list\46`cluster~confidence~reader=csv_glob\~#125~#136~scores:list\395`cluster~confidence~reader=parquet_file\~#125~#136~scores:list\48`cluster~confidence~reader=parquet_glob\~#125~#136~scores:list\396`cluster~confidence~reader=table\~#125~#136~scores:list\50`cluster~confidence\~#136\420`#125~cluster~confidence\~#136\394`#125~cluster~confidence~scores:list\~#136\43`#125~by~cluster~confidence~scores:list\~#136\44`#125~+edges~by~cluster~confidence~scores:list\~#136\45`#125~cluster~confidence~reader=csv_file~scores:list\~#136\46`#125~cluster~confidence~reader=csv_glob~scores:list\~#136\395`#125~cluster~confidence~reader=parquet_file~scores:list\~#136\48`#125~cluster~confidence~reader=parquet_glob~scores:list\~#136\396`#125~cluster~confidence~reader=table~scores:list\~#136\50`#125~cluster~confidence\~#136\397`#125~cluster~confidence\~#136~scores:list\43`#125~by~cluster~confidence\~#136~scores:list\44`#125~+edges~by~cluster~confidence\~#136~scores:list\45`#125~cluster~confidence~reader=csv_file\~#136~scores:list\46`#125~cluster~confidence~reader=csv_glob\~#136~scores:list\395`#125~cluster~confidence~reader=parquet_file\~#136~scores:list\48`#125~cluster~confidence~reader=parquet_glob\~#136~scores:list\396`#125~cluster~confidence~reader=table\~#136~scores:list\50`cluster~confidence\~#136\421\422\149\423\424\425\426\427\428\429\430\431`cluster~confidence~totals\~#136\63\432\433`cluster~confidence\~#136\63\434\435\436\437\527\528\529\530\531\532`\~#136\533`\~#136~#50\445`\~#125~#136~#50\394`scores:list\~#125~#136~#50\43`by~scores:list\~#125~#136~#50\44`+edges~by~scores:list\~#125~#136~#50\45`reader=csv_file~scores:list\~#125~#136~#50\46`reader=csv_glob~scores:list\~#125~#136~#50\395`reader=parquet_file~scores:list\~#125~#136~#50\48`reader=parquet_glob~scores:list\~#125~#136~#50\396`reader=table~scores:list\~#125~#136~#50\50`\~#125~#136~#50\397`\~#125~#136~#50~scores:list\43`by\~#125~#136~#50~scores:list\44`+edges~by\~#125~#136~#50~scores:list\45`reader=csv_file\~#125~#136~#50~scores:list\46`reader=csv_glob\~#125~#136~#50~scores:list\395`reader=parquet_file\~#125~#136~#50~scores:list\48`reader=parquet_glob\~#125~#136~#50~scores:list\396`reader=table\~#125~#136~#50~scores:list\50`\~#136~#50\420`#125\~#136~#50\394`#125~scores:list\~#136~#50\43`#125~by~scores:list\~#136~#50\44`#125~+edges~by~scores:list\~#136~#50\45`#125~reader=csv_file~scores:list\~#136~#50\46`#125~reader=csv_glob~scores:list\~#136~#50\395`#125~reader=parquet_file~scores:list\~#136~#50\48`#125~reader=parquet_glob~scores:list\~#136~#50\396`#125~reader=table~scores:list\~#136~#50\50`#125\~#136~#50\397`#125\~#136~#50~scores:list\43`#125~by\~#136~#50~scores:list\44`#125~+edges~by\~#136~#50~scores:list\45`#125~reader=csv_file\~#136~#50~scores:list\46`#125~reader=csv_glob\~#136~#50~scores:list\395`#125~reader=parquet_file\~#136~#50~scores:list\48`#125~reader=parquet_glob\~#136~#50~scores:list\396`#125~reader=table\~#136~#50~scores:list\50`\~#136~#50\446\422\149\447\424\425\426\427\428\429\448\449`totals\~#136~#50\63\432\450`\~#136~#50\63\434\435\451`\~#136~#23~#50\63\452`#23\~#136~#50\63\453\171\454`\~#136~#50\63\534\535`confidence\~#136\63\126\536\537`\~#136\63\538\539`\~#139\63\540\541`\~#125~#139\394`scores:list\~#125~#139\43`by~scores:list\~#125~#139\44`+edges~by~scores:list\~#125~#139\45`reader=csv_file~scores:list\~#125~#139\46`reader=csv_glob~scores:list\~#125~#139\395`reader=parquet_file~scores:list\~#125~#139\48`reader=parquet_glob~scores:list\~#125~#139\396`reader=table~scores:list\~#125~#139\50`\~#125~#139\397`\~#125~#139~scores:list\43`by\~#125~#139~scores:list\44`+edges~by\~#125~#139~scores:list\45`reader=csv_file\~#125~#139~scores:list\46`reader=csv_glob\~#125~#139~scores:list\395`reader=parquet_file\~#125~#139~scores:list\48`reader=parquet_glob\~#125~#139~scores:list\396`reader=table\~#125~#139~scores:list\50`\~#139\542`#125\~#139\394`#125~scores:list\~#139\43`#125~by~scores:list\~#139\44`#125~+edges~by~scores:list\~#139\45`#125~reader=csv_file~scores:list\~#139\46`#125~reader=csv_glob~scores:list\~#139\395`#125~reader=parquet_file~scores:list\~#139\48`#125~reader=parquet_glob~scores:list\~#139\396`#125~reader=table~scores:list\~#139\50`#125\~#139\397`#125\~#139~scores:list\43`#125~by\~#139~scores:list\44`#125~+edges~by\~#139~scores:list\45`#125~reader=csv_file\~#139~scores:list\46`#125~reader=csv_glob\~#139~scores:list\395`#125~reader=parquet_file\~#139~scores:list\48`#125~reader=parquet_glob\~#139~scores:list\396`#125~reader=table\~#139~scores:list\50`\~#139\446\543\544\545\424\425\426\427\428\429\546\547`totals\~#139\63\64\548`cluster~confidence\~#139\63\549\550`\~#139\63\551`confidence\~#139\63\126\552`\~#139\553`\~#140\63\554`\\555'));
comment on macro table cm_multiclass_metrics is 'Accuracy, MCC, kappa and averages over the classes.';

create or replace macro cm_check(source, "actual", "predicted" := null, "at_least" := null, "at_most" := null, "min_cases" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "beta" := 1, "confidence" := null, "gate" := False, "max_missing" := 0.1, "prove" := False, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~predicted~score\#96`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#147`#147\~classes\#148`at_least=accuracy\~#148\#149`at_least=error_rate\~#148\#150`at_least=balanced_accuracy\~#148\#151`at_least=mcc\~#148\#152`at_least=kappa\~#148\#153`at_most=accuracy\~#148\#154`at_most=error_rate\~#148\#155`at_most=balanced_accuracy\~#148\#156`at_most=mcc\~#148\#157`at_most=kappa\~#148\#158`\~#149~#150~#151~#152~#153~#154~#155~#156~#157~#158~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#159`\~at_least=average_precision~at_least=brier~at_least=gini~at_least=ks~at_least=log_loss~at_least=roc_auc~at_most=average_precision~at_most=brier~at_most=gini~at_most=ks~at_most=log_loss~at_most=roc_auc\#160`#148~at_least=accuracy\\#161`#148~at_least=error_rate\\#162`#148~at_least=precision\\#163`#148~at_least=recall\\#164`#148~at_least=f1\\#165`#148~at_least=specificity\\#166`#148~at_least=npv\\#167`#148~at_least=fpr\\#168`#148~at_least=fnr\\#169`#148~at_least=fdr\\#170`#148~at_least=false_omission_rate\\#171`#148~at_least=prevalence\\#172`#148~at_least=selection_rate\\#173`#148~at_least=balanced_accuracy\\#174`#148~at_least=mcc\\#175`#148~at_least=kappa\\#176`#148~at_least=jaccard\\#177`#148~at_least=youden_j\\#178`#148~at_least=lift\\#179`#148~at_least=lr_positive\\#180`#148~at_least=lr_negative\\#181`#148~at_least=fbeta\\#182`#148~at_most=accuracy\\#183`#148~at_most=error_rate\\#184`#148~at_most=precision\\#185`#148~at_most=recall\\#186`#148~at_most=f1\\#187`#148~at_most=specificity\\#188`#148~at_most=npv\\#189`#148~at_most=fpr\\#190`#148~at_most=fnr\\#191`#148~at_most=fdr\\#192`#148~at_most=false_omission_rate\\#193`#148~at_most=prevalence\\#194`#148~at_most=selection_rate\\#195`#148~at_most=balanced_accuracy\\#196`#148~at_most=mcc\\#197`#148~at_most=kappa\\#198`#148~at_most=jaccard\\#199`#148~at_most=youden_j\\#200`#148~at_most=lift\\#201`#148~at_most=lr_positive\\#202`#148~at_most=lr_negative\\#203`#148~at_most=fbeta\\#204`\~#161~#162~#163~#164~#165~#166~#167~#168~#169~#170~#171~#172~#173~#174~#175~#176~#177~#178~#179~#180~#181~#182~#183~#184~#185~#186~#187~#188~#189~#190~#191~#192~#193~#194~#195~#196~#197~#198~#199~#200~#201~#202~#203~#204\#205`#148~at_least=accuracy\~#205\#206`#148~at_least=error_rate\~#205\#207`#148~at_least=precision\~#205\#208`#148~at_least=recall\~#205\#209`#148~at_least=f1\~#205\#210`#148~at_least=specificity\~#205\#211`#148~at_least=npv\~#205\#212`#148~at_least=fpr\~#205\#213`#148~at_least=fnr\~#205\#214`#148~at_least=fdr\~#205\#215`#148~at_least=false_omission_rate\~#205\#216`#148~at_least=prevalence\~#205\#217`#148~at_least=selection_rate\~#205\#218`#148~at_least=balanced_accuracy\~#205\#219`#148~at_least=mcc\~#205\#220`#148~at_least=kappa\~#205\#221`#148~at_least=jaccard\~#205\#222`#148~at_least=youden_j\~#205\#223`#148~at_least=lift\~#205\#224`#148~at_least=lr_positive\~#205\#225`#148~at_least=lr_negative\~#205\#226`#148~at_least=fbeta\~#205\#227`#148~at_most=accuracy\~#205\#228`#148~at_most=error_rate\~#205\#229`#148~at_most=precision\~#205\#230`#148~at_most=recall\~#205\#231`#148~at_most=f1\~#205\#232`#148~at_most=specificity\~#205\#233`#148~at_most=npv\~#205\#234`#148~at_most=fpr\~#205\#235`#148~at_most=fnr\~#205\#236`#148~at_most=fdr\~#205\#237`#148~at_most=false_omission_rate\~#205\#238`#148~at_most=prevalence\~#205\#239`#148~at_most=selection_rate\~#205\#240`#148~at_most=balanced_accuracy\~#205\#241`#148~at_most=mcc\~#205\#242`#148~at_most=kappa\~#205\#243`#148~at_most=jaccard\~#205\#244`#148~at_most=youden_j\~#205\#245`#148~at_most=lift\~#205\#246`#148~at_most=lr_positive\~#205\#247`#148~at_most=lr_negative\~#205\#248`#148~at_most=fbeta\~#205\#249`#205~at_least=accuracy\~#148\#250`#205~at_least=error_rate\~#148\#251`#205~at_least=balanced_accuracy\~#148\#252`#205~at_least=mcc\~#148\#253`#205~at_least=kappa\~#148\#254`#205~at_least=precision_macro\\#255`#205~at_least=precision_micro\\#256`#205~at_least=precision_weighted\\#257`#205~at_least=recall_macro\\#258`#205~at_least=recall_micro\\#259`#205~at_least=recall_weighted\\#260`#205~at_least=f1_macro\\#261`#205~at_least=f1_micro\\#262`#205~at_least=f1_weighted\\#263`#205~at_least=kappa_linear\\#264`#205~at_least=kappa_quadratic\\#265`#205~at_most=accuracy\~#148\#266`#205~at_most=error_rate\~#148\#267`#205~at_most=balanced_accuracy\~#148\#268`#205~at_most=mcc\~#148\#269`#205~at_most=kappa\~#148\#270`#205~at_most=precision_macro\\#271`#205~at_most=precision_micro\\#272`#205~at_most=precision_weighted\\#273`#205~at_most=recall_macro\\#274`#205~at_most=recall_micro\\#275`#205~at_most=recall_weighted\\#276`#205~at_most=f1_macro\\#277`#205~at_most=f1_micro\\#278`#205~at_most=f1_weighted\\#279`#205~at_most=kappa_linear\\#280`#205~at_most=kappa_quadratic\\#281`\~#206~#207~#208~#209~#210~#211~#212~#213~#214~#215~#216~#217~#218~#219~#220~#221~#222~#223~#224~#225~#226~#227~#228~#229~#230~#231~#232~#233~#234~#235~#236~#237~#238~#239~#240~#241~#242~#243~#244~#245~#246~#247~#248~#249~#250~#251~#252~#253~#254~#255~#256~#257~#258~#259~#260~#261~#262~#263~#264~#265~#266~#267~#268~#269~#270~#271~#272~#273~#274~#275~#276~#277~#278~#279~#280~#281\#282`#148~at_least=accuracy\~#160~#205~#282\#283`#148~at_least=error_rate\~#160~#205~#282\#284`#148~at_least=precision\~#160~#205~#282\#285`#148~at_least=recall\~#160~#205~#282\#286`#148~at_least=f1\~#160~#205~#282\#287`#148~at_least=specificity\~#160~#205~#282\#288`#148~at_least=npv\~#160~#205~#282\#289`#148~at_least=fpr\~#160~#205~#282\#290`#148~at_least=fnr\~#160~#205~#282\#291`#148~at_least=fdr\~#160~#205~#282\#292`#148~at_least=false_omission_rate\~#160~#205~#282\#293`#148~at_least=prevalence\~#160~#205~#282\#294`#148~at_least=selection_rate\~#160~#205~#282\#295`#148~at_least=balanced_accuracy\~#160~#205~#282\#296`#148~at_least=mcc\~#160~#205~#282\#297`#148~at_least=kappa\~#160~#205~#282\#298`#148~at_least=jaccard\~#160~#205~#282\#299`#148~at_least=youden_j\~#160~#205~#282\#300`#148~at_least=lift\~#160~#205~#282\#301`#148~at_least=lr_positive\~#160~#205~#282\#302`#148~at_least=lr_negative\~#160~#205~#282\#303`#148~at_least=fbeta\~#160~#205~#282\#304`#148~at_most=accuracy\~#160~#205~#282\#305`#148~at_most=error_rate\~#160~#205~#282\#306`#148~at_most=precision\~#160~#205~#282\#307`#148~at_most=recall\~#160~#205~#282\#308`#148~at_most=f1\~#160~#205~#282\#309`#148~at_most=specificity\~#160~#205~#282\#310`#148~at_most=npv\~#160~#205~#282\#311`#148~at_most=fpr\~#160~#205~#282\#312`#148~at_most=fnr\~#160~#205~#282\#313`#148~at_most=fdr\~#160~#205~#282\#314`#148~at_most=false_omission_rate\~#160~#205~#282\#315`#148~at_most=prevalence\~#160~#205~#282\#316`#148~at_most=selection_rate\~#160~#205~#282\#317`#148~at_most=balanced_accuracy\~#160~#205~#282\#318`#148~at_most=mcc\~#160~#205~#282\#319`#148~at_most=kappa\~#160~#205~#282\#320`#148~at_most=jaccard\~#160~#205~#282\#321`#148~at_most=youden_j\~#160~#205~#282\#322`#148~at_most=lift\~#160~#205~#282\#323`#148~at_most=lr_positive\~#160~#205~#282\#324`#148~at_most=lr_negative\~#160~#205~#282\#325`#148~at_most=fbeta\~#160~#205~#282\#326`#205~at_least=accuracy\~#148~#160~#282\#327`#205~at_least=error_rate\~#148~#160~#282\#328`#205~at_least=balanced_accuracy\~#148~#160~#282\#329`#205~at_least=mcc\~#148~#160~#282\#330`#205~at_least=kappa\~#148~#160~#282\#331`#205~at_least=precision_macro\~#160~#282\#332`#205~at_least=precision_micro\~#160~#282\#333`#205~at_least=precision_weighted\~#160~#282\#334`#205~at_least=recall_macro\~#160~#282\#335`#205~at_least=recall_micro\~#160~#282\#336`#205~at_least=recall_weighted\~#160~#282\#337`#205~at_least=f1_macro\~#160~#282\#338`#205~at_least=f1_micro\~#160~#282\#339`#205~at_least=f1_weighted\~#160~#282\#340`#205~at_least=kappa_linear\~#160~#282\#341`#205~at_least=kappa_quadratic\~#160~#282\#342`#205~at_most=accuracy\~#148~#160~#282\#343`#205~at_most=error_rate\~#148~#160~#282\#344`#205~at_most=balanced_accuracy\~#148~#160~#282\#345`#205~at_most=mcc\~#148~#160~#282\#346`#205~at_most=kappa\~#148~#160~#282\#347`#205~at_most=precision_macro\~#160~#282\#348`#205~at_most=precision_micro\~#160~#282\#349`#205~at_most=precision_weighted\~#160~#282\#350`#205~at_most=recall_macro\~#160~#282\#351`#205~at_most=recall_micro\~#160~#282\#352`#205~at_most=recall_weighted\~#160~#282\#353`#205~at_most=f1_macro\~#160~#282\#354`#205~at_most=f1_micro\~#160~#282\#355`#205~at_most=f1_weighted\~#160~#282\#356`#205~at_most=kappa_linear\~#160~#282\#357`#205~at_most=kappa_quadratic\~#160~#282\#358`#282~at_least=precision\~#148~#160\#359`#282~at_least=recall\~#148~#160\#360`#282~at_least=f1\~#148~#160\#361`#282~at_least=specificity\~#148~#160\#362`#282~at_least=npv\~#148~#160\#363`#282~at_least=fpr\~#148~#160\#364`#282~at_least=fnr\~#148~#160\#365`#282~at_least=fdr\~#148~#160\#366`#282~at_least=false_omission_rate\~#148~#160\#367`#282~at_least=prevalence\~#148~#160\#368`#282~at_least=selection_rate\~#148~#160\#369`#282~at_least=jaccard\~#148~#160\#370`#282~at_least=youden_j\~#148~#160\#371`#282~at_least=lift\~#148~#160\#372`#282~at_least=lr_positive\~#148~#160\#373`#282~at_least=lr_negative\~#148~#160\#374`#282~at_least=fbeta\~#148~#160\#375`#282~at_most=precision\~#148~#160\#376`#282~at_most=recall\~#148~#160\#377`#282~at_most=f1\~#148~#160\#378`#282~at_most=specificity\~#148~#160\#379`#282~at_most=npv\~#148~#160\#380`#282~at_most=fpr\~#148~#160\#381`#282~at_most=fnr\~#148~#160\#382`#282~at_most=fdr\~#148~#160\#383`#282~at_most=false_omission_rate\~#148~#160\#384`#282~at_most=prevalence\~#148~#160\#385`#282~at_most=selection_rate\~#148~#160\#386`#282~at_most=jaccard\~#148~#160\#387`#282~at_most=youden_j\~#148~#160\#388`#282~at_most=lift\~#148~#160\#389`#282~at_most=lr_positive\~#148~#160\#390`#282~at_most=lr_negative\~#148~#160\#391`#282~at_most=fbeta\~#148~#160\#392`#160~at_least=roc_auc\\#393`#160~at_least=average_precision\\#394`#160~at_least=log_loss\\#395`#160~at_least=brier\\#396`#160~at_least=ks\\#397`#160~at_least=gini\\#398`#160~at_most=roc_auc\\#399`#160~at_most=average_precision\\#400`#160~at_most=log_loss\\#401`#160~at_most=brier\\#402`#160~at_most=ks\\#403`#160~at_most=gini\\#404`\~#283~#284~#285~#286~#287~#288~#289~#290~#291~#292~#293~#294~#295~#296~#297~#298~#299~#300~#301~#302~#303~#304~#305~#306~#307~#308~#309~#310~#311~#312~#313~#314~#315~#316~#317~#318~#319~#320~#321~#322~#323~#324~#325~#326~#327~#328~#329~#330~#331~#332~#333~#334~#335~#336~#337~#338~#339~#340~#341~#342~#343~#344~#345~#346~#347~#348~#349~#350~#351~#352~#353~#354~#355~#356~#357~#358~#359~#360~#361~#362~#363~#364~#365~#366~#367~#368~#369~#370~#371~#372~#373~#374~#375~#376~#377~#378~#379~#380~#381~#382~#383~#384~#385~#386~#387~#388~#389~#390~#391~#392~#393~#394~#395~#396~#397~#398~#399~#400~#401~#402~#403~#404\#405`at_least=precision\~#148\#406`at_least=recall\~#148\#407`at_least=f1\~#148\#408`at_least=specificity\~#148\#409`at_least=npv\~#148\#410`at_least=fpr\~#148\#411`at_least=fnr\~#148\#412`at_least=fdr\~#148\#413`at_least=false_omission_rate\~#148\#414`at_least=prevalence\~#148\#415`at_least=selection_rate\~#148\#416`at_least=jaccard\~#148\#417`at_least=youden_j\~#148\#418`at_least=lift\~#148\#419`at_least=lr_positive\~#148\#420`at_least=lr_negative\~#148\#421`at_least=fbeta\~#148\#422`at_most=precision\~#148\#423`at_most=recall\~#148\#424`at_most=f1\~#148\#425`at_most=specificity\~#148\#426`at_most=npv\~#148\#427`at_most=fpr\~#148\#428`at_most=fnr\~#148\#429`at_most=fdr\~#148\#430`at_most=false_omission_rate\~#148\#431`at_most=prevalence\~#148\#432`at_most=selection_rate\~#148\#433`at_most=jaccard\~#148\#434`at_most=youden_j\~#148\#435`at_most=lift\~#148\#436`at_most=lr_positive\~#148\#437`at_most=lr_negative\~#148\#438`at_most=fbeta\~#148\#439`\~#406~#407~#408~#409~#410~#411~#412~#413~#414~#415~#416~#417~#418~#419~#420~#421~#422~#423~#424~#425~#426~#427~#428~#429~#430~#431~#432~#433~#434~#435~#436~#437~#438~#439\#440`prove~prove=yes\\#442`at_least=precision\~#148~#159\#444`at_least=recall\~#148~#159\#445`at_least=f1\~#148~#159\#446`at_least=specificity\~#148~#159\#447`at_least=npv\~#148~#159\#448`at_least=fpr\~#148~#159\#449`at_least=fnr\~#148~#159\#450`at_least=fdr\~#148~#159\#451`at_least=false_omission_rate\~#148~#159\#452`at_least=prevalence\~#148~#159\#453`at_least=selection_rate\~#148~#159\#454`at_least=jaccard\~#148~#159\#455`at_least=youden_j\~#148~#159\#456`at_least=lift\~#148~#159\#457`at_least=lr_positive\~#148~#159\#458`at_least=lr_negative\~#148~#159\#459`at_least=fbeta\~#148~#159\#460`at_most=precision\~#148~#159\#461`at_most=recall\~#148~#159\#462`at_most=f1\~#148~#159\#463`at_most=specificity\~#148~#159\#464`at_most=npv\~#148~#159\#465`at_most=fpr\~#148~#159\#466`at_most=fnr\~#148~#159\#467`at_most=fdr\~#148~#159\#468`at_most=false_omission_rate\~#148~#159\#469`at_most=prevalence\~#148~#159\#470`at_most=selection_rate\~#148~#159\#471`at_most=jaccard\~#148~#159\#472`at_most=youden_j\~#148~#159\#473`at_most=lift\~#148~#159\#474`at_most=lr_positive\~#148~#159\#475`at_most=lr_negative\~#148~#159\#476`at_most=fbeta\~#148~#159\#477`#159~at_least=accuracy\~#148\#478`#159~at_least=error_rate\~#148\#479`#159~at_least=balanced_accuracy\~#148\#480`#159~at_least=mcc\~#148\#481`#159~at_least=kappa\~#148\#482`#159~at_least=precision_macro\\#483`#159~at_least=precision_micro\\#484`#159~at_least=precision_weighted\\#485`#159~at_least=recall_macro\\#486`#159~at_least=recall_micro\\#487`#159~at_least=recall_weighted\\#488`#159~at_least=f1_macro\\#489`#159~at_least=f1_micro\\#490`#159~at_least=f1_weighted\\#491`#159~at_least=kappa_linear\\#492`#159~at_least=kappa_quadratic\\#493`#159~at_most=accuracy\~#148\#494`#159~at_most=error_rate\~#148\#495`#159~at_most=balanced_accuracy\~#148\#496`#159~at_most=mcc\~#148\#497`#159~at_most=kappa\~#148\#498`#159~at_most=precision_macro\\#499`#159~at_most=precision_micro\\#500`#159~at_most=precision_weighted\\#501`#159~at_most=recall_macro\\#502`#159~at_most=recall_micro\\#503`#159~at_most=recall_weighted\\#504`#159~at_most=f1_macro\\#505`#159~at_most=f1_micro\\#506`#159~at_most=f1_weighted\\#507`#159~at_most=kappa_linear\\#508`#159~at_most=kappa_quadratic\\#509`\~#444~#445~#446~#447~#448~#449~#450~#451~#452~#453~#454~#455~#456~#457~#458~#459~#460~#461~#462~#463~#464~#465~#466~#467~#468~#469~#470~#471~#472~#473~#474~#475~#476~#477~#478~#479~#480~#481~#482~#483~#484~#485~#486~#487~#488~#489~#490~#491~#492~#493~#494~#495~#496~#497~#498~#499~#500~#501~#502~#503~#504~#505~#506~#507~#508~#509\#510`\~at_least=kappa_linear~at_least=kappa_quadratic~at_most=kappa_linear~at_most=kappa_quadratic\#511`#511\~#47\#512`#148~at_least=accuracy\~#160~#205~#282~#405\#513`#148~at_least=error_rate\~#160~#205~#282~#405\#514`#148~at_least=precision\~#160~#205~#282~#405\#515`#148~at_least=recall\~#160~#205~#282~#405\#516`#148~at_least=f1\~#160~#205~#282~#405\#517`#148~at_least=specificity\~#160~#205~#282~#405\#518`#148~at_least=npv\~#160~#205~#282~#405\#519`#148~at_least=fpr\~#160~#205~#282~#405\#520`#148~at_least=fnr\~#160~#205~#282~#405\#521`#148~at_least=fdr\~#160~#205~#282~#405\#522`#148~at_least=false_omission_rate\~#160~#205~#282~#405\#523`#148~at_least=prevalence\~#160~#205~#282~#405\#524`#148~at_least=selection_rate\~#160~#205~#282~#405\#525`#148~at_least=balanced_accuracy\~#160~#205~#282~#405\#526`#148~at_least=mcc\~#160~#205~#282~#405\#527`#148~at_least=kappa\~#160~#205~#282~#405\#528`#148~at_least=jaccard\~#160~#205~#282~#405\#529`#148~at_least=youden_j\~#160~#205~#282~#405\#530`#148~at_least=lift\~#160~#205~#282~#405\#531`#148~at_least=lr_positive\~#160~#205~#282~#405\#532`#148~at_least=lr_negative\~#160~#205~#282~#405\#533`#148~at_least=fbeta\~#160~#205~#282~#405\#534`#148~at_most=accuracy\~#160~#205~#282~#405\#535`#148~at_most=error_rate\~#160~#205~#282~#405\#536`#148~at_most=precision\~#160~#205~#282~#405\#537`#148~at_most=recall\~#160~#205~#282~#405\#538`#148~at_most=f1\~#160~#205~#282~#405\#539`#148~at_most=specificity\~#160~#205~#282~#405\#540`#148~at_most=npv\~#160~#205~#282~#405\#541`#148~at_most=fpr\~#160~#205~#282~#405\#542`#148~at_most=fnr\~#160~#205~#282~#405\#543`#148~at_most=fdr\~#160~#205~#282~#405\#544`#148~at_most=false_omission_rate\~#160~#205~#282~#405\#545`#148~at_most=prevalence\~#160~#205~#282~#405\#546`#148~at_most=selection_rate\~#160~#205~#282~#405\#547`#148~at_most=balanced_accuracy\~#160~#205~#282~#405\#548`#148~at_most=mcc\~#160~#205~#282~#405\#549`#148~at_most=kappa\~#160~#205~#282~#405\#550`#148~at_most=jaccard\~#160~#205~#282~#405\#551`#148~at_most=youden_j\~#160~#205~#282~#405\#552`#148~at_most=lift\~#160~#205~#282~#405\#553`#148~at_most=lr_positive\~#160~#205~#282~#405\#554`#148~at_most=lr_negative\~#160~#205~#282~#405\#555`#148~at_most=fbeta\~#160~#205~#282~#405\#556`#205~at_least=accuracy\~#148~#160~#282~#405\#557`#205~at_least=error_rate\~#148~#160~#282~#405\#558`#205~at_least=balanced_accuracy\~#148~#160~#282~#405\#559`#205~at_least=mcc\~#148~#160~#282~#405\#560`#205~at_least=kappa\~#148~#160~#282~#405\#561`#205~at_least=precision_macro\~#160~#282~#405\#562`#205~at_least=precision_micro\~#160~#282~#405\#563`#205~at_least=precision_weighted\~#160~#282~#405\#564`#205~at_least=recall_macro\~#160~#282~#405\#565`#205~at_least=recall_micro\~#160~#282~#405\#566`#205~at_least=recall_weighted\~#160~#282~#405\#567`#205~at_least=f1_macro\~#160~#282~#405\#568`#205~at_least=f1_micro\~#160~#282~#405\#569`#205~at_least=f1_weighted\~#160~#282~#405\#570`#205~at_least=kappa_linear\~#160~#282~#405\#571`#205~at_least=kappa_quadratic\~#160~#282~#405\#572`#205~at_most=accuracy\~#148~#160~#282~#405\#573`#205~at_most=error_rate\~#148~#160~#282~#405\#574`#205~at_most=balanced_accuracy\~#148~#160~#282~#405\#575`#205~at_most=mcc\~#148~#160~#282~#405\#576`#205~at_most=kappa\~#148~#160~#282~#405\#577`#205~at_most=precision_macro\~#160~#282~#405\#578`#205~at_most=precision_micro\~#160~#282~#405\#579`#205~at_most=precision_weighted\~#160~#282~#405\#580`#205~at_most=recall_macro\~#160~#282~#405\#581`#205~at_most=recall_micro\~#160~#282~#405\#582`#205~at_most=recall_weighted\~#160~#282~#405\#583`#205~at_most=f1_macro\~#160~#282~#405\#584`#205~at_most=f1_micro\~#160~#282~#405\#585`#205~at_most=f1_weighted\~#160~#282~#405\#586`#205~at_most=kappa_linear\~#160~#282~#405\#587`#205~at_most=kappa_quadratic\~#160~#282~#405\#588`#282~at_least=precision\~#148~#160~#405\#589`#282~at_least=recall\~#148~#160~#405\#590`#282~at_least=f1\~#148~#160~#405\#591`#282~at_least=specificity\~#148~#160~#405\#592`#282~at_least=npv\~#148~#160~#405\#593`#282~at_least=fpr\~#148~#160~#405\#594`#282~at_least=fnr\~#148~#160~#405\#595`#282~at_least=fdr\~#148~#160~#405\#596`#282~at_least=false_omission_rate\~#148~#160~#405\#597`#282~at_least=prevalence\~#148~#160~#405\#598`#282~at_least=selection_rate\~#148~#160~#405\#599`#282~at_least=jaccard\~#148~#160~#405\#600`#282~at_least=youden_j\~#148~#160~#405\#601`#282~at_least=lift\~#148~#160~#405\#602`#282~at_least=lr_positive\~#148~#160~#405\#603`#282~at_least=lr_negative\~#148~#160~#405\#604`#282~at_least=fbeta\~#148~#160~#405\#605`#282~at_most=precision\~#148~#160~#405\#606`#282~at_most=recall\~#148~#160~#405\#607`#282~at_most=f1\~#148~#160~#405\#608`#282~at_most=specificity\~#148~#160~#405\#609`#282~at_most=npv\~#148~#160~#405\#610`#282~at_most=fpr\~#148~#160~#405\#611`#282~at_most=fnr\~#148~#160~#405\#612`#282~at_most=fdr\~#148~#160~#405\#613`#282~at_most=false_omission_rate\~#148~#160~#405\#614`#282~at_most=prevalence\~#148~#160~#405\#615`#282~at_most=selection_rate\~#148~#160~#405\#616`#282~at_most=jaccard\~#148~#160~#405\#617`#282~at_most=youden_j\~#148~#160~#405\#618`#282~at_most=lift\~#148~#160~#405\#619`#282~at_most=lr_positive\~#148~#160~#405\#620`#282~at_most=lr_negative\~#148~#160~#405\#621`#282~at_most=fbeta\~#148~#160~#405\#622`#160~at_least=roc_auc\~#405\#623`#160~at_least=average_precision\~#405\#624`#160~at_least=log_loss\~#405\#625`#160~at_least=brier\~#405\#626`#160~at_least=ks\~#405\#627`#160~at_least=gini\~#405\#628`#160~at_most=roc_auc\~#405\#629`#160~at_most=average_precision\~#405\#630`#160~at_most=log_loss\~#405\#631`#160~at_most=brier\~#405\#632`#160~at_most=ks\~#405\#633`#160~at_most=gini\~#405\#634`#405~at_least=precision\~#148~#159\#635`#405~at_least=recall\~#148~#159\#636`#405~at_least=f1\~#148~#159\#637`#405~at_least=specificity\~#148~#159\#638`#405~at_least=npv\~#148~#159\#639`#405~at_least=fpr\~#148~#159\#640`#405~at_least=fnr\~#148~#159\#641`#405~at_least=fdr\~#148~#159\#642`#405~at_least=false_omission_rate\~#148~#159\#643`#405~at_least=prevalence\~#148~#159\#644`#405~at_least=selection_rate\~#148~#159\#645`#405~at_least=jaccard\~#148~#159\#646`#405~at_least=youden_j\~#148~#159\#647`#405~at_least=lift\~#148~#159\#648`#405~at_least=lr_positive\~#148~#159\#649`#405~at_least=lr_negative\~#148~#159\#650`#405~at_least=fbeta\~#148~#159\#651`#405~at_most=precision\~#148~#159\#652`#405~at_most=recall\~#148~#159\#653`#405~at_most=f1\~#148~#159\#654`#405~at_most=specificity\~#148~#159\#655`#405~at_most=npv\~#148~#159\#656`#405~at_most=fpr\~#148~#159\#657`#405~at_most=fnr\~#148~#159\#658`#405~at_most=fdr\~#148~#159\#659`#405~at_most=false_omission_rate\~#148~#159\#660`#405~at_most=prevalence\~#148~#159\#661`#405~at_most=selection_rate\~#148~#159\#662`#405~at_most=jaccard\~#148~#159\#663`#405~at_most=youden_j\~#148~#159\#664`#405~at_most=lift\~#148~#159\#665`#405~at_most=lr_positive\~#148~#159\#666`#405~at_most=lr_negative\~#148~#159\#667`#405~at_most=fbeta\~#148~#159\#668`#159~#405~at_least=accuracy\~#148\#669`#159~#405~at_least=error_rate\~#148\#670`#159~#405~at_least=balanced_accuracy\~#148\#671`#159~#405~at_least=mcc\~#148\#672`#159~#405~at_least=kappa\~#148\#673`#159~#405~at_least=precision_macro\\#674`#159~#405~at_least=precision_micro\\#675`#159~#405~at_least=precision_weighted\\#676`#159~#405~at_least=recall_macro\\#677`#159~#405~at_least=recall_micro\\#678`#159~#405~at_least=recall_weighted\\#679`#159~#405~at_least=f1_macro\\#680`#159~#405~at_least=f1_micro\\#681`#159~#405~at_least=f1_weighted\\#682`#159~#405~at_least=kappa_linear\\#683`#159~#405~at_least=kappa_quadratic\\#684`#159~#405~at_most=accuracy\~#148\#685`#159~#405~at_most=error_rate\~#148\#686`#159~#405~at_most=balanced_accuracy\~#148\#687`#159~#405~at_most=mcc\~#148\#688`#159~#405~at_most=kappa\~#148\#689`#159~#405~at_most=precision_macro\\#690`#159~#405~at_most=precision_micro\\#691`#159~#405~at_most=precision_weighted\\#692`#159~#405~at_most=recall_macro\\#693`#159~#405~at_most=recall_micro\\#694`#159~#405~at_most=recall_weighted\\#695`#159~#405~at_most=f1_macro\\#696`#159~#405~at_most=f1_micro\\#697`#159~#405~at_most=f1_weighted\\#698`#159~#405~at_most=kappa_linear\\#699`#159~#405~at_most=kappa_quadratic\\#700`\~#513~#514~#515~#516~#517~#518~#519~#520~#521~#522~#523~#524~#525~#526~#527~#528~#529~#530~#531~#532~#533~#534~#535~#536~#537~#538~#539~#540~#541~#542~#543~#544~#545~#546~#547~#548~#549~#550~#551~#552~#553~#554~#555~#556~#557~#558~#559~#560~#561~#562~#563~#564~#565~#566~#567~#568~#569~#570~#571~#572~#573~#574~#575~#576~#577~#578~#579~#580~#581~#582~#583~#584~#585~#586~#587~#588~#589~#590~#591~#592~#593~#594~#595~#596~#597~#598~#599~#600~#601~#602~#603~#604~#605~#606~#607~#608~#609~#610~#611~#612~#613~#614~#615~#616~#617~#618~#619~#620~#621~#622~#623~#624~#625~#626~#627~#628~#629~#630~#631~#632~#633~#634~#635~#636~#637~#638~#639~#640~#641~#642~#643~#644~#645~#646~#647~#648~#649~#650~#651~#652~#653~#654~#655~#656~#657~#658~#659~#660~#661~#662~#663~#664~#665~#666~#667~#668~#669~#670~#671~#672~#673~#674~#675~#676~#677~#678~#679~#680~#681~#682~#683~#684~#685~#686~#687~#688~#689~#690~#691~#692~#693~#694~#695~#696~#697~#698~#699~#700\#701`\~#161~#183\#702`\~#162~#184\#703`\~#163~#185\#704`\~#164~#186\#705`\~#165~#187\#706`\~#166~#188\#707`\~#167~#189\#708`\~#168~#190\#709`\~#169~#191\#710`\~#170~#192\#711`\~#171~#193\#712`\~#172~#194\#713`\~#173~#195\#714`\~#174~#196\#715`\~#175~#197\#716`\~#176~#198\#717`\~#177~#199\#718`\~#178~#200\#719`\~#179~#201\#720`\~#180~#202\#721`\~#181~#203\#722`\~#182~#204\#723`#160~predicted~score\\#724`\~#724~#96\#725`#715~#716~#717~#719~#720~#721~#722~#723\\#726`\~at_least=roc_auc~at_most=roc_auc\#727`\~at_least=average_precision~at_most=average_precision\#728`\~at_least=log_loss~at_most=log_loss\#729`\~at_least=brier~at_most=brier\#730`\~at_least=ks~at_most=ks\#731`\~at_least=gini~at_most=gini\#732`#727~#728~#729~#730~#731~#732\\#733`#727~#732\\#734`#728~#731\\#737`#734~#737\\#738`#727~#728~#731~#732\\#739`#160~#205\\#740`\~#149~#154\#741`\~#150~#155\#742`\~#151~#156\#743`\~#152~#157\#744`\~#153~#158\#745`\~at_least=precision_macro~at_most=precision_macro\#746`\~at_least=precision_micro~at_most=precision_micro\#747`\~at_least=precision_weighted~at_most=precision_weighted\#748`\~at_least=recall_macro~at_most=recall_macro\#749`\~at_least=recall_micro~at_most=recall_micro\#750`\~at_least=recall_weighted~at_most=recall_weighted\#751`\~at_least=f1_macro~at_most=f1_macro\#752`\~at_least=f1_micro~at_most=f1_micro\#753`\~at_least=f1_weighted~at_most=f1_weighted\#754`\~at_least=kappa_linear~at_most=kappa_linear\#755`\~at_least=kappa_quadratic~at_most=kappa_quadratic\#756`#741~#742~#743~#744~#745~#746~#747~#748~#749~#750~#751~#752~#753~#754~#755~#756\\#757`#755~#756\\#758`#758\~#47\#759`#159~#160~#205\\#760`\~#406~#423\#761`\~#407~#424\#762`\~#408~#425\#763`\~#409~#426\#764`\~#410~#427\#765`\~#411~#428\#766`\~#412~#429\#767`\~#413~#430\#768`\~#414~#431\#769`\~#415~#432\#770`\~#416~#433\#771`\~#417~#434\#772`\~#418~#435\#773`\~#419~#436\#774`\~#420~#437\#775`\~#421~#438\#776`\~#422~#439\#777`#764~#765~#766~#769~#770~#771~#773~#774~#775~#776~#777\\#778`#773~#774~#775~#776~#777\\#779',
'\\556\557\221\1\2\131\4\5\6\558\7\8\9\10\559\560\561\562\563\564\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\587\588\589\590\591\592\593\594\595\596\597\598\599\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\627\628\629\630\631\632\633\634\635\636\637\638`\~at_least~at_most\639`prove~prove=yes\~confidence\640`\~#46~#510\27`\~#510~actual\24`\~#510~predicted\135`\~#205~#725\136`#725~threshold\~#205~#98\137`\~#205~actual\24`totals\~#205\25`totals~totals=cube\~#205\26`cluster~confidence\~#160~#733~score\134`cluster~confidence\~#160~#733~actual\24`cluster~confidence~totals\~#160~#733\25`cluster~confidence~totals~totals=cube\~#160~#733\26`\~#160~#50~#733~score\134`\~#160~#50~#733~actual\24`totals\~#160~#50~#733\25`totals~totals=cube\~#160~#50~#733\26`#733\~#160~predicted~score\136`#733~threshold\~#160~#96~#98\137`#733\~#160~actual\24`#733~totals\~#160\25`#733~totals~totals=cube\~#160\26`\~#159~#46~#757\27`\~#159~#757~actual\24`\~#159~#757~predicted\135`totals\~#159~#757\25`totals~totals=cube\~#159~#757\26`#757\~#159~#725\136`#725~#757~threshold\~#159~#98\137`#757\~#159~actual\24`#757~totals\~#159\25`#757~totals~totals=cube\~#159\26`\~#440~#46\27`\~#440~actual\24`\~#440~predicted\135`totals\~#440\25`totals~totals=cube\~#440\26`by=grouped_by~totals\\29`by=class\~#440\385`by=metric\\30`by=value\\138`by=bound\\641`by=cases\\642`by=status\\643`by=value_low~confidence\\644`by=value_high~confidence\\645`by=blocks~gate~gate=yes\\646`by=n\\31`by=n_missing\\40`by=advice~gate~gate=yes\\647`\~#510\41\175`\~#510~#89\43`by\~#510~#89\44`+edges~by\~#510~#89\45`reader=csv_file\~#510~#89\46`reader=csv_glob\~#510~#89\144`reader=parquet_file\~#510~#89\48`reader=parquet_glob\~#510~#89\145`reader=table\~#510~#89\50`\~#510\146`#89\~#510\43`#89~by\~#510\44`#89~+edges~by\~#510\45`#89~reader=csv_file\~#510\46`#89~reader=csv_glob\~#510\144`#89~reader=parquet_file\~#510\48`#89~reader=parquet_glob\~#510\145`#89~reader=table\~#510\50`\~#510\176`\~#23~#510\63\81\82`\~#510\63\177`\~#51~#510\63\178`\~#510\63\179\180\181\88\182`classes\~#510~#512~classes=all\63\90`\~#510~#512\63\648`\~#510\63`\\649\650`\~#205\252`\~#205~#89\43`by\~#205~#89\44`+edges~by\~#205~#89\45`reader=csv_file\~#205~#89\46`reader=csv_glob\~#205~#89\144`reader=parquet_file\~#205~#89\48`reader=parquet_glob\~#205~#89\145`reader=table\~#205~#89\50`\~#205\146`#89\~#205\43`#89~by\~#205\44`#89~+edges~by\~#205\45`#89~reader=csv_file\~#205\46`#89~reader=csv_glob\~#205\144`#89~reader=parquet_file\~#205\48`#89~reader=parquet_glob\~#205\145`#89~reader=table\~#205\50`\~#205\176`\~#100~#205\63\194\195`\~#205\63\196`cluster~confidence\~#205\63\197`\~#205\63\253\199\200\201\202`cluster~confidence\~#205\63\203`\~#205\63\254\651`totals\~#205\63\64\255`cluster~confidence\~#205\63\256\652`\~#205\63\653\63\654\655\656`confidence\~#205\63\657\658`confidence\~#205~#726\63\659\660`confidence\~#205\63\661\662`\~#205\63`\\663`cluster~confidence\~#160~#733\143`cluster~confidence\~#160~#733~#89\43`by~cluster~confidence\~#160~#733~#89\44`+edges~by~cluster~confidence\~#160~#733~#89\45`cluster~confidence~reader=csv_file\~#160~#733~#89\46`cluster~confidence~reader=csv_glob\~#160~#733~#89\144`cluster~confidence~reader=parquet_file\~#160~#733~#89\48`cluster~confidence~reader=parquet_glob\~#160~#733~#89\145`cluster~confidence~reader=table\~#160~#733~#89\50`cluster~confidence\~#160~#733\146`#89~cluster~confidence\~#160~#733\43`#89~by~cluster~confidence\~#160~#733\44`#89~+edges~by~cluster~confidence\~#160~#733\45`#89~cluster~confidence~reader=csv_file\~#160~#733\46`#89~cluster~confidence~reader=csv_glob\~#160~#733\144`#89~cluster~confidence~reader=parquet_file\~#160~#733\48`#89~cluster~confidence~reader=parquet_glob\~#160~#733\145`#89~cluster~confidence~reader=table\~#160~#733\50`cluster~confidence\~#160~#733\147\148\149\150\56\57\58\151\152\61\62`cluster~confidence~totals\~#160~#733\63\64\65`cluster~confidence\~#160~#733\63\66\67\155\664\665\666\667\668\669\670`\~#160~#733\671`\~#160~#50~#733\164`\~#160~#50~#733~#89\43`by\~#160~#50~#733~#89\44`+edges~by\~#160~#50~#733~#89\45`reader=csv_file\~#160~#50~#733~#89\46`reader=csv_glob\~#160~#50~#733~#89\144`reader=parquet_file\~#160~#50~#733~#89\48`reader=parquet_glob\~#160~#50~#733~#89\145`reader=table\~#160~#50~#733~#89\50`\~#160~#50~#733\146`#89\~#160~#50~#733\43`#89~by\~#160~#50~#733\44`#89~+edges~by\~#160~#50~#733\45`#89~reader=csv_file\~#160~#50~#733\46`#89~reader=csv_glob\~#160~#50~#733\144`#89~reader=parquet_file\~#160~#50~#733\48`#89~reader=parquet_glob\~#160~#50~#733\145`#89~reader=table\~#160~#50~#733\50`\~#160~#50~#733\147\148\149\672\56\57\58\151\152\673\674`totals\~#160~#50~#733\63\64\675`\~#160~#50~#733\63\66\67\168`\~#160~#23~#50~#733\63\169`#23\~#160~#50~#733\63\170\171\172`\~#160~#50~#733\63\676`\~#160\677`#733\~#160\252`#733\~#160~#89\43`#733~by\~#160~#89\44`#733~+edges~by\~#160~#89\45`#733~reader=csv_file\~#160~#89\46`#733~reader=csv_glob\~#160~#89\144`#733~reader=parquet_file\~#160~#89\48`#733~reader=parquet_glob\~#160~#89\145`#733~reader=table\~#160~#89\50`#733\~#160\146`#733~#89\~#160\43`#733~#89~by\~#160\44`#733~#89~+edges~by\~#160\45`#733~#89~reader=csv_file\~#160\46`#733~#89~reader=csv_glob\~#160\144`#733~#89~reader=parquet_file\~#160\48`#733~#89~reader=parquet_glob\~#160\145`#733~#89~reader=table\~#160\50`#733\~#160\176`#733\~#100~#160\63\194\195`#733\~#160\63\196`#733~cluster~confidence\~#160\63\197`#733\~#160\63\253\199\200\201\202`#733~cluster~confidence\~#160\63\203`#733\~#160\63\254\651`#733~totals\~#160\63\64\255`#733~cluster~confidence\~#160\63\256\678`#733\~#160\63\679`\~#160\63\680\681\656`confidence\~#160\63\682\683\684\685`\~#160\63`\\686`\~#159~#757\687`#510\~#159~#757\175`#510\~#159~#757~#89\43`#510~by\~#159~#757~#89\44`#510~+edges~by\~#159~#757~#89\45`#510~reader=csv_file\~#159~#757~#89\46`#510~reader=csv_glob\~#159~#757~#89\144`#510~reader=parquet_file\~#159~#757~#89\48`#510~reader=parquet_glob\~#159~#757~#89\145`#510~reader=table\~#159~#757~#89\50`#510\~#159~#757\146`#510~#89\~#159~#757\43`#510~#89~by\~#159~#757\44`#510~#89~+edges~by\~#159~#757\45`#510~#89~reader=csv_file\~#159~#757\46`#510~#89~reader=csv_glob\~#159~#757\144`#510~#89~reader=parquet_file\~#159~#757\48`#510~#89~reader=parquet_glob\~#159~#757\145`#510~#89~reader=table\~#159~#757\50`#510\~#159~#757\176`#510\~#159~#23~#757\63\81\82`#510\~#159~#757\63\177`#510\~#159~#51~#757\63\178`#510\~#159~#757\63\179\180\181\88\182`#510~classes\~#159~#757~#759~classes=all\63\90`#510\~#159~#757~#759\63\688`#510\~#159~#757\63\689`\~#159~#757\63\690\691`totals\~#159~#757\63\64\692`\~#159~#757\63\693`\~#159~#757~#758\63\694`\~#159~#757\63\695\63\696\697`\~#159\698`#757\~#159\252`#757\~#159~#89\43`#757~by\~#159~#89\44`#757~+edges~by\~#159~#89\45`#757~reader=csv_file\~#159~#89\46`#757~reader=csv_glob\~#159~#89\144`#757~reader=parquet_file\~#159~#89\48`#757~reader=parquet_glob\~#159~#89\145`#757~reader=table\~#159~#89\50`#757\~#159\146`#757~#89\~#159\43`#757~#89~by\~#159\44`#757~#89~+edges~by\~#159\45`#757~#89~reader=csv_file\~#159\46`#757~#89~reader=csv_glob\~#159\144`#757~#89~reader=parquet_file\~#159\48`#757~#89~reader=parquet_glob\~#159\145`#757~#89~reader=table\~#159\50`#757\~#159\176`#757\~#100~#159\63\194\195`#757\~#159\63\196`#757~cluster~confidence\~#159\63\197`#757\~#159\63\253\199\200\201\202`#757~cluster~confidence\~#159\63\203`#757\~#159\63\254\651`#757~totals\~#159\63\64\255`#757~cluster~confidence\~#159\63\256\678`#757\~#159\63\679`\~#159\63\699\700\656`confidence\~#159\63\701\702\703\704`\~#159\63`\\705`\~#440\687`#510\~#440\175`#510\~#440~#89\43`#510~by\~#440~#89\44`#510~+edges~by\~#440~#89\45`#510~reader=csv_file\~#440~#89\46`#510~reader=csv_glob\~#440~#89\144`#510~reader=parquet_file\~#440~#89\48`#510~reader=parquet_glob\~#440~#89\145`#510~reader=table\~#440~#89\50`#510\~#440\146`#510~#89\~#440\43`#510~#89~by\~#440\44`#510~#89~+edges~by\~#440\45`#510~#89~reader=csv_file\~#440\46`#510~#89~reader=csv_glob\~#440\144`#510~#89~reader=parquet_file\~#440\48`#510~#89~reader=parquet_glob\~#440\145`#510~#89~reader=table\~#440\50`#510\~#440\176`#510\~#23~#440\63\81\82`#510\~#440\63\177`#510\~#440~#51\63\178`#510\~#440\63\179\180\181\88\182`#510~classes\~#440~classes=all\63\245\246`#510\~#440\63\706`\~#440\63\707\708\709`totals\~#440\63\64\710`cluster~confidence\~#440~#778\63\410`cluster~confidence\~#440\63\711\412\712`\~#440\63\713\714\63\715\716\656`confidence\~#440\63\717\718`confidence\~#440~#779\63\719\720`confidence\~#440\63\721\722`\~#440\63`\\723\63\724\725'));
comment on macro table cm_check is 'Whether each segment meets each limit.';

create or replace macro cm_no_regression(source, "actual", "baseline", "challenger", "by" := null, "totals" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "margin" := null, "min_cases" := 0, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`\~count~threshold~weight\#53`\~threshold~weight\#54`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#17\~cluster\#64`\~by~totals\#782`totals\~totals=overall\#784`totals~totals=rollup\\#785`totals~totals=margins\\#786`totals~totals=slices\\#787',
'\\1\2\3\4\5\6\726\221\558\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#17~baseline\22`\~#17~challenger\23`\~#17~actual\24`\~#17~#782\25`totals~totals=cube\~#17~#782\26`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~baseline\22`#17\~#45~challenger\23`#17\~#45~#782\25`#17~totals~totals=cube\~#45~#782\26`#17~#45\~baseline\22`#17~#45\~challenger\23`#17~#45\~actual\24`#17~#45\~#782\25`#17~#45~totals~totals=cube\~#782\26`\~confidence\28`by=grouped_by\~#782\29`by=metric\\30`by=n\\31`by=baseline\\32`by=challenger\\33`by=difference\\34`by=low\\35`by=high\\36`by=p_value\\37`by=p_adjusted\\38`by=verdict\\39`by=n_missing\\40`by=margin\\727`by=status\\643`by=blocks\\646`by=advice\\647`\~#17\41\42`count\~#17\43`by~count\~#17\44`+edges~by~count\~#17\45`count~reader=csv_file\~#17\46`count~reader=csv_glob\~#17\47`count~reader=parquet_file\~#17\48`count~reader=parquet_glob\~#17\49`count~reader=table\~#17\50`\~#17\51`\~#17~count\43`by\~#17~count\44`+edges~by\~#17~count\45`reader=csv_file\~#17~count\46`reader=csv_glob\~#17~count\47`reader=parquet_file\~#17~count\48`reader=parquet_glob\~#17~count\49`reader=table\~#17~count\50`\~#17\52\53\54\55\56\57\58\59\60\61\728`\~#17~#782\63\729\65`\~#17\63\66\730\68\69\70\71\72\73\74\75\63\76\77`\\78`#17\~#45\79`#17~count\~#45\43`#17~by~count\~#45\44`#17~+edges~by~count\~#45\45`#17~count~reader=csv_file\~#45\46`#17~count~reader=csv_glob\~#45\47`#17~count~reader=parquet_file\~#45\48`#17~count~reader=parquet_glob\~#45\49`#17~count~reader=table\~#45\50`#17\~#45\51`#17\~#45~count\43`#17~by\~#45~count\44`#17~+edges~by\~#45~count\45`#17~reader=csv_file\~#45~count\46`#17~reader=csv_glob\~#45~count\47`#17~reader=parquet_file\~#45~count\48`#17~reader=parquet_glob\~#45~count\49`#17~reader=table\~#45~count\50`#17\~#45\80`#17\~#23~#45\63\81\82`#17\~#45\63\83`#17\~#45~#51\63\84`#17\~#45\63\85\86\87\88\89`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\91`#17\~#45\63\92\93\731`#17\~#45~#782\63\729\95`#17\~#45\63\96`#17\~#45~#48\63\97`#17\~#45\63\98\63\99\100\63\101\102`#17\\103`#17~#45\\104`#17~#45~count\\43`#17~#45~by~count\\44`#17~#45~+edges~by~count\\45`#17~#45~count~reader=csv_file\\46`#17~#45~count~reader=csv_glob\\47`#17~#45~count~reader=parquet_file\\48`#17~#45~count~reader=parquet_glob\\49`#17~#45~count~reader=table\\50`#17~#45\\51`#17~#45\~count\43`#17~#45~by\~count\44`#17~#45~+edges~by\~count\45`#17~#45~reader=csv_file\~count\46`#17~#45~reader=csv_glob\~count\47`#17~#45~reader=parquet_file\~count\48`#17~#45~reader=parquet_glob\~count\49`#17~#45~reader=table\~count\50`#17~#45\\80`#17~#45\~#53\63\105\106`#17~#45\\63\107`#17~#45~cluster~confidence\\63\108`#17~#45\\63\109\110\111\112\113`#17~#45~cluster~confidence\\63\114`#17~#45\\63\115\732`#17~#45\~#782\63\729\117`#17~#45\\63\118`#17~#45~cluster~confidence\\63\119\120`#17~#45\\63\121\122\123\124\125`\\63\126\127\128\733\734\735\736\737\738'));
comment on macro table cm_no_regression is 'Whether a challenger may replace the baseline.';

create or replace macro cm_disparity_within(source, "actual" := null, "predicted" := null, "by" := null, "max_difference" := null, "min_ratio" := null, "reference" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "confidence" := null, "min_cases" := 0, "max_missing" := 0.1, "prove" := False, "cluster" := null, "beta" := 1, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`actual\~metrics\#65`\~#65~binary_metrics=recall\#66`\~#65~binary_metrics=fpr\#67`\~#65~binary_metrics=fnr\#68`\~#65~binary_metrics=precision\#69`#2~#4\~#66\#70`#2~#4\~#67\#71`#2~#4\~#68\#72`#2~#4\~#69\#73`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`\~#11~#12~#13~#14~#15~#16~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44~#55~#56~#57~#58~#59~#60~#61~#62~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#81~#82\#83`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`prove~prove=yes\\#442',
'\\1\739\740\131\4\6\221\558\5\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#83~actual\132`\~max_difference~min_ratio\741`min_ratio~score_metrics=gini\~#2\742`#2~class_metrics=mcc~min_ratio\~#4\743`#2~class_metrics=kappa~min_ratio\~#4\744`#2~class_metrics=kappa_linear~min_ratio\~#4\745`#2~class_metrics=kappa_quadratic~min_ratio\~#4\746`#2~#4~binary_metrics=mcc~min_ratio\\743`#2~#4~binary_metrics=kappa~min_ratio\\744`#2~#4~binary_metrics=youden_j~min_ratio\\747`prove~prove=yes\~confidence\640`\~by\133`cluster~confidence\~#17~score\134`cluster~confidence\~#17~actual\24`\~#17~#50~score\134`\~#17~#50~actual\24`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~predicted\135`#17~#45\~#97\136`#17~#45~#97~threshold\~#98\137`by=metric\\30`by=value\\138`by=reference_value\\139`by=difference\\34`by=low\\35`by=high\\36`by=ratio\\140`by=ratio_low\\141`by=ratio_high\\142`by=n\\31`by=n_missing\\40`by=cases\\642`by=status\\643`by=blocks\\646`by=advice\\647`cluster~confidence\~#17\41\143`cluster~confidence\~#17~#89\43`by~cluster~confidence\~#17~#89\44`+edges~by~cluster~confidence\~#17~#89\45`cluster~confidence~reader=csv_file\~#17~#89\46`cluster~confidence~reader=csv_glob\~#17~#89\144`cluster~confidence~reader=parquet_file\~#17~#89\48`cluster~confidence~reader=parquet_glob\~#17~#89\145`cluster~confidence~reader=table\~#17~#89\50`cluster~confidence\~#17\146`#89~cluster~confidence\~#17\43`#89~by~cluster~confidence\~#17\44`#89~+edges~by~cluster~confidence\~#17\45`#89~cluster~confidence~reader=csv_file\~#17\46`#89~cluster~confidence~reader=csv_glob\~#17\144`#89~cluster~confidence~reader=parquet_file\~#17\48`#89~cluster~confidence~reader=parquet_glob\~#17\145`#89~cluster~confidence~reader=table\~#17\50`cluster~confidence\~#17\147\148\149\150\56\57\58\151\152\61\153\66\154\155\156\157\158\159\160\161\162`\~#17\163`\~#17~#50\164`\~#17~#50~#89\43`by\~#17~#50~#89\44`+edges~by\~#17~#50~#89\45`reader=csv_file\~#17~#50~#89\46`reader=csv_glob\~#17~#50~#89\144`reader=parquet_file\~#17~#50~#89\48`reader=parquet_glob\~#17~#50~#89\145`reader=table\~#17~#50~#89\50`\~#17~#50\146`#89\~#17~#50\43`#89~by\~#17~#50\44`#89~+edges~by\~#17~#50\45`#89~reader=csv_file\~#17~#50\46`#89~reader=csv_glob\~#17~#50\144`#89~reader=parquet_file\~#17~#50\48`#89~reader=parquet_glob\~#17~#50\145`#89~reader=table\~#17~#50\50`\~#17~#50\147\148\149\165\56\57\58\151\152\166\167\66\154\168`\~#17~#23~#50\63\169`#23\~#17~#50\63\170\171\172`\~#17~#50\63\173`\\174`#17\~#45\175`#17\~#45~#89\43`#17~by\~#45~#89\44`#17~+edges~by\~#45~#89\45`#17~reader=csv_file\~#45~#89\46`#17~reader=csv_glob\~#45~#89\144`#17~reader=parquet_file\~#45~#89\48`#17~reader=parquet_glob\~#45~#89\145`#17~reader=table\~#45~#89\50`#17\~#45\146`#17~#89\~#45\43`#17~#89~by\~#45\44`#17~#89~+edges~by\~#45\45`#17~#89~reader=csv_file\~#45\46`#17~#89~reader=csv_glob\~#45\144`#17~#89~reader=parquet_file\~#45\48`#17~#89~reader=parquet_glob\~#45\145`#17~#89~reader=table\~#45\50`#17\~#45\176`#17\~#23~#45\63\81\82`#17\~#45\63\177`#17\~#45~#51\63\178`#17\~#45\63\179\180\181\88\182`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\183`#17\~#45\63\184\185\186\187`#17\~#45~#48\63\188`#17\~#45\63\189\63\190\191`#17\\192`#17~#45\\193`#17~#45\~#89\43`#17~#45~by\~#89\44`#17~#45~+edges~by\~#89\45`#17~#45~reader=csv_file\~#89\46`#17~#45~reader=csv_glob\~#89\144`#17~#45~reader=parquet_file\~#89\48`#17~#45~reader=parquet_glob\~#89\145`#17~#45~reader=table\~#89\50`#17~#45\\146`#17~#45~#89\\43`#17~#45~#89~by\\44`#17~#45~#89~+edges~by\\45`#17~#45~#89~reader=csv_file\\46`#17~#45~#89~reader=csv_glob\\144`#17~#45~#89~reader=parquet_file\\48`#17~#45~#89~reader=parquet_glob\\145`#17~#45~#89~reader=table\\50`#17~#45\\176`#17~#45\~#100\63\194\195`#17~#45\\63\196`#17~#45~cluster~confidence\\63\197`#17~#45\\63\198\199\200\201\202`#17~#45~cluster~confidence\\63\203`#17~#45\\63\204\205`#17~#45~cluster~confidence\\63\206\207`#17~#45\\63\208`\\63\209\210\748`confidence\\63\749\750`confidence\~#63\63\213\214`confidence\\63\215\751`\\63\752\753\754\755\756\757'));
comment on macro table cm_disparity_within is 'Whether each group is near enough to the reference.';

create or replace macro cm_trend(source, "actual", "predicted" := null, "period" := null, "every" := null, "since" := null, "metrics" := null, "min_change" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'min_change', 'v': [cast("min_change" as text)]},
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
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\~period\758`\\759\760\1\2\131\4\5\6\558\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`cluster~confidence\~#17~score\134`cluster~confidence\~#17~actual\24`cluster~confidence~totals\~#17\25`cluster~confidence~totals~totals=cube\~#17\26`\~#17~#50~score\134`\~#17~#50~actual\24`totals\~#17~#50\25`totals~totals=cube\~#17~#50\26`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~predicted\135`#17~totals\~#45\25`#17~totals~totals=cube\~#45\26`#17~#45\~#97\136`#17~#45~#97~threshold\~#98\137`#17~#45\~actual\24`#17~#45~totals\\25`#17~#45~totals~totals=cube\\26`\~confidence\28`by=grouped_by~totals\\29`by=period\\761`by=metric\\30`by=n\\31`by=n_missing\\40`by=value\\138`by=low\\35`by=high\\36`by=reference_value\\139`by=p_adjusted\\38`by=status\\643`cluster~confidence\~#17\41\762`cluster~confidence\~#17~#89\763\43`by~cluster~confidence\~#17~#89\44`+edges~by~cluster~confidence\~#17~#89\45`cluster~confidence~reader=csv_file\~#17~#89\46`cluster~confidence~reader=csv_glob\~#17~#89\764`cluster~confidence~reader=parquet_file\~#17~#89\48`cluster~confidence~reader=parquet_glob\~#17~#89\765`cluster~confidence~reader=table\~#17~#89\50`cluster~confidence\~#17\766`#89~cluster~confidence\~#17\763\43`#89~by~cluster~confidence\~#17\44`#89~+edges~by~cluster~confidence\~#17\45`#89~cluster~confidence~reader=csv_file\~#17\46`#89~cluster~confidence~reader=csv_glob\~#17\764`#89~cluster~confidence~reader=parquet_file\~#17\48`#89~cluster~confidence~reader=parquet_glob\~#17\765`#89~cluster~confidence~reader=table\~#17\50`cluster~confidence\~#17\767\148\149\768\56\57\58\151\152\769\770`cluster~confidence~totals\~#17\63\432\771`cluster~confidence\~#17\63\772\773\774\156\157\158\159\160\161\162`\~#17\775`\~#17~#50\776`\~#17~#50~#89\763\43`by\~#17~#50~#89\44`+edges~by\~#17~#50~#89\45`reader=csv_file\~#17~#50~#89\46`reader=csv_glob\~#17~#50~#89\764`reader=parquet_file\~#17~#50~#89\48`reader=parquet_glob\~#17~#50~#89\765`reader=table\~#17~#50~#89\50`\~#17~#50\766`#89\~#17~#50\763\43`#89~by\~#17~#50\44`#89~+edges~by\~#17~#50\45`#89~reader=csv_file\~#17~#50\46`#89~reader=csv_glob\~#17~#50\764`#89~reader=parquet_file\~#17~#50\48`#89~reader=parquet_glob\~#17~#50\765`#89~reader=table\~#17~#50\50`\~#17~#50\767\148\149\777\56\57\58\151\152\778\779`totals\~#17~#50\63\432\780`\~#17~#50\63\772\773\781`\~#17~#23~#50\63\169`#23\~#17~#50\63\453\171\172`\~#17~#50\63\782`\\174`#17\~#45\783`#17\~#45~#89\763\43`#17~by\~#45~#89\44`#17~+edges~by\~#45~#89\45`#17~reader=csv_file\~#45~#89\46`#17~reader=csv_glob\~#45~#89\764`#17~reader=parquet_file\~#45~#89\48`#17~reader=parquet_glob\~#45~#89\765`#17~reader=table\~#45~#89\50`#17\~#45\766`#17~#89\~#45\763\43`#17~#89~by\~#45\44`#17~#89~+edges~by\~#45\45`#17~#89~reader=csv_file\~#45\46`#17~#89~reader=csv_glob\~#45\764`#17~#89~reader=parquet_file\~#45\48`#17~#89~reader=parquet_glob\~#45\765`#17~#89~reader=table\~#45\50`#17\~#45\784`#17\~#23~#45\63\81\82`#17\~#45\63\785\786\787\788\181\88\182`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\183`#17\~#45\63\789\790\791`#17~totals\~#45\63\432\792`#17\~#45\63\793`#17\~#45~#48\63\794`#17\~#45\63\795\63\796\797`#17\\798`#17~#45\\799`#17~#45\~#89\763\43`#17~#45~by\~#89\44`#17~#45~+edges~by\~#89\45`#17~#45~reader=csv_file\~#89\46`#17~#45~reader=csv_glob\~#89\764`#17~#45~reader=parquet_file\~#89\48`#17~#45~reader=parquet_glob\~#89\765`#17~#45~reader=table\~#89\50`#17~#45\\766`#17~#45~#89\\763\43`#17~#45~#89~by\\44`#17~#45~#89~+edges~by\\45`#17~#45~#89~reader=csv_file\\46`#17~#45~#89~reader=csv_glob\\764`#17~#45~#89~reader=parquet_file\\48`#17~#45~#89~reader=parquet_glob\\765`#17~#45~#89~reader=table\\50`#17~#45\\784`#17~#45\~#100\63\194\195`#17~#45\\63\800`#17~#45~cluster~confidence\\63\197`#17~#45\\63\253\199\200\201\202`#17~#45~cluster~confidence\\63\203`#17~#45\\63\801\802`#17~#45~totals\\63\432\803`#17~#45~cluster~confidence\\63\804\805`#17~#45\\63\806`\\63\807\808\809\810\63\811\812\126\813`\~#63\63\213\214`\\63\814\815\816\817\818\819\820\821'));
comment on macro table cm_trend is 'Whether each period is better or worse than usual.';

create or replace macro cm_drift(source, "columns", "period" := null, "every" := null, "since" := null, "by" := null, "totals" := null, "count" := null, "confidence" := 0.95, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'columns', 'v': _cm_sql_texts("columns")},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~columns=predicted~columns=score\#791`columns\~#791\#792`\~#792~count\#793',
'\\822`\~period\758`\\759\1\2\6\9\10`\~columns\823`totals\\25`totals~totals=cube\\26`\~confidence\28`by=grouped_by~totals\\29`by=period\\761`by=column\\824`by=n\\31`by=psi\\825`by=limit\\826`by=status\\643`\\41\827`\~#793\828\43`by\~#793\44`+edges~by\~#793\45`reader=csv_file\~#793\46`reader=csv_glob\~#793\829`reader=parquet_file\~#793\48`reader=parquet_glob\~#793\830`reader=table\~#793\50`\\831`#793\\828\43`#793~by\\44`#793~+edges~by\\45`#793~reader=csv_file\\46`#793~reader=csv_glob\\829`#793~reader=parquet_file\\48`#793~reader=parquet_glob\\830`#793~reader=table\\50`\\832\833\834\835\836\837\838\839\808\809\810`totals\\63\840`\\63\841\842\843\844\845\846\847\848\849\850\851\852\853'));
comment on macro table cm_drift is 'Whether scores or features have shifted, without labels.';

create or replace macro cm_score_tally(source, "actual", "score", "by" := null, "positive" := null, "weight" := null, "count" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797',
'\\1\9\10`\~score\134`\~actual\24`by=actual\\356`by=score\\854`by=n\\31`by=weight_sum~weight\\358`by=weight_square_sum~weight\\359`\\41\855`\~#796\43`by\~#796\44`+edges~by\~#796\45`reader=csv_file\~#796\46`reader=csv_glob\~#796\856`reader=parquet_file\~#796\48`reader=parquet_glob\~#796\857`reader=table\~#796\50`\\858`#796\\43`#796~by\\44`#796~+edges~by\\45`#796~reader=csv_file\\46`#796~reader=csv_glob\\856`#796~reader=parquet_file\\48`#796~reader=parquet_glob\\857`#796~reader=table\\50`\\859\860\544\861\424\862\863\58\59\864\865\866\867\868'));
comment on macro table cm_score_tally is 'Scores in fixed bins, to store and add up.';

create or replace macro cm_no_drop(source, "actual", "predicted" := null, "period" := null, "every" := null, "since" := null, "metrics" := null, "min_change" := null, "runs" := 2, "wait" := 30, "min_cases" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'min_change', 'v': [cast("min_change" as text)]},
{'k': 'runs', 'v': [coalesce(cast("runs" as text), 'NULL')]},
{'k': 'wait', 'v': [coalesce(cast("wait" as text), 'NULL')]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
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
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'balanced_accuracy', 'f1_macro', 'kappa'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\~period\758`\\759\760\869\870\221\1\2\131\4\5\6\558\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`#2~#4~binary_metrics=prevalence\\871`#2~#4~binary_metrics=selection_rate\\872`cluster~confidence\~#17~score\134`cluster~confidence\~#17~actual\24`cluster~confidence~totals\~#17\25`cluster~confidence~totals~totals=cube\~#17\26`\~#17~#50~score\134`\~#17~#50~actual\24`totals\~#17~#50\25`totals~totals=cube\~#17~#50\26`#17\~#45~#46\27`#17\~#45~actual\24`#17\~#45~predicted\135`#17~totals\~#45\25`#17~totals~totals=cube\~#45\26`#17~#45\~#97\136`#17~#45~#97~threshold\~#98\137`#17~#45\~actual\24`#17~#45~totals\\25`#17~#45~totals~totals=cube\\26`\~confidence\28`by=grouped_by~totals\\29`by=period\\761`by=metric\\30`by=n\\31`by=n_missing\\40`by=value\\138`by=low\\35`by=high\\36`by=reference_value\\139`by=p_adjusted\\38`by=status\\643`by=blocks\\646`by=advice\\647`cluster~confidence\~#17\41\762`cluster~confidence\~#17~#89\763\43`by~cluster~confidence\~#17~#89\44`+edges~by~cluster~confidence\~#17~#89\45`cluster~confidence~reader=csv_file\~#17~#89\46`cluster~confidence~reader=csv_glob\~#17~#89\764`cluster~confidence~reader=parquet_file\~#17~#89\48`cluster~confidence~reader=parquet_glob\~#17~#89\765`cluster~confidence~reader=table\~#17~#89\50`cluster~confidence\~#17\766`#89~cluster~confidence\~#17\763\43`#89~by~cluster~confidence\~#17\44`#89~+edges~by~cluster~confidence\~#17\45`#89~cluster~confidence~reader=csv_file\~#17\46`#89~cluster~confidence~reader=csv_glob\~#17\764`#89~cluster~confidence~reader=parquet_file\~#17\48`#89~cluster~confidence~reader=parquet_glob\~#17\765`#89~cluster~confidence~reader=table\~#17\50`cluster~confidence\~#17\767\148\149\768\56\57\58\151\152\769\770`cluster~confidence~totals\~#17\63\432\771`cluster~confidence\~#17\63\772\773\774\156\157\158\159\160\161\162`\~#17\775`\~#17~#50\776`\~#17~#50~#89\763\43`by\~#17~#50~#89\44`+edges~by\~#17~#50~#89\45`reader=csv_file\~#17~#50~#89\46`reader=csv_glob\~#17~#50~#89\764`reader=parquet_file\~#17~#50~#89\48`reader=parquet_glob\~#17~#50~#89\765`reader=table\~#17~#50~#89\50`\~#17~#50\766`#89\~#17~#50\763\43`#89~by\~#17~#50\44`#89~+edges~by\~#17~#50\45`#89~reader=csv_file\~#17~#50\46`#89~reader=csv_glob\~#17~#50\764`#89~reader=parquet_file\~#17~#50\48`#89~reader=parquet_glob\~#17~#50\765`#89~reader=table\~#17~#50\50`\~#17~#50\767\148\149\777\56\57\58\151\152\778\779`totals\~#17~#50\63\432\780`\~#17~#50\63\772\773\781`\~#17~#23~#50\63\169`#23\~#17~#50\63\453\171\172`\~#17~#50\63\782`\\174`#17\~#45\783`#17\~#45~#89\763\43`#17~by\~#45~#89\44`#17~+edges~by\~#45~#89\45`#17~reader=csv_file\~#45~#89\46`#17~reader=csv_glob\~#45~#89\764`#17~reader=parquet_file\~#45~#89\48`#17~reader=parquet_glob\~#45~#89\765`#17~reader=table\~#45~#89\50`#17\~#45\766`#17~#89\~#45\763\43`#17~#89~by\~#45\44`#17~#89~+edges~by\~#45\45`#17~#89~reader=csv_file\~#45\46`#17~#89~reader=csv_glob\~#45\764`#17~#89~reader=parquet_file\~#45\48`#17~#89~reader=parquet_glob\~#45\765`#17~#89~reader=table\~#45\50`#17\~#45\784`#17\~#23~#45\63\81\82`#17\~#45\63\785\786\787\788\181\88\182`#17~classes\~#45~#49~classes=all\63\90`#17\~#45~#49\63\183`#17\~#45\63\789\790\791`#17~totals\~#45\63\432\792`#17\~#45\63\793`#17\~#45~#48\63\794`#17\~#45\63\795\63\796\797`#17\\798`#17~#45\\799`#17~#45\~#89\763\43`#17~#45~by\~#89\44`#17~#45~+edges~by\~#89\45`#17~#45~reader=csv_file\~#89\46`#17~#45~reader=csv_glob\~#89\764`#17~#45~reader=parquet_file\~#89\48`#17~#45~reader=parquet_glob\~#89\765`#17~#45~reader=table\~#89\50`#17~#45\\766`#17~#45~#89\\763\43`#17~#45~#89~by\\44`#17~#45~#89~+edges~by\\45`#17~#45~#89~reader=csv_file\\46`#17~#45~#89~reader=csv_glob\\764`#17~#45~#89~reader=parquet_file\\48`#17~#45~#89~reader=parquet_glob\\765`#17~#45~#89~reader=table\\50`#17~#45\\784`#17~#45\~#100\63\194\195`#17~#45\\63\800`#17~#45~cluster~confidence\\63\197`#17~#45\\63\253\199\200\201\202`#17~#45~cluster~confidence\\63\203`#17~#45\\63\801\802`#17~#45~totals\\63\432\803`#17~#45~cluster~confidence\\63\804\805`#17~#45\\63\806`\\63\807\808\873\810\63\811\812\126\813`\~#63\63\213\214`\\63\814\815\816\874\818\819\875\876\877\878\879\880'));
comment on macro table cm_no_drop is 'Whether a segment has been worse in its latest periods.';

create or replace macro cm_no_drift(source, "columns", "period" := null, "every" := null, "since" := null, "runs" := 2, "min_cases" := 0, "max_missing" := 0.1, "by" := null, "totals" := null, "count" := null, "confidence" := 0.95, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'columns', 'v': _cm_sql_texts("columns")},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'runs', 'v': [coalesce(cast("runs" as text), 'NULL')]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~columns=predicted~columns=score\#791`columns\~#791\#792`\~#792~count\#793',
'\\822`\~period\758`\\759\869\221\558\1\2\6\9\10`\~columns\823`totals\\25`totals~totals=cube\\26`\~confidence\28`by=grouped_by~totals\\29`by=period\\761`by=column\\824`by=n\\31`by=psi\\825`by=limit\\826`by=status\\643`by=blocks\\646`by=advice\\647`\\41\827`\~#793\828\43`by\~#793\44`+edges~by\~#793\45`reader=csv_file\~#793\46`reader=csv_glob\~#793\829`reader=parquet_file\~#793\48`reader=parquet_glob\~#793\830`reader=table\~#793\50`\\831`#793\\828\43`#793~by\\44`#793~+edges~by\\45`#793~reader=csv_file\\46`#793~reader=csv_glob\\829`#793~reader=parquet_file\\48`#793~reader=parquet_glob\\830`#793~reader=table\\50`\\832\833\834\835\836\837\838\839\808\873\810`totals\\63\840`\\63\841\842\843\844\845\846\847\848\849\850\851\881\882\883\884\885\886'));
comment on macro table cm_no_drift is 'Whether a column has shifted in its latest periods.';

create or replace macro cm_score_metrics(source, "actual", "score", "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "confidence" := null, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['roc_auc', 'average_precision'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797',
'\\1\2\6\9\10\16`cluster~confidence\~score\134`cluster~confidence\~actual\24`cluster~confidence~totals\\25`cluster~confidence~totals~totals=cube\\26`\~#50~score\134`\~#50~actual\24`totals\~#50\25`totals~totals=cube\~#50\26`by=grouped_by~totals\\29`by=n\\31`by=n_missing\\40`by=roc_auc\\387`by=roc_auc_low~confidence\\388`by=roc_auc_high~confidence\\389`by=average_precision\\390`by=log_loss~score_metrics=log_loss\\507`by=brier~score_metrics=brier\\887`by=ks~score_metrics=ks\\888`by=gini~score_metrics=gini\\889`by=average_precision_low~confidence\\391`by=average_precision_high~confidence\\392`by=log_loss_low~confidence~score_metrics=log_loss\\508`by=log_loss_high~confidence~score_metrics=log_loss\\509`by=brier_low~confidence~score_metrics=brier\\890`by=brier_high~confidence~score_metrics=brier\\891`by=ks_low~confidence~score_metrics=ks\\892`by=ks_high~confidence~score_metrics=ks\\893`by=gini_low~confidence~score_metrics=gini\\894`by=gini_high~confidence~score_metrics=gini\\895`cluster~confidence\\41\896`cluster~confidence\~#796\43`by~cluster~confidence\~#796\44`+edges~by~cluster~confidence\~#796\45`cluster~confidence~reader=csv_file\~#796\46`cluster~confidence~reader=csv_glob\~#796\897`cluster~confidence~reader=parquet_file\~#796\48`cluster~confidence~reader=parquet_glob\~#796\898`cluster~confidence~reader=table\~#796\50`cluster~confidence\\858`#796~cluster~confidence\\43`#796~by~cluster~confidence\\44`#796~+edges~by~cluster~confidence\\45`#796~cluster~confidence~reader=csv_file\\46`#796~cluster~confidence~reader=csv_glob\\897`#796~cluster~confidence~reader=parquet_file\\48`#796~cluster~confidence~reader=parquet_glob\\898`#796~cluster~confidence~reader=table\\50`cluster~confidence\\859\148\149\150\56\57\58\59\60\61\62`cluster~confidence~totals\\63\64\65`cluster~confidence\\63\66\67\155\437\899\900\901\902\903\904`\\905`\~#50\906`\~#50~#796\43`by\~#50~#796\44`+edges~by\~#50~#796\45`reader=csv_file\~#50~#796\46`reader=csv_glob\~#50~#796\897`reader=parquet_file\~#50~#796\48`reader=parquet_glob\~#50~#796\898`reader=table\~#50~#796\50`\~#50\858`#796\~#50\43`#796~by\~#50\44`#796~+edges~by\~#50\45`#796~reader=csv_file\~#50\46`#796~reader=csv_glob\~#50\897`#796~reader=parquet_file\~#50\48`#796~reader=parquet_glob\~#50\898`#796~reader=table\~#50\50`\~#50\907\148\149\908\56\57\58\59\60\909\910`totals\~#50\63\64\911`\~#50\63\66\67\912`\~#23~#50\63\452`#23\~#50\63\170\171\454`\~#50\63\913\914`confidence\\63\126\915\916`\\917'));
comment on macro table cm_score_metrics is 'Exact ROC AUC and average precision by segment.';

create or replace macro cm_threshold_sweep(source, "actual", "score", "at" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797`at~at=all\\#802',
'\\918`\~at=all\919`\\1\2\5\6\9\10\20`at~at=all~cluster~confidence\\920`at~at=all\~score\134`at~at=all\~actual\24`at~at=all~totals\\25`at~at=all~totals~totals=cube\\26`\~#802~score\134`\~#802~actual\24`totals\~#802\25`totals~totals=cube\~#802\26`by=grouped_by~totals\\29`by=threshold\\921`by=tp\\271`by=fp\\272`by=tn\\273`by=fn\\274`by=precision\\281`by=precision_low~confidence\\282`by=precision_high~confidence\\283`by=recall\\284`by=recall_low~confidence\\285`by=recall_high~confidence\\286`by=fpr\\296`by=fpr_low~confidence\\297`by=fpr_high~confidence\\298`by=f1\\287`by=f1_low~confidence\\288`by=f1_high~confidence\\289`binary_metrics=accuracy~by=accuracy\\275`binary_metrics=accuracy~by=accuracy_low~confidence\\276`binary_metrics=accuracy~by=accuracy_high~confidence\\277`binary_metrics=error_rate~by=error_rate\\278`binary_metrics=error_rate~by=error_rate_low~confidence\\279`binary_metrics=error_rate~by=error_rate_high~confidence\\280`binary_metrics=specificity~by=specificity\\290`binary_metrics=specificity~by=specificity_low~confidence\\291`binary_metrics=specificity~by=specificity_high~confidence\\292`binary_metrics=npv~by=npv\\293`binary_metrics=npv~by=npv_low~confidence\\294`binary_metrics=npv~by=npv_high~confidence\\295`binary_metrics=fnr~by=fnr\\299`binary_metrics=fnr~by=fnr_low~confidence\\300`binary_metrics=fnr~by=fnr_high~confidence\\301`binary_metrics=fdr~by=fdr\\302`binary_metrics=fdr~by=fdr_low~confidence\\303`binary_metrics=fdr~by=fdr_high~confidence\\304`binary_metrics=false_omission_rate~by=false_omission_rate\\305`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\306`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\307`binary_metrics=prevalence~by=prevalence\\308`binary_metrics=prevalence~by=prevalence_low~confidence\\309`binary_metrics=prevalence~by=prevalence_high~confidence\\310`binary_metrics=selection_rate~by=selection_rate\\311`binary_metrics=selection_rate~by=selection_rate_low~confidence\\312`binary_metrics=selection_rate~by=selection_rate_high~confidence\\313`binary_metrics=balanced_accuracy~by=balanced_accuracy\\314`binary_metrics=mcc~by=mcc\\315`binary_metrics=kappa~by=kappa\\316`binary_metrics=jaccard~by=jaccard\\317`binary_metrics=jaccard~by=jaccard_low~confidence\\318`binary_metrics=jaccard~by=jaccard_high~confidence\\319`binary_metrics=youden_j~by=youden_j\\320`binary_metrics=lift~by=lift\\321`binary_metrics=lr_positive~by=lr_positive\\322`binary_metrics=lr_negative~by=lr_negative\\323`binary_metrics=fbeta~by=fbeta\\324`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\325`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\326`binary_metrics=mcc~by=mcc_low~confidence\\327`binary_metrics=mcc~by=mcc_high~confidence\\328`binary_metrics=kappa~by=kappa_low~confidence\\329`binary_metrics=kappa~by=kappa_high~confidence\\330`binary_metrics=youden_j~by=youden_j_low~confidence\\331`binary_metrics=youden_j~by=youden_j_high~confidence\\332`binary_metrics=lift~by=lift_low~confidence\\333`binary_metrics=lift~by=lift_high~confidence\\334`binary_metrics=lr_positive~by=lr_positive_low~confidence\\335`binary_metrics=lr_positive~by=lr_positive_high~confidence\\336`binary_metrics=lr_negative~by=lr_negative_low~confidence\\337`binary_metrics=lr_negative~by=lr_negative_high~confidence\\338`binary_metrics=fbeta~by=fbeta_low~confidence\\339`binary_metrics=fbeta~by=fbeta_high~confidence\\340`at~at=all\\41\906`at~at=all\~#796\43`at~at=all~by\~#796\44`+edges~at~at=all~by\~#796\45`at~at=all~reader=csv_file\~#796\46`at~at=all~reader=csv_glob\~#796\897`at~at=all~reader=parquet_file\~#796\48`at~at=all~reader=parquet_glob\~#796\898`at~at=all~reader=table\~#796\50`at~at=all\\858`#796~at~at=all\\43`#796~at~at=all~by\\44`#796~+edges~at~at=all~by\\45`#796~at~at=all~reader=csv_file\\46`#796~at~at=all~reader=csv_glob\\897`#796~at~at=all~reader=parquet_file\\48`#796~at~at=all~reader=parquet_glob\\898`#796~at~at=all~reader=table\\50`at~at=all\\907\148\149\922\56\57\58\59\60\923\924`at~at=all~totals\\63\64\925`at~at=all\\63\66\67\912`at~at=all\~#23\63\926`#23~at~at=all\\63\170\927\454`at~at=all\\63\928`\\929`\~#802\930`\~#796~#802\43`by\~#796~#802\44`+edges~by\~#796~#802\45`reader=csv_file\~#796~#802\46`reader=csv_glob\~#796~#802\897`reader=parquet_file\~#796~#802\48`reader=parquet_glob\~#796~#802\898`reader=table\~#796~#802\50`\~#802\858`#796\~#802\43`#796~by\~#802\44`#796~+edges~by\~#802\45`#796~reader=csv_file\~#802\46`#796~reader=csv_glob\~#802\897`#796~reader=parquet_file\~#802\48`#796~reader=parquet_glob\~#802\898`#796~reader=table\~#802\50`\~#802\907\860\544\931\424\862\863\58\59\864\865\932\933`totals\~#802\63\64\934`\~#802\63\935\936\937\938`cluster~confidence\~#802\63\939\940`\\63\941`confidence\\63\126\942`confidence\~#108\63\350\351`confidence\\63\943`\\944'));
comment on macro table cm_threshold_sweep is 'Counts and metrics at each of many thresholds.';

create or replace macro cm_best_threshold(source, "actual", "score", "maximize" := null, "at_least" := null, "at_most" := null, "costs" := null, "at" := 'all', "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("costs" as map(text, text))), lambda x: {'k': 'costs:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797`at~at=all\\#802`\~costs~maximize\#803`\~#803~maximize=f1\#804`\~at_least=accuracy~at_most=accuracy~binary_metrics=accuracy~maximize=accuracy\#805`\~at_least=error_rate~at_most=error_rate~binary_metrics=error_rate\#806`\~at_least=specificity~at_most=specificity~binary_metrics=specificity~maximize=specificity\#807`\~at_least=npv~at_most=npv~binary_metrics=npv~maximize=npv\#808`\~at_least=fnr~at_most=fnr~binary_metrics=fnr\#809`\~at_least=fdr~at_most=fdr~binary_metrics=fdr\#810`\~at_least=false_omission_rate~at_most=false_omission_rate~binary_metrics=false_omission_rate\#811`\~at_least=prevalence~at_most=prevalence~binary_metrics=prevalence\#812`\~at_least=selection_rate~at_most=selection_rate~binary_metrics=selection_rate\#813`\~at_least=balanced_accuracy~at_most=balanced_accuracy~binary_metrics=balanced_accuracy~maximize=balanced_accuracy\#814`\~at_least=mcc~at_most=mcc~binary_metrics=mcc~maximize=mcc\#815`\~at_least=kappa~at_most=kappa~binary_metrics=kappa~maximize=kappa\#816`\~at_least=jaccard~at_most=jaccard~binary_metrics=jaccard~maximize=jaccard\#817`\~at_least=youden_j~at_most=youden_j~binary_metrics=youden_j~maximize=youden_j\#818`\~at_least=lift~at_most=lift~binary_metrics=lift~maximize=lift\#819`\~at_least=lr_positive~at_most=lr_positive~binary_metrics=lr_positive~maximize=lr_positive\#820`\~at_least=lr_negative~at_most=lr_negative~binary_metrics=lr_negative\#821`\~at_least=fbeta~at_most=fbeta~binary_metrics=fbeta~maximize=fbeta\#822`#814~#815~#816~#818~#819~#820~#821~#822\\#824',
'\\556\557\945\918`\~at=all\919`\\1\2\5\6\9\10\20\946\560\561\562\563\564\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\947\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\948\949`costs~maximize\\950`at~at=all~cluster~confidence\\920`at~at=all\~score\134`at~at=all\~actual\24`at~at=all~totals\\25`at~at=all~totals~totals=cube\\26`\~#802~score\134`\~#802~actual\24`totals\~#802\25`totals~totals=cube\~#802\26`by=grouped_by~totals\\29`by=threshold\\921`by=tp\\271`by=fp\\272`by=tn\\273`by=fn\\274`by=precision\\281`by=precision_low~confidence\\282`by=precision_high~confidence\\283`by=recall\\284`by=recall_low~confidence\\285`by=recall_high~confidence\\286`by=fpr\\296`by=fpr_low~confidence\\297`by=fpr_high~confidence\\298`by=f1\\287`by=f1_low~confidence\\288`by=f1_high~confidence\\289`binary_metrics=accuracy~by=accuracy\\275`binary_metrics=accuracy~by=accuracy_low~confidence\\276`binary_metrics=accuracy~by=accuracy_high~confidence\\277`binary_metrics=error_rate~by=error_rate\\278`binary_metrics=error_rate~by=error_rate_low~confidence\\279`binary_metrics=error_rate~by=error_rate_high~confidence\\280`binary_metrics=specificity~by=specificity\\290`binary_metrics=specificity~by=specificity_low~confidence\\291`binary_metrics=specificity~by=specificity_high~confidence\\292`binary_metrics=npv~by=npv\\293`binary_metrics=npv~by=npv_low~confidence\\294`binary_metrics=npv~by=npv_high~confidence\\295`binary_metrics=fnr~by=fnr\\299`binary_metrics=fnr~by=fnr_low~confidence\\300`binary_metrics=fnr~by=fnr_high~confidence\\301`binary_metrics=fdr~by=fdr\\302`binary_metrics=fdr~by=fdr_low~confidence\\303`binary_metrics=fdr~by=fdr_high~confidence\\304`binary_metrics=false_omission_rate~by=false_omission_rate\\305`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\306`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\307`binary_metrics=prevalence~by=prevalence\\308`binary_metrics=prevalence~by=prevalence_low~confidence\\309`binary_metrics=prevalence~by=prevalence_high~confidence\\310`binary_metrics=selection_rate~by=selection_rate\\311`binary_metrics=selection_rate~by=selection_rate_low~confidence\\312`binary_metrics=selection_rate~by=selection_rate_high~confidence\\313`binary_metrics=balanced_accuracy~by=balanced_accuracy\\314`binary_metrics=mcc~by=mcc\\315`binary_metrics=kappa~by=kappa\\316`binary_metrics=jaccard~by=jaccard\\317`binary_metrics=jaccard~by=jaccard_low~confidence\\318`binary_metrics=jaccard~by=jaccard_high~confidence\\319`binary_metrics=youden_j~by=youden_j\\320`binary_metrics=lift~by=lift\\321`binary_metrics=lr_positive~by=lr_positive\\322`binary_metrics=lr_negative~by=lr_negative\\323`binary_metrics=fbeta~by=fbeta\\324`by=cost~costs\\951`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\325`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\326`binary_metrics=mcc~by=mcc_low~confidence\\327`binary_metrics=mcc~by=mcc_high~confidence\\328`binary_metrics=kappa~by=kappa_low~confidence\\329`binary_metrics=kappa~by=kappa_high~confidence\\330`binary_metrics=youden_j~by=youden_j_low~confidence\\331`binary_metrics=youden_j~by=youden_j_high~confidence\\332`binary_metrics=lift~by=lift_low~confidence\\333`binary_metrics=lift~by=lift_high~confidence\\334`binary_metrics=lr_positive~by=lr_positive_low~confidence\\335`binary_metrics=lr_positive~by=lr_positive_high~confidence\\336`binary_metrics=lr_negative~by=lr_negative_low~confidence\\337`binary_metrics=lr_negative~by=lr_negative_high~confidence\\338`binary_metrics=fbeta~by=fbeta_low~confidence\\339`binary_metrics=fbeta~by=fbeta_high~confidence\\340`at~at=all\\41\906`at~at=all\~#796\43`at~at=all~by\~#796\44`+edges~at~at=all~by\~#796\45`at~at=all~reader=csv_file\~#796\46`at~at=all~reader=csv_glob\~#796\897`at~at=all~reader=parquet_file\~#796\48`at~at=all~reader=parquet_glob\~#796\898`at~at=all~reader=table\~#796\50`at~at=all\\858`#796~at~at=all\\43`#796~at~at=all~by\\44`#796~+edges~at~at=all~by\\45`#796~at~at=all~reader=csv_file\\46`#796~at~at=all~reader=csv_glob\\897`#796~at~at=all~reader=parquet_file\\48`#796~at~at=all~reader=parquet_glob\\898`#796~at~at=all~reader=table\\50`at~at=all\\907\148\149\922\56\57\58\59\60\923\924`at~at=all~totals\\63\64\925`at~at=all\\63\66\67\952\953\954\955\956`at~at=all~confidence\\63\126\957`at~at=all~confidence\~#824\63\958\959`at~at=all~confidence\\63`at~at=all\\960\961\962\963`\\964`\~#802\930`\~#796~#802\43`by\~#796~#802\44`+edges~by\~#796~#802\45`reader=csv_file\~#796~#802\46`reader=csv_glob\~#796~#802\897`reader=parquet_file\~#796~#802\48`reader=parquet_glob\~#796~#802\898`reader=table\~#796~#802\50`\~#802\858`#796\~#802\43`#796~by\~#802\44`#796~+edges~by\~#802\45`#796~reader=csv_file\~#802\46`#796~reader=csv_glob\~#802\897`#796~reader=parquet_file\~#802\48`#796~reader=parquet_glob\~#802\898`#796~reader=table\~#802\50`\~#802\907\860\544\931\424\862\863\58\59\864\865\932\933`totals\~#802\63\64\934`\~#802\63\935\936\937\938`cluster~confidence\~#802\63\939\965`\\63\966`confidence\\63\126\957`confidence\~#824\63\958\959`confidence\\63\967`\\63\968\969\970'));
comment on macro table cm_best_threshold is 'The threshold that does best in each segment.';

create or replace macro cm_calibration(source, "actual", "score", "bins" := 10, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "confidence" := null, "cluster" := null, "strategy" := 'uniform', "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'include', 'v': if(list_contains(_cm_sql_texts("include"), 'all'), string_split('ece', ' '), null)}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797`strategy~strategy=quantile\\#826',
'\\971\972\973\1\2\6\974\9\10`edges~strategy~strategy=quantile\\975`strategy~strategy=quantile\~score\134`strategy~strategy=quantile\~actual\24`strategy~strategy=quantile~totals\\25`strategy~strategy=quantile~totals~totals=cube\\26`\~#826~score\134`\~#826~actual\24`totals\~#826\25`totals~totals=cube\~#826\26`\\976`by=grouped_by~totals\\29`by=bin_low\\977`by=bin_high\\978`by=n\\31`by=mean_score\\979`by=positive_rate\\980`by=positive_rate_low~confidence\\981`by=positive_rate_high~confidence\\982`by=ece~include=ece\\983`strategy~strategy=quantile\\41\906`strategy~strategy=quantile\~#796\43`by~strategy~strategy=quantile\~#796\44`+edges~by~strategy~strategy=quantile\~#796\45`reader=csv_file~strategy~strategy=quantile\~#796\46`reader=csv_glob~strategy~strategy=quantile\~#796\897`reader=parquet_file~strategy~strategy=quantile\~#796\48`reader=parquet_glob~strategy~strategy=quantile\~#796\898`reader=table~strategy~strategy=quantile\~#796\50`strategy~strategy=quantile\\858`#796~strategy~strategy=quantile\\43`#796~by~strategy~strategy=quantile\\44`#796~+edges~by~strategy~strategy=quantile\\45`#796~reader=csv_file~strategy~strategy=quantile\\46`#796~reader=csv_glob~strategy~strategy=quantile\\897`#796~reader=parquet_file~strategy~strategy=quantile\\48`#796~reader=parquet_glob~strategy~strategy=quantile\\898`#796~reader=table~strategy~strategy=quantile\\50`strategy~strategy=quantile\\907\148\149\922\56\57\58\59\60\923\924`strategy~strategy=quantile~totals\\63\64\925`strategy~strategy=quantile\\63\66\67\952\984`cluster~confidence~strategy~strategy=quantile\\63\985`strategy~strategy=quantile\~#50\63\986\987\988`strategy~strategy=quantile\\63\989`\\990`\~#826\930`\~#796~#826\43`by\~#796~#826\44`+edges~by\~#796~#826\45`reader=csv_file\~#796~#826\46`reader=csv_glob\~#796~#826\897`reader=parquet_file\~#796~#826\48`reader=parquet_glob\~#796~#826\898`reader=table\~#796~#826\50`\~#826\858`#796\~#826\43`#796~by\~#826\44`#796~+edges~by\~#826\45`#796~reader=csv_file\~#826\46`#796~reader=csv_glob\~#826\897`#796~reader=parquet_file\~#826\48`#796~reader=parquet_glob\~#826\898`#796~reader=table\~#826\50`\~#826\907\860\544\991\424\862\863\58\59\864\865\992\993`totals\~#826\63\64\994`cluster~confidence\\63\995\996`\\63\997\998`confidence\\63\126\999\1000`\\1001'));
comment on macro table cm_calibration is 'The share of positives in each bin of the score.';

create or replace macro cm_gains(source, "actual", "score", "top" := null, "value" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~count~weight\#23`actual~actual=actual~score~score=score\\#795`\~#795~count\#796`actual~actual=actual~score~score=score\~count\#797',
'\\1002\1003\1\2\9\10`\~score\134`\~actual\24`totals\\25`totals~totals=cube\\26`by=grouped_by~totals\\29`by=top\\1004`by=n\\31`by=threshold\\921`by=tp\\271`by=precision\\281`by=recall\\284`by=lift\\321`by=band_positive_rate\\1005`by=value_recall~value\\1006`by=n_missing\\40`\\41\1007`\~#796\43`by\~#796\44`+edges~by\~#796\45`reader=csv_file\~#796\46`reader=csv_glob\~#796\1008`reader=parquet_file\~#796\48`reader=parquet_glob\~#796\1009`reader=table\~#796\50`\\858`#796\\43`#796~by\\44`#796~+edges~by\\45`#796~reader=csv_file\\46`#796~reader=csv_glob\\1008`#796~reader=parquet_file\\48`#796~reader=parquet_glob\\1009`#796~reader=table\\50`\\1010\1011\1012\1013\56\57\58\59\60\1014\1015`totals\\63\64\1016`\\63\66\67\1017\1018\1019\1020\1021\1022\1023\1024\1025\1026\1027'));
comment on macro table cm_gains is 'What a review of the highest scores catches.';
