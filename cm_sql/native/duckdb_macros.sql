-- The DuckDB macros of cm_sql 0.2.0. Generated from macros/ by `make macros`: do not edit.

create or replace macro cm_counts(actual, predicted, positive := null) as 
list_transform([list_transform(list_transform(list_transform(map_entries(histogram(struct_pack(a := actual, p := predicted))), lambda cm_entry: struct_pack(
    n := cast(cm_entry['value'] as bigint),
    labels := list_transform([
        struct_pack(t := case when (regexp_matches(typeof(cm_entry['key']['a']), '^(STRUCT|MAP|UNION|TUPLE|.*]$)')
                or (typeof(cm_entry['key']['a']) in ('JSON', 'VARIANT') and left(cast(cm_entry['key']['a'] as text), 1) in ('[', '{')))
            then error('cm_sql: actual holds ''' || coalesce(substr(cast(cm_entry['key']['a'] as text), 1, 80), 'NULL') || ''',' || ' but the column ''' || 'actual' || ''' must hold one plain value in each row.' || ' Take out the element or the field to use.' || ' [nested_value: ' || coalesce(substr(cast(cm_entry['key']['a'] as text), 1, 80), 'NULL') || ']')
            else trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from case when typeof(cm_entry['key']['a']) = 'BLOB' then decode(cast(cast(cm_entry['key']['a'] as text) as blob))
                else cast(cm_entry['key']['a'] as text) end) end,
            is_fraction := regexp_matches(typeof(cm_entry['key']['a']), '^(FLOAT|DOUBLE|DECIMAL)')),
        struct_pack(t := case when (regexp_matches(typeof(cm_entry['key']['p']), '^(STRUCT|MAP|UNION|TUPLE|.*]$)')
                or (typeof(cm_entry['key']['p']) in ('JSON', 'VARIANT') and left(cast(cm_entry['key']['p'] as text), 1) in ('[', '{')))
            then error('cm_sql: predicted holds ''' || coalesce(substr(cast(cm_entry['key']['p'] as text), 1, 80), 'NULL') || ''',' || ' but the column ''' || 'predicted' || ''' must hold one plain value in each row.' || ' Take out the element or the field to use.' || ' [nested_value: ' || coalesce(substr(cast(cm_entry['key']['p'] as text), 1, 80), 'NULL') || ']')
            else trim(both ' ' || chr(9) || chr(10) || chr(13) || chr(160) from case when typeof(cm_entry['key']['p']) = 'BLOB' then decode(cast(cast(cm_entry['key']['p'] as text) as blob))
                else cast(cm_entry['key']['p'] as text) end) end,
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
            then error('cm_sql: expected the positive class ''' || positive || ''' and one other,' || ' but the labels include ''' || substr(cm_other['first']['label'], 1, 80) || '''' || 
                coalesce(' and ' || '''' || substr(if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null), 1, 80) || '''', '') || '.' || ' Check how positive is spelt.' || ' For more than two classes use class_report or multiclass_metrics,' || ' or in an audit pass classes; pass probabilities as score.' || ' [not_two_classes: ' || substr(cm_other['first']['label'], 1, 80) || ']')
        when positive is null and (if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null) is not null or cm_other['first']['class'] not in ('0', '-1'))
            then error('cm_sql: expected labels such as 0/1, -1/1, true/false or yes/no,' || ' but they include ''' || substr(cm_other['first']['label'], 1, 80) || '''' || 
                coalesce(' and ' || '''' || substr(if(cm_other['first']['class'] <> cm_other['last']['class'], cm_other['last']['label'], null), 1, 80) || '''', '') || '.' || ' Name the positive class with positive.' || ' For more than two classes use class_report or multiclass_metrics,' || ' or in an audit pass classes; pass probabilities as score.' || ' [not_two_classes: ' || substr(cm_other['first']['label'], 1, 80) || ']')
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
'_s, 0§ w_sq§-9]{2§][0-9§_v, 0§_fn_sq§_tn_sq§_tp_sq§_sq as§ as is§, 1, 0§_r end§ + 0.5§) as w§, 1, 1§_fn_up§_tn_up§_fp_up§_tp_up§ as cm§_h) as§) as n§, 0, 0§_s) as§`#2~#4§ 0 end§\ as f1§_sq,
fp§ cm_utc§ else 1§ not is§_fp * c§_tp * c§_fp * b§_tp * b§) as is§, sum(n§_z * f1§)`#2~#4§_1 else§_1,
sum§_u,
sum§) as tn§ and is§ pos_sq§_rate_z§) as fp§) as fn§) as tp§
end as§\cm_set§(cm_iso§~at=all§_low, r§_low,
r§.cm_set§=ks\~#2§ cm_set§-5§_in_all§ neg_sq§-9]|1[0§_fp), 0§ < 0 or§_rate_r§, sum(w§,
sum(w§,
sum(n§-9§_h2 end§_h)) as§_v,
sum§ then 0§_sq) as§-9]{1,2§_fn), 0§, 0), 0§ then 1§) as cm§ is not§, 0) as§\~#4\cm§_rows_v§_r * (1§ end as§_sided_z§\,
sum(w§\ as mcc§_tn * (c§_tn * (b§(bin_top§) as bin§_high,
r§.roc_auc§\ as fdr§\ as npv§\ as fpr§_pull_up§_h2,
sum§_tp * (c§_tp * (b§''
end as§\~by\, 0§_sq,
neg§\,
sum(0§_tn + (c§_tn + (b§_ks_part§\\cm_set§)
end as§\source\§ cm_text§,
sum(tn§¶at_most§_sq + tn§,
sum(fp§,
sum(fn§)) as cm§ end) as§) + 1e-3§) as all§) as neg§ > 0 and§_up + fp§_micro_r§_macro_r§,
sum(tp§) as pos§ and not§ such as§=roc_auc§ join cm§~at_most§\~#4\ as§_text in§_fn_down§_tn_down§_fp_down§_tp_down§_roc_auc§ from cm§ must be§), 2), 0§(roc_auc§_set) as§_sq,
sum§) end as§ roc_auc§ is null§(cm_text§`at_most§_sq + fp§_sq + fn§
from cm§
) as cm§), 0) as§ as text§(''cm_sql§,
sum(neg§(cm_limit§:log_loss§ (tp + fp§ (tn + fp§\cm_curve§) * u + 1§, level
)§, such as§, class
)§ (fp + fn§, 1§ = 1 then§ cm_level§\ as gini§_above as§ side = 2§)) end
as§_d`metric§_h`metric§\cm_score§_tp * ((c§_tp * ((b§ then own§)), 0) as§_by_class§) as gini§-01'' when§, roc_auc§) as date§:youden_j§_v / 4 as§, 0§_scale, 2§_sum,
sum§ as score§}-[0§,
2 * (tp§_sq_above§, 0))) as§ side = 1§_sq + neg§) as last§ a column§)`at_most§¶at_least§=f1_micro§ cast(try§\ as text§ cm_class§ cm_tally§_neg_down§
group by§((tn + fn§_v / 1 as§=f1_macro§ side = 0§_pos_down§-2§((tn + fp§((tp + fn§(cm_score§_term) as§_log_loss§,
sum(pos§\
) as cm§~at_least§(f1_micro§(f1_macro§_f1_micro§ > 0 then§)) end as§ true end§, but got§_f1_macro§(log_loss§_unit) as§~weight\1§ f1_micro§ f1_macro§\`at_most§(youden_j§=youden_j§), 0)), 0§_moment_2§_moment_1§ order by§ cm_score§ youden_j§`at_least§), 0)) as§ > 1 then§=log_loss§ log_loss§_s * (abs§((tp + fp§_tn + all§_tp + all§ r
where r§,
r.recall§_spreads
)§\~#106~#90§\ as fnr_z§\ as fnr_s§\ as fnr_d§`\~#49~#51§_rank >= 0§\
when ''f1§\ as kappa§_value_low§_s,
recall§\ as brier§\,
sum(pos§ pos_above§\, 0§\`\\ as cm§_v`cluster§ as actual§ top_level§(cm_number§ status in§_h2`metric§\cm_nudged§ is_judged§ neg_above§ column of§.place asc§_weight, n§~min_ratio§~+edges~by§_tp + c_fp§_tp + b_fp§_pull_down§, log_loss§`#89~every§_h,
((rest§'', 1§ cm_number§\min_cases§(pos + neg§(auc - 0.5§ brier_sum§,
log_loss§\,
abs(sum§, pos, neg§ as weight§ is_tested§`weight\\r§_tn * (all§\case when§_gini_part§
end§ cm_period§~prove=yes§~#442\ + 1§_tp + c_fn§_tn + c_fp§_tp + b_fn§_tn + b_fp§_tp * rest§ tn§ ''ks'' then§ using (id§_s) - 1 as§_set§ a§`at§`\\at_most§ ''youden_j§ fp§ fn§ tp§`\\
end as§\cm_counts§_label) in§ cannot be§)`at_least§ value_low§ as bigint§ end) over§) as brier§.cm_actual§\\
) as cm§(cm_period§~time_zone§_down + fp§ + fp + fn§ * roc_auc§\~#2\,
sum§.cm_\place§, ''^-?[0-9§) end
when§(0
+ power§_slope) as§_move,
(tp§) as score§_bottom, 0§ cast(cast§ cm_parsed§\time_zone§ cm_actual§\~#2\
when§(cm_actual§(160) from§ cm_stored§~cluster\z§_as§(''`at_most§\`at_least§_d`cluster§_tn + rest§(cast(cast§_h2))
else§_move * (1§_unit,
max§\~#4\,
sum§.\refuse\\§_tp + rest§ as double§\~#4\
when§ case when§(case when§(cm_stored§\~#796~#799§, is_tested§ large_move§ rate_cases§\\
or ratio§_weighted_z§\
union all§\ as lift_z§'', False, 1§ is_bounded§_fn§_each_model§\\,
abs(sum§ is_waiting§ has_period§:f1§_true_class§ on `totals§\ end§ fixed_rows§_classes
),§ last_class§\~#106~#803§ last_place§_period,
cm§~cluster\f1§_z * `class§ asc§, ''f1_micro§, ''f1_macro§, ''log_loss§_by_`+edges§, best_edge§_table_rows§ incident_z§ other_move§\\,
roc_auc§ = 1§=f1\\ as f1§_tn§_tp§,
neg_above§) = 1§ - log_loss§ id, bucket§ table_rows§ changed_at§_metrics=ks§_sq§_value_high§ cases * (1§ ks§_spreads
),§_z * `#2~#4§ on true
),§\,
log_loss§\
end,`\\ 0§, ''youden_j§_rows_until§, kind, bin§) as recent§\,
sum(once§, 0§_r,
`metric§\\ as fbeta§\\ as kappa§_weighted_d§) as§ score_gini§_fp§\cm_numbers§,
case
when§\year`every§_slope,
sum§\~#106~#126§)`\\
end as§ group_name§\ as recall§ p_adjusted§ = 0§
)§~weight\\cm§
where case§`#799~every§ kept_cases§`min_change§ when value§ or§_h2`\\,
sum§\cm_cluster§.error_rate§_high`\\,
r§_r)), kappa§\error_rate§(kept_cases§:error_rate§) as bigint§~weight\~#2§=fnr\\
when§=fpr\\
when§_tp * ((all§'' or (lower§ weight_sum§_low§:list\~#125§_up§_z * `score§\~#69§\~#68§\~#67§\~#66§=mcc\\
when§_tn * (rest§, case when§_class_list§_h2`cluster§_brier_part§ cross join§_r + (kappa§_z * recall§ cm_cluster§+00) * root§-01) * root§=fdr\\
when§=npv\\
when§(tn§ w§, n_missing§ cm_numbers§`\\
) as cm§_sq§,
n_missing§
when lower§\name\count§_rate - 0.5§((pos + neg§ id, actual§ has_scores§\\case when§(changed_at§, cm_period§`\\at_least§ value_high§,
sum(score§+00)
* root§\\
when ''f1§ ''fdr'' then§ ''fnr'' then§ ''npv'' then§(fp§(fn§_inverse_sq§_rate§ mcc_centre§ ''fpr'' then§ ''mcc'' then§ * log_loss§ all
select§_weighted_r§ * (tp + fn§), 0)
+ (tp§\~#63\
when§_bottom), 0§ actual and§ the column§_fn§ end§) as§_error_rate§'' as double§_period, cm§~every=hour§, `\\cm_set§ has_weight§\~cluster\z§ - youden_j§) as double§_square_sum§_rate'' then§_set§ nulls last§~every_band§(''`at_least§_k_accuracy§ * (tn + fp§`\\
from cm§)\number\at§_sq§_sq§(error_rate§.5)
/ power§ error_rate§=error_rate§ else§(1 / nullif§,
case when§ 1_one§,
cast(max(n§ + takes_neg§ cast(\place§.8§(other_share§\ as fbeta_z§_z§ (fn)`metric§=f1\~classes§ - min_value§ max§ min§\) then null§_low§, changed_at§ reference_w§, p_adjusted§(period_unit§:f1§_with_scores§\) as double§ (fp)`metric§ baseline_ks§
),§`\\a name in§\ end§ - rows_used§\,
case
when§\~#17~#2~#50§, 1§_label`\\ as§¶`\\
cm_both§\,
0
- (case§ cm_baseline§:@\\ as text§_rank,
count§ other_share§ mcc§ + sign(base§_gain / sqrt§ has_changed§ value_after§ < earlier_y§ y§ since_place§\,
(1 + cast§_size * (own§), 0)`metric§§\\cm_spreads§\ as§(pos§ * case when§)
/ nullif(c§)
/ nullif(b§_base - base§ + case when§_neg_up
else§_numbered
),§(value_after§ period_text§:listed`#125§,
coalesce(n§\~#4\,
kappa§\,
0
+ (case§(score_score§_baseline_tn§ class names§_ids§ as baseline§_trunc(''hour§_periods + 7§\\,
log_loss§.lr_negative§.lr_positive§\ as jaccard§ desc, floor§ + n_missing§ ''error_rate§_weighted_h2§ - pos_above§ score_brier§ mcc_padding§_label_tally§`\\
group by§(w§\
`+edges~by§_y - later_y§ * asin(sqrt§_place, last§\max_missing§\
+ cm_class§) else§~classes=all§(rows§§_baseline_tp§ listed_text§ when 1 then§ be negative§_band:@=hour§:lr_negative§:lr_positive§)), `#2§_d, coalesce§_tp * ((rest§) as changed§_sq§ as§\\cm_cluster§, error_rate§(period_text§`scores:list§ + rest_size§ * rest_rate§_above + pos§, cm_cluster§ '''' end\text§=lift\\
when§_rate§ and§_each§_text§ id§(cm_baseline§:@~time_zone§\~every=hour§\,
sum(power§_high§_micro§_r))
+ kappa§_macro§) / (f1§ rows§ 1§ ''gini'' then§
else§)) as§) as§(cm_subtotal§ cm_subtotal§`every~every§ ''lift'' then§~ignore_case§) as§(neg§_periods - 1§ lift_centre§_rise§_fall§) / 2) - 0.5§ rest§_sq / nullif§=f1_weighted§_class`\~#49§\~#2§ most_weight§ from Python§\name\weight§\~#4~cluster§) * (tn + fn§_above + neg§(0§,
sum§`\\case when§'' then power§, null, null§_micro'' then§_macro'' then§_sq§))
else cast§) + (tn + fp§ * ((tp + fn§)) as§~weight\~#19§\~#148\
when§ + fp§_baseline_fn§_baseline_fp§(f1_weighted§_f1_weighted§§ actual_text§~scores:list§ - f1§~cluster\~#4§_tp / nullif§ * is_actual§(listed_text§, 1§) * (tn + fp§ + fn) * (tn§ score_score§ * 0.99999e0§ * 1.00001e0§(lr_negative§=lr_negative§_padding) as§\,
case when§) over () as§\ * cm_count§ f1_weighted§_h2, 2) / 16§_fp§(lr_positive§=lr_positive§
when§(actual_text§_period_time§ lr_negative§ lr_positive§_fp§_fn§ actual then§ null§\'' as double§(substr(cast§ as (
select§ (rows§\,
((1 + cast§\~#125~scores§=fdr\~classes§=fnr\~classes§=npv\~classes§(value * 1e10§) + sign(base§ (baseline_fp§_label)`\~#52§_below§ from (select§, has_changed§:kappa_linear§_macro§,
r.precision§\\
sum(`class§_low,
roc_auc§
left§_s,
precision§) * own_z + 1§_z§_s§_d§~by§, 0))
- ((all§_high§(value_before§_micro§_macro§=fbeta\\,
((1§ undated_rows§, value_after§ value_before§ flagged_move§=kappa_linear§\\,
r§_stored§=fpr\\ as fpr§ + fn)`metric§_z§\ * power(-ln§ (baseline_tp§ list of 1 to§_t§_start§_since§ period_scale§_period_start§(freedom, 1e9§.kappa§=fnr\\ as fnr§=mcc\\ as mcc§\ as§ cases§,
sum(flagged§
+ (is_actual§¶`\\
cm_curve§)\number\beta§_place§_each§\true`\\ then§\ as§_sum§\~#4\,
recall§_above§_above§_tail§) * (c_tn + c§) * (b_tn + b§§¶`\\
cm_label§_hits + 0.375§_with§\ as accuracy§\,
2 * (kappa§=fdr\\ as fdr§=npv\\ as npv§))`score§_v, precision§_score`weight§, ''error_rate§) - 2 * grade§ listed_class§ label§(period_place§ cm_own_score§_z * accuracy§=kappa\\
when§ ''f1'' then f1§ >= case when§¶`\\
cm_class§(listed_class§ stored tally§_sum§ *,
case
when§~count~scores§\\,
sum(power§, rows§_high`\\
from§ as predicted§=fbeta\\
when§ / (pos + neg§ > 1e-50 then§¶`\\
cm_cells§(actual_label§_column_place§`#148§_low,
(recall§_down§\greatest((tn§.cm_predicted§, score_score§_sum§_h§
order by ¶by§ stand in for§\number\costs§(replace(cast§ - mcc§\\,
((rest_tp§ + score_gini§ / (0.5 + abs§ and§ abs§_fp)
/ nullif§
and§ actual_place§_part§,
first_value§`\\ as double§\~scores:list§))
+ (tp + fp§ * neg§ ''fbeta'' then§ ''kappa'' then§_size / total§_label_spread§_kappa_chance§) end§ left§ - 2§\''1''`positive§`+null_values§_parsed§_up,
coalesce§
+ (sign(once§ ''lr_negative§ ''lr_positive§ * error_rate§=recall_micro§ w§`count~weight§\\) then null§ kappa_centre§ - fdr§ - npv§ - fnr§ - fpr§\greatest((tp§)) else§ listed_place§ *, case when§) as§ actual_label§ text), 1, 80§ is_best then§ fbeta_centre§_fn§(w_sq * power§=recall_macro§_top
/ nullif§_others_above§\\,
case
when§(cm_predicted§ rows between§ end§_fn)
/ nullif§))
/ nullif(2§ / nullif(pos§ actual_class§\+null_values§) / nullif(tp§_fp§_fp§(kappa_linear§(recall_micro§(recall_macro§_recall_micro§\~classes=all§ is§
group by ¶by§\\,
case when§_recall_macro§) as baseline§
from (select§ period_place§_kappa_linear§_is_predicted§ then§ kappa_linear§ recall_micro§ recall_macro§_weight`count§_s / 2
+ sqrt§_s / 2
- sqrt§_d§ + fn§) >= 2.999999§_sq) / nullif§\\'' as double§_positive_rate§.positive_rate§(flagged_share§~#757\,
recall§\ as lift_rise§_z§_s§_macro§\~#104~classes§\~#103~classes§`\~classes=all§ baseline_name§\sqrt(variance§`\~#17~cluster§¶`\\actual and§_above + taken§,
coalesce(neg§ and§ numbers.\most§_start§_since§ n_unpredicted§\\,
r.log_loss§\\ as§)`class§ (tp§\,
fpr_z * fpr§\,
mcc_z * mcc§, 0))
- ((rest§ challenger_ks§,
coalesce(pos§~cluster\kappa§, -1§\
from (select§_d§ mcc§, ''f1_weighted§¶`\\
cm_period§~cluster\~#129§) as§\~#4\,
(recall§_curve§_share§)) * (c_tn + c§)) * (b_tn + b§(2§_label§_size) / total§,
case`\\
when§ as difference§ flagged_share§ is_incomplete§§, ''lr_negative§, ''lr_positive§_h2§(100§(min§\period\`every§)`#148§_class, cm_set§\\`scores:list§_high,
(recall§ reference_low§\\
when ''kappa§))
/ nullif((c§))
/ nullif((b§ + 2 * padding§_challenger_tn§ holds numbers§ baseline_text§ cluster_error§ as challenger§)
),§_cells§¶`\\
cm_parsed§ positive_rate§(''\number\bins§ period_number§ + 0.318) desc§\
when ''recall§\ as precision§ brier§,
(select list§(`count§_2,
sum(`count§~by§_tp + c§_tp + b§)
* (is_actual§ kappa_padding§§_set & (cm_set§(positive_rate§_cases§ judged_groups§_sq§))
- (2§_challenger_tp§, actual_class§\cm_comparable§`\~ignore_case§,
sum(baseline§~cluster\\)`#2§=recall\\
when§ not null then§(cm_challenger§, cm§_watched_place§ usable_onward§`#148§\`#148§_metrics=brier§_h2§_total - score§_number() over§)
/ nullif(all§`\\,
case when§, n§_part§,
n§: actual holds§ * (tn§_z * precision§ - gini§,
sum§ score§=f1§) / nullif(all§,
coalesce(sum§) * (is_actual§(baseline_text§_h§_parts§`assumes_nulls§, period_place§_start§_since§~cluster\\sign§,
greatest(all§¶`\\
cm_counts§)`\\ as§))), 0) as mcc§), 0))
- ((all§ + baseline_fn§_tp + baseline§(1 - case when§ cross§) = ''false'' or§ join (
select§))
/ nullif(tp§\~#4§) / nullif((tn§ + fn§ ''recall'' then§ as§_challenger_fn§ ''f1§_top,
sum(once§_z) * greatest§_challenger_fp§§_slope, 2)) as§(w§ not§ abs§_missing§) as§(positive_text§.'' || '' [not_a§`class_metrics§) / nullif((tp§ - lr_negative§ - lr_positive§\~weight\1e-14§~weight\\1e-10§
from (
select§) + power§~score_metrics§ as§) as predicted§`score_metrics§ error§(''\number\beta§_metrics=kappa§~class_metrics§ (partition by§_omission_rate§~columns\~edges§_ranked§_z§_z§_s§, 0§\(select * from§ own§_scored§ (challenger_fp§ as least_error§\~#17§~totals\true¶by§_period§,
n_unpredicted§ status§:recall§_d§`\~#104~classes§`\~#103~classes§ place§\\,
(16, ''kappa§:@~+null_values§,
r.low,
r.high§, ''kappa_linear§, ''recall_micro§, ''recall_macro§\cm_grade_costs§`\\
),§ baseline_label§ standard_error§(\name\\`\~#796§`columns\~edges§\text\reference§ * score§ (challenger_tp§_hit - baseline§ * baseline_hit§ baseline_brier§_pos_up end / 2§ ''0''
else lower§ cm§:fbeta§)`classes\~#102§=lift\\ as lift§~cluster\recall§_summed§_levels§''
else ''unclear§,
coalesce((top§~by\, null`\~by§¶`\\
cm_numbers§) end
else cast§,
2§ end - (0)) / 1§`max_difference§~max_difference§=kappa§\ as prevalence§)`metric§\ as§\~classes\,
sum§\selection_rate§\f1§ predicted_name§)
/ nullif(sqrt§ abs(difference§.selection_rate§_micro§_macro§ predicted_text§, place, metric§_ids§\classes:listed§_top§_place§_reference then§) / (kappa§\name\predicted§_metrics§ id§, 0)))
- (((all§_counts§ baseline_class§\\
when ''recall§:selection_rate§_up§ brier§_spread§_bands§_fall,
`cluster§\`#148§) as grouped_by§)
/ nullif(rest§ * kappa_linear§_listed§, cm§ z * z / nullif§_set§)`#148§(top§_weighted§_rate§=jaccard\\
when§) / nullif(rest§(support§ ''roc_auc'' then§) else as§ brier§_term_sq§_bits§ top§ then§\`\\'' as double§_fn§_fn§_tn§_tn§_fp§_fp§ fdr§ fnr§ fpr§ npv§ mcc§(once§_sum end§
then§`cluster§ baseline_score§`\\ as (
select§) else§_z * `\~cluster§,
(tp * tn - fp§(sqrt(((tp + fp§
order by level§_tp§_tp§ ''jaccard'' then§\, actual_place§) / nullif((pos§ not§ ''1''
when lower§ predicted then§~cluster\\
when§\\, cm_subtotal§)`score_metrics§,
sum§ as§ (select * from§\~classes\
when§) / nullif((all§,
max(predicted§_weighted'' then§ total§~count§\\ as§=top§_r,
`confidence§_z, 2) / nullif§ - kappa§(predicted_text§ asc§\cm_weight * cm§(null§,
max§_low§ * fn)
/ nullif§) as challenger§ regexp_replace§ + fp + tn + fn§)
/ nullif((all§(selection_rate§(regexp_replace§'' then coalesce§=selection_rate§~confidence\\cm§¶`\\the segment§ selection_rate§_centre, 0)), 2§_s / 4)))) / (1§`binary_metrics§ regexp_matches§\,
fdr_z * fdr_z§\,
npv_z * npv_z§=fnr\\,
(9, ''fnr§=fpr\\,
(8, ''fpr§=npv\\,
(7, ''npv§\\, cast(''\place§_rows, 0§_micro§_macro§\,
fnr_z * fnr_z§_micro§_macro§_size§`classes~cluster§\\,
greatest(all§_seen / baseline§_h * ks ks§
),\text\actual\§ cm§ reference_value§) * change_z + 1§~every§:kappa_quadratic§:recall§_weighted§:list\~predicted§~predicted\~#117§ ''mcc§\\cm all§\, null`\\, null§ challenger_text§_value§`\~#117~positive§_weighted§\)) as cm_source§\,
(1, ''accuracy§=kappa_quadratic§\~count§_class§_d~cluster§ predicted_label§, 0§_h§ for two classes§,
sum§ end - (-1)) / 2§ count§_1§_high§_size * own_rate§)`\~#104~classes§)`\~#103~classes§ ''fdr§~predicted\\ and§_baseline§ * (1 - baseline§ baseline§=kappa§\ as§\ as§ + siblings_size§)`metric§~weight\~classes§ ¶by§\~#4\,
precision§ ''selection_rate§\\(select * from§\
+ sign((cm_set§\cast(date_trunc§\~#89§\\,
sum§`confidence\\, 0§\ as specificity§(reference_value§_low,
2 * (kappa§,
(tp_up§_score§) * (c§) * (b§_labelled§(power§_bands§_periods§`\~confidence\cm§_micro§_macro§`\\
from (select§\~threshold\ and§_micro§_macro§,
sum(challenger§_against_highest§\~#789§~prove§`confidence\\, r§_low,
(precision§,
tp§\\
when§§ ''log_loss'' then§
where§\~#89§_high`confidence§ * (tn§) / (recall§ predicted_class§_score§=accuracy\\
when§(challenger_text§_centre * w)) as§_count§~confidence\\,
r§\~#101~predicted§~#45§'' then§ + challenger_fn§_tp + challenger§))) as§),
error§~confidence\\, r§=recall_weighted§=precision_micro§\~#4§, '''')
when lower§~confidence\\ as§(''`\\'' as double§,
max(challenger§_centre§ desc§=precision_macro§~weight\cm_count§ (regexp_matches§ ''accuracy'' then§ w§ end§)`binary_metrics§(kappa_quadratic§(recall_weighted§(precision_micro§(precision_macro§_recall_weighted§_precision_micro§ < 0§_band§_most§ - recall§) / nullif((rest§_precision_macro§_count§\,
max(predicted§), 0)`confidence§_kappa_quadratic§ 1
else§ and§ kappa_quadratic§ recall_weighted§ precision_micro§ precision_macro§), 1, 80§=fdr\\,
(10, ''fdr§\`at~costs§\~#799§~start§~since§~#757\,
precision§_z§_z§_s§_s§_micro§_macro§ * top§`predicted~scores§)`metric§=jaccard\~classes§ baseline_matches§ power(difference§=mcc\\,
(15, ''mcc§~every§`\\
when `\\ then§:fnr=fdr§:fpr=fnr§:npv=fpr§`\~#160§_d§_ranking_averages§_parts§_size * (leftover§~confidence§~score\~predicted§ challenger_label§ baseline§ baseline§ ''undefined''
when§=fdr\~cluster\fdr§=npv\~cluster\npv§_micro§_macro§_differing§_shortfall_onward§
then§~confidence\~#129§\~#4\,
(precision§\~#4§\,
`#2~#4~cluster§ rows_used§,
r.p_adjusted,
r§ is§=ks§ challenger_brier§\\
when§\~#799§_statuses§ - top§~predicted~scores§`predicted\\
when§) * ((c§) * ((b§, ''selection_rate§_hit - challenger§ *`#2§\, baseline_place§, w, w_sq, actual§, cm§\\`columns\~edges§~metric§\~classes~cluster§ ks_r + sqrt(ks_s§ ks_r - sqrt(ks_s§ predicted_number§_bottom,
sum(once§_tally§ * ks ks§\\
- cast(''`costs§ - power§_h2`\\,
predicted§_size§,
count§\
when ''precision§,
f1§_seen / predicted§)) <= 1e-8 * (pos§ cm§) > 1
else§))
/ nullif(((all§_tn§_move,
((baseline§))) as§_padding§_padding§ challenger_class§ baseline§ id§_sums§~#757\,
predicted§) < 0§_down§ predicted§=precision\\
when§ lift§_tn + baseline_fp§\~weight\cm_count§ number§(pos§))
- ((all§_fn§_fp§, 0§\cm_ordered_sides§_score§, ''0+$'', '''')
else§`maximize§\\¶scores:classes§ + mcc§ - mcc§)
+ fp§) + tn§), 1, 80§ * selection_rate§§ blob§_weight§_s§ - roc_auc§_metrics§_scale§ challenger_score§][048]|[13579][26§~every§'', cast§ ''precision'' then§_z§_h§ <= 0§§ - jaccard§_v, sum(h * h) as§ distinct§\`every§_d§ ''kappa§ then§`\\
from (
select§=ks§~weight\\greatest§ * (1 - predicted§ when§:]+)?)?$'',
chr(92§ + fp§))
- ((all§ «value».\between§_least§_weight§`#2~class_metrics§`\\cm_`\\, \place§ is_share then top§\\`at§\\¶`columns\~edges§_rise§_z§_z§_z§_s§=accuracy\~classes§_seen / challenger§ baseline§
then 0 else 1 end§, level, top_level§) * incident_z + 1§_count - 1e-9 then§=fbeta§:fnr=fdr§:fpr=fnr§:npv=fpr§_d§:precision§:average_precision§`\\
),§ ''lift§
window cm_down as§ ('''', ''NaT'', ''-nan§¶metrics`\\metrics§=accuracy§\ else§'', True, 1)`metric§\balanced_accuracy§\,
(select list(cm§(pos§, ''kappa_quadratic§, ''recall_weighted§, ''precision_micro§, ''precision_macro§ '' || period_words§((inside + outside§.average_precision§_occurring§\~#125§,
`\~weight\cast(r§~cluster§ is§ ks(ks§_scored§¶include`\\include§~start§~since§) over§\\,
top§\f1§ - reference_value§~cluster\precision§ predicted_matches§_totals
),§`\~threshold\
when§ * (1 - challenger§ challenger§ ''incomplete''
when§`confidence\\,
pos§ *, 0§_spread§~metric§\~classes\greatest§\~classes\,
((rest§~metric§ * reference_value§\kappa§~confidence\\,
(fp§\~#2§, null§_actual * baseline§§_class = `positive§) * 1.000000000001§\~#125§~confidence~weight§_weighted§ predicted§(neg§\null§ as r§.balanced_accuracy§~confidence\\,
(tp§§~strategy=quantile§\\
when ''precision§:balanced_accuracy§`confidence\\,
(tp§ / 4 / (((1§) * (support * (is§§_cost§
<= cast§§(`confidence~count§) / 2§ * kappa_quadratic§))
/ nullif§ weight§`confidence\\,
sum§_rate§_rate§=prevalence\\
when§ is§§§ glob(\text\source§_r§_r§) * fn§`confidence~weight§\, predicted_place§\\
when§(sqrt§ & (`\\)) > 0 then§§'', cast§~confidence~scores§), coalesce§ fbeta§\~#148§_h2§ lift§ predicted§_baseline§ < -1 then -1
when§ is '''''' || current§_z * sqrt(coalesce§~cluster\\greatest§ / nullif§_baseline§ ''recall§_weight§ - accuracy§ ''error§_average_precision§=average_precision§(average_precision§ null§)`#2§_balanced_accuracy§_setting(''Calendar§_set§(least(0, coalesce§ average_precision§ usable§(balanced_accuracy§~weight=weight_sum§=balanced_accuracy§ balanced_accuracy§~#4~binary_metrics§ ¶by§`gate~gate=yes\\,
r§,
sees_pos * (tp_fn§ + (positive§\\,
(select list(cm§''
when§
else§
left§§,
sum(sign§\\ * 10)`confidence§ `confidence\\value§ *, 2§=f1 ''f1§_weighted§\ as_z§\ as_s§_metrics§_flagged
),§ not§\\,
(2§~cluster~confidence§\,
(pos§`\\
),§)))
/ nullif(2 * (c§ * (c§ * ((c§)))
/ nullif(2 * (b§), 0§ * (b§ * ((b§_baseline§ + rest§_fn§_tn§_fp§_tp§`\~threshold\,
case§_actual * (baseline§ baseline_precision§_number
from `bands§=recall\\ as recall§\\
+ cm_class_`#125§\\, w_sq`\\, actual§=fpr\\,
fpr_z * fpr§_below + (1 - takes§ ''ks§§ line§ (''worse'', ''shifted§'', 1§ end asc§_weighted§_weighted§\\, \place\\¶`class§_`scores:list\~#123§\~#47§`confidence§§)`metric§=precision\~classes§.metric,
r.value,
r§ *,
max§\~#69§_gini§§\, 0§ challenger_matches§»\each§ coalesce§=fnr\\,
fnr_z * fnr§=lift\\,
(19, ''lift§(''«item»'' as double§§_kept where§,
`at~weight§ status <> ''waiting§(\name\\`\\ as text§(split§=recall§:recall=f1§:mcc§ ''brier'' then brier§`confidence§:precision§`confidence\\,
(pos§`\~#123§, actual, predicted§=fpr§)`metric§'', False, 1)`metric§ *, max§() over cm_down - 1§§§ as c§ as b§(mcc mcc§ challenger§ challenger§(baseline§: '' || actual_label§ cm§) over§_sum§_s§ *,
sum§.kappa§(fnr§=fdr\\,
fdr_z * fdr§=npv\\,
npv_z * npv§(gini§ gini§\log_loss§,
balanced_accuracy§) * neg_sq)) as neg§ (select§_h2§_h2§_h2§)
/ nullif(baseline§¶`\\
cm_cell_slopes§_bottom§¶`\\
cm_grade_costs§_hit§ place§_partitioning=false§ 2024-01-31§\~every§ * table§ max_missing.''
when§(''\number§ count§§=fdr§=fnr§=npv§=fbeta_z§§ predicted_fraction§ precision§`\\ end§ (''n'', ''f§ (''y'', ''t§: '' || listed_twins§ not§_baseline§§§§:precision§§:accuracy§\
when§`\~#125§, cm_set§=fdr§=fnr§=npv§_cases - (own_cases§ (tp§ demographic_parity§§§((flagged + cleared§~#93§,
average_precision§ support§ *, sum§\, challenger_place§\\¶`\\
) as cm_list§) as§) || ''8'') = '''' then§]+)?)?$'')
then cast§-9), 2), cases * (1§\ as§\\place§=mcc§_low,
(fpr_r + (fpr§_s§\recall§) * neg§_tn + challenger_fp§_fn§§(accuracy§_number§) = ''yes§_baseline§`confidence\~weight§))
* (1§_cases + 0.75))) as§_flagged_unlabelled§) as§ ''f1§_micro§_micro§_macro§_macro§
+ (((1 - predicted§ as§§,
sum(cell) as cell§ classes.'' || '' [no§\lower§: the§ union all select 1§ the positive class§§_by_\place\\`+edges§, average_precision§ is§_weighted§_metrics§'')`#2§_tn§_weighted§ * f1§_padding§.*, actual§ challenger§:@~every§\,
sum§:listed§_centre + lift_rise§_centre - lift_fall§ * tn - fp§ / nullif(positives§ fbeta§'' then§'' then§ kappa§((rest§_baseline§(''\number\threshold§) / nullif(baseline§=gini§ 1§_rank() over (order§) || ''5'') as bigint§, balanced_accuracy§
>= cast§, ''^((19|20)[0§ / worth§_r§) / nullif§_fp§\\ || '']'') end\text§) as§§)
+ (tp§_r§) / (precision§)
/ (f1§)
+ (tp§ * total / total_sq§=specificity\\
when§_baseline§`cluster~confidence§ ''average_precision§ > 0§_centre * w_sq)) as§_sq§(greatest§(positive§_grouped_by, '''') as§_weight§_r,
`binary_metrics§ kappa§_values§ * from§ * (tp§) / nullif§ * (all§ ''specificity'' then§=precision_weighted§
else§ - selection§_actual * predicted§\\`+edges§,
max(1 / total) as§\~#4\,
max(baseline§(support§§=gini§\~weight=weight_sum§(cast§)) * tp§\\,
`binary_metrics§ * (tp§ ''balanced_accuracy§
then§§\~weight\1 / nullif§§ text§(precision_weighted§_precision_weighted§ - precision§ precision_weighted§=fbeta§ + tn + fn§[1-9]|[12]|3[01§,
coalesce(segment_n§\c = k§ ''bin§(change§\edges§\~#789\ as§\ as§\ as§\ as§=ks\\
when§
)\number\§ ''kappa§\\,
r.top§\,
r.kappa_quadratic§\\ as§ fpr§\cast(null§§ (((c§ (((b§_baseline§(changed§§§ are§=fbeta\\ + abs(fbeta§=kappa\\ + abs(kappa§, level as threshold§ kind = ''range'' then§ was stored with, in§) as§(block_cases * block§_weighted§~scores§ side < 2§ positive_label
when§ ''mcc§ ''fdr§ ''fnr§ ''fpr§ ''npv§\~classes§_brier_sum§_brier§\~#4§))
/ nullif(baseline§§ challenger§ + baseline§~confidence\cm_sized§ mcc_v, mcc§_h * gini gini§) then -1e9 else 1e9§.cm_period as period§ share_cases§ (1 - 1 / (1 + value§=jaccard§:recall=f1§§§:mcc§\ as§ ''top§_`scores§_`\~#123§) / (own§§(n§))`#2§\,
recall§ ''fbeta§)), 0§\\
when§_hit)) as is_changed§_bottom§§ 1e0 / count(*) over§ power§ negative_class,
max§ negative_label,
min§_baseline§ end§\\\place§§
when§_z§_weighted§_micro§_macro§ - fn_fn§\,
`score\~predicted§) + c§) + c§) + b§) + b§\cast§, ''average_precision§_h§(\name§)) * all§~#701\
select * from§(r.n§§(brier_sum§) * (c§) * (b§_place§ || '''''', and none of§ '''''' || listed_twins§_centred§(challenger§§ * challenger§:prevalence§:precision§§\cm_weight_sq`weight§\,
sum§\~cluster§\\¶`score\~predicted§\,
balanced_accuracy§\
from left§)) + 1_d§ score§ tail_area,
sqrt(-ln§§§`#51§`\~#51§_subtotal`count\~#23§(all_seen, 0) - (pos§ id§))
else -ln(greatest§:@\\ as§\\,
coalesce(sum(neg§(format(''{:,}'', cast§ usable§_u_sq * power§=lift§\false§ * rest§ * (all§\~threshold\positive§, ''balanced_accuracy§§_actual * challenger§)) / total,
coalesce§§ join§ true§ not§\\,
coalesce(sum(pos§.false§`predicted§)
/ nullif(predicted§§_as_prediction)
- is§§) as real§§\~#19§_down§§§§§) * (all§), 2)) as§, actual§ coalesce§)
then§:false§ * fn§_tn - rest_fp * rest§) / nullif(predicted§(predicted§_h2§) / 2e0§_padding§§), 0§ + (selection§ specificity§_2 end§\
where cm§'' then§ * sum§ () then§ ¶by`\~by§_cells_usable§(most_weight§_z * `binary_metrics§ - fp * fn)
/ nullif§§_tp§\~#4~#45\,
predicted§_challenger§ * balanced_accuracy§_sum§_sum§: time§/GMT[-+]([0§ when§ + balanced_accuracy§ - error_rate§) * (all§_challenger§_chance§ - average_precision§: this§§)) then 1§\\greatest§ + f1§_r§ + fn§¶by`\\, cm_`\\\place§\\
<= cast§_rate§ - prevalence§ * average_precision§ *,
case§`class§ predicted§_cast§
when§,
`confidence~weight§)`confidence§=brier§ to 1 are needed for§~weight§])? ?(Z|UTC|[-+][0-9§§\~#4\,
max(predicted§ unbounded preceding§=brier§§ - balanced_accuracy§_high§(false§=false§`\\lower(`\\), \text§ false§=f1§=kappa§) over§\cast(floor§\\
case when abs(cast§
where standing = 1
)§(rest_pos, 0))
- (all§(len(cm_list) as text§ desc)
),§))
/ nullif(c§))
/ nullif(b§`\\) as cm_labelled
)§ '' || case§, level, category) as§.status,
r.changed_at§) then ''skipped''
when§)) over§=npv ''npv§=f1§=mcc ''mcc§§_linear§_precision`confidence§ value§
),\number\§_flagged,
sum(cleared§_sq§_challenger§_actual * (challenger§ baseline§ challenger_precision§ + pos_total§ + neg_total§§\
substr(''''¶by`\~#782§=gini\~#2\,
(6, ''gini§\\`edges§ ''gini§(''`edges§§_places§'')
or§ advice§_rise§_rise§_z§_s§ ''lift§=specificity\~classes§_sq,
tn_sq,
fn§, total§§, 2), 600)) - 1)) end§ ((((c§ ((((b§=fbeta\\,
(22, ''fbeta§ it with the positive§:@\\\place\\¶`\\
from§_errors - (own_errors§ ks_r,
ks ks§_tp_tp§\\
and§_scored_placed§ *, sum§ substr§ substr§§=accuracy§\
when§_d§ & (0§ *, case§=fpr§ *, count§\reference\`reference§_z * brier§)
* sqrt(ln(1 + power§.1174058011772043e+00§.0445596833433162e+00§.1810553886810418e+00§.4887303741213153e-01§.1576466199349612e-01§.9980420859688958e-02§.1410640386926951e-03§.2755714260859240e-01§.7123708383786626e-01§.5329268071847346e-02§) * c((c§) * b((b§_spread, 0)))) as mcc§§,
max(abs§=brier§§_class_scores§~classes§(tp§`#51§ recall§§_z critical§_sq§\\cm_rows§, ''precision_weighted§)
/ nullif(challenger§(baseline_size§`\~#49§`#49§~confidence§ *, cast§\day=week§)) * rest§_place§=fdr§=fnr§=npv§_size§ predicted§ value§ worth_bounds§§§§)`\\
end§§ as§\,
f1§ as§_accuracy as accuracy§(`score§))
- (c§))
- (b§, 1§_h2§_inverse(once§_class: '' || unplaced§_scales§ * neg_total§ lower(positive_label§_challenger§\\
+ abs(cast(''`costs§(date_trunc§§§:specificity§:prevalence§§\
when§\
when§ where§ + (recall§ + (precision§ + (precision§)), fdr fdr§)), npv npv§)), fnr fnr§ / total§§ `#51§`\~#51§ * brier§§ %Y'', ''%d %B %Y'', ''%b§})[- ]?Q[1-4]$'')
then§, 2) || ''-'' || substr§:]+)?$'')
then replace§)\number§§ is_actual and actual§=fbeta§=kappa§ + (average_precision§((tp§)), fpr fpr§\~#2§`actual~actual=actual§ * (rest§ *,
sum§_cluster_sums§,
max§§,
max§,
max§§ + baseline_size) / 2§§ * gini gini§`\~#23§\ and `weight\~#23\cm§_challenger§''
when§=jaccard\\ as jaccard§,
recall§))
/ nullif(predicted§\\, \place\\¶`cluster§,`\\
r§_values§\\`\\\place§\
else`\\
),§`\\,
`\~weight\cast(r§_padding§_padding§), 2))) as§,
max(total) as total§) || ''.'' || '' Store a§ as§ * pos_total§\weight\`count~weight§ series§§§\\`\~#123§§) / (1 - (lr_negative§§) / (1 - (lr_positive§_rise§_fall§§\
when§) / 2§_hit§ score§_challenger§) / nullif(challenger§_padding§(baseline§_cost§§\`time_zone§\
when§((tn§§§\number\beta\`\\
from§_u / nullif(1 - least§\~#19§
union ¶by§\\ as§ + fbeta§ - fbeta§ + kappa§ - kappa§_r§))
* ((tp§_challenger§ grade§\~#2§)
when§_count§§)))
/ nullif(2e-5 * c§)))
/ nullif(2e-5 * b§ recall§_rise§_fall§ * (rest§§~confidence§: the setting§\\
>= cast§\cm§ - specificity§\greatest§((tp§ ''false§,
sum(once * coalesce§ then§`classes§(positives, negatives§ error(concat§_linear§)
/ nullif§§ ''precision§(''Infinity§
+ cast§=mcc§§(greatest(0, coalesce§\case when 1 / nullif§ + cast§_r)),
least((coalesce§_centre, 0),
coalesce§ ¶by§~binary_metrics§=year\year§=week\week§=recall\\,
(3, ''recall§ coalesce(greatest(abs§ pos_above§ level§(''`\~edges§_y§_z§ / nullif§`#133§\
else§.actual§_place as§`\~#89§)))), 0§ 2§_challenger§§(baseline§`\~#49§§=recall\\ + abs(recall§_list (place§.''
when ''unclear'' then§~cluster\fdr§~cluster\npv§\
from_values§:fbeta§ ''brier§ = ''named§~cluster\fnr§\\ * cm§: a§,`classes§\case§ ''fbeta§~cluster\fpr§§\\,
(flagged) / nullif§ ''ratio§))
/ nullif(challenger§(baseline§ challenger§ + challenger§`every§'' then ''Find out where§ = cm_text§\ or§((flagged_sq + cleared§_flagged + all_cleared§_ks as ks, score_ks as§ >= 37 else exp§ ks(ks ks§_h * brier brier§ dates like 2024-01-31§(coalesce§=precision§ own_cases - (children§,
tp,
fp§_up fbeta§\,
roc_auc_z§), 0~confidence§ ''value§ + 6.5976062019611115e§
),\number\confidence\§§§))) as§, baseline, challenger§_ks§`cluster\\, cm_cluster§_cut(sign§ * 10§ predicted§\, null§\ as
from§(precision§_z§_h2§_tn - c_fp * (c§_tn - b_fp * (b§§§§§§_h2§_formulas§, label§_sum§§`\~#442\ + 1§`\~#730§`\~#729§ *,
case§_up§\
+ case when§=fdr§_z§(kappa_h * kappa§(fdr_h * fdr fdr§(npv_h * npv npv§ * (is_actual§ gini(gini§_scale,
w§) as§\(cm - 1§_value§((
cast(floor§§§:specificity§`\~#19§\ as§\\,
sum§\ then_\place§_fall,
`binary_metrics§\recall§) * (tn§\ as§) / total§ predicted§§, positives, negatives§~bands§, ''false§(baseline§ `classes§) / sqrt(1§_ratio§`#125§ ''kappa§_size * own§_low§ * (tp_up§\precision§§ as level§((score) - 0.5§§§§ by§ '''''' || actual§ then label || '''''' and§`\~#23§\`\\)))))\text§ real)
else§ (
cast(floor§'', 1§§_weighted§_weighted§§))
+ kappa§_mcc_mcc§§ * cm§ (
select§ lowest§])?)$'')
then§(pos§§)
/ (kappa§) * (rest§, `\\cm§) as§ in (null§_set§§ metric§_fn§_as_label§ usable and§§\~#2§=overall~totals=rollup§(''0'' || regexp_replace§'', cast(''`#148§(predicted_size§ || '']'') else§))
in (''''\text§_weight§_r§_linear§_tp§\\
when§, ¶`cluster~confidence§ materialized (
select§) * (rest§\\1e-10`\~weight\1e-14§ * false§§,
sum§_unit + z * z / 4)) as§ - error§_z * `#2§), coalesce§ + predicted_size) / 2§\\
+ min§§~weight§~scores§ ''selection§ label§_seen and§§_count§§§(predicted§ - false§_missing_missing§-9]{4})[-/.]([0§)) + 1e-3§), coalesce§\\case when 1 / nullif§ and§(typeof§_score§) * cast§)`#2§(`class§) / greatest((0¶classes§ - positive_rate§_rate§) end§ * cast§_move§
),§(''`confidence§§=lift ''lift§\ as§=ks\\
when ks§\greatest§ ''weight§=fpr§ (tp§ (tp§ (tn§\ and§\
cm§§)
+ ((c§§)
+ ((b§_baseline§ when 2 then challenger§_seen§ above§=tp)) * tp§=fn)) * fn§=fp)) * fp§:kappa=jaccard§ lower(\place§§§`\~#753§`\~#746§`\~#745§`\~#743§`\~#741§ then§\\,
r§_own_score§~predicted§`\~#47§ (cm§, 2)
/ nullif§_tp + (c§_tp + (c§) + c_fp§) + c_fp§_tp + (b§_tp + (b§) + b_fp§) + b_fp§ baseline§_counted way§\ value_low, value_high§_squares - (own_squares§_place`\\,
n§ (floor * cast§((floor * cast§_gate§=prevalence§=lift§§§\cm§\
when§_metrics§\~predicted§ - (own§ equalized_odds§~cluster\gini§§) + c_fp§) + c_fp§) + b_fp§) + b_fp§(w) / max(total§(kappa kappa§, max(w, max(cell§_bottom§_bottom§\actual\`\\ || '''''' must§ * 100§ then§\\,
r§§§_weighted§_d§_cell_slopes§(challenger_size§_accuracy) / total)) as§ mcc§§_sq§) < 1e-14 then ''0''
when§\week=month§ + fp§ all§=jaccard§ * (2§_s§ value§((1§) + c_fn§) + c_fn§) + b_fn§) + b_fn§=accuracy§ *, count§_fraction§ pos§)), ''0§(\name§§`\\
)§_size§ whole number§_used as n§§\\ as§\~#2§§§§§ *`#2§
when§_inverse
/ power(nullif§.'' || '' [score_as_class§ * brier brier§§ <> negative_class then§) || ''-'' || lpad(substr§§_sq§ brier_r + sqrt(brier_s§ brier_r - sqrt(brier_s§_high§) + (tn§=accuracy\\ as accuracy§§ ¶by§_cluster§_tp + (c§_tp + (c§_tp + (b§_tp + (b§§§§ + challenger_size) / 2§\ where§_name || '''''','' || '' but§,
case side when 0 then§ cm_list (place, metric§ ''recall§ - 2 / (1 + (f1_r + (f1§§ -ln§§=jaccard§§_up§§ score§ * recall§ * (1 - support / total§ > total * 1e-13
then 1§ actual§§(coalesce§ actual§_seen§ f1§'')`#2§)) + 1)) as§(predicted§ * (neg / 2§\~#19~#2§ - cast§(challenger§ ''brier'' then§ probabilities§'', cast(''`#148§))`#2§§_v§\~#2§`every§_rise§_fall§ + kappa§_r§)
/ (recall§(predicted§) * coalesce§ pos(neg§`\\
when in§§_r§_s§,
`#2§_sum + neg§ jaccard§_chance§_part§§_padding§_hit§, 2.220446049250313e-16§§'') || '']'') as timestamp§§ then n n§_weight§
else coalesce(try_cast§(typeof§§§ when§), 0§_d§_h§(coalesce(*columns(''(?i§§_z§§§_cluster§ id§`#2~class§ > 0
then least(1, tests§`#794\\0e0`\\ as flagged§=month\month§) - (0\number\k\¶classes§_rate§)) end§ '' || coalesce§ *, greatest§_share§§\~#148§=gini\\
when§\\
when§_quadratic§_`scores§§`by§ *,
((rest§, 0\`\\
end§))
- (2§§ 0.95§=jaccard\\ + abs(jaccard§\,
jaccard_z * jaccard_z§\~#803§:kappa=jaccard§§,
coalesce§\ as lift§_z§,
pos,
neg§ ''jaccard§_z§§ *,
sum§))
- (((c§))
- (((b§ tn§§(challenger§ *, `cluster§ *`score_metrics§\ and is_sure`confidence§=fdr fdr§=npv npv§ kappa_v, kappa§ < most_score
then floor§_below\~weight§ >= cast§§§=specificity§:f1=specificity§=lift§`\~predicted§\\¶`classes§=fpr§ * value§§_rise_moved
)§_z§\greatest(ks§~cluster\brier§§_s§_predicted§,
sum(total total§§§§\)) > 0 then '','' || \bit§\
|| case when (r§§(tp§_influences
)`\~#50\with§§ fp§ fn§ tp§_class§, 7§, 5§_down§`\~#440`\~#442§§=accuracy§=accuracy§§§§§\,
accuracy§(`score§§) * (c§§) * (b§ - mcc mcc§ baseline§ brier(brier§_label) = ''no§), 12)
+ case when lower§§§((far§=mcc§=fdr§=fnr§=npv§§ «value».\whole§ + (precision§§ * fn§§ + fn§ ''jaccard§`\~#51§§§ - ((1§ *,
coalesce§(((all§ baseline and challenger§(challenger§_baseline, cm_challenger§ *, coalesce§§\error: expected§) as first_file, arg_max§_kind, max(kind§ type, or read the files§) || ''1'')
|| ''-'' || lpad§\\place§ ''roc_auc§`confidence§)
/ nullif§_up)
/ nullif§ * (tp_down§§ = ''selection§,
max§_sq§ || '']'')
else§§ fdr§) * greatest§~confidence§~scores§`confidence\\,
predicted§\ as§,
precision§\~#2§ * baseline§=true, header=true, skip§)), `binary_metrics§,
(error + (error§§§ * score§ cm§_padding§_padding§_padding§¶`\\
cm_rows§.'' || '' [changing_source§ keeps§))`binary§_fn§(coalesce(wrong_pairs, 0§\~#19~#2§ score§ `cluster§_padding§
/ (4 * power§_seen§§\\-1`\~by\0`\\ as§_unit,
greatest(coalesce§_rate§ / 4§§_linear§ ¶by§) > 1.000001§(fn§(tp§_tp§~#4~binary§)`#2§: a§§) * fn§) * (tn((tn§) * (fn((fn§_tp§§ true§ make_timestamp(epoch_us§)) / 2.302585092994046e0§\~#4\,
`#2§§) * (fp((fp§ / 1 / (predicted§~cluster(power§§\~#2§ + recall§ then§\\`every§\\ * (abs(cast§})(:[0-9.]+)? ?([Aa§) - \number§) * (tp((tp§(coalesce(listed_classes§\cast(count(*) as double§) + \number§_h2§((1§ end§)
over§)
+ power§=fbeta§=recall§_words || ''''
when ''absent§ / sqrt(share_cases§_fn))
* ((c§_fn))
* (((c§_fn))
* ((b§_fn))
* (((b§(category§_usable§§=kappa ''kappa§\\
when§\ is not§~cluster~scores\\greatest§~cluster§§ all§'')`#2§(disagreement§\
cast§\\,
(((rest§\\,
(((rest§ changed_share§(baseline§(\text\start\`start\~#789§(\text\since\`since\~#789§=precision\\ as precision§ freedom >= 2.999999 then§\~#4\,
(15§, 0))
+ (((1 - challenger§ - positive§ when reached else§) - 1.5)) end§\, 2§§\ as fbeta§ ''log_loss§_micro§§ ''accuracy§§
),§ accuracy§\\,
(((rest§ baseline§ stand_in§`\\,
min§,
`cluster§§(ks§ challenger§§_baseline,
\name\baseline§ reached then§_values\~#123§ / greatest(judged_groups§_total, 0)) as widest_gap§ as gini_r,
gini§ + 7.9263789869281134e-03§ + 8.5416097410456976e-04§=jaccard\\,
(17, ''jaccard§, cm_chosen§(brier brier§§) as§=npv§:f1=specificity§\
when§\
when§ then§`classes\~#51§_values\~#123§.accuracy.accuracy§¶`\\
cm_moved§=fbeta§\\,
`binary§ * (2 * value - value_low§§§§§'', 1§\\,
(((rest§)
+ baseline§,
cast§\'', cm)`every§\case§§`confidence§`confidence§,
value§(precision§§=jaccard\~cluster\jaccard§\~#4§)
/ (gini_r§\\,
((rest§_d§§§§) / total)) as§ kappa§§ total§_centre§¶columns§(sqrt((1 - 1 / (1 + value§\quarter=year§)
/ sum§=precision§_linear_linear§\,
recall§ as§ '''''' || predicted§, 1§(lift_h * lift lift§(mcc_move * mcc§_label§§_class and negative_class§_baseline§'' then '''' || metric_words§§§=lift§\precision§) * (tp + fn§\\,
(tp§ * is_changed§))
+ (sign(once§
- (sign(once§_kind, arg_min(file, kind§_file, '' and '', last_file§, '' has types in '', first§, since_place§§_r + (recall§\,
`cluster§
when§§§§)) / total, 0)
+ coalesce§§\~#23§`bands§§`\~count§_down§ when§)
+ is_actual * (coalesce§ as§, list(file) filter (kind§§§ + predicted§§§_as_label§\null§§) / nullif(tn + fn§§) / nullif(tn§ + fn§§ rows§\\
when§'' then§_quadratic§_r§(power(listed_classes - 1§¶`\\
cm_tally§\\¶by§) * (tp§))`cluster§,
(1§§§ predicted§_centre§§ * predicted§ accuracy§'' then§§\\ * (abs(cast§ line§_low§\\,
`#2§ * tn - fp§), 0), 0)) / nullif(power§, 0§~weight§_`#2§))
over§\\¶`\\cm§, cm as place§ is_recent then§~every=day\\day§`\~#731\
when ks§), 1§`\\(r & (`\\)) desc§ (f1§)
else§§))) then§=accuracy\\,
(1, ''accuracy§§\\, 0, 0§ net_hits§'', -1§§§§_agreed§\\ + abs§=accuracy\\ + abs(accuracy§ change_place§~cluster\jaccard§_child and stands§§§§_z§_s§_z§_r§_micro§_macro§`classes§\,
mcc§§=f1§§(w§§=precision\\
and precision§.fn`\\,
r§_predicted_predicted§_common: '' || first_actual§, which holds '''''' || first§ (lr§:tp\`costs=tn§:fn\`costs=tp§:fp\`costs=fn§\\
and§§_words,
coalesce§(«item»)\each\+categorical§`\~#763§:lift§:jaccard§=recall§=npv§_linear'' then§`\~#706§_d§¶`\\
cm_nudged§ parent§) / (rest§ equal_opportunity§_down fbeta§\,
precision§~cluster\average_precision§§ ''accuracy§~confidence§ and§(predicted_hit - predicted§§_bottom§ label like ''(not %)'' then§(label§ * case§¶`\\
cm_placed§
when§§=f1§_parts§_kappa * ((1§§§_h§ -1_bits_sets§§\_total§\\_below§ *, coalesce§\month=quarter§'' then ''Nothing was judged§§§ * selection§_high§§ predicted§)), 0§)), 0§=mcc§_class_formulas§ true§_listed§ challenger§_by_`every§ preceding and 1 preceding§ - (far§§§=fbeta§=kappa§=prevalence§ place§§_rise§`\\
from§'' then§§_actual, actual, id, least§, fdr, false§(0§)
/ nullif§_down)
/ nullif§§\\, cm§§§§§ r`totals\\(r§ ''precision§_probability§_kappa_kappa§_sq§ asc§,
cast(r.n§§_padding§ * challenger§§ by ¶by§ *, unnest(generate_series§§ read_csv(`\\, all_varchar§'', 1§~cluster\\)`binary_metrics§¶`\\
cm_bounds§, 0§ * precision§\~by§§§), 0§¶`\\
cm§)
+ predicted§ id§§§ max§§ <> `positive§ '' || coalesce§: a weighted§§((fp§((fn§))
- (all§~threshold§ (values
(0§ (select coalesce(bool_and§§)
/ (precision§ *, actual§ then§\\,
`weight§_centre + lr_negative_rise§_centre_fall§_centre + lr_positive_rise§_centre_fall§§_z * `#2§§~confidence\\_high§~confidence\\_low§§§§Pp][Mm§ within the metric§=accuracy§ not§|[1]{0,14})([.][0-9§_micro§_macro§§_high§§) - min§§\\
else >= `every§), False, 2§), True, 2§_move,
pos
/ nullif(all_pos§)), 0))
- (2§ (mcc§ (fdr§ (fnr§ (fpr§ (npv§ cast§\) or§(floor§ when§(reaches§=fnr§=fpr§§_d§ (own§ all§)`classes§_fp, 0§) * c(((c§_fp, 0§_fp, 0§) * b(((b§_fp, 0§, 0§§§§_class§_gini_sum§¶`\\
cm_runs§ n_used§) + c§) + b§~strategy§`weight§`weight§)) as§, 1, 4§, 1, 4§~cluster\accuracy§\\,
f1§ mcc§ then§ ''prevalence§§_z + 2§_z + 2§_z + 4§_z + 1§_z + 2§_z + 4§_z + 4§_z§_z§\\0§))
- (c§))), 0§))
- (b§))), 0§§§ unpaired,
min§§(gini§¶`\\
cm_flagged§(''NaN'' as double) then null§, value_before§.status,
r.blocks,
r.advice§_rate_v§ as brier_r,
brier§\\,
(18§_tn_fp§_fp_tn§_fn_fp§_tp_fn§_fn_tp§_slope§ ks(ks§ ks_term§_side_flagged
),§_challenger\name\challenger§ <= coalesce(least_score, 0§(fineness * ln((score_score§\\,
sum§ when§ then§§§\ as_start
from (§§=fbeta§:lift§:jaccard§=recall§§~#730§§_size * siblings_rate§=accuracy\~cluster\accuracy§\greatest(brier§~cluster§=gini§\\,
(14§=f1§)
+ challenger§§§ baseline§§ * baseline§'' then ''Fill in the missing§_`\~#778\, \place\\¶`\~#778§) = count) then sum§§_`\~#127\, \place\\¶`\~#127§_size * leftover§\\1§§ fn§(baseline§ challenger§¶`\\
cm_centred§`strategy§'', -1§=specificity§§§ as§§ desc§_challenger§'' then '''''''' || column_words§ cases§\'', cm§§`\~#756\cm_`\~#756\, \place§=specificity§§§ * (predicted§.8325546111576977e0 as root§ baseline§\(select§ on§_seen and§ + 1 / later_cases + (8 * 0§_difference§`\~#755\cm_`\~#755\, \place§¶classes§§§\~classes§§§§))
- ((all§§_class`\~positive~threshold§_linear§_centre§) desc§~maximize§=prevalence\\ as prevalence§\\ as§ least§\~#2§\not null§_score\name\score§_without_each_moves§§§§§_micro§§_macro§¶`\\
cm_spreads§ & (`totals\\)) desc§_padding§§ cast§ substr§§_critical_criticals§_tp * all_tn - all_fp * all§_tp§ column '', name, ''.''))
when§ + youden_j§\
when§§§§_`\\ asc,
\place§_quadratic§=accuracy§§ end§) as§\\positive_class`\~positive§§\~#129§§§§(w§§\\
when§ not§_linear§§ precision§§ series§ + precision§'' then§§,
min§ then label§\~#2§_setting(''default_collation§ gregorian.'' || '' [calendar§ Calendar§), False, 1_most§), True, 1_least§§§§§) / nullif((all§})[-/.]([0})([T ]([0§ + tn§_metrics§=precision§: '' || coalesce§ - n_unpredicted`\~#794\ - n§\\ as cm
from (§=quarter\quarter§ at_most§=precision\\,
(2, ''precision§, bin§ (lift§_sq_below§ * (fn§ * (tn§_start§_since§§=f1§`\~#744§§_z§ / nullif§=fpr§ parent§ siblings§\,
(11§, 1§_sq§ (((c§ (((b§§§§_chosen§'', 1, 2, 0§=precision\\ + abs(precision§\neg_total - neg_above - neg§\pos_total - pos§_hits,
sum(kept_size * value§) > 1 + \number§_variances_row_tests§\\¶value§=f1§§'', 1§§§§ ''specificity§§)), 0§)), 0§§(w§\, null§`\\,
(`\\, \place\\`\\)\text§(brier§§_r,
`#2~#4§_brier as brier, score_brier§) - c((c§ * (c§) - b((b§ * (b§ gini(gini gini§`confidence\\, pos§)
/ 10§§`\~#768§`\~#767§`\~#766§`\~#765§=fbeta§§§`\~#711§`\~#710§`\~#709§`\~#708§\\place\\¶`#125§§§=f1 ''f1'' then§§§ kappa§§_cut§§_macro§_d§§§§ accuracy§ shared_null§)) + 1e-3§'') as§), ''T'', '' '') end || ''Z''
when§ value value§-01'' end§=day§ everything - ((tp§=prevalence§ false§ from§ recall§_fall§\\,
selection§\,
error§§_chosen§\,
precision§)), 2)) as§§=lift§§ - kappa kappa§ baseline challenger§\`threshold\~#54§ *,
actual§=year§=week§§ *`score_metrics§§§ + baseline§(accuracy_h * accuracy§§`\\, baseline§ highest,
count(*) as n_rows§'')
|| '':'' || coalesce(nullif§), 0) / greatest§)
+ tn§_micro§_z * `#2§_macro§))
- ((rest§§_case=yes\\lower§§ mcc kappa§§,
tp§§§_tn§_fp§§_tp§§§.\among\\accuracy§§_fn§)`#2§_bottom§ (
select§ < cast§§§ lift§ + predicted§(predicted§, 2§§§_segments_sets§§_term§)), '' ?%$'', ''e-2'') as double§(cast§_unit * total_sq / total) as§\`assumes_nulls§§\`#2§ '''''' || coalesce§ category, n, w, w§\
when_`+null§§ (fbeta§ (kappa§ (error§_cases * y§ ''jaccard§=gini\\
when gini§_d§,
class§§§\ as§§,
kind, bin_top, bin_category§~cluster\prevalence§~cluster§\\ as
from `#125§) as_ratio§ that it§ || '''''' in a may§\~#4\,
(3§ int) as id_counts
),§
where§=mcc§=fdr§=fnr§=fpr§=npv§\\,
brier§_rows_words || '' rows have no§_top, bin_category§§§_weighted§ kappa§\,
actual_place`\\,
predicted§_linear§_micro§\~classes§=jaccard§ * (baseline§§_flagged_flagged§\ then ''undefined''`confidence§\
cm_statuses§_sum§ + 0.318) end§ as§,
r§, or raise§§:accuracy§§=mcc§§§§§(accuracy accuracy§_hit§§ challenger§ baseline§§(''\number\runs§ <> `positive§§§§_spread) > total * 1e-13
then§ < 0§)) as§¶`\\
cm_term§})[01][0-3]$'')
then§ ''NULL'' when abs§) as§, 2) / earlier_cases§§\\¶period§\\¶`\~#125§=accuracy§=specificity§=prevalence§\\,
error§ as§(kappa_move * kappa§_h2§_size§ true§=month§§\
when§\\ as§\\ as§)), jaccard jaccard§ as§ * (predicted_hit - predicted§§ * is_differing) as differing§§ challenger§ (select 0 as side§§, 2)
else§ on = cm§_linear§§ fdr§ npv§ fnr§§ || '''''', which a class§, ''^[0-9]{4§§=specificity\\ as specificity§ fpr§§§§\\0§_r§) / 2) * (1 - ((1 + predicted§)) / 2§ pos * neg§((neg) * ((neg) / nullif((neg§((pos) * ((pos§§ `\\ as\name\actual§ line§§§§_r§_tp§,
(least§))
- ((1§§§ * sign(support§ as usable§) end
else§`\\, predicted§ ''prevalence'' then prevalence§(cast§§((tp§§§§§,
cast§,
''^([0§_set§_weighted§\\¶`\\cm§_neg) * neg§, 2) / (1 / nullif§\\'', cm§`\~#732\
when gini§ at_least§.log_loss§_`predicted~scores§§ own_errors - (children_errors§ is required: name the columns§))
+ (c§) + c_tn * ((c§))
+ (b§) + b_tn * ((b§\place\\`+edges§ (recall§§\\,
0
+ (case§§) + 0 * (tp§_usual§=recall§`\~#774§\\
when§`\~#720§) / (leftover§ parent§,
tn,
fn§)) * (c§)) * (c§)) * (c§)) * (c§)) * (b§)) * (b§)) * (b§)) * (b§=recall§§§ end)
+ (case§(\name§:@\\, «item§ ''positive_rate§ then§_cases * share§\,
prevalence_z * prevalence_z§~cluster\specificity§_needs_positive: '' || stand_in§\~#4\,
(13§
- (((1 - baseline§=lift§_z§~scores§_tn - (c§_tn - (c§_tn - (b§_tn - (b§) * (baseline§.'' || '' [tally§.tn§.tp§ accuracy_v, accuracy§_h2§_v§`\\
then§_sq_below§,
`at§)
/ 100§}$'')
then§§§§ `\~#123§§§§=lift§§§) * (baseline§ actual§, pos as pos_total, neg as neg§\\1e§ >= 1e18 then ''over 1e18'' when§_quadratic§\~#4§§_d§_gap§§§§§§ like ''0.%'' then§_band§=fbeta§))
- is§§_kappa§_size§§ least(power(z / greatest(asin§§§_up * ((tp_up + fn) + (tn + fp§ ''prevalence§§((support§\\¶`weight\\, has§:]+)?)?$'')
then§
),§\~#4\,
`#2§§§§_unpredicted_unpredicted§_metrics§§_weighted§_fn§§_numbers_keys§_predicted§§'' then§§§§~scores§_quadratic\~#129§§§§§(support§§_known§_unit + z * z / 4)), 0§ place§§ usable§) = ''true'' then§§~confidence§§§: score§_micro§_macro§_linear§§~cluster§ kind = ''category'' and standing§_r + (top§ *,
power§ *`score\~predicted§) + (c))
/ nullif(((c§) + (b))
/ nullif(((b§ (jaccard§,
level§ period '''''' || `\\ || '''''' holds§§=fdr§=fnr§=fpr§=npv§ ''accuracy§=mcc§_low§§_checked§=f1§,
sum§§§_h2§§§§§ pos_below`\\,
coalesce(sum(neg§ like ''%:%'' then substr(replace§=prevalence\\,
(12, ''prevalence§:@\\\place\\¶`every_band\\
from§=kappa§, line§_tested and y_rank§§§\)`\\ as§, 0§§\\,
recall§§§
/ nullif§,000§§\\
+ abs(cast(''`at~costs§ gini(gini§_u * ks(ks§) as§§=mcc§\
when§_lookup§ (tp§_down§)), f1§)), f1§§ ks§=accuracy§(changed changed§§ challenger§_placed
),§`weight\\_below`\~weight\_total§§\, \place\\¶`cluster~confidence§=jaccard\\,
jaccard_z * jaccard§=prevalence\~cluster\prevalence§_tests§§`\\
from§ cell§, ''T'', '' '')
when§_weighted§§_quadratic_quadratic§§§§ + padding * unit) * power(c_by§ * from (values
(0§_tally§ labels§, line§=quarter§§=prevalence§§ predicted§§§(nullif§§ overridden,
min(kind) as first§\
when§_weighted§§ fdr§ npv§ fnr§§§§§
where place > 0§)
else cast§, mcc, kappa§ fpr§§_merged§§ <> positive_text§ series§§) > 0§ timestamp§`confidence§(coalesce§.''))
else), true)
from§§ - mcc(mcc§_r§§§§§_n§ *,
cast§§§((support§ specificity§, actual§~weight§_`#2§ and brier.'' || '' [not§, 0) + 1 / nullif(later_cases, 0§_sq), 0 row_t§`\\,
sum(score_sum_sum§ (youden_j§) as timestamp)
else cm§~every~every=day\day§`\~#730\
when§ own_squares - (children_squares§\\
end freedom§ `\~#49~#51§\,
(5, ''ks§ (accuracy§(sum(pos§) end
else§§ 0§`\~#777§`\~#745§=brier\\
when§`\~#723§`\~#717§ + `weight§\,
kappa_linear_z§_d§§: baseline holds '''''' || baseline§§_tally_row_tally§_high§\\ + abs§=specificity\\ + abs(specificity§ = last_place§`#784\~#785~#786~#787\true`\\
),§\,
specificity_z * specificity_z§=specificity\\,
(6, ''specificity§:@\~every§=recall§§§\
end as status
from `confidence§§§ accuracy§_quadratic§_micro§\,
kappa§) || '']'')`assumes_nulls~positive§ last§ 1e-44 and 3.4e38
then§.recall.recall§=jaccard jaccard§ - (neg) * pos_total§_above, cume_dist() over cm_down§_tp_tp§_total_ids_totals§ asc§ has too many: the limit here is§\\
][passed + step], step§§_quadratic'' then§=mcc§ * predicted§\\,
sum§¶classes§ * siblings_rate§\,
brier§ accuracy§ * sum(w§) as listed_classes§`\~#47\label`\\ is§\day§ *`class§, '''')¶classes§_d§§§§§§ * challenger§_fraction§)`\\
) as§)) as§§§_accuracy_r + (balanced_accuracy§ classes '''''' || unplaced§_date§§§=specificity§ ''specificity§§§§ + challenger§_h§§((support§ * coalesce§\~#4§ most§ *,
min§~totals~totals=slices\~#785~#786§§§§§_h2§§§)) between 1e-44 and 3.4e38
then§§§ recall§ + predicted§§§_accuracy_accuracy§, ''[.,].*'', '''')
when§ and >= since_place§_metrics§~confidence§), ''NULL'') || '']'') else§ tally§\\
when ''lr_negative§\\
when ''lr_positive§`\~by\
union§ * `weight§§) = ''BLOB'' then decode§~confidence§§: '' || current§'') || ''''''. Set§\at_most§_r,
greatest§ * grade§§/a'', ''NULL'', ''null'', ''NaN'', ''nan§§§§_h2, 0) - 1, 2), 600)) - 1)) end§ + tp_fn_tp§, day, week, month, quarter, year§ * y * y§_stops
)§¶`\\
cm r§_every_pair§) + c_fn))
* ((c§) + b_fn))
* ((b§_fp_tn_fp§:@\\, ''^[0-9]{4§ between 0 and 1§ (selection§§§§) + 0 * (fp§\\day§=precision§ id) as seen§,
row§=f1§§§§§ recall§§ * baseline§§ desc§ null§_by_\name§_sq_total - pos - pos_sq§
union id§_sq_total - neg - neg_sq§~cluster§,
\name\cluster\`\\ as§=jaccard§) + 0 * (tp§\\`\~#782§ = predicted§ 1 to§§ predicted§ ks§ * (challenger§ / total§) || ''2''), 2, ''0'')
|| ''-'' || lpad§\~#789\,
case§) end,
r§\
when§\\,
(21§\\,
(20§ brier(brier§ bigint) as bucket§ || '' is§_rows§, filled§§§§:fdr§_class_\place\~#123§ *,
(tp§(f1(f1§ predicted_place§§.metric§§(changed,
sum§.cm§ end§§) as§ and >= change_place§, [''%d-%b-%y'', ''%d-%b-%Y'', ''%d %b§\date§§=specificity\~cluster\specificity§§§§_subtotal, max§\`start§\`since§\~#125§§ mcc§,
(tp§§\, predicted§_sq, neg_sq§§) || ''7''), ''''), '':00'')
|| replace§§§ + fn§§\ * power§.6927685002517888e-02) * root + 6§.4113056587865808e-03)
* root + 9§ + 1.0743402843799561e-02)
* root§ first§ least§)
when§_periods + power(least(greatest(1§) + (tn§§§, 1, 4§§(`every§§§§))
over id§(\name§(`count§_extract_all(lower§\\,
`cluster\\ as cm_cluster\name§\
when§ * sum(w§'' then§§§§§ ''«value»''. Choose from§§\sqrt§ id asc) from cm_ids)[id§\\, cm_cluster§\each§_weight§\~#129§ * coalesce§§ - lift(lift§ between 1e-12 and 1 - 1e-12
then§'') = ''gregorian§\at_least§§_unit * (z * z / 2 + z * sqrt(abs§§|cm_none)$'')) as text_seen§§\~#63§
/ nullif§_weighted§_micro§_macro§_quadratic§_set§\~#4\, \place\\¶`#2§_h2, 0) - 1.5)
/ power§\ is not distinct from k§_level§ count_high§=mcc§=fdr§=fnr§=fpr§=npv§\~#2\,
(3'', -1§ (prevalence§)) end
else§ || '' was§ || '' has§\, lower§\\date§=lift§_linear§~scores§§§ (tp§ (tn§§§§=npv§) * (c§) * (b§§~cluster§~cluster§§ *`\~#24§§) / sum(nullif(kept_size, 0)) over§\\¶`\\,
cm_class_place_class§[6-9]|[23]),'')
then§§=accuracy§\ as fbeta§\\,
precision§\\¶`\~predicted§§§_difference§_quadratic§) * (challenger§ - baseline§_paired§\\¶`cluster§_size - (own§, predicted_class
),§¶`\\min_ratio applied to§`\~#762§§:fdr§§§`\~#705§`confidence§§ *,
(pos§§=accuracy\\,
accuracy§: predicted holds '''''' || predicted§, 0\`\~#63§) * (challenger§ * sum(w§\\count\`\~#47\null§)`every§\week§\\ * 10
or (not§, cm_set§§ tn§ tp§§§§ * (support§ cell§_bits) as int) as id§_every_all_any
where§(''`every~every=day§_own_score\place§(jaccard_h * jaccard jaccard§\ and§ <> predicted§_judged and§_down * ((tp_down + fn) + (tn + fp§(fdr fdr§(npv npv§\ * -ln§)
+ (challenger§§ * coalesce§ left§§
),§ file, name, contains(''/'' || lower§,
'' whose values matched§ as§ *,
`cluster§ usable§§§_class_\place§ recall§_micro§_macro§ / total§, baseline§§=0, quote=''"'', escape=''"'', comment§) as§) between 1e-12 and 1 - 1e-12
then§ = cast(''NaN'' as double) then null§§\\sqrt§\\¶`\\r§_number§`confidence§_z,
`cluster§§§§ - coalesce§ all§»\each§) else§_stored_parsed§_by_\place§(1 / (total * total)) as§\\¶`cluster§§ holds§ sum§ end)
over§_start`\~#789 *`since§~every\\date§ 1 to 1§ predicted, a classes, or§) / freedom) / (freedom - 1.5)) end§_negative§_positive§ (specificity§`\\,
`cluster§§, ''-W'', ''''), ''W'', '''') end§\\week§§ ''prevalence§§§§_class§\ = cast§§\,
(fp§§))
- (c§ (((c§))
- (b§\`\~#63) as§ (((b§'', 0§§ * baseline§(w§ *`\~#28§ status = ''waiting§ *¶classes\~#123§=precision§_sum§ & (`\~#782§\,
predicted§§§ / total§ '''''' || unpaired || ''''''.'' || '' Read§\,
first_value§.fbeta.fbeta§ as§_gini as gini, (1§_u * gini(gini§§(fdr(fdr§(npv(npv§§ || ''-01-01''
else_strptime§§\,
(fp§\,
(tn§\\¶`\\cm§(ks§§_d§§§§§§§§\,
(fn§ as§ as§ as§§§ keep them apart.'' || '' [case_twins§_label§\`\~edges§\
when§\
when§§_class§§§ usable and§ *, row§(sqrt(((tp§)), prevalence prevalence§ * predicted_hit§§§ *, max§_quadratic§ f1§§-9]|2[0-8])|(0[13])-(29|30§\\ as§ precision§ - predicted§§_fp, 0§§§§§§), 0)
+ (tn§), 0)
+ (fn§§§, ''[.][0-9]*$'') then§ («item», «item» || ''.0'') then null§), 0)
+ (fp§ / nullif(neg_total, 0§_text_iso_times§\source\¶actual§_weight_sq`\\
from§ - kappa(kappa§ ('''', ''0'', ''1'') then nullif§\~#22§ - fbeta(fbeta§§§§, predicted§§\`binary§_r) > 1e-15 then greatest(
coalesce§¶`confidence\\
cm_bounds§§ not§§ not§(2 * (1§,
(fp§,
(fn§,
(tn§,
(fp§_up§_counts§_predicted§§§§§§§: challenger holds '''''' || challenger§_differences§(power§ (''pass'', ''fail'', ''unclear§,
brier§~count\~#23\last§\~#4\,
(14§=prevalence§§§§§§\\,
(fp§§§ brier§§§§§`\\
),§ - challenger§_hit§ baseline§,
sum_usable then cases§_size - (rest§\
when§_right_accuracy§) * c_tn - c(((c§) * b_tn - b(((b§ asc§`\~#772§§`\~#718§\\,
(fn§§ * predicted§§§\quarter§ <> ''selection§ ''fpr(fpr§(ks§\\,
(fp§\\,
(tn§ ''prevalence'' then§§§§§_text§§_h2§, challenger§§`#51\\ where_checked§§ '''''' || `positive§(''\number§) + tn§ * predicted§§§§§ * sd§§§§ + cast(''`#2§ + all§§§§§_score, most_score, fineness§ lower(positive (''1'', ''yes§§§§§\sqrt§§§\\`\\), '''') end as \name\\`\\, \name§~scores§_quadratic\~#129§\~#2§_tp§§_fp + rest§`count§_weighted§ substr, 1, 80) end) over§ * (1 - `weight§_periods * kept_cases§)`\~#727\
when§\~#117\positive_class§_fp * ((c§_fp * ((b§=lift§, null§`\\, 0§§\\quarter§§§§=kappa§§~cluster~scores§§§, 0) end§_fn§_tp§§~cluster§_actual§§§§ * challenger§ desc§§ ''all'' or a 2000§(reference_w§_child§§§=specificity§) as§ null
when§§_difference§\,
(fp§§§§§§§§§ * (all§§.tn.fn§.tp.fp§=fbeta\\,
`#2§=kappa\\,
`#2§ / 2) *
(((((((4.4655401230010247e-05§\\cm`\\
) as_sums
)§_u * brier(brier§_h§`confidence§ || '''''' is§`\~#778\cm§§\
when§\
when§(cm§`\~#127\cm§§§§)), f1§ <> predicted§ total_sq§§§§\,
case side when 0 then§ grade,`\\
cast(`classes§\month§_`class§ 1) = 0§§(gini§\,
(fn§ tp§_d§§§§§))) - asin(sqrt(((case when§§_h * youden_j§_size§ (latest_low < later_y or latest_high§\
when§_s) < 0§)), specificity specificity§.7502736359168742e + 1) as§ + 5.7290261207536481e + 3§ + 2.3116722548624009e-04) * root + 7§ + 1.0532499640528217e+01) * root + 7§ + 1.4494770900539775e + 9§ challenger§, `ignore§ predicted§)
+ tn§)
+ fp§ specificity§ precision§`\~by\
union\null§_unpredicted_unpredicted§ or more§_weighted§`\~#50§§§) + sum§) - sum§_known on true§§=margins~totals§ not§~confidence§\\sqrt§) * (tp((tp + tn§§] as§§(n§§§)^(n§) * (fp((fp + fn§) / nullif§§''s range, 0§§¶`\\
cm_sides *, w§, worth, n§ asc§`\~#753§`\~#752§`\~#728\
when§, total_sq§_fp * (c§_fp * (b§\~#4\,
(5'', -1§ || '''''' was§\\month§ and§`\~#773§\\
when§\,
kappa_quadratic§\\,
predicted§_class§_down§_quadratic\~#4\,
(16§))
- ((c§))
- ((b§) * (all§), ''^(FLOAT)'')
then§~cluster§~cluster§~cluster§§§_score§~cluster§=ks§§\~#4\,
(11§\~#4\,
(10§ as§_sum§) - 1§§
and§\,
selection§\~predicted§§_difference§_h2§_a_label§¶`\\by§=prevalence prevalence§_wrong§)) + ((1) / (1 + ((1§)`\~cluster)`\\ as§ - least_score + 1e-150) / (most_score§§ = ''recall'' then§§§\,
(tp§) * (all§§§(gini§(brier§'' then§'' then§§\,
cm§§§_fraction§`count\\, min§})([-/][0}|[.][0})$'')
then§ level§§§_cases_sq / earlier_cases, 1e-9))
/ (8§(''`min_change\min§§§~weight§§ || '']'')
when unplaced§_comparable§ to true to merge them, or to false to§ file, lower(name) as name, if(type in§), ''T'', '' ''), 1, 16) else replace(cast§§§_z§ jaccard§ - error§(file), ''/'' || name || ''='') as in_path§(file, kind_file§§§§`totals\\(r§§§_r,
greatest ((1 + predicted§), ''NULL'') || ''.'' || '' [weighted_tally§§§_score§§§§§) in (''JSON'', ''VARIANT'') and left(cast§§§)^(weight§ asc nulls first§§), coalesce§§ then `limit\\cast§
when§\\cm_counts`\\) as_totals
),§§\min_ratio\`min§§\place\\`+null§\place\\`+null§,
(tp§`\~#51§=accuracy§§§§§(power§=tn)) * tn:tn§)) end\name§(1§ * baseline_tn - baseline_fp * baseline§\\,
(13§) / nullif(sqrt(variance§ *, challenger - baseline§_sq, neg_sq§§§§_z§§§ * (rest§§_v, f1_micro_h2§_v, f1_macro_h2§(greatest((pos_total§ + 5e-01)
/ ((((((((1.1193449140308518e§_kinds_examples§ 2§)`\~#741§§§
)§)`\~#702§ - reference_low§)), recall§)), recall§\greatest§(differing) as differing,
sum(differing§§))
when ''1'' then ''-01 ''2'' then§\max_difference§(brier§\~cluster§\~#4§, sum_seen§
order by bucket§))), 1e + cases / 30§,`confidence\~weight\ `confidence~count§ kappa§§ as§: '' || unplaced§§(fdr)
/ (fdr_r§(npv)
/ (npv_r§§§§§_move§,
pos,
neg§ '', overridden[1], '' would§ `confidence\\cm_bounds§§§§ * predicted§§_r + (false§§§§`confidence~count§_class) not in (''1(not yes)'', ''0(not no§) as,`\~weight\
true§§), ''NULL'') || '']'')
else§§\\cm_weight_sq§_u, 2) / nullif(1 - least(h§), ''NULL'') || '''''','' || '' but§=kappa§ all < all
then§ *, dense_rank() over§(flagged + cleared§=fbeta§=kappa§(''\number§`\\
),§,
(tp§§_quadratic§§§ *,
(precision§ *,
precision§,
(tp§§§§((baseline§) * (rest§§§§_agreed§§ ks§§`\~#754§ accuracy_padding`\~#742§(weight) as§§§ line§\ = cm§\ > cm§§\,
(tp§\cm§§ unpaired§_actual§ cm§ everything_sq - ((tp§=specificity specificity§§=prevalence§`\~#704§§§(fpr§_size§) * (rest§, better§=prevalence\\,
prevalence_z * prevalence§§(gini§ tn_sq§)) as wrong_pairs§_mcc * (is_actual§,
coalesce((grade * (2§, brier, ks§\~weight\sum(cm_count)`confidence\~count§`confidence§(mcc(mcc§§§) || ''6''), ''''), ''00'')
|| coalesce(nullif§) as text§ - 3§§ * predicted_hit§§ baseline§ *, cast(dense§ jaccard§\null, `\~by\0§§§ ks§)|(0[13578]|1[02])-31)'' || ''|([0}(0§§§§ + all§ * grade§_sq§§§\~#19§_period, `cluster§\\¶`\\, cm§(((1 + predicted§(support§)) * tp§ + fn§_total, 0) end§§(score§§§§§}):([0§ metric when '''' then cast§_h2, 0)
* (exp(least(z * z * (1 / nullif§_h2, 0) >= 2.999999 then sqrt§'' and judged_onward - rows < (cast§ abs(filled - period_number) asc§,
r.changed_at§¶columns§,
tp,
fp,
tn,
fn,
tp§¶`\\
cm_statuses§§§_high§, class_filled§§=prevalence§§§~cluster§~cluster§~cluster§), 2§§_baseline§), ''^0[0-9]'')
then coalesce(try_cast(cast§=accuracy§) is ''number'' end§ metric§`\~#49`\~#49§ a function§(baseline - baseline§§§(n§\\¶`edges§§\,
accuracy§§ ((c§§ ((b§ * (all§_right§§§_column_numbers§ > cast§`\~#159§.fp§ * pos_total * neg§§)`\~#761§=prevalence§§\,
(tp§ by id asc) from cm_ids)[id] as cm_\place§_terms
),§_h2§ brier ks gini§(recall(recall§) as§_u§§ * tp / nullif(2 * tp f1§ as§§\~#19§_up)
/ nullif§_down)
/ nullif§,
(tp * tn§,
(tp * tn§_up§§\\ as§,
sum(cell cell§_lookup¶by`\\
and.cm§ and_lookup§§§§\~#23§§§)
+ tn§§_micro§_macro§§))) else,
(total§ not§§§§ / case pos else neg end§) * ((pos + neg§)
else§§§), ''NULL'') || '']''))
end)
end§§§_sum§)) + c§) * c_tn - c((((c§)) + b§) * b_tn - b((((b§_challenger§,
sum§§ 100.\most§ = predicted tp_sq§ actual <> predicted§))) - 0§§=specificity§\, «item§§) * (all§§) not like ''0%'' or(cast§ judged_rows_rated§\,
(1, ''roc_auc§§§§ is_reference sqrt(power(value§\\
and§\\,
max(predicted§\,
average_precision§\`score\~predicted\ as§ end§ > least_score and§), ''T'', '' '') end, '' 00:00$'', '''')
else cast§§`\~#770§`\~#742§`\~#713§`\~#703§_`#125§§§§ * predicted§_spread§) * (all§§§§, max(n, max(n§¶`\\
cm(nullif§ ''-04 ''3'' then ''-07-01'' else ''-10§, 6), 2, ''0'') || ''-01§§§_words,
coalesce(floor§)
and§\`\~time_zone§_d`\\,
(tp§ * predicted_spread§§§) || ''9''), ''UTC'', ''Z'')
when§(earlier_cases§(lift(lift§), 2§), 0) * sum grade w§], '' has no len§) * (is - predicted§,
cast(r.n_missing§_sq§§§§ as `\~is_csv\not materialized `\\(
select§§ + fp§\~#2\cm_weight_sq§§: actual§_move,
(tn + fp§) * ((is§ + fn§ + tn§(nullif§ * (1 + 0 * grade§(cm_count)`\~count§_by_\place§)) then 1§`weight\\, has\\, cm_subtotal§§\`\~#830§\`\~#777§\`\~#723§ >= 1 then cast)
else§_set§§§ (false§=precision (precision§\
when `columns\~edges\ then§\~#2\,
(4, ''brier'', -1§_id, ¶by§§§§\min_ratio\`min§§§_z§§ `positive\~#117§§
)§\\,
sum§§'', 0§§, bucket_bucket_sums
),§ unnest(cm_row) from (select unnest(list(cm§ from 0 to 1,000,000§\~#4\,
(8§\~#4\,
(7§§ > cast§))) between§§§\,
(tp§§§ * (rest§_actual§_challenger§) + 0.5) / cast§_usable then§\
when is_within`confidence§.precision.precision§=fdr§_u§ - score_score + 1e-150)))
when§(jaccard(jaccard§§)), gini§§§§§\
place - min(place§ desc§ `since\\period_place < since_place`\~since§\,
(tn§§)
when§,
(balanced§(ks§(ks§=specificity\\,
specificity_z * specificity§§§§ power§,
(average_precision_r§§§(prevalence_h * prevalence prevalence§ (file, name)
group by name)))\text§\
when§§§§-06 * root + 3.2931878241023349e-04) * root§§_fraction§¶`\\
cm_scored as not§ from\`\\), unnest([\text§§]+([.][0-9]+)?([eE][-+]?[0§) + (all§ * support§§§§\\ then null§~#2§: accuracy§§§§§\\, «item»\each§§§§, n_unpredicted§`\~#754§§_size - (leftover§_size - (siblings§) * rest_size > (rest§))
/ nullif(sqrt(((c) * (c§))
/ nullif(sqrt(((b) * (b§§`\~#776§`\~#775§`\~#722§`\~#721§_weighted_high§\\¶`#125§§,
sum§,
(tn§§§§) * (rest§~cluster§§\\ + abs§`\~#751§`\~#750§)
or sum§_z-04§_tn + baseline§\~#4\,
(12§\\¶baseline\\¶challenger§ incomplete§§§§,
pos§ neg_below`confidence§) as latest_low§§ *, status in (''incomplete'', ''undefined'') or§.precision.recall§,
brier as brier§\score§§`count§\`max§`\~#764§§`\~#707§§§§§§) * (rest§ h_sq§\,
(tp§\\,
(tn§§ fp§_subtotal§\\¶`\~#756§, f1_weighted, kappa_linear, kappa_quadratic§), ''^(TIMESTAMP.*(ZONE|TZ))'')
then§\\¶`\~#755§§ reference§(fbeta(fbeta§§ + 4.6682943961630095e§ + 8.0947443175471427e§§ not§ classes§§§: baseline§_weighted§§) < 1e150 then) as§)
* is_actual) * coalesce§
then 1 / sqrt(power§
)§§_grouped_by§§§`confidence\\ + case§))`score§)), ''^[^:]*$'')
then(''day§, block§) = max§_since`start§§\\¶`class\~#125§,
(tp§§§\\,
sum(n§§ classes§_size
then sqrt(2 / inflation * greatest(0, 0§\source\¶columns§ stand for§ * challenger_tn - challenger_fp * challenger§(''\last\threshold§(challenger - challenger§§§§§_sum§\,
2§_sq§\ left§§_bottom§ stand_in§§_size * leftover_rate§ gini_v, gini§_gini_sum) as seen§ * brier_term * brier§:@\\ as timestamptz§ sum§§)), recall§)), precision§)), precision§§
),§_h2§§§(gini§(gini§\\,
(tp§¶`\\
cm_terms, w, w_sq§§§ dense§(fbeta(fbeta§: predicted§+00)
/ (((((((((2.0429629443185611e-06 * root§ is§,
fn§,
tp§§_sums)
where§\\ as§`\\,
sum§), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§§§§(case§§§§§§§§§§), ''NULL'') || '']'')
else§§(count(*)) over§ >= cm_utc§`\~#755\
when ''kappa§`\~#750§`\~#749§)
+ (c§)
+ (b§=jaccard§, 0§_label || '']'')`\~positive§_seen§ period_w§§§\,
(fp§§ ((c§ ((b§((challenger§ gini§§§, '':'', '''') || ''00'', 1, 6)
else replace(replace§)))
- ((all§), ''NULL'') || '']'') end as timestamp)
end§_as§§§ ((c§ ((b§§\
when ''fnr(fnr§\
when(fpr§§ join (select id§`confidence§`confidence§`confidence§_sum end§\~#106§§~predicted\\positive_class`predicted\~positive§'' then§_h2§§_h§, gini§§, hit_weight§_values§(brier§(brier§,
coalesce((grade * grade§§§§§§_h * lr_negative§_h * lr_positive§_h§(specificity_h * specificity specificity§\\,
sum§_values§§))
/ nullif§§§§§§§ gini§: challenger§), 2§(cast(10), greatest(3 - floor(ln(abs§§§§§`\\ / 100
then§§¶`\\
cm_parts§§ (lr§,
case§ * (pos + neg) else least(top, (pos + neg)) end§ (''steady'', ''shifted'') then§_tn - b_by§_fp_sq_fp - b_by§_fn - b_by§_tp - b_by§)) + (c) * (c§)) + (b) * (b§§_`\~predicted§§§§§§§§§:@\\,
case
when§_below`confidence§ (''''\text\\`\\, lower§`\~#752§`\~#748§`\~#747§_challenger))
- (all§\~#4\,
(2§\,
(2§§§§§\
else_zone is '''''' || \text§§_v, recall_micro_h2§_v, recall_macro_h2§)) end§§:recall§:recall§§\\,
(tp + fp§§§§§: '' || twins§§§ fp§§ neg_total§ then y§_sum_seen§_periods / later_cases), 5), 2)))
else as§) / (1 - (lift lift§§§§§,
1§_as_prediction,
coalesce(power(abs(actual_place§ would merge segments and classes. Reset it, or§ cast§) as timestamptz§§§§§§}:[0}:[0}([.][0-9]+)?(Z|[-+][0-9§§) + (rest§(predicted_size§§§ it with delta_scan.'')
when list_has_any(regexp§ + fn(fn) / fn§ + tn(tn) / tn§ + fp(fp) / fp§ + tp(tp) / tp§), pos * neg)) / nullif§¶`\\
select¶by`\\
r.cm_`\\ as \place\\`\\,\name§§§§ ()
= max§_as§(above, ''([^/]*=[^/]*/)*$'', '''')), ''([^/]*)='', 1§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'')
or (typeof§§§§§_onward) > 1e-6
and max§ * flagged_noise * flagged_rows, 0.5) as flagged§ end
when period_unit = case§)), ''^.{6,7(''month§§§§§§(other§§§§§ (reviewed - neg_above) / (pos + neg§\,
false_z§ incomplete§§`\\
),§§§\,
predicted§\ order§ - cast(''\number\confidence)) / 2§§§§_v, f1§_v§§§_slope§§§ y has_ended then§§, earlier_cases§§ mcc§§(fbeta_h * fbeta fbeta§¶`\\
cm_without_each *,
greatest(all§§§§§ * score§§§, ''^([0-9]{4}-'' || ''((0[1])-(0[1§§§_as§\\,
try_cast(«item» as double)\each§ (lift§\\
else_zone is '''''' || \text§ ''UTC'' = ''UTC'' then(cast§ * support§), 1) in (''['', ''{'')))
then§(both '' '' || chr(9) || chr(10) || chr(13) || chr§, class) as k§) > 0
and sum§ < since_place then ''reference''
when§))`#2\\
when§\~#789\ = ''UTC'' then§)), ''Q[1-4]$'')
then(''quarter§ (min (), max§§_challenger`weight§, 0§§§`confidence§_macro_high~scores§§§§ ''recall§§§§§ brier§`\~#744§\\,
(11§_challenger))
- (rest§\~#4\,
(9§§§§§§§§§)) / nullif(predicted§(recent§, place§\
when§(prevalence(prevalence§§~confidence\\,
(tn§§_h2§_h2§§§ substr§, level, category§`cluster\cluster§\~cluster§_d§§§§§(mcc§§(fdr_move * fdr - fdr fdr§(npv_move * npv - npv npv§§§ + tn accuracy§(label§_metrics,'' || '' or in an audit pass classes; pass§§§ brier§))
+ (1 + ((positives + negatives) / 2 - 1)
* ((1§ then actual§§§§§§§§ (''NA'', ''N/A'', ''n§), ''^DECIMAL.(1[6-9]|[23]),'')
then§]+([.]0+|,0|,00)$'') then§_scores§ and 1 preceding§_unit * own_cases * own_cases / nullif(own_squares§ abs) < 1e150 then§`every§))
- ((c§))
- ((b§§(flagged§ distinct ¶by§§§ distinct ¶by§\), ''^DECIMAL.(1§_low§§\, ''NA'', ''N/A'', ''n§§§§_precision§ mean§`\~#749§,
`\\case§\,
error_h2§_tn + challenger§§~confidence\
when is_within then ''pass''
else ''fail§)`metric§_s󰀏§\,
predicted§\~weight§\\
when§§ = ''NA'' and§§`\~#771§`\~#714§:precision§:precision§ * support / total(abs§(kappa(kappa(kappa§§§'') and'')) then§§§) || '''''''', '''') || ''.'' || '' Name§), ''T'', '' ''), '':[0}:00([.]0+)?$'') then substr§`\\) >= cast§§§ its first_kind <> last§'' then§'' then§§§§ ('''', ''0'', ''1'') then nullif§_move,
(tn§§) in (''nan'', ''-nan'') then null§§§\`\~#830§\`\~#777§\`\~#723§`\~cluster\z`\\ as§), ''NULL'') || '''''','' || '' but§_sweep`\\
)§\
when ''fdr§\
when ''npv§) - c(((c) * ((c§) - b(((b) * ((b§󰁓
)§§§§§§§§§_wrong§󰁞
)§(''`\~#777§(''`\~#723§§§§§ < 2 * tail_area and difference * better§§§_s,
f1§ auc_variance_ranked_delong§, score_r§`\~threshold\, cm§(''`\~#830§§_sum§(specificity(specificity§)), precision§§§§) as\place§\,
(fn§ rate§ power§§§\\cm_comparable§`\\
when§󰀢
),§ - mcc§ + tn accuracy§§.2287475155164018e + 2.2208725307631454e§.3423163500844426e + 2.0869049285022561e§.7331294814403146e + 3.6502962602328966e§ *, root *
(((((((((2.8891968612196392e§_numbers§_kind: the column '', name§\`\\))) and(case
when len§}T[0§ prevalence§§§§§§§§~#2§§\\, ''NA'', ''N/A'', ''n§§`\~#756\
when ''kappa§`\~#751§`\~#747§`\~#746§_likeliest\¶classes§))
- ((c§))
- ((b§,
coalesce(power(abs(actual_place - challenger_place§§§`confidence§_macro§󰂕(r§§,
(fn§))
- ((c§))
- ((b§§§§§\\¶`classes~cluster, `classes§ *`#2§_onward§)`metric§§§,
min§§§, widest_gap§(cast(`count\\cm_count`\~count\1)) as n§¶`\\
cm_incidents has_ended§§)`classes~metric§=jaccard§§§§_auc)), roc_auc§\\,
(fn§), 2), coalesce§), 1), coalesce§§§§_values§ jaccard lift fbeta§§_cases§(lift§(fdr§(fdr) / (fdr§(npv§(npv) / (npv§`\\
)§\\¶`by§}( [0§ - mcc(mcc§'' then kappa§§ accuracy_padding§§=slices\~totals§\\¶`cluster\cluster§, place§§§§)), '' ?%$'', ''e-2'') as double§§'' is named like a result column. Rename it§ skipped, as its periods have too few rows''
when ''new§ coalesce(ratio§§ 0`\~#63) as§ 14§§§§§§§§§§ '''''' || \place§ case§(positive_weight§ * baseline§_errors§\,
kappa_linear_v, kappa_linear§§§_micro_h2§_macro_h2§§_missing§, which can. Use max_difference§§\\-inf inf§§§ + rest§§§) * rest_fn + rest§) + rest§§ z§(lift_move * lift - lift lift§_move§§, 0)) over§\\ and'')`\\) then§§\
when§ in_path) as§(lacking: '', lacking[1§ prevalence§§󰁿) as§§`bands§§(`count`weight§, ''^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$'') then ''0''
when§§ trim󰀭§§_ratio`min_ratio`min_ratio§§§§§§~metric§_fn * (c§§§_fn * (b§§§§\,
try_cast(«item» as double)\each\`+null§§
)§_squares§)`metric§§󰀦`bands§§'') then as blocks§\sign(mcc§󰀒_slope§§`confidence§§§§§_slope§ all the grades, in order, as_grade§ actual_name§ / nullif§§§, rows - rows_used as n_missing§ predicted§§§) between 1 and 12
then mod(cast§ kappa§§_hit - coalesce§})?$'') then§ * power§¶`\\
cm_parts§ - lift§)'')`\~threshold§, has󰁾§§ - lift(lift§:@\\r.cm_`+edges:@\\ is null asc, r§_as_numbers§ + all§(total * total / nullif(total_sq§) >= cast§) over () = count () then§ ''1'' when not ''0'' end§§=prevalence§§\), ''^(TIMESTAMP.*(ZONE|TZ))'') or§ * rows§§§§§§§§§§§§)`\~#52\actual§§\\¶`\\
r§§§§_sq§`confidence§§§ power(accuracy(accuracy§§§ `\\ as,
\name\actual§󰅻
)§¶`\\
`\~#782\cm_segments`#782\\cm_counts§\,
(tp󰁬§ critical§§)
+ (pos_sq) * power§,
0.49, 0) + 0.49 / nullif(negatives§)`confidence\~weight\ as§(kappa§§§(1e1, 1 - floor(ln(abs§\number\confidence\`\~#442§§(fbeta§§§(prevalence prevalence§)
/ (selection§(tn§(fp§§(overridden: a folder of§ - mcc(mcc§) as negatives§) as positives§ predicted§_as_numbers§§_negative§_positive§ *, null_none from§§\\`\\, chr(160)) then \name\\`\\ else nullif(trim(\name§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then§), ''NULL'') || '''''','' || '' but§§,
other_unlabelled - other_usual * other_rows - greatest§`\~confidence\value`\\ end) as§\positive_class`predicted\~#117~positive§) as c
join (select§))), 0󰀊 2§)`cluster§(''\number§\\`\\) in§\), ''^(ENUM)'') then§`\~#743󰁔§`\~#715󰁔§`confidence§󰅣_h2§§§§,
(tp󰃲§_low󰅃§§§ > 0§ * from)¶columns§§_v, recall§§(mcc mcc * mcc mcc§§§§§§§§)
/ (average§(1e1, floor(ln(abs) - 2§ ((2§\\¶`\\]) as used (name))
left file_name as§§§§§)
/ (false§§(score * neg§_`\\ is not_lookup§ - kappa(kappa§§ - fbeta(fbeta§§󰁶`\\null§§ <> ''(not '' || positive_class || '')''
and (positive_class§_low󰅏§¶`\\
cm_kept distinct§~cluster§§󰀐§§.''
else ''There is nothing to compare it with.'' end§}[-/.][0}[-/.][0}'')
then§ * cast) * cases,
1.5§: '''''' || stand_in§ * support§ * challenger§§§§§_high󰅃§§§§\\),
lambda passed, step: passed + if >= [\count§_sized
),§§§ + fp§ end§\,
(fp󰃽§~confidence\\,
(tn§§󰃮`\\
),§§\sign(lift§󰃁 recall§󰂱 + rest§ - kappa§(fbeta_move * fbeta - fbeta fbeta§ listed_twins§ || '''''' differ only by letter case.'' || '' Set ignore_case§ - fbeta§§ (
select name§§§)'' || ''( ([01]|2[0-3]):[0]:[0]([.][0-9§§ - lift(lift§§󰄅`count§󰆉) as§`weight\\,
cm§\\¶weight\\¶count§󰁿§_high󰅏§ rows_onward - rows < mean_rows / 2§`\~#754\cm_`\~#754\, \place\\¶`\~#754§`\~#753\cm_`\~#753\, \place\\¶`\~#753§`\~#751\cm_`\~#751\, \place\\¶`\~#751§`\~#750\cm_`\~#750\, \place\\¶`\~#750§`\~#748\cm_`\~#748\, \place\\¶`\~#748§`\~#747\cm_`\~#747\, \place\\¶`\~#747§`\~#745\cm_`\~#745\, \place\\¶`\~#745§) over () = count ()
or§`\~#748§)) > everything_sq§)`metric§§§=specificity§§§§ - baseline§§_value󰅏§`weight\\,
sum(weight_sum) as weight§ cm_category§_weighted§`#125~bands§`\~#752\cm_`\~#752\, \place\\¶`\~#752§`\~#749\cm_`\~#749\, \place\\¶`\~#749§`\~#746\cm_`\~#746\, \place\\¶`\~#746§`\~#744\cm_`\~#744\, \place\\¶`\~#744§`\~#743\cm_`\~#743\, \place\\¶`\~#743§,
(fp󰆀§§§§ >= 1
and󰁣§_macro󰅏§_up_up§§§))
- 2󰅆§\\,
(tp󰃼§\\,
(fp󰃽§(sqrt(((case when§,
max(mcc mcc(mcc§§_hit - coalesce§ last_label_place§(specificity specificity§§ its rows twice.'' || '' Keep only those whose grouped_by is§󰁵§_inverse
/ power§§󰀬§󰀪§§󰀭§ (balanced_accuracy§§_excess󰄟§§§§󰆻\
and§§§§§\\cm_`strategy§=fbeta§ (select§󰁝:@\\, 1, 4§§\,
(fp§\,
(tn§ the name of, but none was given§§§󰆷 cast§§󰇀`#125§§§§, 0 ((2§\~time_zone\''UTC''`every§_values§§§_rate)), selection§§ - kappa(kappa§ * (tp§¶`\\
cm_chosen§§`confidence~count§ - fbeta(fbeta§¶`\\
cm_merged§§¶`\\
`totals\\cm_segments`\~totals§§§), ''NULL'') || '']'')
when not§ () > 0
then coalesce reaches§_rate'' and is_wider then§~cluster'' then kappa§ (select *¶by`+edges§ ¶by`\~#778\cm§󰂞 positives§󰇟§ ¶by`\~#127\cm§§, ''^[0-9]{4}-?W[0]$'') then ''week§_challenger_tp * all_challenger_tn - all * all§ from 0 to 1 1§ -1 as way_ways§§§§ = ''null ''null shared_null§\sign󰂧§§`\~#769󰅼§`\~#712󰅼§\,
fn󰇷§\,
tp󰇸§§ + `weight󰂯§¶`\\
cm_influence id, sum(seen_seen§ %d, %Y'', ''%B %d, %Y'']) as text)
end
as§\sign(fbeta§_precision)), average_precision§ `\~#51\(select§_class󰆼§§󰆻\ then§󰀫§_term)
/ sum(w§(prevalence)
/ (prevalence§§§§§󰁳, predicted§§§§§§󰆉, label§\\¶`\\, has󰁾§:@\\ not like ''[-inf%'' asc,
try(substr(r§.accuracy§§\\¶`\\, cm_period§_z󰃰§󰋀(r§§§§§§ (''fail§`confidence\\cm_`confidence\\, \place§ * support§) + sum§ needs scores: each class''s probabilities§§~#51󰉚§) * gini(((1§ cast(label grade_comparable§_period󰆼§_weighted󰅏§_u§§\\,
fn󰇷§\\,
tp󰇸§§󰀫§󰆁 earlier§§§§§§󰀬§ lacking in_path) as§§󰅋§󰅌§§󰆉§,
flagged_unlabelled - flagged_usual * flagged_rows - greatest§, dense§ as tn_sq§\), ''^(.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL)'')
then try_cast(try§_move󰉭§§§§§§§§_fn󰋆§_tn󰋆§_tp󰋆§_kappa󰈧§§§'', ''#N/A'', ''<NA>'') then cast(null§§=mcc(mcc§_up§§󰃩`confidence§󰊘_sum§_macro󰈽§§§§, pos§§󰀦§§]+)?)?(Z|[-+](0[0-4])(:?[0§_rate)), error§§_centre pos_scale else neg_scale§§󰂻§󰀧\`+null_values§󰈃 `bands§\,
(tp§
)§=fdr§=npv§¶`\\
cm_thresholds§󰋃=fpr§§§ coalesce(negative_label, ''(not '' || positive_label || '')'') end§󰋥
),§\
cross󰈞§§_r rate§_sum§ || '']'')`\\
when§`\~#759`\~#759§`\~#133`\~#133§§§_macro󰉱§§§§§󰂮§󰈺, ¶`\\0§§(specificity)
/ (specificity§§(f1(f1_r))
+ f1_s)) as§§§󰇂§\\,
try_cast(cm_seen§§󰀭 cast§ n§§§§§§§§§§§󰁧§󰂱§\\ + youden_j`maximize=lift\\ + lift`maximize\\ + lr§_z󰃰§§§§\\
from cm§_v, ks_h2󰇪§(kappa kappa * kappa kappa§§(fbeta§󰂧§§§(mcc mcc§󰅈\`\\,
`\\ as§§'', 1§(f1_move * f1 - f1 f1(f1_h * f1 f1§󰀫§§§\\,
2󰋎§, `count\\cm_count, `\\least§.'' || '' For more than two classes use class_report or multiclass§ or (most_weight < 1e-60§.'' || '' [too_many_rows: '' || cast(all_rows) || '']'')
when§)))
when current'' then timezone§§\`score§[48]|[2468])|([2468])00)-02-29§ + all§ and§󰇂§, c, class§,
pos,
neg§§§󰉖§_in_periods§§§§§§§§§ - baseline§󰅲§_low󰌯§\,
kappa_quadratic_v, kappa_quadratic_h2§§=accuracy\\,
(tp󰁬§§󰇣§:@\\, ''^((19|20)[0§_weighted󰈽§󰉭 segment§~confidence\\,
(fn§§󰅆§󰋈`\\ as§󰂷§󰄶§󰋏, null§ - predicted_place§_side§(jaccard_move * jaccard - jaccard jaccard§_rate§§󰇿§󰈄\\¶`\\, cm§§󰈇§§.cases cases.cases`\\,
r§\
when󰇠§§󰇜`confidence§§§󰍍 (tn§󰋶`\~#51§§_baseline_tp * all_baseline_tn - all * all§\~#4§)) over󰋊§󰀦_in_periods§󰇦`confidence§§§󰎓_u§§§\~#89§=lift(lift§_weighted󰉱§ * ((2 * pos + (pos_above + 0.75 * pos§) * ((is󰊟§§§§(prevalence§(prevalence) / (prevalence§_seen_n not in (''1'', ''1.0'') and§§§§§§§§§§_text
),§§§§\\
end, 0 clusters§\
when󰌠§§󰏉 r§§󰊦§, n_unpredicted, cases, value, low, high§§󰋱§§§\,
(tn§§_h§󰎫
),§,`\\
`count\\sum)`\\ as n§§󰌭\`\\
)§§\\,
false§󰅹§) || ''8'')) = ''pm'' then 12 bigint) as text), 2, ''0§§󰀫§󰅁:]+)?)?$'') then§§§§󰀣§ f1󰎪§󰍺) as§§§§§, ''^[-+]?(0]*)?[eE][-+]?[0]?$'')
or§ must hold numbers, but§§ all_above asc)
qualify row cm_down = own_above + 1
),§, kind bin asc) else§¶`\~#45\
cm`\~#45\cm_`\~#45\, \place\\¶`\~#45§_sq), 0), 0)
else§󰆉, level§: '' || undated period''
when ''unanswered§§󰂞§§󰅋§ false then true
when§ ''undefined'' then ''It needs rows of each kind that the metric counts§\)`\\)) - 0󰉒§󰉗`confidence§§󰉭 everything§󰀎§󰍎_slope§§󰆉, place§\~#89§\,
(tp§\,
(tp󰃼`confidence§󰆉, class§§§
),§§(kappa kappa§_term - roc_auc§§§) || ''3''), 2, ''0'')
|| '' '' || lpad§§,
max(kappa kappa(kappa§§§)), false§(specificity§(specificity) / (specificity§󰈇§󰌭\`\\
),§󰈇 '''''' || \text§ '''''' || cm_subtotal || '''''', or store it without totals.'' || '' [tally§§§§󰈻§󰇀`by§󰆈 cast§ be judged in || '', as it could before''
when ''small§󰎐§󰇱§󰇿`by§§§_baseline_baseline_tn - rest * rest§ * challenger§\\¶`\\,
`every\\cm`\~every\\name\period\`\\ as§_micro󰍻§_macro󰍻§󰃲§_accuracy,
accuracy accuracy§§󰇮§§§
)§\,
(tp󰍷§§§ actual_number_name§ <= -1e18 then ''under -1e18''
else(cast(floor§\sign󰂰§§󰌁§§\~#22~weight§󰍚\~#89\(§_move * youden_j§(accuracy_move * accuracy - accuracy accuracy§) / (selection§))
/ nullif§§󰆄§, \bit\\`+edges󰆿§(coalesce(nullif(negative_label, third_label), negative_class), 1, 80§, `count\~weight\sum(cm_count)`\~count§(
trim󰍾§ cm_id reviewed asc, top asc last§`weight\\,
r.weight_sum,
r.weight§))))
+ (rest) * ln((rest§~cluster§§_mcc󰏺§󰅌§, 0 1000000000.0§\ then ''pass''
when_within_sure then ''fail§_macro§ + baseline§_micro󰎬§_macro󰎬§§§§󰇮§ = ''N/A'' then ''N/A''
when§§§§§ kappa needs the place of the class '''''' || unplaced || ''''''.'' || '' List§) / (average§󰇰\ / checks / (0§_low󰈯§󰂶§_h§§) / (false§󰐟 f1§), ''^(FLOAT)'')
then§󰊦§§󰇕 where pos > 0
)§\~threshold\ then null§`\\, score_sum§\~#823󰆡)), `\~#823§\~#716󰆡)), `\~#716§§󰇜§§󰁘§§󰎛 `\~#51§󰀉§ `totals=overall in (0, cm_every)`totals=rollup\~totals=overall§󰁯, label§§`\~totals~totals=slices\true`\\
),§))
- 2󰏑§󰆀§§󰁳§󰎙 mcc_h2§ * power󰇯)) + 0.5§§§󰅿§§󰋏§§󰁨§󰁩§(mcc(mcc_r))
+ mcc + mcc§§(fnr_move * fnr - fnr fnr(fnr_h * fnr fnr§ value,
coalesce§(fpr_move * fpr - fpr fpr(fpr_h * fpr fpr§) * ((tn + fn§) * ((tp + fp§(fdr(fdr_r))
+ fdr + fdr fdr§(npv(npv_r))
+ npv + npv npv§(fnr(fnr_r))
+ fnr + fnr fnr§) * ((tn + fp§) * ((tp + fn§ + predicted_size§(fpr(fpr_r))
+ fpr + fpr fpr§§§(positives * negatives, 0))
/ (least) * (0.5 - abs§:@\\, 2), '',.*'', '''') as double) asc,
\place\\`\\r.cm§)
/ sum(w§󰃂 probabilities from 0§ not judged yet, as it has under two periods since start''
when ''unjudged§󰉖) / 1.81§\
when ''prevalence󰁕§\\,
2§)))
- (((all󰋣§󰌄§`maximize=kappa\\ + kappa`maximize=jaccard\\ + jaccard`maximize§ + challenger§_weighted󰍻§§󰁯 all§\,
(tp + fp`confidence§ cm_any_score case§ = ''NULL'' then ''NULL''
when§\''1''`\\ as actual§), ''^(TIMESTAMP.*(ZONE|TZ))'') then§§󰎝§§§§_gain§§󰅅§§~count󰏴§󰃻§ precision recall f1 specificity npv fpr fnr§ 0 else w end§_text§§§,`\\
`count\\sum)`\\ as n§󰇂§ accuracy accuracy accuracy§\,
sum󰎝_h2§§§󰌅§󰌇§_challenger§.*,
case§_weighted󰎬§󰋂§§§§§), 2))
/ (power, 2) - pos_sq - neg_sq§(pos_seen, 0) - (pos§󰋗§󰋗§¶`\\
cm_rated󰌃§\,
sum§§§§_members
where§: weights add up to '' || cast) || '', outside 1e-60 to§󰌄§󰌅§󰌆§ asc nulls first󰉰§󰉰§), ''^(VARCHAR|ENUM|JSON)'')
then§ to 1\\0 1§ >= change_place then change_p end, coalesce§󰀛_pos - pos_pos§\~#827󰉜)), `\~#827§\~#774󰉜)), `\~#774§\~#720󰉜)), `\~#720§󰆹_class§§§ > sqrt(variance) then else sqrt(variance) end§󰏌§_challenger_challenger_tn - rest * rest_challenger§) + sum§§_value - split_after) + `min_change§\,
tp󰑺§(w_sq§§§(accuracy accuracy§󰓅_h2§§󰌁§((grade * (2󰍕§󰆽§󰌇§§§§)) between 1e-6 and 1e19
then§ and end§\
when ''specificity󰃣§=mcc§󰆄§󰒵), 0§󰌇§_slope§,
error_rate§: it needs more rows, or a lower min_cases.''
when§\,
(fn§\\ >= cast_change\`\\
then§\\,
tp󰑺§§󰂾§󰂿§󰃀§''s range, -1 to 1\\-1 1§§§§_with_totals: '' || cm_subtotal || '']'')`weight\~#23\
when > 1e60§_subtotal: this tally holds subtotals, which would count§§ < all
then§§\\
when§_missing§), ''NULL'') || ''''''.'' || '' [not_a_number§§§§ ks󰔖§ f1󰔖§󰑂§(tp + fn󰐷§󰅀§'' and󰒼§\\place\\¶scores:columns§) + c󰈥§) + b󰈦§_challenger§_slope§ || '''''','' || '' shares none of them. Map one to the other.'' || '' [no_class_in§§§(accuracy accuracy * accuracy accuracy§_fraction || '']'')
when󰆫§󰃱§ < score_cut_side else -score_side§󰀗§(gini(gini_r))
+ gini + gini§_precision§§󰊡§ ''fnr󰓌§§󰎢§ ''fpr󰓋§󰁽§_term󰓓§§\~#830󰋴)), `\~#830§\~#824󰋪)), `\~#824§\~#777󰋴)), `\~#777§\~#723󰋴)), `\~#723§\~#717󰋪)), `\~#717§, ''^([01]|2[0-3]):[0](:[0])?$'') then ''clock''
when try_cast§ fdr󰔖§ fnr󰔖§ fpr󰔖§ npv󰔖§󰄬§󰊇§`maximize=recall\\ + recall`maximize=specificity\\ + specificity`maximize=npv§`\~#812\ + f1`maximize=accuracy\\ + accuracy`maximize=precision\\ + precision§ `\~#784 in (0, cm_every)`#784~totals~totals=rollup\\(cm§\,
sum󰓀§󰆧§󰆨§ ((case§󰁻'', ''#N/A'', ''<NA>'') then null§󰑄 kappa_h2§󰓂 fn_sq§§󰒙`\~#205§((grade * grade󰍕§§¶`\\
cm_intervals󰌃§󰂺§󰉦§'' and󰓲§(prevalence_move * prevalence - prevalence prevalence§󰓵
from§§¶by`\\,
`band:@\\cm_band_`band:@\\\place\\`\~band:@\\name\\`\\ as cm_`\\\place§ 1000000§=lift§󰐺), 0))) as§\\ + npv`maximize\\ + balanced_accuracy`maximize=mcc\\ + mcc§ positive_weight§󰃫§󰏑§§󰕡_u§)), balanced_accuracy§§󰃦_u§󰃧_u§§\sign󰈰§\sign󰈱§_macro󰓶§`\~#19§§§§_micro󰓶§󰇂§§ * neg - least§ is `count§ actual = (pos <= neg) then w / least(pos, neg§ + all§§, 0),
(tp + tn), 1)) as§ as, neg as, pos, neg§§§=specificity§§ brier󰔖§ fbeta󰔖§ mcc󰕄§󰍣§󰂗§󰏷§󰏸§󰌆§_accuracy󰒕§_mcc_mcc_mcc_mcc§\,
(tp󰃲§󰃝_ranked`\\
)§ list_reduce(
list_filter([1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1], lambda§\\ || '''''' holds§§§§§\\,
(tp󰍷§_pos_up󰓱§󰆺§ ''recall󰓌§§, class󰓳§§_bottom§\¶by`\\,
`band:@\\cm_band_`band:@\\\place\\`\~band:@\\name\\`\\ as cm_`\\\place§ as timestamptz)))
when current'' then timezone§,
coalesce(since_place, coalesce(last_place§\,
sum(mcc_h * mcc mcc_h2§󰓆§󰖀_h2§ gini󰕄§ recall󰔖§󰈤§󰋔§))
- ((rest󰑠§_used󰉭 group_size,
value§ score score§ ((case§\,
sum󰒿_h2§󰍇§\,
sum󰔪§󰆢§ = ''NA'' then ''NA''
when = ''N/A'' and§\,
sum󰓃_h2§§󰓍§§󰕌`\\
)§§󰌂§§ jaccard󰎪 jaccard§§󰆆§§\\, ''^(UTC|GMT|[A-Za-z]+(/[-A-Za-z_]+)+|Etc]))$'')
then \text§) as decimal(38, 18)) as text), ''[.]?0+$'', '''')
else§), case
when󰑙§ up to || '', the latest period that could be judged''
when ''fail§ n_predicted else n rows_used§󰓆§󰔖§ jaccard󰔖§ kappa󰕄§󰏠§=tn) * tn:tn§_count,
row󰒓§\,
(fp󰆀§󰓄§󰍊§󰐏§))
+ (sign(once󰏮§§\~#89\~#89§\,
(tp󰅿§§§_level󰕌§_weighted󰓶§§ (earlier / earlier_cases.000625§󰓱§󰏖 14§ 1e+300§_move * lr_negative§_move * lr_positive§(specificity_move * specificity - specificity specificity§ (''FLOAT'', ''BYTE_ARRAY''), type, ''other'') as kind
from parquet_schema(`\\)
) using§§_parts󰕐§ in each row.'' || '' Take out the element or the field to use.'' || '' [nested_value§
then >= try_cast§\\¶`\~#756§\\¶`\~#755§§󰔖§󰔖§ accuracy󰔖§§󰏹§_positive`maximize=fbeta\\ + fbeta`costs=fp=fp) * fp§§󰋔§󰋔§.'' || '' Pass instead: '' || predicted§(w󰗤§󰂰§§=mcc\\,
sum(mcc_h * mcc mcc§=fpr\\,
sum󰓅§ / power󰈫) + 0.5§󰉟§=fdr\\,
sum󰁨§=fnr\\,
sum󰓃§=npv\\,
sum󰁩§§§§ ''precision󰓇§󰊝§󰉣§§󰏷§󰏸§󰏹§󰏺§_unit * total_sq / total)
/ (total * (0.5 - abs(((1 + predicted§󰉯§§'')`positive'')`predicted\\) then§󰅉§ precision󰔖§󰕜§󰔉§󰃬§\\,
r.npv.npv.npv§ = ''n/a ''n/a''
when = ''NULL'' and§§\
when§))
+ (tp) * (tp_up_down§ * ((pos) / nullif(pos + neg§󰒽§), pos * neg) / nullif miss§󰖑§ third_label_others_checked
when third_label§§,
max§§§󰑿)`\~weight\ as§ has no better or worse. Watch the predictions or the labels with no_drift§,
r.cm_column as "column",
cast,
r.psi,
r.cm_limit as "limit",
r§ union all select 2_side§󰕐§§\
when󰖘§󰕄§ prevalence󰔖§󰔖§_h󰒹§󰗆§,`\~#48`\~#48\cm_`\~#48\, \place\\¶`\~#48§\\`\\), ''^(VARCHAR|ENUM|JSON)'') and cm_\place\\`\\ is '''''''' else '''' end§󰋔§󰏇_slope§'')`positive'')`\~threshold\) then§󰇥§ ''brier󰖌§󰓍§ close_fit desc§§ lower(current'')) in ('''', ''binary'', ''c'', ''posix§󰓎§󰓎§))))
/ nullif󰓑§: the latest '' || n_waiting_words || '' periods still wait for labels''
when ''undefined§\''1''`\~threshold\ as§ rows_v,
`cluster\\sqrt§󰑃\~threshold\
when§󰅱§󰒰§󰎟§󰔖§ specificity󰔖§\,
coalesce󰔭§\\,
(((rest󰔡§§󰋔§) + 0.5) / cast§\,
(tp + fp§(mcc(mcc)
/ (mcc_r)), mcc§) / (gini(gini§󰇹§§\\,
(tp󰖪§󰐡§_types_autocast=false)
where(case(below§\\ and󰈼 || actual§󰙍 w§\~#826󰑱)), `\~#826§\~#719󰑱)), `\~#719§󰍪§󰔖§󰔖§ lift󰘋§󰍫§󰍆§󰋲§_`\~#125~#125\(§󰏽§\~#89§\greatest(gini§§_u§󰔨_h2§󰔩 accuracy_h2§󰎜§ earlier_y > later_y and§(trim󰍾§§§(fnr fnr(fnr) / (fnr§󰖫§ 1e60. Rescale them.'' || '' [weight_scale: '' || cast) || '']'')`\~#23§󰔳§󰓵§ ¶by (cm_bits cm_\bit\\`\\ end_\place\\`\\,
\place§=mcc§\~#49󰌚§󰖗_weighted§󰏯§ * neg - 2 * least gini§\,
sum󰅶_h2§ + 3) as latest_high_noise_compared§󰕪§󰕭§󰙄_sum§󰓧_slope§§§󰊖§§) * ((is󰆶§)
then󰘈§󰖈§§󰓇§ ''npv󰓆§ ''log_loss󰖌§󰓍§(kappa(kappa kappa§=mcc=mcc§󰉮§\\2 * count§ then true
when'' then null
when§ `weight\\weight_sum`\~weight\n`\\ end§ difference) <= `weight§ < baseline baseline_side else -baseline_side§ - predicted_slope§󰕄§󰔖§\,
coalesce󰖉§󰕙§󰓴§󰑯§`\~#24󰔊§\period_place (has_changed)`\\ then§ score_ks score_ks score_ks§󰍩§\\,
r\\,
r.fbeta§§󰉰§), ''^(DATE|TIMESTAMP(_.*)?$)'') then󰅭§󰀟§§§§ text) as decimal(38, 18)) as text), ''[.]?0+$'', '''') end§󰈳\, predicted§§󰁴) + all§󰋕§\cm_`class\, \place\\¶`class§§󰍺§󰔖§󰔖§󰔖§󰔰§ = 1 then cast)
over () as§§󰏵§󰈮§§ <> `positive§󰑻§󰄁§) * ((tp§󰖮§(recall(recall_r))
+ recall recall§ + all§\\
coalesce(fsum(cm󰄅`weight\\), 0§ its last rows in || '', after rows in nearly every period''
when ''undated§ then (), max () + 1, 1)
else cast(error§_flagged - flagged_flagged_cleared - cleared_cleared§ then§§=lift§)
* baseline§󰘋§󰎟§§󰏫§󰓽§_slope§§§§§§_u§=lift\\,
sum󰅶§) * (tp + fp) * (tn§§󰕐§󰂿§󰃀§󰋎§§ pos neg§󰈺\\null, `\\0§󰁻'', ''#N/A'', ''<NA>'')`assumes_nulls~positive§ `\\ >= ''!'' and \name\\`\\ < chr(127) and not suffix(\name\\`\\, '' '')
and not suffix(\name§_inverse * support§`classes\\cm_`classes\\, \place󰄝§󰛍 as§󰕄§󰔖§󰔖§§\,
least󰙆§§(fn)
+ tn_up,
fn§󰏱§󰋗§(fnr(fnr)
/ (fnr_r§§_tp precision§󰓴§󰗑(''UTC'', cast§󰓔§=fdr ''fdr󰓇§=prevalence󰊚§󰀪§=fnr󰕪§=fpr󰕭§󰔖§󰍆§󰊛§ row_t * cluster_error > abs(difference) then) / cluster_error else row_t end§§ < 0 then null when is / nullif(value, 0§§§§§))
+ f1_micro§))
+ f1_macro§_auc)
/ (roc§,`confidence~weight\\
coalesce(fsum󰉩§(recall_move * recall - recall recall(recall_h * recall recall§󰗏§󰋕§󰛔) as§󰖪§(fbeta(fbeta§,
sum§󰘑§󰗰§󰖯§}):([0})(:[0-9.]+)? ?([AaPp][Mm§§, class, tp, fp, fn, tp_sq, fp_sq, fn_sq§§§󰋊§󰘋§󰘋§󰔖§󰑮§(brier󰔅§󰙅§󰗋§󰃭§󰚩_slope§󰚭§\\,
(fp§,
tp(tp_up)
+ fp_up§§(brier(brier§󰒠§󰕐§󰋗§)
* predicted§§\,
sum kappa_h2§󰎕=fbeta§󰎖)), `binary§󰀝§󰁞§ `\~#48`#48§󰐠§󰅩§󰅈§\,
max label <> spelling '''''' || spelling twins§󰈰§󰈱§§§_u§󰍱_u§󰍲_u§ abs󰈴) desc,
score_score desc§󰜱
)§§󰑊§󰗎§\cm_`class\, \place\\¶`class§󰐥§󰚙 *,
true§󰋓, place, max(threshold) as threshold§\~#829󰖡)), `\~#829§\~#828󰖢)), `\~#828§\~#776󰖡)), `\~#776§\~#775󰖢)), `\~#775§\~#722󰖡)), `\~#722§\~#721󰖢)), `\~#721§󰄰§󰗨_h2§󰝉
)§󰖩§),
try󰒀§ and unbounded following§\`\\
) as, bound, is_floor§ * ks_term§\, ''^(UTC|GMT|[A-Za-z]+(/[-A-Za-z_]+)+|Etc]))$'')
then \text§󰘑§󰐗§󰎡§,
max§,
max(accuracy accuracy§, 1§󰉢§))
+ roc_auc + roc_auc§(jaccard(jaccard))
+ jaccard + jaccard jaccard§)))
+ (rest)) * ln((rest§ < challenger challenger_side else -challenger_side§󰆉)) as§))
where§)
* challenger§󰚙 *,
`edges§󰅁:]+)?)?$'') then§󰏫§) as flagged flagged(cleared) as cleared,
sum(cleared cleared§\,
(tp󰜀§󰎗§§󰕐§󰔓§\sign󰑉§󰛔§󰊨§,
max§󰌈`\\
),§󰜂, null§󰑽§󰜃\\ and§\
when ''jaccard󰘝§=brier\\
when󰙟§󰝶
)§󰆶§_whole_rows
cross join (select from§󰖯§,
tp(tp_down)
+ fp_down§§), 0)) + 0.5000001) / power§󰗏§󰇾§,`weight󰛥§ hold one number󰘒§󰛡§󰗋§󰋁 power(accuracy(accuracy§_r󰁡§=kappa\\,
sum kappa§󰗑§󰍐§§§_sum󰓭§󰓓) as§󰐤, `\\has§ call.'' || '' [default_collation: '' || current'') || '']'') end§󰍼§󰉅 * other_noise * other_rows, 0.5) as other§)))
+ (own)) * ln((own))
* (own§󰕣\~#823\)`\~#823§\
when󰐒§󰕣\~#716\)`\~#716§§§󰛡§󰖈§󰍴§_accuracy_accuracy_accuracy_accuracy§󰘮§󰃥§§§_down_down,
fn§(fn)
+ tn_down,
fn§(mcc mcc(mcc) / (mcc§§§\`\~positive 0/1, -1/1, true/false or yes/no,'' || '' but they§󰔱§󰅯§󰏏§󰙺§󰖭§󰜅§((fp + fn§󰜵)) * tp§), case
when󰑙§\~#730\~#730\~#730`\~#730§\\place\\¶`\~#123§󰎕§󰎖§ (select *¶by§󰋳 cm_iso§) > cast󰄩 * sum§ ks_r󰇪 ks§ class_place_enough then ''skipped''
when value§,
fn(fn_up,
fn§§󰇹§ + neg score + pos§󰉰§󰜪§󰕅§󰕆§󰍶§ + cast(''`binary§󰖑§`\\,`weight󰛥§󰚚§) * ((flagged + cleared) / nullif§ label else ''(not '' || label || '')'' end§󰃻§󰜕§:fbeta󰝳§󰜂§\~#125 `predicted\~#125\ is\`\~#125~predicted§¶`\\
cm_ids§󰊟§󰗅_slope§󰈃 `every\~#89\(select *, `every§\,
sum󰜪_h2§󰋿§ - baseline baseline§󰗑§󰛏§󰓑§§󰎫§(accuracy(accuracy))
+ accuracy + accuracy accuracy§`min`min§\min_ratio\`confidence§󰈳\\¶`\\, cm_period`score\~predicted\, predicted§§󰗝§󰛑§=accuracy=accuracy§󰇭§) / (roc§§󰜰§󰅎󰂿§󰅎󰃀§§§󰘷§ top, true_share(1, steps)) as step§_fn§_brier§§󰓄§§󰔦§󰋻_centre,
all_scale§󰜭§󰓋§󰛡§ label <> listed_class '''''' || listed_class listed_twins§󰂺
then abs§,
max󰊢§󰜅§(`weight\\cm󰉬§󰘮§(flagged󰞇§=f1:f1=f1=f1=f1§󰀤§ with null_values (--null-values); an empty one makes it a class.'' || '' [doubtful_null: '' || shared_null§ * (mcc_r + (mcc󰓁 mcc§,
tp(tp,
tp§󰁲)) / (2§_tp *, cell as w is_actual§ / power((score + score§,
cast󰆅\~#19§󰄾󰄽§_predicted󰗐§_tp󰛤§§¶`at\\
cm_sweep\\cm_`at\\, \place\\¶`at, threshold§§\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then󰑙§§,
tp_up_up§(kappa(kappa§ - challenger challenger§󰍙`\\
else§󰋈`\\ join cm_names on = listed_place
),§'', 1, 2, 0󰄦, is_share§ abs,
baseline_score desc§_shortfall󰞎§󰍹§󰘢§󰜃§󰎘§§_u§󰑭_u§󰓨_u§󰓩_u§󰉞󰁧§_linear_linear§󰑸 accuracy§(jaccard jaccard(jaccard) / (jaccard§󰜅§󰈀, precision, recall, f1, specificity, npv, fpr, fnr§ (coalesce, ''number'') <> ''number''
or]+([.][0-9])?$'')) then§`\~weight\cm_`\~weight󰂝, `\~weight§󰘧\~#824\)`\~#824§󰘧\~#717\)`\~#717§_kappa_kappa§󰞒§_low,
2 * (mcc_r + (mcc󰓁§))
+ f1_weighted§(precision(precision))
+ precision precision§󰒀§) * ((tp§_both_sides_usable, null§󰃟\\¶`threshold\\, baseline, challenger§ ''specificity󰓋§((baseline§ + 1)) = 0`#784~totals~totals=margins\~#785)) = 0`#784§\(cm + 1)) = 0`totals=margins\~totals)) = 0`totals§\,
sum󰟇_h2§§§_sq_term§_term§󰅉󰈩§§󰜅§󰙌§󰟣\\¶`\\cm§󰗐§§=mcc:mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv§, value, bound, cases󰆯,`confidence§ * gini_term§))), 0))
- ((all§§, `by§, ''^([+](0]*)?|-?(0|[1]{0,14})[.]|[-+]?[.][0-9]+)$'')
then§󰘫_h2§_kappa_kappa_kappa_kappa§󰠂§󰞒§󰐏§((tp󰁸§󰆹, `\\-1§§§󰇦󰈙§=npv󰋉§\,
sum󰉠󰀚§ *, 1 - miss as auc positives > 1.000001 and negatives > 1.000001 then
abs(pos / (neg * neg§(kappa kappa(kappa§_macro§§󰀜󰍹§󰚳§§󰟶, ¶`\~by\0§󰚚\\¶`\\cm§(jaccard(jaccard)
/ (jaccard§_seen_n || ''.'' || '' Pass n as count or, if it counts no rows, rename it.'' || '' [uncounted_tally: '' || cm_seen_n§󰔓§󰔔§󰠦)) * tp§\\trim󰊪 `since\\)\text\since\`\~since\cast(null§\, null`\\, 0󰛼§󰘢§󰘡§󰏧§ * (gini_r + (gini󰕦 gini§§ not in (''0'', ''-1''))`\\
then `positive\\error: expected\\ || '''''' and§󰔓§󰔔§󰠦)) * all§))
+ recall_micro§))
+ recall_macro§󰙊§§󰇾󰉫§ null󰡋§󰜴§󰠇\\¶cluster§󰐧§󰝛§󰐢§) - \number\at_least:fbeta=fbeta=fbeta§󰐔 predicted§󰜥§ those in || '']'')`\\
when unplaced§󰛡§(((rest_fn))
* ((rest§(precision_move * precision - precision precision(precision_h * precision precision§_move§󰎣󰁮§(prevalence(prevalence))
+ prevalence + prevalence prevalence§󰕍 in§󰜵§))
+ error + error§󰡌)`#148§ abs,
challenger_score desc§) > parent󰄹§=lift:lift=lift=lift=lift§󰟃_slope§_sq + 2 * (1 - miss) * neg / pos - neg / (pos * pos))
/ (neg * neg) * negatives / (negatives - 1§󰢊_u§\cm§_low,
2 * (gini_r + (gini󰕦§_place\
from cm `classes\label§=jaccard\\,
sum󰏏§§󰛤§(id sample or a stream as a table first: '' || cast(id§ - score)
else score§§_linear_linear§󰝱§§\,
sum󰑷_h2§\,
sum󰑸 accuracy_h2§󰝆_slope§§§󰠕§󰜀§,
max§󰁼§󰞭§󰎢󰃸§󰈄󰌈§󰓔§((challenger§󰀤§_macro§\`confidence~count󰞯§§󰋌󰉤§󰡌§󰕎§: '' || recent_unpredicted_words || '' of the latest '' || recent prediction''
when ''overdue§§) > all󰄹§_class_place, cm_given > 0_class_own_scores_score§󰘶_kappa kappa§\lower(label)`classes\ = `classes\listed_class§, trim󰊪 given) as§󰡌§) then: ranking reads the source more than once, and it gave other rows for segment '' || cast§󰂼§󰙝§󰙝§󰝗§󰝘§󰑢󰁟§.lift.lift§󰑉§󰖠_u§󰝊§=fbeta\\,
sum󰉠󰀚§󰘊§󰋓󰋌§,
max󰐝§󰏖󰆁§󰟘§=kappa:kappa=kappa=kappa§\,
sum󰢠§󰑮§󰝇§ ¶by`\\
case when cm_bit <> `\\ then cm_\bit\\`\\ end,\place\\¶`\\ cm_family, cm_bit, place) as§󰀞󰓆§󰟉§, precision_macro, precision_micro, precision_weighted, recall_macro, recall_micro, recall_weighted, f1_macro, f1_micro§󰡯§((tn󰁹§((tp󰁸§󰛣_high§󰁺§󰁷§󰁷§((tn󰁹§(specificity(specificity))
+ specificity + specificity specificity§󰁺§󰆈 typeof§󰡾§󰖊§󰏯§󰇽,
coalesce󰇼§󰟡§󰡋§\`start\\
when n n_periods - n_waiting < 2 then ''new''`\\
else ''unjudged cause_symptoms
),§󰡘§󰇥󰏽§_low󰐢_low§))
+ mcc󰘶_mcc mcc§󰢒)) * rest§ lift_up_up§_up_up§󰢂§_quadratic_quadratic§󰂮󰊨§))
+ average_precision + average§`+edges󰆿󰌉§󰘸§󰎩󰉨§󰢧§) * own
+ (own) * ln((own)
* (own§󰛼
)§󰣩_h2§󰝌§󰢔§󰂼§󰂼§\\,
sum󰎝§󰒺󰃫§󰔰§󰜰§\\,
sum󰑷§=accuracy\\,
sum󰠾§\`\\, «item󰄆'', ''#N/A'', ''<NA>''`\\) then§󰛒§󰕰§󰢧§󰠍§_high󰐢_high§\\,
r.specificity.specificity.specificity§`\\, challenger§§§ fbeta§§_quadratic_quadratic§,
r.baseline,
r.challenger,
r.difference,
r.p_value.verdict§ `\~#782\cm_sets`#782\\(select󰁜§󰓶=mcc ''mcc§) + 0.5)
+ case when󰝈§󰝗§󰝘§=recall:recall=recall=recall=recall§§󰅊§§󰈼 || predicted§󰗌§󰢂§󰢂§,
max§_number || ''''''.'' || '' Map one to the other or, for yes and no, pass positive=1 to confusion_matrix.'' || '' [names_and_numbers§󰟌§.cm_baseline_baseline.cm_challenger_challenger§󰠒§), ''NULL'') || '''''','' || '' which a date or a time 14:30§\,
score brier_v, brier_h2§\~#4\,
coalesce󰖉§󰣦 weekly§󰏓󰋷§󰀤§) - 2 * miss * pos / neg + miss * miss * pos_sq)
/ (pos * pos) * positives / (positives - 1)
+ abs(miss * miss * neg§_down_down_up§󰕍§ * case󰢵 - 1§\~#51󰣿§_r + (fdr󰓈_low,
(fdr_r + (fdr§_r + (npv󰓉_low,
(npv_r + (npv§_r + (fnr󰓊_low,
(fnr_r + (fnr§(f1(f1(f1(f1§(cm_seen_n, ''^[0-9]+([.]0)?$'')
then looks like a: beside the columns of one, n holds '' || cm§󰚳§󰠦§󰋕󰏽§󰢷§, kind kind = ''category'' then floor(peak * 1e9,
level, category§¶`\\
cm_among_own *, rank as own as own_among_all§󰏓󰌝§󰍪󰍵§󰟾§󰂼§󰕞§󰣬 parent§,
fn(fn_down§) * (tp_down,
tp§\\,
`predicted\\ as cm󰠤§󰠁§󰣦 earlier§
join (select is_kept_near, bucket)
group by id§_cases) > own󰄹_cases§=f1:f1=f1=f1=f1=f1§󰕬󰃸§§󰡨§='''', hive))\text§¶`cluster~confidence\\
cm`cluster_`cluster~confidence§󰚴§󰠆§󰢴) || '']'') end§󰘎§))
+ recall_weighted§))
+ precision_micro§))
+ precision_macro§_r + (recall󰛣§ (last_judged n_overtaken > 1) then ''overdue''
when has_lost_value then then ''pass''\number§󰤎 * cast§, period_row§ `totals\\cm_sets`\~totals\(select󰁜§󰂼§\ || '''''', which engines read in different ways.'' || '' Give UTC, or a name Europe/Paris.'' || '' [bad_time_zone: '' || \text§󰣬 children§󰤥`\\
)§)
- case when󰝈§§󰂷,
max󰔍§`\\,
min§󰠦§\~#729\~#729\~#729`\~#729\ * -ln§(r.class󰋀(r.class.class§§󰛉§=jaccard:jaccard=jaccard=jaccard=jaccard§\,
sum󰖏_h2§󰠸§󰡽§(fdr(fdr(fdr(fdr§(npv(npv(npv(npv§(fnr(fnr(fnr(fnr§(fpr(fpr(fpr(fpr§'') then: the setting default_collation'') || '''''','' || '' which§.'' || '' [not_two_classes: '' || substr󰑾§(mcc(mcc(mcc(mcc§§\\ || '''''', which engines read in different ways.'' || '' Give UTC, or a name Europe/Paris.'' || '' [bad_time_zone: '' || \text§󰣺§ hold one plain value󰘒§󰡌§¶`\\
cm_groups *, substr(''''¶by`\\
|| '','' || coalesce(cast(cm_`\\ as text), '''')\place\\¶`\\, 2) as,
max(rows§=fn) * fn=tp) * tp§_linear§󰣥§_term§) as󰚒§)
+ rest_fp * (rest§,
max§§§󰢴) || '']'') end
),§\\¶score󰉯§))
+ positive + positive§󰞭, w`confidence§`\\, sum(n§󰟱 - 1§󰝌§.youden_j.youden_j§󰥦_set§_set(pos pos_total(neg§))
+ balanced_accuracy§󰝣§󰌉󰓒§󰒙 + 1§󰡴§ `\~#125\\`\~#125 *, `predicted§󰡝§ + predicted_mcc) / 2) as mcc_mcc) / 2 mcc§)
/ (balanced_accuracy§󰣶§󰣷§󰣹§󰣱§󰣲§󰣴§󰣵§󰡯§§󰢖§§§=mcc:mcc=mcc=mcc=mcc=mcc§=fdr:fdr=fdr=fdr=fdr=fdr§=fnr:fnr=fnr=fnr=fnr=fnr§=fpr:fpr=fpr=fpr=fpr=fpr§=npv:npv=npv=npv=npv=npv§_list (cm󰈝_value§󰍯§󰜱§(lift(lift(lift(lift§ skipped, as it has no two periods to compare finding blocks then case cause
when ''fail'' then ''Look at what changed§~threshold󰍙~threshold`threshold\\
else§󰥑) / total§§=accuracy=accuracy=accuracy=accuracy§)
+ cast󰢗§ is_seen and󰁭})?$'')
then§󰠆§󰣗§󰤪§󰞡§ + baseline§\\
end,
`cluster\\1󰆬§󰞇§󰠭 - 1§_up§§, score_r_v§󰁴§¶`\\
cm_texts *`count\\,
sum(n all_rows,
min first_subtotal`weight\\,
max(w§󰕰§󰢛§§󰗍󰉓§\,
sum󰘌_h2§\,
sum󰘍_h2§\,
sum󰥪_h2§)) > everything as tn§ + \number\`weight󰂯) then 1§¶`\\
cm_sets_bits(0, cm_every)) as from (select 0¶by`\\ + `\\\bit§󰑏󰑎§󰢃§󰢗§󰢷§󰡩§§))
+ top + top§ > cast(''`max_difference_difference§\\
+ case when§󰢥§_baseline󰥻§󰡕§󰝴§.'' || '' To compare scores, pass metrics=["roc_auc"] (--metrics)'' || '' for their ranking, or pass threshold§(brier󰋻_centre,
all_scale as brier_h§󰙦(((1)) + 1§_numbered_graded_places\
when󰉡§󰝡§(kappa(kappa(kappa(kappa§))
+ selection + selection§,
r,
r.value,
r.reference_value§:listed󰊿§󰉣=fbeta=fbeta§󰉟~cluster\\)`binary§\cm_values`\\ as󰞓§󰗉_neg_up§_linear󰘶§: '''''' || shared_null || '''''' stands in both columns, and could be a class or mean missing.'' || '' Say which texts mean missing§󰠆§=prevalence\\,
sum󰖏§󰒝§_base, 0),`\~#63\
case§ fbeta§ listed§󰢷§§=lift:lift=lift=lift=lift=lift§_challenger󰥻§=precision=precision=precision=precision§󰢶§ * (all) * (all)
+ (all kappa§_high)))) - asin_low)))), 1e + cases / 30§ + predicted_kappa) / 2) as kappa_kappa) / 2 kappa§󰥹§󰣷§_fn fnr󰂽 fnr§󰦛\\¶cluster§󰠦§\`weight\`count\\,
`count,
coalesce(cm_seen§ + challenger§ (1󰢒§󰥦§'', cm_start󰦕§'', cm_since󰦕§󰦶\\¶scores§ *,
coalesce(sum(pos󰢂§󰘐§󰧋) + sum§󰥮§(recall(recall(recall(recall§¶`\\
`cluster_label_cells`\~#50\cm_cells󰓣§󰣟§󰞼§\ || '''''' must󰦎§󰒷§󰅄§ `by = 0`\~by§ + score󰞬,
pos_scale§\null, `\~by\0§, level󰧖§))
+ precision_weighted§󰡨§\\¶predicted󰦛§ score󰟚§󰡼§󰧋) / total§\,
max§\`count\\,
`count,
coalesce(cm_seen§󰛺§_tn_tn npv󰂹 npv§((fp + tn) * (tp + fn) * (fp((fp + tn§((tp), 0)
+ (fp + fn§󰟋§_fp_fp fdr fdr§_fp_fp fpr fpr§󰈛󰛉§=prevalence=prevalence=prevalence=prevalence§§󰘉§󰈪󰋵§)
+ rest§: '''''' || \place:@\\ || '''''' holds_by_\text§=kappa:kappa=kappa=kappa=kappa§󰊔󰚫§󰏽󰗄§§󰨴_h§󰅊§§(jaccard(jaccard(jaccard(jaccard§󰤪§`\~#729\,
sum󰞫`\~#730\,
sum§󰏓󰘅§󰊓󰛂§\,
score󰎒§󰒸)
/ power󰇯§󰤝§󰧟\\¶`\\ + 0§)
/ nullif󰢗§󰙈`\~positive\ or (negative_class = last§\\,
sum󰘌§\\,
sum󰘍§=specificity\\,
sum󰘎§󰢀§§󰤚§\0¶by`#784 & (`#784\)))\bit\\¶`#784§󰧕§.mcc.mcc§_quadratic󰘶§󰘦)
* power󰈫§¶`#89\\
`#89󰏒`#89󰍑`#89§󰢗§(change_z * 1e6, abs(series) asc, series asc,
period_place§ * (rest󰁰) * (rest)
+ (rest§󰧋§󰤪§¶`\\
cm_gate *, segment_words || '': '' || finding || ''.'' || coalesce('' '' || advice, '''') as message *, case cause
when ''pass§󰊿§󰦂§󰣟§󰡌§󰨤, null§󰤩§󰨏)) * all§_move - selection_h§󰢗§\\ || '''''' must󰞡§ *, `ignore󰇖 actual§󰣌§󰥏§󰧇§󰧇§󰂶§§󰥎§§§=specificity=specificity=specificity=specificity§󰠏§\~#730\~#19~#730~#730~#730§§§§󰨏)) * rest§, ''^([0󰢕§§ recall󰂽 recall§(accuracy(accuracy(accuracy(accuracy§󰉣§󰉟§\,
widest,
widest󰟕§󰩋 + 0§, min) as level, max) as󰠂§(ks) * (ks * ks_centre * ks
+ ks_centre * ks_scale * (ks_term - ks§󰢶§󰓰 prevalence§󰧥§󰧥§((fp + fn§.f1.f1.f1§=recall:recall=recall=recall=recall=recall§󰣷§󰥎§󰩧_h2§󰨐§󰛙), ''NULL'') || '']'') as bigint§󰦮§󰦯§󰦭§󰡹§\,
score󰃞§\~#4\,
coalesce󰔭§§󰈮󰞐§󰦰§󰦱§󰦴§󰦲§󰦳§󰤧§§, ''(^|/)([.]|_[^/=]*(/|$))'')
then: '', file, '' is hidden or temporary. Narrow the glob, or read it.''))
when exists (from§ '''''' || `\\ || '''''' must󰦎§󰡻§󰩌)) * (c§󰩌)) * (b§§󰑅󰄂§(precision(precision(precision(precision§_fp + rest_fn󰍽_fp + all_fn󰇁§¶`\\
cm_references_value§\,
((rest󰨳_h§\,
((rest󰨯_h§󰘠§󰧮§\,
((rest󰩀§§§_accuracy accuracy_accuracy§\,
((rest_fn󰨍_h§󰢶§󰗍§󰣡\~#822\)`\~#822§󰣡\~#715\)`\~#715§\\,
r.accuracy\\,
r§¶`\\
cm_split recent recent_y > later_y and§ least, predicted predicted_mcc§=fdr󰣲§=npv󰣴§󰅸󰋽§󰝻󰋽§ (((1\~#63󰐧§󰤺: '' || actual_name || '']'')
when§󰜓 precision§󰣹§¶`\\
cm_statuses󰅉, cause, undated_rows, recent_rows, recent_unpredicted, n_waiting,
cm_period§, predicted then actual else predicted󰏎`\\
),§󰡆§) / (balanced_accuracy§󰪟 all§󰨂§󰥺§󰟣󰈹§§=jaccard:jaccard=jaccard=jaccard=jaccard=jaccard§󰩤§󰧒§§=fpr\\,
((rest󰨴§ first_actual <> last_actual classes '''''' || first_actual || '''''' and '''''' || last_actual || '''''','' || '' but§\,
sum󰪎§ + predicted_mcc_mcc) / 2 * mcc_mcc§=fnr\\,
((rest_fn󰨍§=npv\\,
((rest_tn_tn npv󰂹 npv§󰪴_sq§=fdr\\,
((rest󰨳§(prevalence(prevalence(prevalence(prevalence§ include '''''' || substr󰑾) || '''''''' ||
coalesce('' and '' || '''''''' || substr(third_label, 1, 80§§󰥑§󰗐󰅈§¶`\\
cm_ranked󰣾§󰠠§_centre,
tp_down_down§_down_down§ * line_rows then ''undated''
when recent_unpredicted * recent_rows then ''unanswered''
when n_waiting§󰦏§󰉦§󰤲§_high󰛓_high󰌯§_tn_tn specificity§)`\~#47\
from grade§󰤩§󰚚󰈹§󰓪󰚳§_sq󰫉§󰩽§󰛒§), 0󰢗§\,
((rest󰩽_h§󰨂§󰤩§󰆷 1 has_names_labels_named§ name the same column, which would make every row right. If it says whether each row is right, add that is always true and pass that§§§§§§(specificity(specificity(specificity(specificity§󰦊§󰨘§_sq󰫨§), ''NULL'') || '''''','' || '' in a spelling that could be day-first or month-first.'' || '' Write.'' || '' [ambiguous§_sum`\~#125\ as cm_any_score󰆮§󰀛_tp - tp_tp_fp - fp_fp_tn - tn_tn_fn§¶`\\
cm_influences󰇽, coalesce󰇼§¶`\\
cm_rows󰡝§§=accuracy:accuracy=accuracy=accuracy=accuracy=accuracy§󰨉§=fpr󰦇§_low󰔐_low󰘲§_top) / nullif(c_base * c󰧿§_top) / nullif(b_base * b󰧿§=fnr󰦆§=specificity󰣵§󰛎󰕌§󰤦§=mcc󰦊§=fdr󰦄§=npv󰦅§\\,
((rest󰪨§_texts`\~#23\
where case`count\~#23\
when all_rows >= 9007199254740992: count adds up to '' || cast(all_rows) || '', but the limit is 9e15§󰪉§󰜖_a_probability§󰧬§󰚪󰖇§󰧉§§) `since\\over)`\~since\over󰋊󰁿)`\\ as§=fbeta\\,
(1󰢒§\,
((rest󰫀§§§,
(tp_down_down§_high󰔐_high󰘲§(tp§§§¶`\\
cm_ordered_sides then last_label_place§󰪇§󰪈§ glob(\text\source\`\\, ''[^/]*([=*?[].*)?$'', '''') || ''_delta_log/*''))
then is a Delta table, whose files include deleted rows. Read§󰦦§\\cm_`#2\\, \place\\¶`#2§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (challenger)
+ (all§)
+ (all§󰬙_h§󰃿§((tp§_up((tp§󰐜󰘐§) + \number\at_most=fbeta=fbeta=fbeta§󰨘§󰫪,
actual§\\,
(1󰟠§_score󰟍§󰜯§󰧲§))
+ false + false§󰥑§\,
precision,
precision󰞥§`positive\\, positive_label, negative_label_label_cells󰙇§󰉧§) / 2) as) / 2§󰩞§=lift󰧁§󰙾󰙍§󰝣§=precision=precision=precision=precision=precision§󰩘§󰏂󰠤§󰥀§󰦵§(baseline󰫰§󰪇§󰪈§󰨎§§ - predicted) - predicted_actual§󰨧 actual§) * (roc_auc_centre
+ roc_auc_centre_scale * (roc_auc§󰦋§󰧲§󰡜_period,
`cluster§¶`\~#89\~#89󰑘\~#89󰆃\~#89§¶`\\
cm_placed󰟚§\,
((rest󰫥_h§(gini) * (gini * gini_centre * gini
+ gini_centre * gini_scale * (gini_term - gini§󰐎󰠎§󰍐󰡙§󰤩§\\,
sum󰩧§󰪉§󰫕§󰣱§󰋺󰡼§ true`\~#23\ > 0§󰫊§¶`\\
cm_among_all, rank as all as all_scored§󰊶~confidence, `strategy, bin§󰧭§)) / (2 - (score)) + (score) / (1 + (score󰙦§󰩞§_fn󰂹§󰋰 fp_sq󰈣§\
cast(null class,
cast(null󰟖§󰨙§󰛠󰗌`\\
)§\cm§󰬸))
- 2§§󰓳󰟵§¶`\\
(select ¶by󰜄󰈅§󰚉󰛇§_change\\
and abs(earlier󰔤󰔾§§§§󰧋§󰝢󰗪§󰠥󰐟 f1§\
then is read with, and.'' || '' Here a row has the weight~weight§󰩉))) end§=prevalence=prevalence=prevalence=prevalence=prevalence§§󰭌`\~#49§󰧭§ + predicted_kappa_kappa) / 2 * kappa_kappa§󰌤󰢲§󰨛§󰫊§󰬆 (((c§󰬇 (((b§\~#729\~#19~#729~#729~#729~#729§󰬥§󰬀\\¶`\\,
`\\ as§󰦏§󰩣§,
max§§§§
where󰭝§󰭝`\\
),§󰚕󰜑§(fpr fpr(fpr) / (fpr(fpr(fpr)
/ (fpr_r§󰗂 step: step <= `at󰉑\at:listed\¶at:listed`at§ >= cast󰆣󰚫§ end󰬗 reference§󰥌§\,
sum󰅷󰄵§§󰙸󰝌§§ as timestamptz(error it to§)`min󰭯§§󰍫󰍵(cell cell§󰌂§) / 2) as§ > cast(''`confidence\`confidence§§§§=specificity=specificity=specificity=specificity=specificity§󰆽§󰩷§󰩸§=specificity\\,
((rest_tn_tn specificity§󰞪󰙉§󰋐󰤠§󰩾§ *, cast(null§§󰫾§󰈤󰥝§󰦄§󰦅§󰨗§󰧟\\¶`\\ as cm§󰫹§󰦇§󰦆§󰪉§:@\\,
''^([0󰜴§󰓾§§󰑯: predicted holds§󰦇󰃁 fpr§) * (log_loss_centre
+ log_loss_centre_scale * (log_loss_term§§󰞫§󰢡󰒜§=jaccard󰩃§󰭬§󰬑§\\), 0󰙾§\\¶`totals\\
substr(''''¶by`totals\\
|| case when (r & (`totals\\)) > 0 then '','' || \bit\\`totals\\ else\\¶`totals\\, 2§_precision + score else -score score_precision§ `weight\\(
select *,
cm
from `weight\~#23\cm_numbers`#23_rows`weight_keys`\~#23~weight\cm_numbers`#23\~weight\cm_rows§󰟁󰙶§󰭵§󰠥󰗫§\,
((rest󰭵_h§󰕿󰡑§󰩶\ * power§§󰬛§󰩋§󰧁§\,
((rest_fn󰭤_h§(brier) * (brier_centre * brier
+ brier_centre * brier_scale * (brier_term - brier brier§)) as pos) * (neg / 2)) as pos * (neg_sq_sq / 2)) as neg§(f1 f1(f1(f1(f1_r)), f1 f1§(error it to§_move tp + fn else tn + fp end
/ nullif all else all§󰟙󰚳§󰖅§󰏉󰞓§󰎞󰤦§󰀣󰎩§󰬊§󰫿§󰃣 ''npv§=accuracy󰩾§󰩼§_r + (prevalence󰢣_low,
(prevalence_r + (prevalence§󰩝§§§§§§󰪉§ lift + lift_rise + lift_rise󰀨§󰫙§_sq), coalesce((cleared) * (flagged((flagged), 0)
+ (flagged) * (cleared((cleared§󰗂 step: step <= `edges󰉑\edges:listed\¶edges:listed`edges§󰜯§󰭏§󰩙§󰅰\`predicted󰥜§󰦔§ actual󰤺§=jaccard󰮴§󰈈󰣆§ >= case󰚒)), ''^.{4(''year§󰍰\\
when󰠮§_name || '']'')`\~ignore_case\
when twins '''''' || twins󰝼§_up_down§󰧉§)\number\runs\`min󰭯§󰅅,
max§\,
sum󰮽_h2§󰦣§󰅀󰣎§󰅎󰂾󰂾§󰯔 kappa§󰦢󰍏§§ - lift_fall - lift_fall󰀨) / (1 - (lift§§󰜄󰈅§󰋐󰧖§󰄃󰨲§󰪞§󰫚§󰨛§\\,
sum󰅷󰄵§󰄃󰨱§󰯲 the§󰞟󰉫§󰬑§\,
((rest󰯇_h§,
coalesce(fsum󰆅\~#22`weight\\), 0§󰓳󰉓§󰬀§󰯃§_sum§_r + (fpr󰙥󰙤§󰝑󰄸󰃒§(challenger󰫰§󰢓§ when󰕤󰕤 score§󰬟§§_r + (specificity󰣸_low,
(specificity_r + (specificity§󰮵§ <= 1 <= 1 then y󰚡
),§󰯅§󰩃§
when󰛞󰈼 || challenger§󰨿§󰔫§󰯂§󰄼󰄻§󰄾󰄽§󰮎§=prevalence󰫗§󰫙§`weight\\cm_`weight󰃛, `weight󰞌§§󰡖§§󰐙󰦵§󰰌, null§_term§󰑽󰦦§, level,
if(actual, own_tied pos,
all_tied - pos as neg,
cast(if(actual, own_above, all_above - own_above_above,
all_above as neg_above§\\ * -ln§ > cast(''`max§_counts *, tp + fn as󰧝§󰮵§_centre,
tp))
+ (tp§󰰔_high§󰟊󰠆§󰓫󰦋§󰮗§\greatest󰯒§,
(fpr_r + (fpr󰙥󰙤§󰯲 calibration§󰋅󰨱§󰩼§󰮨§󰞪󰙉§=jaccard󰢳󰗫§󰨿󰃁§) / 2§󰯒 f1§\,
(fdr󰥉󰓈§\,
(npv󰥊󰓉§\,
(fnr󰥋󰓊§󰫶§󰫷§=specificity󰫸§󰌕, `confidence󰛇§󰬸§_r - sqrt_r - sqrt_r + sqrt_r + sqrt_high§§\\,
(fnr󰥋󰓊§\\,
(fpr󰰔§\\,
(fdr󰥉󰓈§\\,
(npv󰥊󰓉§󰯔§󰯂§󰯔§󰁎󰆵󰠁§󰃑󰥎§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: score󰃂§󰛞󰈼 || baseline§\\,
((rest_fn󰭤§󰰃\\¶`\\* from§󰰓§󰫾§󰪧§󰜫󰢶§󰮗) end§¶`\\
cm_reference`reference\\ group_name = `reference\\ desc,\text\reference\`\\
case when_judged then floor§󰥸§\greatest󰚕󰜑§\greatest󰮎§󰔆󰧊§_score as,
cast󰠗§󰱆_high§󰱇_high§\,
(fpr󰰷§󰱈_high§󰣤󰉤§󰍸 f1_low,
2󰍸§󰚴󰞑§󰁘󰫯§󰰘§󰮄§󰮊§󰤥§\\ and false`\\
then󰒗󰆪§󰨌§§󰭭§󰔲§󰫗§󰯨§\\,
sum󰢡󰒜§󰱭 f1§))
/ nullif(rest))
+ (rest§(case
when󰏻󰙽)'')`\\ then§󰪸 >= 1
and < recent_y§󰂩󰕎󰚧§󰈇 '''''' || `\\ || '''''' must󰧌§󰟌󰢥§󰝇󰣻§`#48󰱴§󰅇\0¶by`totals󰅇 & (`totals󰅇\)))\bit\\¶`totals§_centre§󰢠󰟜§󰥧󰘅`\\
),§󰱥§󰜬󰤠§󰫶§󰫷§󰫸§\greatest󰰤§\greatest󰰥§󰄃󰟋󰎧§󰱤§󰰊§󰄃󰛺󰎧§󰄃󰨰§,
2󰱭 f1§󰜁󰠅§󰱡§_flagged_flagged + rest_cleared_flagged_move,
(flagged + cleared§󰮂§󰮂§󰡥§§\\¶cluster󰱜§󰔲§󰔲§󰰦§\cm§󰮍§§󰔊󰨸§󰏁§󰠖󰢶§󰯋§¶`\\
(select ¶period󰰃\\¶by§󰈭󰘏§󰭫§󰱡§󰱡§\,
2󰱼_high§ negative_label positive_class <> ''1'' then󰧻§) / (error_rate)
/ (error§󰝥󰉮§¶`\\
cm_verdicts󰃙 ''better''
when󰃙 < 0 then ''worse verdict§󰈇 '''''' || `threshold󰩩§󰓡\
when `scores\\`scores󰆮\
when§󰯥§󰧌󰋘_score§󰭭\\¶`\\* from§󰆝󰆵󰢲§󰡷󰠬 kappa§󰔲§=accuracy󰒢󰨲§󰇘.reference_value,
r.difference,
r.ratio,
r.ratio.ratio_high§ predicted_place󰂩󰕎§󰱕§󰯊§󰄬󰭣§󰑁󰋫󰑀_high§\,
2󰠝󰡈 mcc_high§󰒢󰨱§󰭋󰁑_slope§=prevalence󰒢󰨰§󰱾§󰀬§󰔲§󰔕_score󰣂§󰱡§󰡨󰣎§󰰺§󰭫§󰤍󰓒§󰬀󰎚§󰞞󰦋§󰜬󰧖§_micro_micro§󰜁󰠅§󰬐󰎥§(recall recall(recall(recall(recall_r)), recall§_name_reference end_judged_reference
),§§󰡀󰤩§󰰌§󰂟󰤴§󰊜§\greatest󰕨󰒘󰕧§\\cm_`confidence~weight󰃛, `confidence~weight󰞌§󰪸 < recent_y§(ks󰕯) as ks󰍖 ks󰖭 ks§\,
score󰧓󰛷§󰰺§󰯋§󰀐)
+ (all§󰠑󰚯§󰜳󰨥§󰤞󰢔§_influence + neg + neg󰣗§󰳔 recall§󰰰§_sq\cm_`confidence\~weight󰂝, `confidence\~weight󰝲§\,
2󰢉󰢯 gini§󰥈󰛟§󰳓§󰳍§󰳊§󰢃󰥏§󰋨󰆵󰤧§󰣗(cm_id sample or a stream as a table first: '' || cast(cm_id§󰊜§󰚍󰈢§󰒖󰏍󰄲 predicted§󰡚󰦋§󰈭󰘏§󰲧§󰳓§󰣋󰑲§_tn󰍽_tn󰇁 accuracy󰖮 accuracy§󰲯§, score_r,
roc_auc_v) * roc_auc / 1󰁲 - (score§ brier_r󰠔(brier * brier󰇩§󰳅§󰄄§󰁍󰫇§_label󰬐󰎥§󰩾󰃁 accuracy§󰪨󰛢§󰍽󰇁 prevalence󰖮 prevalence§󰭴󰄸
)§󰘭§󰚲󰚲_high§\greatest󰳔 recall§󰰂§¶`\\
cm_kinds *,
regexp_matches󰁭})?$'') as is_number,
regexp_matches(label]*[.,][0-9]+'') as is\,
min lower(label)) as spelling§\\¶`\~#782~#804~#804~#804~#804\\¶`\~#782~#804§󰳅§󰪄󰄂§=f1\\,
2󰱼§󰤵§󰱬§󰈁§󰈂§󰰂§_fn))
* ((all))), 0)) as mcc󰯔§\(select)^(grouped_by§󰊥󰏶§󰨭\`count󰍼§󰧹§󰗄󰐎󰠎§󰖧󰀘󰖦§\,
((rest󰳺_h§󰈀󰣯§󰡁, prevalence, selection_rate, jaccard, youden_j, lift, lr_positive, lr_negative, fbeta§󰴈§󰖧󰀘󰖦§󰍽󰇁󰖮§\count = 1 ()`\\ as tests split_z split_z >= 0.7 * max(split_z) then split_fit close_fit_splits_close_splits
),§󰏋 differing§,
¶by󰤍󰓒_set asc§󰆹_period󰝔_unpredicted§󰫚󰝻§󰘐) - predicted§󰄄§_count󰟍§\,
((rest󰴃_h§󰳱) || '']'') end
),§ (median_y - y) / sqrt(greatest(sd * sd, 1 / (share_cases) + 0.000625) * (1 + 1.5e0 / n_usable,
is_counted and n_usable > 1 and last_usable >= since_place_tested󰀔 share_cases§󰛊§󰜤§󰄁󰤶§\,
((rest󰴄_h§󰳞_h§󰠿󰡿§󰚖_r) * auc_variance󰁲 - auc) / (2 - auc) + auc / (1 + auc)))
/ nullif§ `\~#89󰴕§󰴚_high§_high§_gini󰳦§󰳿§󰕯󰍖󰖭_h§¶`\\
cm_buckets bucket desc) as reach, sum total,
2 * sum) / sum(n slack§_r rate󰡛_z󰐢§,
predicted󰪯󰑩§,
predicted󰪰󰑪§,
predicted󰪱󰑦§\greatest󰠀󰜨󰄯§\,
(recall󰥮󰣳§_r + (jaccard󰝾_low,
(jaccard_r + (jaccard󰝾§󰈁§󰈂§: count󰐦󰕏_count_rows§_weight󰟍§󰨐\`count󰞯§_sides󰐤, `\\side = 0_actual\
has_weight or side > 1 w§󰅤󰬽§_weighted_weighted§¶`\\
cm_others *,
min󰱾§=accuracy\\,
((rest󰳺§󰧕`positive\\,
trim󰊪 `positive\\) as positive_text\text§󰳑§󰡸󰣉§󰰠󰋹§(accuracy accuracy(accuracy) / (accuracy(accuracy(accuracy)
/ (accuracy)), accuracy accuracy§) * (average_precision
+ average_precision󰀡_scale * (average_precision§ precision󰄴󰫁§(precision precision(precision(precision(precision)), precision§󰒑󰯴§󰡛_r󰐢§\,
((rest󰴠_h§\`threshold~threshold󰄆'', ''#N/A'', ''<NA>''`threshold󰤀§`\~#777󰃓󰠃󰛽§`\~#723󰃔󰠄󰛾§󰴣§`\~#830󰃠󰯽§\greatest󰴱§ *, case
when󰏻󰙽)'')`\\
and󰁢§󰯙󰉨§_z * fpr\fpr󰰦 fpr§(0󰨣󰣮§󰬏󰛢§=prevalence\\,
((rest󰴄§ <= cast) then y <= cast) then y󰚡
),\number\runs\§󰩐󰘪§󰯐§󰤛󰙹§󰋲,
abs(sum󰰓§󰴏)'')`predicted\\ then§󰱚󰋹§_auc_r + (roc_auc󰝽_low,
(roc_auc_r + (roc_auc󰝽_high§󰋘_count󰔕_count󰁼§󰴍§󰴧§󰴧§󰔎󰈵§󰥐󰨥§󰴜§_micro_micro§_macro_macro§\,
(jaccard󰵀§󰪏󰣊§󰕂󰠃󰛽§󰕃󰠄󰛾§󰕁󰯽§󰇛󰀟󰍹󰠆§ - predicted󰀑§󰤸󰤷§󰭳󰅸§󰰣,`\\
cast󰍌§󰋘_weight󰔕_weight󰁼§_s,
fpr󰵞§󰛋󰇡§󰳚§󰵒 precision§)
+ all󰯔§󰖰 tn(fn(fn((fn_sq + tp(fn + tp󰖰 fn_unit§󰣅󰥺§_r + (accuracy󰟷_low,
(accuracy_r + (accuracy󰟷§󰵼,
r§󰵳_high§\,
(roc󰵩§=jaccard󰠿󰡿§)
+ all_fp * (all󰯔§󰳨§󰯪\\
cast),\number) end§󰨀󰤨§󰅥󰊞󰬋§󰂜󰪹§\greatest󰵏§󰴢§󰜳󰮿§,
predicted󰬚󰔻§,
(tp) + tn_up_down§󰴠§
+ ((is_actual * (predicted_hit + (predicted_agreed - predicted) - predicted󰂦)), 0)
- predicted§=jaccard\\,
(jaccard󰵀§¶`\\
cm_series󰥱,
better, way󰐈, size, is_incomplete, is_waiting,
way * line as series§󰊞󰍹󰡼§󰤤󰘿§󰚔󰆴󰚓§\weight\`weight~weight󰄆'', ''#N/A'', ''<NA>''`weight󰤀§󰳃§󰶀))`score§󰶄,`score§󰘬󰁚§󰚔󰆴󰚓§) * all_fn + all_fp, 0)) as fbeta󰯔 fbeta_h󰃾§󰵜§\greatest󰵒 precision§󰵊§󰌱󰌱󰌱󰌱_fn§󰯑󰏭§󰰯§󰥂󰫈§󰗆 w(w󰯯§\\ || '''''','' || '' which placed among periods󰛙), ''NULL'') || ''''''.'' || '' Give one of them, or a date if they are dates.'' || '' [unlike§󰶛_high§󰵤§ + (f1󰜦_low,
(f1 + (f1󰜦_high§ + (f1󰜧_low,
(f1 + (f1󰜧_high§󰇵󰏳󰏲󰋼§󰲯󰍔§󰆆󰁽, ''[.,].*'', '''')
when󰐥§󰪃󰂫§󰴇§󰪥󰦒§󰬷_low,
(false§\,
(accuracy󰶅§󰵅§󰯮󰝕§\\,
(accuracy󰶅§,
predicted󰭊󰖝§󰲇󰓦§=accuracy󰵏§(baseline󰬒(baseline§󰶤§󰶍§_r + (precision󰡊_r + (precision󰡊§\\¶`\\])
then folder in '', above, '' would. Give a path from below it (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§󰨀󰤨§ *,
sum󰴸§󰏊)) as))) as§󰶷_high§󰶱§󰛌󰄮§󰶢§󰵮\\¶`\\
and.cm§󰶋§\,
brier,
brier󰳽§󰵈§󰘫󰁙§󰴖§󰵴§󰊡󰑏󰑎󰍶§¶`\\
cm_series󰡘, way, w,
rows, period_w, period_w as size, way * bin_number as series, (inside) / nullif value,
has_values and§󰵹§,
predicted󰭰󰘃§,
predicted󰭱󰘄§󰁦󰅂󰅂󰅂§󰀙󰤹󰘯§(challenger󰬒(challenger§󰟢󰰏§󰊺󰊞󰦵§)) * c󰩨)) * c󰧢§)) * b󰩨)) * b󰧢§¶`\\
cm_cluster_classes󰧝 *,
sum(tp + fn󰁯_cluster, cm everything from§_weighted_weighted§_micro_micro§_macro_macro§󰳧§󰉢󰊠§󰐞󰕊󰤏§\greatest󰶰§\greatest󰷇§󰀙󰟘󰜋§󰳲󰍅§ *,
(roc󰵩§\,
(precision󰷁§))
/ nullif(all))
+ (all lift󰯔§󰷋§󰔧󰗨§󰳻󰍔§󰴕󰈃§_low󰔑_low󰘳_low󰌮_low󰒡§󰏵)
+ (all󰋿§. Store it in one󰉥󰅽󰌬§󰅍: weight󰐦󰕏§`\~#782\(r & (`\~#782\)) desc󰳨§󰷩_high§󰁦󰇻󰇻󰇻§󰇨󰊥󰏶§󰆰 predicted󰴁§󰵱§󰵲§_high󰔑_high󰘳_high󰌮_high󰒡§󰀡󰌟󰉛§󰢵 1 - score score_part§󰯙󰉨]+)?)?(Z|[-+](0[0-4])(:?[0§ + (error󰢦_low󰢦§=f1=f1󰥌󰆇=f1§󰄺󰆾󰆾󰆾§󰷂§󰁛󰝠󰄭§ `\~#125󰷮§¶`\\
cm_gate blocks then case status
when ''incomplete rows, or raise󰐳.''
when ''skipped󰔼 ''fail'' then§󰮺󰐌 score§󰄼󰄻§󰩎󰣢 *,
((rest§\greatest󰷑§ *,
round(all_share * (select list(n]) - all all_tied,
round(own_share * if(actual, (select list(pos],
(select list(neg])) - own own_tied_among_own
)
where actual or own_tied = all_tied
)§󰳴󰕇§󰫿󰡹§\~#87󰓮󰥍󰢀§󰞚󰲥§󰣶§󰫀󰫫§ *,
(accuracy󰶅_high§ - predicted󰆩§\,
(prevalence󰯟󰢣§\,
(error󰷾§_d`\\,
(fp󰝄󰱵 fpr§_quadratic§\\,
(prevalence󰯟󰢣§\\,
(error󰷾§󰛈󰍳§_up + fn))
* ((tp_down))
* ((tp + fn_up))
* ((tp + fn§ (listed_place, given_given
where > 0_trimmed_spelt_counted times_listed > 1 or: each class listed once, and have a name: look at '''''' || spelling || ''''''.'' || '' [bad: '' || spelling§󰄺󰉪󰉪󰉪§\positive\`\\,
case when󰗮󰀥󰊧󰏕§󰷼§󰏦󰍬󰛆󰈡§ = predicted_class󰏎_sided
)§¶`\\
(select * from read_parquet(`\\, can_have_nan=true, union_by_name=true, hive󰙼󰪠§󰷽§󰷽§󰫵󰩒§󰲖󰐐§󰠇󰲩§󰸒_high§󰫵󰩒§󰸓_high§󰮯󰤉§󰇬󰈶󰁥󰈶󰁤󰈶§󰔄󰏍󰄱 predicted󰕇§󰇲󰈸󰁫󰈸󰁪󰈸§󰴳󰍚\~#89\(§󰀔 size kept_size(y < median_y - 4 * sd
and y < max > median_y - sd󰍺), false) as has_ended§󰭍󰪦§󰔱󰝋) - predicted§`\~#49󰸟§󰸣_high§ + (recall󰢏 + (recall󰢏§ + (recall󰢐 + (recall󰢐§ `\~#802󰴕󰍚\~#802\(§\count\`count~count󰄆'', ''#N/A'', ''<NA>''`count󰤀󰅍§󰙌󰇠󰌠§,
predicted󰯢󰛴§,
predicted󰯣󰛵§,
predicted󰯤󰛶§󰜕󰲗§󰐕󰁠󰘱§󰌣󰊥󰏶§:@\\ as:@\\, ''^([0-9]{4}-'' || ''((0[1])-(0[1-9]|2[0-8])|(0[13])-(29|30)|(0[13578]|1[02])-31)'' || ''|([0}(0[48]|[2468])|([2468])00)-02-29)'' || ''( ([01]|2[0-3]):[0]:[0]([.][0-9§󰜕󰲗§_weighted_weighted§¶`\\
cm_gaps󰅉, metric, value, reference_value, cases, is_reference, is_judged, reference_judged,
is󰆯, rows_used,
value / nullif ratio§󰷖§󰇰\ / greatest(1, judged_rows * (1 - 1e0, 2))
* greatest(`reference\~#442 `reference\~#442\ = ''highest'' then / 2e0 end\`min_ratio\~#442~reference\judged_groups / 2e0`\~#442~reference\1`\~#442\, 1§󰶧§ + (f1󰡉_low,
(f1 + (f1󰡉_high§󰇬󰋍󰁥󰋍󰁤󰋍§󰇲󰋒󰁫󰋒󰁪󰋒§󰳿󰕫§󰐛󰑹󰏐󰇶󰋋§_move󰕋 baseline else baseline end
/ nullif󰕋 else all§󰈈󰣆_a_probability󰘸§󰷋.period, r§\,
(specificity󰰛󰣸§󰌰󰬒(score end§\\,
(specificity󰰛󰣸§_z󰭏 kappa_z§󰉎󰉔󰘣󰜣§,
sum(power󰭍󰪦§¶`\\
cm_members(lowest_score,
max(highest_score,
ceil(sqrt(sum(n_rows)) / 3) as fineness (cm_bits & (`\\)) > 0 then cm_\bit\\`\\ end,
\place\\¶`\\cm§󰹍_high§󰬤), [\text§_predicted flagged flagged_sq cleared cleared§\\greatest((inside_sq + outside_sq), coalesce((outside) * (inside((inside), 0)
+ (inside) * (outside((outside)`\~weight\1 / nullif), 0)`\\, 0_bin_shares󰍤§_sum󰜢\\,
sum(brier(brier§󰀬: predicted󰈇 '''''' || `predicted§󰷵§󰷞§󰷟§󰷠§󰸑§󰲝󰥥§󰸳_high§󰸴_high§󰣎󰳒§󰵑󰕥_d`\\,
2§_low󰘵_low󰘴_low󰜔_low󰔒§\~count󰏴󰥍󰩑§󰹕\\¶score§󰹋§=accuracy󰶺§󰹓§,
predicted󰰬󰞊§
+ (2󰥇󰥇§󰶾󰌀§='''',
hive󰙼󰪠§󰹎§󰬤), [\text§_class, cm󰷊_class.cm_class§󰖫 gini_r) * auc_variance󰁲 - auc) / (2 - auc) + auc / (1 + auc)))
/ nullif󰓑)) + 1§=fnr\~cluster\fnr󰲢§\greatest󰹉§_high󰘵_high󰘴_high󰜔_high󰔒§󰹕\\¶predicted§\\
where has_names󰧻󰠜`\\
),§󰱦󰦚§\,
0󰹫§\, \place\\`\~scores:list\)\text󰸚§󰦶󰲩§󰞩 predicted󰪿§_sum󰴶§󰸙§󰹧, 2)) as§¶`\\
cm_classes(actual (''y'', ''t'')`positive󰅺) = ''no(actual (''n'', ''f'')`positive󰅺§=jaccard󰮾󰆇=jaccard§\
group by id󰱦󰥩`\\
),§󰸪§󰄁󰗎󰟵§󰬌󰆇=mcc§󰋄󰒾󰯦§󰸬§󰸪§,
predicted󰱏󰟂§󰠽󰠽_high§󰡩󰔳󰗰§󰭔󰄂_gini󰑂§󰴸§󰭴󰮼§󰷘󰍒§(`time_zone󰗯󰀩󰦌§󰙣󰦈󰞮§_references`reference\\
where matching = 1 or or: reference '''''' || `reference\\ || '''''' must name one group, but matches '' || cast(matching) || ''.'' || '' Groups are written like '''''' || reference_name || ''''''.'' || '' [unknown_reference: '' || reference_name || '']'') end§󰎠󰍗󰇴󰍗󰇳󰍗§󰺐
),§󰦎󰣺§󰹾§󰹋§ *,
roc_auc_z\roc_auc󰠀󰜨󰄯_s§󰯗󰮃§ lower(current'')) in ('''', ''binary'', ''c'', ''posix'') then: the setting default_collation'') || '''''','' || '' which would merge segments and classes. Reset it, or call.'' || '' [default_collation: '' || current'') || '']'') end§󰃡_r󰠔󰇩󰔅_d§󰹆§󰫅󰦬󰖜§󰬵󰆇=fbeta§󰃺󰅾󰇺󰂲󰃹§󰧳_low,
(selection󰧳§󰹇§󰹆§󰹾§ when󰺖§󰄀󰋑§󰺉§󰘷󰷂§󰎠󰏔󰇴󰏔󰇳󰏔§󰎦(''UTC'', cast󰯓) end§󰤻󰲂§󰝞󰈴󰝞§󰄀󰋑\\ * power§ `confidence\\(
select󰡶󰥄󰢬§󰙀󰓲󰓢 = ''null󰖎󰋩§󰮥󰫔§󰹋§=f1\\,
f1=f1\~cluster\f1󰯒§󰢔󰅍: score󰐦󰕏§󰑰󰆸󰞝§󰉙,
0
+ (case󰷼§󰵒 precision precision§󰺩) * fn§¶`\\
cm_ranked *`confidence\\,
coalesce󰣾,
least󰙆 left§󰳦󰦚§_tally`\\
where󰙣󰦈󰞮
),§(greatest󰹧§(power󰹧, 2), 2)) as§󰹀󰃤§󰺯))) as§ *,
accuracy\accuracy󰵏 accuracy_s§󰄀󰋑§󰶖󰕠§󰐖󰌇󰃨 once§\,
(selection󰺟§, or change the limit ''More rows would tell; so would a looser limit󰉃 status = ''fail''`prove\\ or status = ''unclear''`\\
or󰆠§󰺵 + fp§󰹕§=lift󰱊󰆇§=prevalence󰰧󰆇=prevalence§󰰨󰆇§\\,
(selection󰺟§_count󰈆: count󰏼 '''''' || `count󰩩§󰗯󰀩󰦌§󰺹))) as§󰦤_low󰦤§=mcc󰷖󰃱§󰺙§󰻁_high§_weight󰈆: weight󰐣 '''''' || `weight󰩩§󰹢§`\~#50\cm󰺸§󰄀󰋑§󰥬󰥬_high§󰥭󰥭_high§󰤌_precision󰤌_precision§󰥫󰥫_high§󰺕(`score§󰺦§󰬡`\\ then unplaced\,
min󰠓§󰘱󰒞󰙢󰈲󰑍§󰆇󰬾󰆇§󰺼§󰺩§~predicted~predicted=predicted󰹥§󰻋§󰦛\\¶`\\])
then folder in '', above, '' would. Give a path from below it (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from§󰔱󰩂) - predicted_slope§=mcc󰷵󰃱§󰺼§󰯰: '' || predicted󰯵§󰺔§󰤊󰤊§\cm`#51\\cm󰺸§\,
((rest󰁰󰧔󰱔_h§󰔋󰑕󰌧󰑕󰌦󰑕§󰔌󰑖󰌩󰑖󰌨󰑖§󰕡_u󰢊_u󰖟§󰻎§󰺯§󰻋§=lift󰸀󰆺§_z * kappa󰡷󰠬 kappa kappa§ / (score + score_precision󰀠󰠡󰀠󰠡§¶`\\
cm_comparable *,
min actual_number actual_name actual_fraction§󰕬󰃸󰔎󰈵\\¶`\\
where§󰧡󰳯§~confidence\\,
(fn=fnr󰣰=fnr=fnr§\`\~#51󰻨§\greatest󰻛§󰯼󰲖§󰺹_2§󰌰󰜖 calibration󰅮(score end󰄧§󰧔󰱔§\ * case󰺣§\\ * case󰺣§󰔋󰓏󰌧󰓏󰌦󰓏§󰔌󰓐󰌩󰓐󰌨󰓐§\(
select󰡶󰥄󰢬󰃝§_r󰠔󰇩󰔅§󰲨󰰃§󰻧§󰨦󰨦§󰱧󰠢󰖤§󰻵) * fn§\,
score󰻲§=lift󰸛󰆺§󰻺,`score§󰼇 + fp§󰶔󰧑§󰯼󰳒§󰺖, 2)) as_2§_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_tn_tn(tp_fn_fp_tn§󰢖󰸁§󰸀󰗊§󰼆,
`cluster§󰱉󰆇§󰻝(`score§󰲨󰱜§\,
(rest󰨺󰶂_h§\,
(rest󰦖󰶊_h§(`time_zone󰺏\''UTC''`\\, cast§󰇵󰏳󰏲󰋼§_mcc as mcc,
((1󰦫󰫒󰤅§󰂠󰓲󰗢󰓲󰒒 = ''n/a󰖎§󰱳󰜱󰥶§󰻵§󰍭\\ * cm§_macro_d󰡸󰣉_s§󰻽§\,
(balanced󰻌_high§󰸛󰗊§\,
(average_precision_r󰻖§󰼅_high§\\ || '''''' must󰺔\text\predicted\`\\
from§\\,
(rest󰨺󰶂§\\,
(rest󰦖󰶊§󰸬󰘰§\,
greatest(coalesce(tp(tp((tp(tp + fn󰖰 tp(fp(fp((fp(fp + tn󰖰 fp(tn(tn((tn(tn + fp§󰚟,
(pos󰹱§󰦸󰛻󰦷󰕀§󰰁󰯧§󰦸󰛻󰦷󰕀§󰰁󰯧§󰴮_parts󰭨§󰒯󰡒󰲅󰅇§ predicted󰆆󰁽, ''[.,].*'', '''')
when󰐥§󰚖,
(pos󰴲󰟴§󰼫_high§󰼬_high§\\,
r.fnr.fnr.fnr\\,
r.fdr.fdr.fdr\\,
r\\,
r.prevalence.prevalence.prevalence§󰷙󰙾󰐑§ * tn) * (tn_down * tn) * (tn_up_down)
/ nullif_down kappa_up)
/ nullif_up kappa§󰹇󰘰§󰪾󰷛§󰪾󰷜§󰴝󰪆󰄷§_kappa as kappa,
((1󰨊󰭼󰣓§󰒞󰙢󰈲󰑍§󰼷§󰵮\\¶`\\
where󰮌§󰼻 all§󰣀=mcc󰟈=kappa󰝸§\,
score󰳼󰭢)) + 1§¶`\\
cm_causes line_rows < cast) * greatest(n_periods, 1) then ''small''
when - last_with_rows else greatest(2, cast)) end
and_beside >= 0.95
and (n_periods >= 7 or 2 >= all)
and line_rows * (all - table) >= 20 then ''absent''
when§󰺃󰄸󰄁
)§`\\
from󰺬󰗁§\,
(false󰶶󰬷§\\,
(false󰶶󰬷§󰞠󰰏󰬿§ '' || case when bin_top bin_top bin_top󰑰󰆸󰞝󰛍§ `time_zone󰺏\''UTC''`\\ = ''UTC'' then§\\,
r\\,
r.mcc\\,
r.kappa\\,
r.jaccard.jaccard.jaccard\\,
r.youden_j\\,
r.lift\\,
r§󰻀󰙙§󰫘󰂭 with positive󰢢󰦉§󰷙󰬿§󰽆_high§_z_quadratic󰱶§(`every󰻊󰋇\\, cast§󰏡󰀇󰠪󰠛§_s\~#4\,
f1_micro_d󰳑§󰳡󰆇§󰺒󰏱§󰶽§\,
((rest󰅳󰛐󰜒󰱖_h§󰘈 + (earlier(earlier(earlier - (earlier - earlier + (earlier / earlier󰀖 / earlier earlier block weekly§󰍭󰅫󰅫§󰵐󰡗󰄂§ * `binary_metrics󰐛󰑹󰏐󰇶󰋋§ + (earlier(earlier(earlier - (earlier - earlier + (earlier / earlier󰀖 / earlier earlier block weekly󰚑§󰜐󰗬󰔈󰗬󰔇󰗬§󰪧󰃁 precision󰭾󰉝§(`start󰝵󰥴\ || '']'') end\text\`start\~#789\''UTC''`start§(`since󰝵󰥴\ || '']'') end\text\`since\~#789\''UTC''`since§󰹼󰦚§_down_down_up_up_down_up_up§󰽍) || '']'')`\\
else§󰺧󰏱§󰛅󰩖󰦡󰣞§󰺒󰜏§󰳮󰑇󰑆§\,
(2󰩜󰨈󰯾_h§.message`by\~totals\,
substr(''''¶by`by\~totals & (`by\~totals\\`by\~totals\\¶`by\~totals\, 2󰷳§󰜐󰙋󰔈󰙋󰔇󰙋§󰅳󰛐󰜒󰱖§󰼶§_term_sums((pos), 2) - (pos pos coalesce((neg), 2) - (neg neg coalesce), 2) - (pos all_scale§󰱃󰣋󰑲󰃁§=kappa\\,
(2󰩜󰨈󰯾§󰢮󰔯󰔯󰫝§=mcc󰢟󰡦󰴔§\,
((rest󰢟󰡦󰴔 mcc_h§󰚖󰴲󰟴§󰺧󰜏§󰽱 mcc§󰸋󰭲§󰸏󰯆§󰅍: baseline󰐦󰕏󰈆: challenger_challenger§󰍏,
score󰳼󰭢§󰱧,`confidence\\
cast󰉩`confidence󰄀󰋑`confidence`confidence\\ as double) as,`\\
`cluster§ `every󰻊󰋇\\ = ''UTC'' then§󰽹,
score§󰥤`\~#47\ and w > 0`\\ then label class󰣎󰋰󰈣§ one other,'' || '' but the labels󰫘) || '''''''', '''') || ''.'' || '' Check how positive is spelt󰎣󰁮󰦉) || '']'')\text\positive§󰵅󰴳§󰽝§󰼏_tn󰝟§\,
score󰌛󰠟󰧯󰎑§󰽭§󰻪󰕅§󰻫󰕆§󰬶󰆇=kappa=kappa󰯞§󰽪§(n󰏅_n_missing󰏅_missing,
count(class󰆉_classes\, listed_place as class_place`\\
from\ left on class = listed_class`\\
) as_totals
where\class_place`\~#47\class`\\ is not null or n_classes = 0
),§_s_linear_z_linear_linear󰪥󰦒_linear§\,
(rest󰱽󰷪 lift_h§󰷊_period.cm_period󰮋§_s\~#4\,
f1󰵈§=lift\\,
(rest󰱽󰷪 lift§ <> first󰕉󰊣󰑓󰕈󰎤󰔏󰚗§󰺍󰣫󰇤§󰻿󰕅§󰼀󰕆§󰻪󰟝§󰻫󰟞§󰹻󰮸§󰑔󰂴󰂳§󰶸󰴳§󰼆,
cm_cluster󰣄§ - predicted󰔺󰺿§󰽎󰖐§󰾎§󰤝󰧾󰵣§󰑔󰂴󰂳§ (recent / recent_cases.000625 + (recent(recent(recent, 2) / recent_cases - (recent(recent_cases - recent_cases_sq / recent_cases, 1e-9))
/ (8 + (recent / recent, recent_cases / recent recent earlier󰚑§,
((1󰬼󰱄󰧺§ last_subtotal󰾎§󰎡󰽢§󰢱󰤜󰛹󰩏§󰻿󰟝§󰼀󰟞§ cause in (''undated'', ''unanswered'', ''overdue'') then cause in (''small'', ''new'', ''unjudged'') then ''skipped'' else cause status
case when cause = ''pass'' then is_usable
when cause = ''fail'' then'')
when cause = ''undated'' then
when cause = ''undefined'' then_usable and''
else desc,
period_place showing_causes_shown
where showing = 1
),§_s_micro_d󰵱§_s_macro_d󰵲§󰷁󰨚󰣳§)
then󰾝§󰋘_baseline󰔕_baseline󰁼_baseline󰟍\baseline§\ <> first󰕉󰊣󰑓󰕈󰎤󰔏󰚗§󰒚󰈷_high󰙻_high󰊤_high󰁱_high_high_high󰌪§󰷄,
sum󰵟§¶`#802\\
`#802󰏒`#802󰍑`#802~score~score=score󰹥§󰲝󰹭§`positive (''y'', ''t󰂪(positive (''n'', ''f󰂪 ''0''
else positive_class_labels`\~positive\
where case
when '''''' || actual.'' || '' Are score the wrong way round?'' || '' [score_as_class§󰂬󰝺󰓬󰥹󰅄󰢑§󰵅 `count\\(select)^(grouped_by *, null_none from§󰲶󰹭§󰋘_challenger󰔕_challenger󰁼_challenger󰟍\challenger§󰼼§󰶪󰶨§󰺳,
0
+ (case󰯃§󰧖󰍨󰜢󰗽󰃢󰙲§󰞠󰜩󰑵󰯁󰇫§,
(tp_down * (tp_down_down * (tp_up_up,
(tp_down_down,
(tp_up_up,
(tp) + tn_down§󰟢󰜩󰑵󰯁󰇫§󰵦,
abs(sum󰷻§󰭒,
score󰻲§󰻴󰭝`\\
)§󰵁󰴑󰑋§󰵂󰴒󰑌§,
((1󰮜󰲜󰩗§󰗯󰀩󰦌:@\~time_zone\''UTC''`every§󰵁󰴑󰑋§󰵂󰴒󰑌§󰡩󰔳󰗰󰈻), ''^(FLOAT|DOUBLE|DECIMAL)'')) then󰂻§󰘩󰘨󰱻󰧽§=fnr󰬈=fnr=fdr󰬍=fdr§󰾾_high§󰾿_high§󰖋󰈷_low󰙻_low󰊤_low󰁱_low_low_low󰌪_low󰛓§󰹏󰱓§_s_quadratic_quadratic_quadratic󰸕§))), 0) as,
(tp_down_down_up_down_down_up_up_down + fn))
* ((tp§ `count\~#23~#51\last_subtotal`#51~count\~#23\cm󰾪§󰌢󰌡󰬳󰲂§󰸨󰳁§󰾹§󰾖󰑶§_s󰷞§_s_micro_d󰷟§_s_macro_d󰷠§󰶸󰸵§󰾱 `bands~count\\(§󰕌󰾙§󰭘󰰉󰘤󰞦§󰔉󰈷󰙻󰊤󰁱󰌪󰛓󰌯§󰷐󰸵§ + (weekly(weekly(weekly - (weekly - weekly + (weekly / weekly󰀖 / weekly weekly_t *,
2((recent) / (recent recent_y((earlier) / (earlier earlier_y((later) / (later later_y_split_sums§󰒱󰋶󰎛 `classes\~#51~#51󰣿󰛟§󰽝󰝊§ fnr󰁖󰪺󰄰󰏆§, group_size desc󰴣_reference *`reference\\,
count = `reference\\ then 1 matching = \text\\ then
and \text\\ = ''highest'' as\`\~reference§, actual) as actual, coalesce, predicted󰄤 else(0 cell_number + `classes\ else 1 end)) as side from (
select \count\¶by\cm_`classes\, \place n asc) as cell_number_cells_any_numbered_sided = side - 1`\~#47\
has_weight§󰽪󰝊§ \place󰿁:@\\ = ''UTC'' then§¶`\\
cm_critical󰃷󰃶󰃵󰃴§\(
select *, (value_low >= bound or <= bound)
and (rate critical < case when far_rate worth far_bound <= 0 and far_rate 1e9
when (far) > far_bound then sqrt(2 * worth * abs) * ln) / (far_bound))
+ (1)) * ln((1)) / (1 - (far_bound)))))
else_sure > bound then rate - rate far_rate value > bound then rate_bound - rate_bound far_bound_intervals_turned_tested§,
pos as tp\\pos\\ as fn,
neg as fp\\neg\\ as tn\\,
pos + pos tp_sq\\pos\~weight\pos fn fp_sq\\neg\~weight\neg tn_sq\\
from cm_thresholds
)`\~#810\with§=kappa󰬶=kappa=kappa󰯞=lift§󰾺󰖐§󰽞󰥌󰃁 f1§=specificity󰱋=specificity=npv󰬎=npv§󰶺󰸗§󰚏󰢜󰚎§󰄨
then󰴫󰸮§󰁟\`\\,
cm󰨭󰣊󰸃§󰸠󰹦§󰎦(\place󰿁:@\\, cast§_s󰹀󰃤§󰸠󰹵§󰦐󰗛󰐊_judged󰧞󰀆󰧞§󰬾=lift󰱊§󰽳`\\,
precision`confidence\\,
precision󰞥§¶`\~count\~count󰑘\~count󰆃\~count\\
where cm is `count\\null\not null\\
then is read with, and.'' || '' Here a row has the weight~weight\\ as\\ as§󰽈󰲰§󰙺󰿌§¶`\\
cm_worded󰌔'', ''absent cause in (''pass'', ''fail'', ''new󰆠,
coalesce(nullif(substr(''''¶by`\\
|| case when (cm_set '', '' || \bit\\`\\ || ''=''
|| case(cm_\text󰙚 || coalesce(cm_\place\\`\\ as), ''NULL'') || case(cm_\place󰙚 else '''' end\place\\¶`\\, 3), ''''), ''overall'') as segment_words§󰓡\\
when `#125\\ then_\place\\`#125󰇞\
when `#125\\`#125\\ end *, `#125~predicted `#125~predicted\\ is\`#125\~predicted_sum`#125\\ as cm_any_score󰇞_`#125\~#123\(§=accuracy󰯝=accuracy󰰨§󰿣󰅵§󰲳󰦩󰟪󰫽󰚈§󰿣󰅵 *, (1§󰘈 + (weekly(weekly(weekly - (weekly - weekly + (weekly / weekly󰀖 / weekly weekly_t *,
2((recent) / (recent recent_y((earlier) / (earlier earlier_y((later) / (later later_y_split_sums
),§\\,
(tp󰬜󰯶󰬮󰬭§=specificity󰱋󰆇=specificity=npv󰬎󰆇=npv§󰼩󰶃§`\~#63󱀁§_change\\
and abs(recent󰔤󰔾󰾝§󰽧 fn󰰢§󰴝, gini󰣯󰪆󰄷§󰿶§󰲪=jaccard󰮾=jaccard§󰺴󰷡󰃜§`\\,
sum(w󰻻󰔃󰃚󰘀󰆟§󰻳󰘇󰗇󰝖§󰾙󰯄§\\,
tp󰫞󰠫󰞛󰝅󰠞󰬞§󰳡=mcc󰬌=mcc§󰷨󰻖§¶`#125\
`#125󰔀󰊊`#125\~#123󰋂󰞙, '''')¶classes\\,
(`#125\\, \place\\`#125\\)\text\,
(`#125\, \place\\`#125\)\text\\¶`#125_list (cm󰣒§\\,
fn󰲆󰥚󰟗󰟀󰜎󰞿§. To accept the change, set start to '''''' || accepted_words || ''''''.''
when ''absent its rows went or, if it has ended, filter it out or move start past it.''
when ''undated periods ''unanswered predictions ''overdue the labels went, or raise wait.''
when󰐳 and, with cluster, several clusters.''
when ''small󰔼 ''unjudged: it needs a period to judge, and one before it.''
end advice_worded_in_sentences
)§_sum - 1) > 0.0100001 row''''s scores add up to), ''NULL'') || '','' || '' but needs probabilities that add up to 1_distribution), ''NULL'') || '']'')
when: scores_own󰜖󰅮(cm_own)) end§󱀁
)§\,
(tp󰬜󰯶󰬮󰬭§󰺶󰶧`\\,
sum(pos󰚤§󰼩󰶃󰀢§¶`\~#125󰑘󰆃`\~#123~#125󰇀`\~#125󰞙\~#125\,
(`scores\, \place\\`scores\)\text\,
(`\~#125\, \place\\`\~#125\)\text\\¶`\~#125_list (cm󰣒_source`#125§󰾧󰲕§ power󰹮󰹎 * score§(gini󰕯󰍖 gini󰖭 gini_h󰽭§󰹎󰹮§(`value not actual or cm_value when cm_value >= 0 and cm_value < 1e200 then w * cm_value: value must not or infinite for a positive,'' || '' but), ''NULL'') || ''''''.'' || '' [bad_value(cm), ''NULL'') || '']'') end`\~value\cast(0)`\\) as worth,
sum󰄧󰔃󰃚󰘀󰆟§󰘵󰘴󰜔󰔒󰔑󰘳󰌮󰒡󰔐󰘲§󰱷󰾮§󰉘󰬉=specificity󰋃󰁗󰪻§󰿶󰞑§=fdr󰬍󰆇=fdr󰴉󰆇§󰿽󰚬§󰵉󰳾󰳾§󰴉=prevalence󰰧=prevalence§󰝸󰊗󰯱󰄫󰗈󰔿§󰸞󰹑§\,
tp tp(tp * tp / nullif(tp tp_down,
fp fp(fp * fp / nullif(fp fp_down,
tn tn(tn * tn / nullif(tn tn_down,
fn fn(fn * fn / nullif(fn fn_down§󱀄󰖆§󰾸󰲰§󰸌\~#90󰖬\~#90\~#90\~#90󰭶\~#90󰡧\~#90§󰼛󰺭§󰹬󰶾󰌀§󰹬󰹬 end * baseline§)) * rest󰜵󰅲󰜵)) * all󰜵)) * all󰜵󰶢§󰹒,
sum(power󰽚§󰉕󰒢󰨮󰑼󰣀󰟈§\,
fn󰲆󰥚󰟗󰟀󰜎󰞿󰚨§\,
tp󰫞󰠫󰞛󰝅󰠞󰬞󰝃§󰺎󰷘󰍒§󰺎󰺎 end * challenger§󰴨󰸶󰵃
),§󰫓󰫖󰱛󰵡§󰳸 `cluster~confidence~#50\cm󰾪§󰽍~predicted\\
when󰲮󰠜 || '']'')`\\
else§󰺗\average_precision󰕨󰒘󰕧󰈪󰋵§`\\ * (0`\~#812\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift`costs=fp§¶`\\
cm_best_splits(greatest(split_z, weekly_z)) over change_z󰙡󰙡_before󰙡_after󰙡󰊓 kept_size * value)
/ sum nullif(kept_size, 0) end usual_value,
`by§󰩕󰗮󰀥󰊧󰏕󰪡󰦍) end§󰄨\\ and abs(value - median_value) >= cast_change\`\\
then󰴫󰸮,`min_change\\
max = median_y then value) as median_value,`\\
max§=specificity󰷑=npv󰰥§󰩍󰢋󰽾󰟄§󱀅󰪟§¶`\\
cm_labels󰢤󰖄󰂸󰗭󰕮󰝤󰧤󰚘§󱀅󰫆§`\\ end as󱀿§󰻟󰖬~#126󰭶󰡧§󰪖󰥑󰃭󰭪󰅆󰥑󰃬󰫚§󰝚󰓬󰷅󰅄󰷏§󱀩󰞑§󱀩󰋷§󰗈=lift󰔿󰌢󰌡󰬘󰳯󰄿§󰵊󰵠󰺮§󰾲󰹦§󰭛󰋉󰈟󰊚󰒻󰳄=prevalence󰑼§󱀈󰱅§) || ''-'' || substr) || case, length})$'') then󰋳 cm_iso§󰿂󰷃 `\~#108`#108`\\
)§󰵋󰸜󰪡󰦍) end§󱁐\text§󰯭󱀪§󰋎󰽢󰼾§\,
(tp󰾹󰼌§󰱙 '''''' || `\\ || '''''' must󰲵󰳈󰬴󰤞§_z\,
`cluster󰪗_z󰮖\ as ks_z\,
`cluster󰩹_z§󱁐§_d`\\,
(tp󰸎󰹣󰺅 f1§󰖪󰿌󰹽§󰼱󰿄§󰳠), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast󰷣󰷣󰍓§~weight\\
when~weight󰍙~weight`weight\\
when not (cm_parsed_weight >= 0 and))
then: weight must not or infinite,'' || '' but󰐣), ''NULL'') || ''''''.'' || '' [bad_weight), ''NULL'') || '']'')
else >= 0 and)
and = floor(cm_parsed_count) then: count must hold whole numbers, 0 or more,'' || '' but󰏼), ''NULL'') || ''''''.'' || '' [bad_count), ''NULL'') || '']'')
end_count_parsed§󱁜
)§󱁜
),§󰩙󰏣󱀪§󰢁󰤉󰢁󰤸󰢁󰤷󰢁§󰑨󱁕§ baseline󰆆󰁽, ''[.,].*'', '''')
when󰐥󰡩󰔳󰗰󰈻), ''^(FLOAT|DOUBLE|DECIMAL)'')) then󰂻 baseline§󱁜§ challenger󰆆󰁽, ''[.,].*'', '''')
when󰐥󰡩󰔳󰗰󰈻), ''^(FLOAT|DOUBLE|DECIMAL)'')) then󰂻 challenger§\\,
tp󰰶󰥛󰙃󰥅󰤈󰫳󰫟󰤇§=accuracy󰮨 accuracy_z󰲧_z󰮤§\,
tp󰰶󰥛󰙃󰥅󰤈󰫳󰫟󰤇 lift§󱀞󰹵§=fdr󰱒󰽇=prevalence󰸖§_z󰮣_z󰫴_z_linear󰰚§ - case when - value_low, 2) + power(reference_high, 2 low_high - value, 2) + power - reference_low, 2 high󰜡)
else <= 0 and reference_high) / nullif(value
+ sqrt(abs(power(value, 2)
- value_low) * reference_high - reference_high))), 0) end ratio󰜡)
else 1 / nullif <= 0 and) / nullif
+ sqrt(abs(power, 2)
- reference_low) * value_high * (2 * value - value_high))), 0) end, 0 ratio_high§ `\~#101\(
select *`score\,
`score󰒠(''`score󰎨󰎨󰎨) end\number\threshold\`score~threshold󰰋 default threshold of 0.5. Pass threshold󰤎 >= 0.5`score\ as predicted`weight\~#101`\~#101\
from `\~#100~#101`#100\~#101\cm_rows`\~#101_keys`#101\~#100`#100~#101§󰶉`\~#108󱀧§󰼧󰼦󰟠)) * rest󰜵§_s=accuracy\accuracy󰵏=accuracy accuracy_s󰫅󰦬󰖜_s\~#4\,
f1§󰓶󰖣󰖨󰘆󰖣󰖨󰘆󰖨_weighted󰖩_linear󰖩_quadratic󰇂§_z󰬠_z󰰙_z󰮈§󰫜`\~#24󰜌`\~#93`\~#24~#93󰹄~#93󰙄_sum~#93󰨬`\~#93\
from `score\(select *¶by~#93_`score󰀈\\`score\\place\\¶`score§󰼎󱀠§󰾖󰟮󰚊󰘁󰐼󰜍󰕟󰙁󰏪§󰷂󰃺󰅾󰇺󰂲󰃹. Store it in one󰉥󰅽󰌬§󰺦󰺞󰷱󰮻§󱁵\\¶predicted§󰓣󰵜󱀿§󱁁󰜲󰑗󰍘§󰱲_z󰮉_z󰲴§󰴽󰹪󰐸󰴼_d§󰱐󰱒󰽇󰸖§󱁶󰖥\\¶score§󱀊_paired and󰀌󰑧_predicted󰔣󰐲󰃗§󱁬󰬊`\\
)§󰢖󱁵§󰶕󰽫󰽱 mcc§󱁑\actual\`predicted󰹙§󰓤󰊨󰸻󰤋󰸻󰞏󰸻§󰩵󰪭󰴰󱀚§󰑔󰂴󰂳󰠌󰀝󰅱 positives󰚰󰙟 ''accuracy󰓶󰓶§󰱉=fbeta󰬵=fbeta`\~#108󱀖§󰻈󰶗󰼭󰴟§󰱕.threshold󰰀.fpr.fpr.fpr.f1.f1.f1󰪷󰶚󰼵§󱀙󱀙 score§󱂉§󱀛󱀛 score§\\,
r.fpr.fpr.fpr󰼵󰽋󰽥󰫣§󱂋§󰽯󰱂󰻼󰾍§󰻚`\\,
max󰑳󰔬󰢰󰣔󰫦󰧈󰌜󰧰󰷢󰢝§󱁗󰋾󰃳󰌫󰑐 '''''' || \text󰻦§󰶡󰸧󰼮󰿃§󱂐
from \text\predicted§󰶽󰳻󰍔󰕩󰧠󰟟󰄳󰠣󰋸§󰽂󰳟󰪕󰤿󰩈󰾂§󱂂󰼥§󰏀󰑥󰲺=accuracy󰑼=accuracy󰊛󰒴󰳂󰑼󱀟§󰢈󰳳_u󰠻󰠺󰣠󰝝󰝜󰠹󰖞󰛸󰝛󰦂§, listed_class(*) over `ignore_case\\listed_class)`\\) as times_listed, lower) as spelling(case
when󰨁󰶲󰺊
end)`\~#52\case
when󰨁󰶲󰺊
end`\\ as§¶`\\
cm_histories_periods,
max_with_rows_judged'' then 1_waiting,
sum line_rows,
avg󰂓_rows) / sum_usable then n cases_a_row,
sum󰜭 rows_onward'' then n󰠐 settled_onward󰠐 cases_onward status = ''undefined'' and lag(is_usable) then 1 starts_gap󰨢) as󰨢) as_so_far󰨢_judged_anywhere§󰅴󰣥󰉧󰦙󰗩󰩁󰖍󰠕󰃿󰣁󰔮󰦘󰒛󰝹󰏰󰦗,
max§󰥃󰞾󰡔󰣈󰛳󰞽󰖚󰚦󰧒󰬛󰄞󰟾§~cluster\roc_auc󰴾_s󰳛󰨹_s(brier_s\,
ks_z * ks~cluster\ks(ks\ as ks_s\,
gini_z * gini=gini\~#2󰚋󰙷 gini=gini\~#2§󰿅󰿘󰾡󰸇§¶`\\
cm󱂘󰣕, '''')¶classes:listed§󰻐󰵽󰵄󰶜󰷲󰻉󰵪§󱂘󰣕\\,
(`scores:list\\, \place\\)\text`\~scores:list\,
(`\~scores:list§¶`\\
cm_labels *`positive positive󰆆󰁽, ''[.,].*'', '''')
when󰐥󰡩󰔳󰗰 positive_text positive_label`\\,
case󰢤󰞔󰂸󰗭󰕮󰝤󰧤󰚘󰜲󰑗󰍘§󰶉`\~#63󱀧󰰡_z󰳹\,
`cluster󰱁§󱂡󰳬§¶`\\
cm_names󱂠󰹹
)
select, listed_class as scored_class, pos as positive_weight,
roc_auc`confidence§󰐜)
* predicted󰟭󰐘󰢼󰟅󰝋) - predicted󰛲󰬯󰙜󰐘󰝂󰴦󰗡󰐘󰢫󰟅󰩂) - predicted󰕝󰵹§ *,
case󰑴󰐚󰑴󰓯󰩻󰫊󰭞) || ''2''), 2, ''0'')
|| ''-'' || lpad󰭞󰑈󰫊󰭿󰭿󰆳󰭿󰭞󰐗󰭞󰭞󰭞§󰶈󰼣󰱎󰴵󰳀󰳪_high󰷆󰼡\~#4\,
(f1󰶯§󰻐󰵽󰵄󰶜󰷲󰻉󰵪󰴨󰸶󰵃
),§󰾰󰧱󰷗󱂚§󰾰󰷗󰧱󱂚§󰅴󰸽󰉧󰢾󰗩󰤳󰖍󰷶󰃿󰠷󰔮󰢽󰒛󰝙󰏰󰠍󰂵󰣽󰣪 accuracy_slope󰬯󰐹󰐜󰚥§󰯖󰴭󰨠󰷈󰵿󰸂󰴆󰶠󰴬󰷬󰷎󰳙§󰣂) end󱂟󱀵§󰩊=precision\\,
sum󰢠=recall\\,
sum󰜪󰤘󰧾󰩐󰘪󰘥󰘩󰘨󰱻󰧽󰭘󰰉󰘤󰞦󰢱󰤜󰛹󰩏󰩎󰣢§󰅍: challenger󰐦󰕏_challenger`weight󱂨§󰺱󱂟󱀵§󱂡`predicted\\,
case󰑃~predicted\\
when󰜃~predicted\\ then null󱁚󰆰§󰂬󰞺,
max(accuracy accuracy󰯹󰔍󰨡,
max󰡫,
max(kappa kappa(kappa󰩰,
max󰖿,
max(mcc mcc(mcc󰮇󰐝󰬻󰮛󰫢,
max󰊢󰬬,
max󰮢󰩯,
max󰫎,
max󰢹󰞐󰥣󰡙§󱂡󰥆󰞔󰃯󰼱󰿄󰷷§=fpr\~cluster\fpr󰲠󰹲󰸆󰸼󰼽󰼙󰽛󰮷󱁭§󰻕󰻔󰼤󰹡󰹠󰻗\~#4\,
(f1󰶮\~#4\,
(f1󰹅󰺉󰻧§󰻶󰿞󱁌󱀰󱀥󰿎§󱂃󰸘, ''NULL'') as period󰅨)), ''^(TIMESTAMP.*(ZONE|TZ))'') then󰊨󰺨󰤋󰺨󰞏󰺨󰅨)), ''^(DATE|TIMESTAMP(_.*)?$)'') then󰅭󰍳) end, ''NULL'') as accepted(undated󰁒 recent_rows󰁒_unpredicted recent_unpredicted(n_waiting n_waiting_words_statuses
),§󰸺_d󰅧󰸹_d󰅦󰺈_d󰍈󰷕_d󰷔_d󰸸_d󰈠󰴻_d󰶻_d󰀍󰾞󰅣_h2󰿀󰎾`\~#45
)`#45\\with§󱀶󱂁󱂎󱁮󱀮§ *`\~#813󰏤\~#813󰗀\~#813󰲐\~#813󰆂\~#813`\~#814󰐵\~#814󰗻\~#814󰲒\~#814󰆂\~#814󱁘_d`\~#815󰆤\~#815󰐍\~#815󰪝\~#815\~#815`\~#816\~#816󰊼\~#816󰪜\~#816\~#816󰸔_d`\~#817\~#817󰊾\~#817󰪛\~#817\~#817`\~#818\~#818󰊻\~#818󰪚\~#818\~#818_d`\~#819󰍉\~#819󰔽\~#819󰪙\~#819\~#819`\~#820󰐾\~#820󰘂\~#820󰲔\~#820󰆂\~#820`\~#821󰓠\~#821󰙵\~#821󰲓\~#821󰆂\~#821`\~#822󰞈`\~#823\,
(tp󰜮`\~#824\,
2󰛿`\~#825󰇝\~#825󰐽\~#825󰯀\~#825󰀕\~#825`\~#826󰑬`\~#827󰔥`\~#828󰋯`\~#829󰋮󰵚§󰿊󰱑󱁼󱂇󱂑󱁏§=recall󰪋\\
and f1=f1=f1󰥡\\
and specificity=specificity=specificity󰮡\\
and npv=npv=npv󰦽\\
and fpr=fpr=fpr󰦼\\
and fnr=fnr=fnr󰦻\\
and fdr=fdr=fdr󰦺󰳖\\
and prevalence=prevalence=prevalence󰭸󰰪󰲣\\
and mcc=mcc=mcc󰦹\\
and kappa=kappa=kappa󰨼\\
and jaccard=jaccard=jaccard󰫋\\
and󰬁\\
and lift=lift=lift󰨄\\
and󰮠\\
and󰮟\\
and fbeta=fbeta=fbeta󰬰\`\\
then 0󰕾󰕽󰖖󰓛󰎌󰘜󰦑󰗹\`\\ end§󰿩=fpr󰬄=fpr󰿆󱀤󱀇󱀍󰿦󰿳󱂆
)§ tp > 0\\
and accuracy=accuracy󰧆\\
and󰨷=precision=precision󰨆\\
and recall=recall=recall󰤱\\
and f1=f1=f1󰠚\\
and specificity=specificity=specificity󰩴\\
and npv=npv=npv󰡣\\
and fpr=fpr=fpr󰡢\\
and fnr=fnr=fnr󰡡\\
and fdr=fdr=fdr󰡠󰯡\\
and prevalence=prevalence=prevalence󰨶󰬖󰮙\\
and mcc=mcc=mcc󰡟\\
and kappa=kappa=kappa󰣨\\
and jaccard=jaccard=jaccard󰦀\\
and󰧅\\
and lift=lift=lift󰢪\\
and󰩳\\
and󰩲\\
and fbeta=fbeta=fbeta󰢚󰊷\\
and accuracy=accuracy=accuracy󰬂\\
and󰭹=precision=precision󰭁\\
and recall=recall§¶`every\\
select󰟳󰽻󰟲󰽑󱁛󰽻󰞧󰽑󰳉
else cast, '''') in''`every\\, «item»\each\`every󰄆󰍄, ''^[0󰉄: '''''' || `every󰗃󰫼: '''''' || \text󰗃󰤾󱂦󱁎 *,
\text󰂡\\), ''^(TIMESTAMP.*(ZONE|TZ))'') or\\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then󰑙\\ as text
from \name\period§¶`\\
select󰟳󰽊󰟲󰼘󱁛󰽊󰞧󰼘󰳉󰛏󰀪󰜕󰳠󰐞󰕊󰤏󰍓󰀪󰜕󰳉󱂦󱁎 *,
cm_period󰂡), ''^(TIMESTAMP.*(ZONE|TZ))'') or), ''^(DATE|TIMESTAMP(_.*)?$)''))
then󰑙§󰿉󰎽󰤄󰈚󰹤󰷯󰬅󰙛_low_low_low_low󰏥󰓞󰀅󰥗󰲹󰾕󰾫󰫤󰤣󰉍󰹴󰷺󰬝󰙳_high_high_high_high󰐋󰔁󰁋󰥳󰳇󰾜󰵔󰘟_r_r_r_r󰎏󰒏󰤗󰲟󰴺󰘞_z_z_z_z󰎎󰒎󰤖󰲞󰸷󰤙\~#66󰇟\~#67\~#68\~#69󰎐󰞤󰦿󰯜󰀞󰐒󰁕󰃖§󱂜󱁯󰼟󰶱_s=mcc\mcc󰟁󰙶=mcc_s󰻱󰿔󰿓󰿰󰾦󰾥󰿒󰽓󰾌󰾉󰿋󰹉_s\~#66\~#66󰴈\~#66\~#67~cluster\fpr\~#67󰱥\~#67_s\,
fnr_z * fnr\~#68~cluster\fnr\~#68󰱤\~#68\~#69\~#69󰶤󰽖󰷭󰺰󱀾󰰤󰐕󰁠󰻛󰶰󱂢󱁖󱁦_z󰯨_z=mcc󰫹󰹐󱁺󱁱󱁪󰽐󰲪󰆇_z\~#66󰰈\~#67󰮲_z\~#68󰮳\~#69󰱟=accuracy󰯝󰆇=accuracy󰻇󰷿󱀀󱀡󰻆󰺀󰽔󰺄󰾆󰻜󰻅󰼓󰺝󱀂';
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
    and len(list_filter(x['edges'], lambda y: abs(y) < 1e300)) = len(x['edges']) then {'k': concat('+edges:', x['place']), 'v': list_transform(list_append(list_sort(list_distinct(x['edges']), 'desc'), cast('-inf' as double)),
    lambda y: regexp_replace(cast(y as text), '[.]0$', ''))}
    else {'k': 'bands:bad', 'v': [coalesce(x['cut'], 'NULL')]} end]));
comment on macro _cm_sql_bands is 'Private: how segments are cut.';

create or replace macro _cm_sql_steps() as 
' 100.\most\by\100§¶totals`\\totals: overall, rollup, margins, cube.\among\\overall rollup margins cube§¶`\\threshold one number or a pair.\most\threshold\2§¶threshold`\\threshold󰅬§¶beta`\\beta 0 and under a million-06 999999§¶confidence`\\confidence 0.95-12 0.999999999999§¶classes`\\classes.\among\\all listed§¶`\\classes.\most\2000§¶bands:unknown`\\bands names ''«value»'', which in by§¶bands:bad`\\bands must map to a period (hour) or to 1 to 100 edges «value».\refuse\\§󱁂§󱁂§¶`\\metrics of a score, such as, cannot be mixed with others here. Give them alone, as metrics§¶`\\metrics mixed with many classes here. Name an average, such as§¶`\\metrics is the whole list: leave include out§󰃐: roc_auc.\among\\roc_auc all§: roc_auc.\among\\roc_auc all§󰵰󰈜󰫆§󰴜󰈜󰫆§󰽀§󰽀§ baseline󰫲§¶`\\baseline󰊽§¶`\\actual and challenger󰫲§¶`\\challenger󰊽§¶`\\actual󰊽§ 16.\most\by\16§ 12.\most\by\12§¶`\\positive and threshold. Leave them out with many§¶`\\confidence§ ''grouped_by󰅏§ ''metric󰅏§ ''n󰅏§ ''baseline󰅏§ ''challenger󰅏§ ''difference󰅏§ ''low󰅏§ ''high󰅏§ ''p󰊆§ ''p_adjusted󰅏§ ''verdict󰅏§ ''n_missing󰅏§¶`\\with§󰳎\`\\ as󰿖§¶`bands\\
select *¶by`+edges:@~bands\\,
case`+edges:@~bands\\
when cm_by_«place» >= case when_by_«place»), ''^(FLOAT)'')
then) end then ''[«item», «before»)''\each\+edges:@\`+edges:@~bands\\
end_band_`+edges:@~bands\\\place\\¶by`bands:@\\,
`bands\\date:@=day:@=hour\\day󰀓:@=week\\week󰀓:@=month\\month󰀓:@=quarter\\quarter󰀓:@=year\\year\\'', cm_by_`bands\\)\place\\`bands(''`bands_band:@=day\day:@=week\week:@=month\month:@=quarter\quarter:@=year\year`bands\'', cm_by_`bands\) as date)\place\\`bands:@\\ as cm_band_`bands:@\\\place\\¶`bands\\
from `by\\(§¶`every_band\\
select *¶by:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'')
then󰿢󰇔󰿯󰇔󰯓:@\\), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast󰸾󰸾󰍓󰿢󰄜󰿯󰄜󰯓:@\\, '''') in''\place\`every:@\\, ''NA'', ''N/A'', ''n󰍄:@\\, ''^[0󰉄󰨻󰫼󰍃), ''NULL'') || '']'')
else󰨻󰤾󰍃󰟒:@\\,
case󰐚:@\\
when󰉂󰓯:@\\, ''T'', '' '')
when󰉂:@\\, ''^([0󰢕󰮵󰰜󰰜󰑈󰮵󰰵󰰵󰆳󰰵󰰜󰝷󰰜󰰜󰰜󰏃󰊹) || ''-'' || substr:@\\, 5:@\\, 7󰏃󰊹:@\\, 6), 2, ''0'') || ''-01󰏃󰊹) || case󰁝:@\\, length:@\\))
when ''1'' then ''-01 ''2'' then ''-04 ''3'' then ''-07-01'' else ''-10-01'' end󰏃})$'') then:@\\ || ''-01-01''
else_strptime:@\\, [''%d-%b-%y'', ''%d-%b-%Y'', ''%d %b %d, %Y'', ''%B %d, %Y'']) as text)
end
as cm_iso󰟒:@\\,
`every:@\\ as:@\\,
case when(\place:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'') or:@\\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then󰑙 `+edges\\(§¶`\\
select *¶by`+edges:@\\,
case
when:@\\ = cast\\ in (null󰀧\`+edges`+edges:@\\
else:@\\
end󰋜:@\\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: a banded column󰅞\\`+edges:@\\ || '''''' must󰧌_by_\text\\`+edges󰋘:@\\), ''^(VARCHAR|ENUM|JSON)'')
then:@\\), ''^DECIMAL.(1󰄛:@\\) as double:@\\ is null then󰄛󰗱))
in (''''\place\\`+edges\`+edges:@~assumes_nulls󰄆'', ''#N/A'', ''<NA>''`+edges:@\\) then󰤕: a banded column󰐦󰕏󰋜:@\\,
`+edges:@\\ as_by_\name\\`+edges §󰱷󰹟§󱀞󰻄󰼐§¶`\\
read_parquet(`\\, can_have_nan=true, hive)\text§󰸠󰻄󱂀󰹺§¶`\\
query_table(`\\)\text§¶`count\\
`+edges~by~count󰇿`by~count󰆞~count`count\\)) as cm_source`bands\~count\(§󰿵\`\\
),§󰑨󰈆: baseline_baseline󰲁󰾩󰳥󰽸󰲁󰾳󰳥󱂯§󰒑󰏟_baseline󰠮󰒅_challenger󰠮󰀶󱁞§󰣅`\\,
min󰂁󰂁󰽈󰝥 and󰱮§󱁐_tally󰺙§󱂣󰾚§󰹿󰾯 || '']'')
else`\\
),§󱀣§󱁸󰽣§󰻹󰦃`\\
),§󰲊󰊒§¶`\\,§󰮰󰼰\ <= None󰒲§󰮧󰡜󰄚󰍴󰊵§󰟫§󰹓󰥲§_baseline as, cm_challenger as,
cast(`weight\\cm󰉬󰠢󰖤,
`cluster󰻴 true and`\~#23\ > 0`\\
),§󰔊󰘉󰛁󰗉_neg_up`\~#28󰔊󰘉󰛁󰗉_neg_up󰜠§ baseline - baseline baseline - baseline󰁐\,
baseline / (baseline󰂒 * baseline / power󰡐 * baseline / power󰡐(baseline󰠱󰆗󰠱_side`\~#24 challenger - challenger challenger - challenger󰁐\,
challenger / (challenger󰂒 * challenger / power󰣇 * challenger / power󰣇(challenger󰢨󰆗󰢨§󰟱)
+ (case󰠭 1󰟱 1󰠭 + baseline else -baseline + challenger else -challenger󱀬)) end)
+ (case󱀳󱀬 baseline󱀳 challenger󱀭󱀴󱀭󱀴 when󰚹 end)
+ (case when󰞀󰚹󰞀\,
0
- (2󰦟)
+ (2󰧐󰦟 2󰧐§`\\, sum(w󰦔󰰯󰡖 * baseline󰢇 * baseline󰝴󰡥_terms`\\
),§󰺌(0 - baseline + challenger󰞬,
pos_scale󰟉󱂄§󰚇_h2_sum󰌟󰉛_h2󰊅󰡮_h2(baseline brier(brier󰒐_h2(baseline_brier_brier_brier_brier_sum ks\,
sum(ks󰊑_h2_ks_ks_ks_ks_sum󰂑 gini(gini󰏩_h2_gini_gini_gini󰭍󰑅󰆭󰈨󰵐󰡗󰆭󰈨󰮺󰐌󰯐󰪄󰆭_ks󰈨󰭔󰆭_gini󰈨_gini_cluster_sums
),§󰯛󰊴 baseline challenger󰈗_brier_brier󰍂_ks_ks_ks_ks baseline baseline_gini_gini_gini challenger challenger_gini_gini󰴶󰥩
)§󰔠, null, 0󰠰§󰮶󰀝󰐡󰁵 baseline_gini baseline󰝐󰐡󰁵 challenger_gini challenger󰈷󰙻󰊤󰁱󰙩󰈎_v`cluster󰙫󰊁󰁄󰧎󰈎󰙫󰊁󰁄󰐂,
nullif(least cases_influences_chosen_metric
),§¶`\~#17\
cm󰔟)`\~#17󰜟\row_t`\~#17\ as t,
`cluster clusters < cases - 1 then clusters else cases - 1 end\cases - 1`\~#17\ as freedom,
1.645 / cases, cast_share) <= 1e-12 * abs(baseline) then 0 else), 0 row_t rows_v < power(difference / cases, 2) then / cases, 2) else rows_v variance_both
)`#17\~#45\with§󰏂󰫛󰾱 `bands~count\\(§󰿵\`\\
)§ *`weight󱂨§ *`weight󱁝§󰧘󱀋󰧘`\\
)§󰥸
)§󱁗󰳆󰑒󰦎󰣺_text󰀬󰑒\baseline\`\\ || '''''' must󰦎󰣺_text
from \text\challenger󰻷§󱂡󰕍󰞔󰃯󱁢󰕍󰞔󰃯󱁤 challenger󰴁󰿍§󰩪(baseline\baseline baseline(challenger\challenger challenger󰂠󰒼󰗢󰒼󰒒 = ''n/a󰕘󰙀󰒼󰓢 = ''null󰕘󰋩󰫱󰙐󰹶§󰴊`\\,
min󰟥)
<> max󰟥_paired label_a_label_sides
),§󰻳 baseline_number󰘇󰗇 baseline_fraction challenger_number challenger_name challenger󰝖_paired and󰀌󰑧_baseline󰔣_challenger󰐲 baseline_fraction󰏨󰭻: '' || baseline󰕢 baseline_number󰞩 baseline '''''' || baseline󰪿 baseline󰛀: baseline holds '''''' || baseline󰯰: '' || baseline_name || '']'')
when challenger_fraction󰏨󰭻: '' || challenger󰕢 challenger_number_name󰞩 challenger '''''' || challenger󰪿 challenger_name󰛀: challenger holds '''''' || challenger󰯰: '' || challenger󰯵󰍩: '''''' || stand_in || '''''' in a may stand for that it was stored with, in a function_needs_positive: '' || stand_in || '']'')
when󰫐 baseline_baseline󰕞 || '']'')
when󰫐 challenger_challenger󰥘§󱂞󰸚
)§󰻚`\\,
max󰒶󰒶_place󰒶󰢰󰣔󰫦󰧈󰌜󰧰󰷢󰢝󰲄§󰣃`\~#49`\~#49`\\, challenger`\~#49`\\
from `\~#51\, baseline`\~#51\, challenger`\~#51\
from󰥈󰤼󰚜§󰭺󰐔 baseline baseline baseline challenger challenger challenger󰲀󰩤󰐮§󰥐󰼜§󰜳󰱳󰬲\,
actual_place`\\,
baseline\,
baseline_place`\\,
challenger\,
challenger,
cell,
cell󰡇`\~#49󰢅󰥶§󰽌󰢮󰓼_size󰓼_tp󰔹_size󰔹󰠠 when 2 then`\~#49_place baseline = baseline baseline_hit challenger = challenger challenger󰙐_sided
)§󱁅󰒖󰊄_place󰄲 baseline󰱍󰭪󰰇󰴥󰊳󰧄󰄏󰄲 challenger󰱍󰭪󰰇󰴥󰌓󰧄󰥀󰩝󰅆󰨙󰆲󰧋󰔄󰊄_place󰄱 baseline󰯠󰭧󰵻󰊳󰨫󰄏󰄱 challenger󰯠󰭧󰵻󰌓󰨫
)§󰏡\,
baseline_right / total_accuracy,
challenger_right / total_accuracy󰁏_kappa_kappa_kappa_kappa\,
baseline_wrong / total,
challenger_wrong / total least, baseline baseline_spread_mcc least, challenger challenger_spread_mcc󰁏󰁏󰄞󰥖_right󰥖󰭎󰰹󰳏󰳵󰇢󰭎󰰹󰳏󰳵󰇛󰬕󰒋󰠆󰀜󰬕󰰸󰇢󰯷󰓜󰠆󰀜󰯷󰰸󰤔󰦠󰤔󰦠󰧫_wrong󰧫󰃑 * (baseline󰩱󰫩󰩱_spread󰡻 * (challenger󰪍󰫩󰪍_spread󰡻󰭆󰒋󰤩󰇭󰭆󰳗󰇢󰰖󰓜󰤩󰇭󰰖󰳗󰋨󰅡󰤧 * baseline󰪞󰉈󰤧 * challenger󰪞󰊺󰉇(baseline󰭅󰰭󰌖(challenger󰭅󰰭󰈛󰪳󰒋󰢶󰱠󰲦󰇢󰪳󰓜󰢶󰱠󰲦󰆝󰅡󰢲󰭽󰉈󰢲󰭽󰅥󰉇󰬋󰯘󰌖󰬋󰯘󰁎󰅡󰠁󰥝󰉈󰠁󰥝󰉇󰨪󰭜󰌖󰨪󰭜󰁍󰫇 * baseline󰫯󰫇 * challenger󰫯󰅤󰬽 * baseline󰭣󰬽 * challenger󰭣󰝒§󰞚󰏁(baseline <> challenger󰞺󰯹)) as))) as󰨡,
max(baseline󰉐(baseline󰎿󰡫󰩰󰖿󰮇󰉐󰎿󰬻󰮛󰫢,
max󰉐󰎿󰬬󰮢󰩯󰫎󰂵󰢹󰣽󰥣󰣪
- (is_accuracy) / total)
+ (is_slope󰬔󰏮󰖇(challenger_slope󰚪󰧍󰗿󰨑_slope - baseline) - baseline_hit)) / nullif(baseline - challenger) - challenger_hit)) / nullif(challenger_slope
- (is_actual) / total)
+ (is_actual󰔺
- ((is_hit + (baseline_agreed - baseline) - baseline󰂦_spread)), 0)
- baseline_spread, 0)))
+ ((is_hit + (challenger_agreed - challenger) - challenger󰂦_spread)), 0)
- challenger󰚪󰛬))
/ nullif󰗿󰞃))
/ nullif_slope󰎻󰑡_slope󰞘󰛬) - baseline󰟬󰞃) - challenger󰛲󰬔󰗿󰖇_slope󰎻󰑡_slope󰞘󰊲󰅝) - baseline󰟬󰊲󰇓) - challenger󰗡󰎻 + baseline󰑡 + challenger_slope󰞘󰧍󰅝) - baseline󰟬󰨑󰇓) - challenger󰕝 * (baseline - baseline * (challenger - challenger󰀑 * (baseline - baseline * (challenger - challenger󰆩󰕐, baseline_class, challenger_class
),§󰴢󱂲󰚏󰢜󰚎󱂬󰨾󰭕󱂲󰖛󰢭󰖟󱂗󰞋§󰔠'', 1\~#4\,
(4, ''kappa=mcc\~#4\,
(6, ''mcc󰁈_linear'', 1, 2, 0_quadratic\~#4\,
(16󰠰§󰮶󰅜 baseline󰖾 baseline󰒇 baseline󰇒 baseline󰍁 baseline󰅛 baseline󰒆 baseline󰘛 baseline󰚿 baseline󰖽 baseline󰓻 baseline󰖼 baseline󰐱 baseline󰐇 baseline󰓚 baseline󰖻 baseline baseline󰙌 challenger󰖾 challenger󰒇 challenger󰇒 challenger󰍁 challenger󰅛 challenger󰒆 challenger󰘛 challenger󰚿 challenger󰖽 challenger󰓻 challenger󰖼 challenger󰐱 challenger󰐇 challenger󰓚 challenger󰖻 challenger challenger󰡛󰛓󰌯󰅃󰐢󰘵󰘴󰜔󰔒󰔑󰘳󰌮󰒡󰔐󰘲󰙩󰒄_v󰌒_v_v󰋛_v_v󰆏_v_v_v_v_v_v_v_v_v_v󰈿󰧎󰒄󰌒_h2󰋛_h2󰆏󰄮󰇡󰄭󰁚󰁙󰈿󰐂,
total, total_sq / total as unit, changed, changed_sq, differing, differing_sq󰡛_padding󰛓_padding󰅌󰅃_padding󰐢_padding_padding󰏺󰏹󰓴󰌆󰌅󰏸󰅋󰊦󰌄󰏷 padding_class_metric
),§¶`\~#45\
cm\~#45󰔟`\~#45~cluster)`\~#45\~#45󰜟`\~#45~cluster\row_t`\~#45\ as t,
clusters as freedom, 0, changed / total as is_share total / greatest(unit, coalesce(changed󰚸\~#45\1e-10`\~#45~weight\1e-14`\~#45\ * 10 or differing = 0 is_share(difference * total) - changed(changed󰐫 differing < 49.999999 * unit
then / differing, 2) * differing *, rows_v + padding * unit * unit as variance_both
)`#45\\with§󰅰\`\~threshold\,
`\~threshold\ as,
\name\baseline\`\~threshold\ as cm󰫛\`threshold\\,
`threshold\`threshold󰿖§ *`threshold_baseline󰈆: baseline_baseline󰲲󰾩󰵖󰽸󰲲󰾳󰵖󱂯§ *`threshold󰏟~threshold_baseline󰧃󰒅~threshold_challenger󰧃󰀶󱁝§󰡎󰿗 `\~#54\(
select *`threshold\~#54\,
cm_baseline(''`threshold\~#54,
cm_challenger\last\threshold\`weight\~#54`\~#54\
from `\~#53~#54`#53\~#54\cm_rows`\~#54_keys`#54\~#53`#53~#54󰡎󰗧§󰃟󰦞󰃟`\\
)§󱁑\actual\`\~threshold󰳆󰈇 '''''' || `\~threshold󰨟󰣺_text󰀬󰑒\baseline\`\~threshold󰨟󰣺_text\text\challenger\`\\
from󰻒§󱂡󰙪󰠵󰒤󱁢,
case󰙪󰠵󰒤󱁤󱀷§󰹿(baseline(baseline󰣚(baseline(baseline󰣙(baseline,
case(challenger(challenger󰣚(challenger(challenger󰣙(challenger󰾯 || '']'')`\~positive~threshold\
when󰭡: '' || baseline_label || '']'')
when󰭡: '' || challenger§󰵉󰵨󰵎󰳅󰵨󰵎󰴌󰵨󰵎§󰨜`\~threshold\,
baseline󰙨 baseline,
challenger󰙨 challenger󰶣󰱚󰊱󰰠󰊱󱁃󰽣§󰊸`\~threshold\, baseline, challenger󰬺`\~threshold\
and󰤼§󰳮_tp_fn󰌑_tp󰎺_fn_fp_tn_fp_tn󰀋 tp󰄥 tp󰌑󰎺_fn󰀋 fp_fp󰄥 fp_tn󰀋 tn_fp󰄥 tn󰨤§󰥐󰾁§󰜳󰼏󰫉,
tp_tp,
tp_fn,
fn_tp,
fn_fn,
fp_fp,
fp_tn,
tn_fp,
tn_tn,
tp,
tp,
fn,
fn,
fp_fp,
tn_fp_sq,
tn_tn󰟩󰤒§¶`\\
cm *,
tp_tp + tp_fn_tp,
fp_fp + fp_tn_fp,
tn_fp + tn_tn_tn,
fn_tp + fn_fn_fn,
tp_tp + fn_tp_tp,
fp_fp + tn_fp_fp,
fp_tn + tn_tn_tn,
tp_fn + fn_fn_fn
)§󰀛 - baseline_tp - baseline_fp - baseline_tn - baseline_fn - challenger_tp - challenger_fp - challenger_tn - challenger_fn(baseline_tp󰌱_fp󰌱_tn󰌱_fn󰌱󰌱󰌱󰌱󰌱§󰋓_tp_tp_fp_fp_tn_tn_fn_fn_tp_fp_tn_fn(tp_fn_fn_fn_tp_tp_fn_fn_fp_fp_tn_tn_fp_fp_tn_tn_tn󱂮=accuracy\\,
(((rest󰠼󰟆󰟰󰛛 accuracy󰷰 accuracy=precision󰎋󰌐󰬪 precision recall󰬩\\,
((2 * rest_challenger * rest + rest * rest * rest, 0)))
- ((2 * all_challenger * all * all * all󰉁 f1󰳢 f1 + rest󰠼󰟆 + all󰟰 + all󰛛󰷰=specificity󰂐 specificity󰬨 specificity=npv󰎊 npv󰬧 npv=fpr󰂐 fpr󰬨 fpr=fnr fnr󰬩 fnr=fdr󰎋󰌐 fdr󰬪 fdr󰎊󰬧=prevalence\\,
(((rest󰠼󰟆󰟰󰛛 prevalence󰷰 prevalence\\,
(((rest󰠼󰟆󰟰󰛛󰷰) + rest󰘼))
- ((rest󰃏) + rest󰔸)))
- (((all󰇑) + all󰛱󰁃) + all󰖕󰹊=mcc󰙱(((rest) * (rest))
* ((rest))), 0󰗚(((rest))
* ((rest󰒵))), 0󰓙_challenger) * (all))
* ((all))), 0))
- ((all󰏠(((all))
* ((all󰐺))), 0))) as mcc󰹊 mcc=kappa\\,
((2 * (rest󰔡)
+ (rest󰕜 * (rest󰑠)
/ nullif((rest) * (rest)
+ (rest)))
- ((2 * (all󰋣)
+ (all󰓽 * (all󰗸) * (all)
+ (all kappa󰹊 kappa=jaccard󰉞󰅯󰉁 jaccard󰳢 jaccard󰙱󰘼󰗚)
/ nullif((rest󰔸󰓙󰛱󰗸󰖕󰹊=lift\\,
((rest_challenger) + (rest))
/ nullif((rest󰁇_baseline) + (rest))
/ nullif((rest_challenger) + (all))
/ nullif((all_baseline) + (all))
/ nullif((all lift󰹊 lift\\,
((rest󰊃 * (rest󰁇󰃏 * (rest󰇑 * (all󰁃 * (all󰹊\\,
((rest󰊃󰁇󰹊=fbeta\\,
(((1󰤆_challenger󰩺󰨅) * rest + rest󰠦)) * rest_baseline󰩺󰧪) * rest + rest, 0)))
- (((1󰢎_challenger󰩦󰨅) * all + all󰢎_baseline󰩦󰧪) * all + all fbeta󰹊 fbeta_h󰃾§󰏌\\,
(1, ''accuracy'', 1'', 1, 0=f1\\,
(4, ''f1, 2, 2\\,
(5'', -1, 1, -1, -1'', -1, -1, 0'', -1, 1, -1, 0, 1, 0󰁆, 1, -1󰐆󰚐󰎜󰚐, 0󰚐󰚐󰚐'', -1󰎜󰄦, gain_pos, gain_neg, sees_pos, sees_neg,
top_tp, top_fp, top_tn, top_fn, base_tp, base_fp, base_tn, base_fn§.*,
(tp_fn)
/ nullif((tp_tp + tp_fn + fn_tp + fn_fn + fp_fp + fp_tn + tn_fp + tn_tn unit,`cluster\\
sqrt󰒨=precision=recall=f1󰇈󰊀󰘖󰇇󰐁󰕒󰀵󰉿󰉾\\
end) as,
1󰆬󰒨=precision=recall󰇈󰊀󰘖󰇇󰐁󰕒󰀵󰉿󰉾,`\~cluster, cast freedom,`\\
base_tp * (tp) + base_tn * (fp_tn fixed_squares,
tp, tp, fn, fn, fp_fp_sq, fp, tn_fp_sq, tn,
baseline_tp, baseline_fp, baseline_tn, baseline󰠉 (baseline_tn󰛚󰁂󰅚󰌋 * baseline * baseline󰛚 (baseline_tn (baseline_tn (baseline_fn󰌋󰆱 (baseline_fn󰌏 (baseline󰛚 (baseline󰛚󰂨) + baseline_tn * (baseline * (baseline󰓺󰄙(((baseline))
* ((baseline󰈍 * (baseline_tp)
+ (baseline󰊰󰁂󰄙((baseline󰓺 baseline_tp * ((baseline) + (baseline))
/ nullif baseline_tp_fp * (baseline baseline_fn_tn * (baseline󰨒)) * baseline󰨏)) * baseline󰥻) * baseline_fn + baseline_fp,
challenger_tp, challenger_fp, challenger_tn, challenger󰠉 (challenger_tn󰞜󰇐󰅚󰎯 * challenger * challenger󰞜 (challenger_tn (challenger_tn (challenger_fn󰎯󰆱 (challenger_fn󰌏 (challenger󰞜 (challenger󰞜󰂨) + challenger_tn * (challenger * (challenger󰖺󰋡(((challenger))
* ((challenger󰈍 * (challenger_tp)
+ (challenger󰂗󰊰󰇐󰋡((challenger󰖺 challenger_tp * ((challenger) + (challenger))
/ nullif challenger_tp󰆖_fp * (challenger challenger_fn󰆖_tn * (challenger󰨒)) * challenger󰨏)) * challenger󰥻) * challenger_fn + challenger_fp + fn_tp) + sees_neg * (tn_fp + fp_tn) as disagreement) + sees_neg * (tn_fp_tn disagreement_sq,
gain_pos * (fn_tp - tp_fn) + gain_neg * (fp_tn - tn_fp) as net_hits,
least(
sign(base_tp) * baseline_tp_fp) * baseline_fp_tn) * baseline_tn_fn) * baseline_fn,
sign(base_tp) * challenger_tp_fp) * challenger_fp_tn) * challenger_tn_fn) * challenger_fn) as fewest_cases
from`\\ cross_chosen
),§¶`\\
cm_padded *,
top_tp + top_fp + top_tn * b_tn + top_fn * b_fn as b_top,
base_tp + base_fp + base_tn * b_tn + base_fn * b_fn as b_base,
top_tp + top_fp + top_tn * c_tn + top_fn * c_fn as c_top,
base_tp + base_fp + base_tn * c_tn + base_fn * c_fn as c_base,
baseline_tp_tp,
baseline_fp_fp,
baseline_tn_tn,
baseline_fn_fn,
challenger_tp_tp,
challenger_fp_fp,
challenger_tn_tn,
challenger_fn_fn least(disagreement, fewest_cases) < 49.999999 * unit then unit / 2 padding_both_evidence_cells_padded
),§¶`\\
cm_slopes((top󰬇󰐀󰎉󰆕))), 0󰍀 * ((b * ((b󰈦󰐀󰎉󰈖) * (((b) * ((b󰂄) * (((b) * ((b󰕛󰂄󰕛󰆔_tn * ((b))
- (b_fn * (b_tn * ((b󰕛󰪾)) * (b󰪤󰩮) * b_fn + b󰩚)) * (b󰪤󰩭) * b_fn + b) as b_by_tp󰮁))
- ((b󰎹󰆓)))), 0󰈬 * (b󰎈󰎹󰃎) + (b)))
/ nullif((b) + (b)))
/ nullif((b󰍢󰆔_fn * (b󰍢󰼺) * b_fn + (b󰫭󰷜) * b_fn + (b b_by_fp_tn * b_tn * b󰬇 (((b) + (b󰄘) + (b󰎸󰆒󰃇))), 0))
- ((b󰃇󰌿 * (b) * ((b)
+ (b) * ((b)
+ (b󰎇󰄘󰎸󰃎) + ((b) + ((b󰑟 ((b(b_fp * (b(b_fp * (b_fn * ((b((b_fn * ((b((b󰑟󰅓 b_by_tn_fn * b_fn * b󰮁) + b󰄎) + b󰜸 (((b)))
* ((b))), 0))
- ((b)))
* ((b󰌾 * (b * (b󰆨 (((b󰄎󰜸󰖂󰖂 (((b))
- ((b󰖂󰼺) * (b) + b󰩚󰷜) * (b) + b) as b_by_fn󰬆󰏿󰎆󰆕))), 0󰍀 * ((c * ((c󰈥󰏿󰎆󰈖) * (((c) * ((c󰂃) * (((c) * ((c󰕚󰂃󰕚󰆑_tn * ((c))
- (c_fn * (c_tn * ((c󰕚󰪾)) * (c󰪣󰩮) * c_fn + c󰩚)) * (c󰪣󰩭) * c_fn + c) as c_by_tp󰮀))
- ((c󰎷󰆓)))), 0󰈬 * (c󰎈󰎷󰃍) + (c)))
/ nullif((c) + (c)))
/ nullif((c󰍡󰆑_fn * (c󰍡󰼹) * c_fn + (c󰫭󰷛) * c_fn + (c c_by_fp_tn * c_tn * c󰬆 (((c) + (c󰄗) + (c󰎶󰆒󰃆))), 0))
- ((c󰃆󰌿 * (c) * ((c)
+ (c) * ((c)
+ (c󰎇󰄗󰎶󰃍) + ((c) + ((c󰑞 ((c(c_fp * (c(c_fp * (c_fn * ((c((c_fn * ((c((c󰑞󰅓 c_by_tn_fn * c_fn * c󰮀) + c󰄍) + c󰜷 (((c)))
* ((c))), 0))
- ((c)))
* ((c󰌾 * (c * (c󰆧 (((c󰄍󰜷󰖁󰖁 (((c))
- ((c󰖁󰼹) * (c) + c󰩚󰷛) * (c) + c) as c_by_padded
),§¶`\\
cm_differences, better, widest_gap, difference,
cluster_error, freedom, 0, disagreement / nullif(fewest_cases fewest_cases / nullif(greatest(fixed_squares / nullif(fewest_cases, 0),
coalesce(disagreement)), 0,
`cluster󰔟`\~cluster)`\\ as󰜟`\~cluster\row_t`\\ as t󰚸`\\ * abs(baseline) or disagreement = 0(net_hits) - disagreement(disagreement󰐫 padding > 0
then / disagreement, 2) * disagreement *, power(1 * (sign(base_tp_fp_tn_fn)) / nullif(fewest_cases, 0), 2) * (0
+ (tp_tp, 2)
+ (tp_tp, 2)
+ (fn_fn, 2)
+ (fn_fn, 2)
+ (fp_fp, 2)
+ (fp_fp, 2)
+ (tn_tn, 2)
+ (tn_tn, 2)) as variance_slopes
)§󰿻 (1 as󰒮)) - 0󰌽§¶`\\
cm difference - half_width < -widest_gap then -widest_gap else difference - half_width low difference + half_width > widest_gap then widest_gap else difference + half_width high,
2 u(-u * u * u) * u)
* u + 4) * u + 4)
* u-01) * u-04 * u + 2)
* u + 1) * u + 4)
* u + 2) * u + 2 p_value *, standard_error * `\~#64 sqrt(freedom
* (exp(least(z * z * (freedom - 1(freedom - 1`#64\\z`\\ as half_width,
`\~#64 (freedom - 1(t, 2`#64\\t`\\ as u_differences_critical_deviates
),§¶`\\
cm_adjusted p_value
least(1, max(p_value * tests_left tests_left desc(p_value)
- row p_value) + 1 as tests_left_tests_ranks
),§󰲱_adjusted
)§󰱕󰤫󰂏_verdicts󰷫§¶`\\threshold.\most\threshold\1§¶`\\without actual, the only metric is§¶`\\by that hold the groups§ score󰫲§¶`\\score󰊽§ predicted󰫲§¶`\\predicted󰊽§¶`\\pass either score, a numbers§¶`\\threshold needs score. Pass instead of predicted§󰅏§ ''reference󰊆§󰅏§󰈽§󰉱§󰱱󰿑§󱁨󰨎󰸁§󰿱󰨎󱁵󰨨\\¶cluster󰳶§󰭑`#89~bands\\(§󱁒󰑑§󱁡󱂰§󰵓󱁣
),§󰶄󱀠§󱀣~positive~predicted󱀫§󱁸󱀸§󰮧§󰹓§󰾗󰼿§󰲤`\~#24󰔊󰴘§󰨩󰼈󰺪§󰉙󰸝󰰒󱂍󱂊󰱰󰹸§󰙘󰯯󰶨󰰫󰢇󰋧󰬓󰲛§󰺌󰵟󱂄§󰚇󰱝󰷻󰊅󰔂󰗾󰌙󰇚󰁌_ks_ks_sum󰂑󰉏󰃘󰇙󰸯󰽚󰸅󰶭󰵫󰺋§󰯛󰪔󰭲󰊴󰗜󰈗󰠊󰍂󰛃_ks󰽡§󰯿󱂔§󰳎󰿑§󰶟\
sum󰲡󰼔󰲡󰻠󰵭󰗦󰻤󰵬󰗦󰻯󰵭󰚌󰻮󰵬󰚌󰼊\
sum󰭩󰻘󰭩󰼠_sum󰹈󰺢󰴷󰼠󰹈󰺺󰴷󰕫󱁳§󰻹󱀦󰦃§󰮧󰮼󰣫§󰼒󰾽§󰸩󰵺 id󰤛󰙹󰒣§󰭟 (`by\\partition by id `\\order by§󰥓
where actual󰐨§󰰱
, pos󰖱󰸉§󱁲󰯻)`\~#15~#93`\~#93󰺁§¶`\~#17~#50󰼲󰬹󰼂_d󰷌󰜾_d󰪁_d󰼪_d`\~#17~#50\
from `\~#17~#24~#50󰼁`#24\~#17~#50\cm_ranked`\~#17~#50\
)`#17\~#45\with§󰏂󰠤󰅈󰽿󰑶§󱁒󰐓§󰩓󱀋󰤚`\\
)§󰱣
)§󱂒󰻷§󱂳󰿍§󰄤󰩪(predicted\predicted predicted󱀫󰫱󰏎󰹶§󱁾󰪬󰕢󰾔󰻥󰛄󰉆 || '']'')
when󰫐 predicted_predicted󰥘§󱂏󰲄§󰣃󰋶󰎛󰳫󰚜§󰭺󰢛󰲀󰰮󰐮§󰜳󰤶󰧀󰗌`\\
),§󰽌󰽰󰸱§󱁅󰳴󰬸󰎘󰭪󰫚󰎗󰫚󰪽󰥑󰭄󰩝󰅆󰨙󰆲󰧋󰸫󰩝󰏑󰨙󰭳󰪼󰧋󰑫§󰽒󰶏󰫄󱂛󰥿󰦋󰰹󰳏󰳵󰵸󰗥󰥨󰡺󰥨󰰸󰒔󰡕󰱘󰫩󰯕󰪢_agreed󰒔󰝌󰮕󰀟󰭗󰚱󰩥󰟿󰩥󰳗󰳰󰰆󰷚󰰭󰨵󰨇󰙠󰨇󰱠󰲦󰲷󰭽󰶎󰯘󰱗󰮬󰶙󰭜󰴀󰱯󰵇󰲿󰝒§󰸍󱁆󰷦󰨞󱂫󰾘󰶝󱂥󰸑󰕐§󰴢󱂪󰿫󰴭󰨠󰯖󰷈󰵿󰸂󰴆󰶠󰴬󰷬󰷎󰳙󰨾󰭕󱂪󰻬󰳳_u󰢈󰠻󰠺󰣠󰝝󰝜󰠹󰖞󰛸󰝛󰠸󰕐§󰐪󱁻󰶓󰂖󰼚_h2󰾴󱂸§ `actual\\\name\actual\`\~actual)`\\ as󰥜󰝕󰿑§󰱙 '''''' || `score\~predicted\ || '''''' must󰲵󰳈󰬴\`score\~predicted󰂎'', ''#N/A'', ''<NA>''`score\~predicted\) then󱂰§󰍰\
when󰆘_values`score\~predicted\
else󱁣
)§󰯚󰾙󱁿§󰦞`\\
)§󰵋󰸜 '''''' || `actual\\\text\actual\`\~actual\''''`\\ || '''''' must󰦎󰣺) as) end`predicted󰹙󰼥󰻒§󱂱󱀷§󰹿`predicted lower(predicted(predicted󰘹(predicted(predicted󰘹(predicted󰾯 || '']'')`predicted\~positive\
when󰘠§󰵉󰵧󰳅󰵧󰴌󰵧~positive~predicted󰼛󰺭§󰨜`predicted\\,
predicted\''1''`predicted\\ as predicted󰶣󰴏)'')`predicted\\
and󰇆󱁃󱀸§󰊸`predicted\\, predicted󰬺`predicted\\
and§󱀨 predicted󰹖󰰗`\\
),§󰶒_sq󰧏󰞗§󰮫󰛨(tp󰶦(flagged󰬦󰬦_cleared§󰣤󰉤󰠙_sq󰪎󰟯󰗠󰗣󰣩󰩊󰧾󰤘󰩐󰘪󰘨󰱻󰧽󰰉󰘤󰞦󰢱󰤜󰛹󰩏󰩎󰣢󰲘_h󰫮󰪮󰪲󰬙󰶥󰵠󰢳󰒟󰮥󰫔󰫖󰱛󰵡󰽫󰽵󰽯󰱂󰻼󰾍󰼧󰼦󰤆󰩺󰥻󰅲󰢎󰩦󰥻󰶢§󰁁~confidence󰎁~confidence󰯩_d\~#66\~#66󰦯\~#66󰁀\~#66\~#67\~#67󰦮\~#67\~#67_d\~#68\~#68󰦴\~#68󰁀\~#68\~#69\~#69󰦭\~#69󰏀=accuracy󰑥󰲺󰆄󰜞󰒴󰳂󰔷󰓘=f1=f1󰮴=f1 f1󰖴=specificity󰉘󰬉󰍞=npv󰁗󰪻󰎵󰍝=fdr󰁖󰪺󰝭󰏆󰭛󰂍󰎵󰈟󰜘=prevalence󰒻󰳄󰔷󰽁󰊗󰯱󰄫󱁉§󰏌'')`score_metrics'')`score\,
(3'')`score\,
(4, ''brier'')`score\,
(5, ''ks'')`score_metrics=accuracy\~#4\,
(4=mcc\~#4\,
(5, ''mcc\~#4\,
(6, ''kappa󰁈'')`#2\\,
(1'')`#2~#4\~#66\,
(2, ''recall'')`#2~#4\~#67\,
(3, ''fpr'')`#2~#4\~#68\,
(4, ''fnr'')`#2~#4\~#69\,
(5, ''precision=accuracy\\,
(6, ''accuracy\\,
(7=f1\\,
(8, ''f1=specificity\\,
(9, ''specificity=npv\\,
(10, ''npv=fdr\\,
(11, ''fdr\\,
(12=prevalence\\,
(13, ''prevalence'')`#2'')`#2\\,
(22, ''fbeta'')`\\
) as󰉀§󰿙󰢙󰅃󱀝󰗙󰌼󰐰󰣘󰱸󱂅󰖣󰤭󰝰󱁰󰟤\~#66󰓌\~#67\
when󰕭\~#68\
when󰕪\~#69󰓇󰮅󰫡󰤽󰳣󰚮󰣭󰦏󰦏󰡌󰦏󰢞󰦏󰦏󰦏󰦏󰩣,`#2\\
coalesce󰗳,`\~#94\
coalesce(n,`\\
coalesce(n_values§󰦐󰗛󰀆
),§󱃂_groups§¶`\\
cm_moved󰿐󰶔󰧑=mcc󰿷󰸙=kappa󰾠󰼷󰿿=lift󱁥 lift󱀌󰚭󱀐󰊖󰬘󰳯) * fn󰧡󰢃_down󰩬󰧡󰢃_up󰩬󰼋󰼋󰼝󰼝󰼇󰼇󰍇§¶`\\
cm_nudged󰩢󰿝󰥾󰩢󰿡󰥾󰜝󰻍󰚛󰜝󰻣󰚛󰟑󰺇󰪀_fall,
`#2󰟑󰺡󰪀󰢆󰽕󰟻󰢆󰽤󰟻󰞆󰻰󰛫󰞆󰼉󰛫󰤰󰾅󰡲󰤰󰾑󰡲󰤯󰾄󰡱󰤯󰾐󰡱󰟐󰺆󰩿_fall,
`#2󰟐󰺠󰩿§󱂧󰿏󰶴󱂵󰻈_high󰴿󰱪󰱫󰷩󰹨󰸗󰴎=specificity󰹏=npv󰱓󱁩󰶗󰼭=mcc󰴟=kappa󰶡󰸧=lift󰼮󰿃󰿂=fbeta󰷃 `\~#63`#63§󱃁
),§󰱢󰿟\, false_intervals
) as r
),§󰪩_high󰳕§󰹁󱁫󰺑\`\\
)§󰲻_gaps as󰳭§¶min_cases`\\min_cases,000,000,000 1000000000000000§󱀨󰹖󰰌§󰜳󰭬󰧏󰝟§󰮫󰛨󰶦󰌱󰌱_cleared§󰱬󰠙󰩧󰟜󰔪󰲘󰫫󰩀󰒹§ *,
(flagged) / nullif`confidence󰎁󰯩󰄴󰫁󰀗_d`\\,
(fp󰝄󰱵 fpr_d`\\
from`\\
),§󰏌),
(1''),
(2, ''recall''),
(3, ''fpr'')
) as󰉀§󰔉 value,
coalesce)
when󰟤)
when󰗋)
when󰕭)
end,
coalesce󰗳󰛝§󰿲§󰿽) as󰒮_groups§ *,
selection * `\~cluster󰹉󰳧󰵾󰂛󰭫󰃁󰭾󰉝󰮹_z§ *,
(selection󰺟󰨚󰣳󰰼_high§󰖋_low_low_low󰈯_high_high_high_r_r_r󰃪_z_z_z󰇧)
when󰖘)
when󰀿)
when
),§¶`\\
cm_ends *,
row + 0.318) asc󰵙_lowest󰵙_highest󰉭 lacks_a_rate_judged󰆉_skipped_intervals as r
),§¶`\\
cm_widest place, metric󰄣 value_value󰄢 value_value󰄣󰄢󰄣󰄢_lowest󰔴 lowest_highest󰔴 highest count value end)
= count end) then 1,
sum(lacks_a_rate_undefined, sum(is_skipped_skipped, sum_ends place, metric
),§¶`\\
cm_ranges_value,
is_bounded max - min < 0 max low,
is_bounded * (max - min) as high metric = ''selection_rate'' order by max_value, place asc_wider_widest
)§¶`\\
select
max difference min_value / nullif(max_value difference difference_undefined_undefined low󰂌 high_high lowest_lowest highest_highest low_low high_high lowest_lowest highest_highest low_low high_high󰋚 lowest_lowest󰋚 highest_highest * min / nullif(max󰂌 * min
/ greatest(max, min) end_high_skipped_skipped_missing_ranges§¶depth`\\depth 4 4§¶top`\\top,000,000 1000000000§¶metric`\\metric󰈀 all§¶metric`\\metric󰡁, jaccard󰓰 jaccard all§ ''rest󰅏§ ''excess_errors󰅏§󱁾󰪬󰕢󰹻󰮸󰻥󰛄󰉆 || '']'')
when󰫐 predicted_predicted󰥘§󱂞󰸚§󰬡 unplaced,
min󰠓󰑳󰔬_place `ignore_case\\label\lower(label)`\\ = `ignore_case\\listed_class)`\\
) as cm_places
when󰉡󰝼󰊠 those in false: a weighted󰒗󰆪§󰣃󰏞󰒭`classes=all󰳫󰉚§󰳊 actual = predicted actual󰄡 fp_sq󰄡 tn_sq󰳘§¶`\\
cm_segments󰖯󰮿󰜱
),§󰮰 0¶by`\\
+ sign((cm_set & (`\\)))\bit\\¶`\\ <= cast)
),\number\depth\§¶`classes\\
cm_counts󰜆󰮿_sq ¶by`classes (cm_bits & (`classes\\)) > 0 then cm_\bit\\`classes\\ end_\place\\`classes\\,
\place󰄝\\cm󰁶`classes\\null, ¶`classes\\null, `classes\\0󰜆
)`\~classes\with§󰶹󰿑§󱂕󰻒§󱀄󰓂 fn󰳘§󰶒󰫪,
tp_sq,
tn_sq,
fn󰟩󰤒§󰱞󰶦§󰴐`classes\~#102󰢻󰒝󰟯\,
sum󰓅=accuracy󰠾󰣼=precision󰢠=f1󰎝=specificity󰥪=npv󰓀=fnr󰓃=fdr󰒿󰮽=jaccard󰟇 *`classes\~#102󰴛󰬏󰛢_h󰫮\,
((rest󰨴=accuracy󰳺󰴃=precision󰫀=f1󰭵=specificity󰫥=npv󰨯=fnr_fn_fn fnr󰂽 fnr=fdr󰨳_fn_fn󰂹=jaccard󰯇󰙗§ *`classes\~#102󰡳_r,
`classes~weight\~#102󰰅󰊛󰊐_r,
`classes󰰾)`classes~metric_d_r,
`weight󰦯), 0_r,
`weight󰦮), 0󰡳=accuracy󰰅=accuracy󰉽󰉗󰊐󰰊󰉽,
(tp=precision󰦭=precision=f1󰰍=f1󰅒=specificity󰦳=specificity=npv󰦲=npv=fnr󰦴=fnr\ as fnr=fdr󰦱=fdr󰃩󰄖󰦰=jaccard󰰍=jaccard󰅒`\\
from󰄿§󰋏'', True, 1\,
(1, ''recall\,
(2, ''fpr\,
(3, ''accuracy\,
(4\,
(5, ''precision\,
(6, ''f1'', False, 2)`metric\,
(7, ''specificity\,
(8, ''npv\,
(9, ''fnr\,
(10, ''fdr\,
(12, ''jaccard, counts_errors§¶`\\
cm_slices󰓾`classes󰆐`metric󰀾`metric󰇏`metric󰄕`metric`metric󰊂`metric`metric`metric`metric󰘚`metric value󰙂󰄪 (fn󰍍_errors󰙂󰄪 (tp + fn)`metric󰄠󰂚)`metric󰆜)`metric)`metric󰏝 own_cases󰙂󰄪 (tp󰄠󰂚󰆜󰏝_squares󰙂 `classes\~#102~cluster\accuracy_d\~#102󰶐󰄪 `classes_d\\greatest󰷇 `\~#103~classes󰴞 `\~#104~classes󰱥 `metric=accuracy\accuracy=accuracy󰵏 `metric󰶱 `metric=precision\precision=precision󰶁 `metric=f1\f1=f1󰯒 `metric=specificity\specificity=specificity󰷑 `metric=npv\npv=npv󰰥 `metric=fnr\fnr=fnr󰮍 `metric=fdr\fdr=fdr󰰤󰍍 `metric󰻛 `metric=jaccard\jaccard=jaccard󰴱_unit`cluster\\,
1󰆬)`classes~cluster\~#102_h2󰆐󰀾󰇏󰄕󰊂󰘚
),§¶`\\
cm_searched *, count(*) over () as searched,
power(own_cases, 2)
/ nullif(own_squares own_size,
own_errors
/ nullif(own_cases own_rate,
power󰣑) > all󰆛) > all󰅢󰣑_rate,
greatest(own󰂀, 0), all_inflation) as inflation *,
max_errors_errors_cases_cases_squares_squares󰂀, 0) end_inflation_slices_beside_all
where own󰣑 > 0
),§¶`\\
cm_tested (freedom - 1(own_t, 2`\~cluster\own_t`\\ as own_z󰤑󰞱󰎀󰒃)
* (own󰝿))
* (own󰎀))))
)) else as own_t_searched_deviates
),§󰿻 *, least / searched, 0.5) as(least(2 * (1󰀉 / searched, 0.5_tested
)\number\confidence\§¶`\\
cm_families_child_errors󰥙_errors_cases󰥙_cases_squares󰥙_squares_z󰥙_z, counts_errors, hit_weight, value, inflation,
searched, z, own_z, own_errors, own_cases, own_squares, own_size, own_rate,
all_cases, rest_size, rest_rate, cm_bit, (cm_set & (cm_bit)) > 0_child,
cm_set - (cm_set & (cm_bit_family_critical)¶by`\\,
(`\\)\bit_bit_columns
where own_z > z and cm_bit > 0_weak
),§¶`\\
cm_siblings󰢩) > parent󰆛) > parent󰅢󰢩_rate_families
),§¶`\\
cm_standing_child and parent_z
and) * siblings_size > (siblings󰤑 * siblings_rate󰞱󰕑))))
+ (siblings) * ln((siblings)
* (own) / (siblings)))
+ (siblings)) * ln((siblings))
* (own) / (siblings󰕑))))
)) else
<= case when own_z > parent_z + 1e-6 then least(2, z) else z end󰉖, place) = 0 as stands_siblings
),§¶`\\
cm_leftovers󰥠) > own󰆛 leftover) > own󰅢󰥠 leftover_rate_errors󰥵_errors_cases󰥵_cases_squares󰥵_squares_standing_children
),§¶`\\
cm_judged *, stands and cm_bit = 1 and count_child and children_cases > 0
and (leftover) * leftover
+ (leftover) * ln((leftover)
* (leftover)))
+ (leftover)) * ln((leftover))
* (leftover - (leftover󰒃)
* (leftover󰝿))
* (leftover - (leftover))))
)) else <= z, place) = 0_finding_leftovers
),§¶`\\
cm_findings *,
hit_weight * rest_share / (1 + (hit_weight - 1) * rest_share) as rest,
least(1, searched own_z(-own_z * own * own) * own)
* own) * own)
* own-01) * own * own)
* own) * own)
* own) * own) end) as,
row (order by floor(excess_errors / most_cases * 1e10,
¶by󰰰_set asc, place asc) as standing *, own_errors - own_cases as excess_errors, max(all_cases most_cases counts_errors then rest_rate - rest_rate rest_judged
where is_finding
) as r
)§\\¶`\\
substr(''''¶by`\\
|| case when (r '','' || \bit\\`\\ else\\¶`\\, 2,
r.value,
r.rest,
r.excess_errors.metric󰂏_findings as.standing <= cast)
order by r.standing asc, \number\top\¶by󰳨§ ''tp󰅏§ ''fp󰅏§ ''tn󰅏§ ''fn󰅏§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰅏§󰅏§󰅏§󰅏§󰈽§󰉱§󰅏§󰅏§󰅏§󰅏§󰅏§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰶹󰷐󰸭§󰯭󰸌󰖬~#90󰭶󰡧󰐓§󰯚󰿧󱁿§󰽧 fn󰰢󰖆󰢓§󰥐󰰐󰞗§󰜳󰰐󰫻`confidence\\,
tp󰜂󰝯§󰴐,
sum󰠾󰣼󰶼󰵣󰘥󰿅󰿘󰾡󰸇󰳺󰴃󰽷󰺮󰫏󱀶󱂁󱂎󱁮󱀮§󰁬󰃲󰔞󰨲󰖳 accuracy_d`\\,
(fp󰃽`confidence\\,
(fp󰆀󰔞󰨱󰖳󱁘󱀟󰦨󰇎󰀽󰪌󰍠󰻶󰿞󱁌󱀰󱀥󰿎󰄿§󰺽,
error󰶱󱁍󰕩󰧠󰟟󰄳󰠣󰋸󱂴󰴂󰫙󰃁󰿨󱂽§ *`binary_metrics󰿐󰼌󰿷󰹽󰾠󰼾󰿿󱁥 lift󱀌󰝃󱀐󰚨󰬳󰲂) * fn󰤻󰟌_down󰧩󰤻󰟌_up󰧩󰻃󰻃󰻞󰻞󰺵󰺵󰍇§ *`binary_metrics󰨝󰿝󰣐󰨝󰿡󰣐_rise󰚆󰻍󰔶󰚆󰻣󰔶_rise󰝏󰺇󰧷_fall,
`binary󰝏󰺡󰧷_rise󰠴󰽕󰛪󰠴󰽤󰛪_rise󰛰󰻰󰖔󰛰󰼉󰖔_rise󰣜󰾅󰞶󰣜󰾑󰞶_rise󰣛󰾄󰞵󰣛󰾐󰞵_rise󰝎󰺆󰧶=fbeta󰝎󰺠󰧶§󰸐󰢦_low󰢦_high,
(precision󱀘󱂻§󰵼󰰀󰌊󰪊󰤤󰘿󱂌󰺘§¶normalize`\\normalize: actual, predicted, all.\among\\actual predicted all§¶`\\classes cannot go with score or positive, which§ ''actual󰅏§ ''predicted󰅏§_sum󰅏§󰅏§ ''share󰅏§󰯮\ as󰿑§󰲶󰥥§󰾲󰹵󰻡§󰿱󰻡󰺞󰷱󰮻󰖥󰨨󰲩§󰛎󰽬
from󱁬󰛎󰀄§󱂂󰼥󰺙
),§󱂱󰳸󰾚§¶`\~#117\
cm_cells\''1''`\~#117\ as actual`predicted\~#117\,
predicted󰈋\''1''`predicted\~#117\ as predicted`\~#117\
from (
select *, case
when\~#117\ and󰈼 || actual)'')`\~#117\
and󰁢`predicted\~#117\
when󰈋\ and󰤵)'')`predicted\~#117\
and󰇆`\~#117\ end as󰙈\ or (negative_class = last not in (''0'', ''-1''))`\~#117\
then `positive\~#117\~#117\ || '''''' and󰽾\`\~#117~positive 0/1, -1/1, true/false or yes/no,'' || '' but they󰫘󰂭 with positive󰢢󰦉\
when󰲮󰠜 || '']'')`\~#117\
else
)`#117\\with§󰭃\\¶`weight󰴗󰸭§󰛘󰼶
from󰯄󰛘`\\
)§󱂒\`by\\cm`\~by\cm󰺸§󱂳 `by~by\cm󰾪§󰴊_sides
),§󱀊 false then true`\~#47\
when󰃗`classes\~#47`\~#47\
then󰪬_fraction || '']'')`\\
when󰆫󰾔󰻥 || '']'')`\\
else§\\¶`\\has, w`weight󰒱 `by\\(select`by\\, predicted`by\\
from `by`by`by\\ where󰮔`\~by `classes\~by~by`\~by`\\
)§󰕗󰖹󰇅`#117\\actual`\\ end󰖹 ''1'' when ''0'' end`#117\\predicted`\\ end, n as n`weight\\, w_sum, w_cells
),§󰜬󰕼󰍜§󰋐󰕼󰡾,
actual,
predicted,
n`weight\\,
weight_sum,
weight󰍴, 0`weight󰍜§¶`\\
cm_shares󰚷
/ sum(nullif󰚷, 0`normalize=actual\\, actual`normalize=predicted\~normalize=actual\, predicted`\\) as share
)§¶`\\
cm_in_order cm_matrix.*, cm_labelled.listed, cm_guessed.listed_place_place
from `normalize\\cm_shares`\~normalize`\\ as cm_matrix_labelled on actual = cm_labelled.listed_class_guessed on predicted = cm_guessed.listed_class
)§󰱕.actual,
r.predicted󰒂`normalize\\,
r.share`\\
from\cm_in_order`normalize\~#47\cm_shares`\~#47~normalize`\\ as.n > 0 or r <> 0󰰰󰃌\r.actual󰄔.actual󰌎.actual,
`classes\r.predicted󰄔.predicted󰌎.predicted.predicted§¶`\\scores lists, or map to each of 1 to 100 classes.\most\scores:classes\100§¶`\\pass scores, each class''s column§¶`\\scores names one lists, so classes must list the classes in their order§¶`\\classes\100§ ''class󰅏§ ''support󰅏§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󰇣\`scores\\cm_likeliest`predicted\~scores\\name\predicted_predicted󰖒󰅈󰵴󰸃 `scores\~#125\(select\~#125\ else `predicted~scores\~#125󰄌:listed\\place\\¶`predicted~scores\~#125 `predicted~scores\~#123~#125\(§¶`\~#123\
select\ in (null󰆘\~#123\
end󰚾\ in (null󰆘\
end󰟏󰂋) end󰚾\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: scores󰃕󰅞\ || '''''' must󰧌_class_\text󰋘\), ''^(VARCHAR|ENUM|JSON)'')
then󰂋󰎅\ is null then󰎅󰗱))
in (''''\place\~#123󰂎'', ''#N/A'', ''<NA>''`\~#123\) then󰤕_class: scores󰐦󰃕󰕏󰃕󰟏\,
cm_list[`scores:list\~#123\] as󰕙\,
`\~#123\ as_class_\name\\place\\¶`\~#123\
from `scores:list (select *, cast(`scores:list\\ as double[]) as cm_list from \name\scores:list\`bands\\(§󱁨󰨖󰸁§󰿱󰨖󱁷󰨖󰳶§¶`scores:list\\
`+edges~by󰑝󰆞\\) as cm_lists len(cm_list) not in (0, `scores:list\\, -1: scores holds a list of '' || cast) || '' numbers, but classes lists '' || cast(\count\`scores:list\\ as text) || ''.'' || '' [list_length: '' || cast) || '']'') else_whole_lists\count\`bands\(§¶`predicted󰑘󰆃`predicted\~#123󰇀`predicted_class_scores`\~predicted\ else case cm_best_place\
when `scores\ then \place\~predicted\\text\
when `\~predicted\ then \place\\`\~predicted\\text\\¶`\~predicted cm_likeliest\
when\ = cm_best then \place\~predicted󰀃\
when_`\~predicted\ = cm_best then \place\\`\~predicted_best_place *, greatest(cast(''-Infinity)¶classes\~predicted\,
cm_class󰀃\,
cm_class\) as cm_best󰀃~predicted\(§¶`scores󰑘󰆃`scores\~#123~predicted󰇀`scores\~predicted_best_scores_best_places`scores\\) as cm_predictions`bands\~scores\(§¶`\~#125~scores󰑘󰆃`\~#125`#125~scores\\(select`#125\\ else `#125\\ end󰄌_`#125\~#123\(§¶`#125\~scores\
`#125\~scores󰔀\~scores󰊊\~scores󱁄󰐓§󰩓󰿧󰯄󰤚`\\
)§󱀼󰋾󰃳󰌫󰑐 '''''' || \text\actual\`predicted\\\text\predicted\`\~predicted\''scores''`\\ || '''''' must󰻦
from `\~#51󰻨§󱁹󰥆󰖄`\\
when󱁚󰷷󰿍§󰦝󰿜`\\
),§󰵆,`classes~confidence\
case when side < 2\
coalesce󰿠, w, `confidence\~#47\w_sq, `\~#47\actual󰫃§󰽽 usable_actual and actual󰭥󰇾󰡍`\\
),§󰥐󰧙󰝶§󰜳󰧙_sq󰫨,
fn`confidence\\,
tp_sq,
fn󰡭󰝉§¶`\\
cm_occurring * from cm_counts
)§󰷝 `\~#127\(
select󰋠󰭚󰋠󰜶`\~#127\c.cm󰎭󰂊󰈌󰂊󰀮\~#127`\~#127`\~#127\
and c.cm_`\~#127\\`\~#127\\place\\¶`\~#127`#127§󰱞󰐿󰐿󰐿󰐿_cluster_classes§󰋓󰪴󰶼󰾛󰘥󱂝󰽷󱁊󰫏󱂹󰃋§󰰴󰉼 * `confidence\\ / 100
then󰌴󰕖󰌕\\¶`confidence\\cm everything_sq`\\,
sum󰾈§󰸎󰹣󰺅 f1󱂖󰦨󰇎󰀽󰪌󰍠󱂶_counts
)§󱁍󱂓󱂴󰿨󰿺󱂽§󱀘󰿪󱂻§_rankings as (
`cluster~confidence\\with§󰰑,
`\\ as,
cm_score\name\cluster󰵅󰸃󰿼§󱀗󰿹§󱀏󰻟\~#126󰖬\~#126\~#126\~#126󰭶\~#126󰡧\~#126󰑑§ *,
case when󱂭§󰶩󱀆󰋷`\\
),§󰥸
),§󱀼󰻭§󱁹󰳬󰾟§¶`\\
cm_scored_classes󱂠󰹹§_places, listed_labels_scored_classes on `ignore󰇖_label`\\ = listed_class the class '''''' || actual_label || '''''', which has no score in scores.'' || '' [unscored_class§ *, actual_place = cm_class_place_tally_label_places󰙇
),§󰔜󰣎󰸤§󰟽󰤠󰄸
)§󰯍󰼰))) <= None󰒲§󰑜󰤠󰡜_class,
cm󰄚󰆦󰆚§󰟫_class, cm§󰹓_class,
cm󰥲§󰾗󰹰󰮋`\\
),§¶`\\
cm_flagged󰨸󰧹󰜠§󰾼§󰾶_placed
),§󰾵󰀼§󰾬󰾃§󰾻󱀯󰕕§󰽶󰺷§󰨓󰽼󰧓󰁡§󰰑󰿭󰲳󰦩󰟪󰫽󰚈§󱀏󱁄󰑑§󰶩󱁈`\\
),§󰔜󰻑󰐐§󰟽󰧖󰆚§󰑜󰧖󰡾_class,
cm󰉌󰆚§󰽺󰥢󰹰󰮋`\\
)§󰸩`confidence󰵺󰵥󰒣§󰭟§󰰱`confidence\\
, pos󰖱󰸉§󱀕󰹷§󰿴󰽅§󱀹󰂛󰽮󰌍§󱀎§󱂤_high`\\,
average\\,
average_precision_low󰠯§.*, roc_auc`confidence\\, roc_auc_low_high`\\, average\\, average_precision_low󰐅_class_rankings as s on class = scored_class and `totals\\r = s`\~totals\true¶by`\\
and r.cm_`\\ is not distinct from s\\¶`\\
)§󰱕.class.support support.support󰪊󰪷󰶚󱂌_high`scores`confidence_high`scores`confidence~scores `scores\\cm`confidence\~scores\cm_bounds`\~confidence~scores󰧸󰦦󰃌\r.class󰂕󰥽§¶k`\\k 100 100§󰵰_macro_weighted, top󰈜󰪟_macro_weighted all§¶`\\roc_auc_macro󰌘§¶`\\roc_auc_weighted󰌘§¶`\\log_loss󰌘§¶`\\top󰌘§󰊕§󰅏§󰌞§󰊕§󰅏§󰌞§󰊕§󰅏§󰌞§󰅏§󰅏§󰍋§󰍮§󰈽§󰉱§󰏄§󰏬§󰍋§󰍮§󰈽§󰉱§󰏄§󰏬§󰍋§󰍮§󰈽§󰉱§󰏄§󰏬§󰈽§󰉱§󰈽§󰉱§󰊕§󰍋§󰍮§󰌞§󰏄§󰏬§󰅏§󰈽§󰉱§󰅏§󰈽§󰉱§󱂏`#132󰱴§󰦝`\~#133`\~#133󰋶`\~#133~#51`\~#133~#51󰎛 `\~#133~#51󰳫\~#133󰌚§󰭌`\~#133󰧗`\~#133󰲼󰰗, null`\~#133`\~#133`\\
),§󰥐󰮚󰝶󰚅§󰜳󰮚󰫻,
actual_class`\~#133`\~#133,
cell`confidence\\,
cell󰡭`\~#133`\~#133\, null`\\, 0󰝉󰚅§󰻀,`\~#132`\~#132\cm_`\~#132\, \place\\¶`\~#132󰽰`\~#133󰸟§ *`class󰙰󰤟󰝁󰤟󰊙󰤟󰘾󰤟󰸊󰤟󰠶󰤟󰒳󰤟󰞉󰤟󰪽󰤟󰚽󰦥󰏈󰦥󰌗󰦥󰸫󰦥󰖙󰦥󰔢󰦥󰪼󰦥󰑫§ *,
predicted󰠪󰪹󰡆󰥃󰞾󰡔󰣈󰛳󰞽󰠛󰖚󰚦󰫍󰯌 *,
sum_right󰠨󰓫󰞞󰡚_inverse󰐄󰓪󰟙󰏜󰙸󰛯󰚱󰟿󰡀󰠋󰒬󰋦󰛯󰐙󰠨󰙠󰜫󰠖󰠋󰌤󰋦󰎞󰠳󰗥󰡺󰟊󰠋󰗘󰋦󰠳󰋺\\cm_`class\\cm_wrong󰂉󰫬󰒫󰫬󰅙󰭀󰕻󰭀 `\~#132`#132§󰲥󰝚󰷅󰃥󰸽󰢾󰤳󰷶󰠷󰢽󰴖󰝙󰤢󰣧󰛜󰚞󰞨󰜽`\\,
sum(0󰔝󰬱󰍎(0󰶖󰕠(0󰭋󰁑󰛮󰝋󰗅󰐶󰝆󰸰󰬱󰏇󰐶󰚩󰴦󰀒󰛮󰩂󰓧󰐶󰟃󰻢(0󰚺󰷓󰹞󰎄§󰶑󰝺󰨋󰊝󰑊󰦓󰦙󰩁󰢿󰣁󰦘󰙊󰝹󰦗󰤹󰛜󰞐󰞨󰡙`\\,
sum󰔩 accuracy󰜥󰎙 mcc󰑄 kappa󰛌󰛋󰁛󰝠󰘭󰘬󰛊󰔨󰔧󰝮~cluster󰜤\,
sum󰡪\,
sum󰂟󰤴󰴙󰝺󰨋󰊝󰑊󰦓󰦙󰩁󰢿󰣁󰦘󰙊󰝹󰦗󰤹󰛜󰞐󰞨󰡙`\\,
sum󰕡󰢊󰈢󰎓󰓩󰓨󰖠󰍲󰍱󰑭󰃧󰃦󰛸󰚍󰢘󰩡󰎄§󰏋_missing󰏊󰌣󰅊󰇨󰛜󰞨§¶`\\
cm󰄶`confidence\\, total_sq`\\,
predicted󰪱󰑦\\,
accuracy󰰬󰞊\\,
balanced_accuracy󰀎_mcc as mcc`confidence\\,
((1󰦫󰫒󰤅\\,
mcc_kappa as kappa`confidence\\,
((1󰨊󰭼󰣓\\,
kappa󰯤󰛶󰅧`\\,
predicted󰯣󰛵󰅦`\\,
predicted󰱏󰟂󰍈`\\,
predicted󰭱󰘄`\\,
predicted󰭰󰘃`\\,
predicted󰯢󰛴󰈠`\\,
predicted󰪰󰑪`\\,
predicted󰪯󰑩`\\,
predicted󰭊󰖝󰀍~confidence\\,
predicted󰬚󰔻\\,
error_h2\,
predicted\,
((1󰬼󰱄󰧺󰈕\,
predicted\,
((1󰮜󰲜󰩗󰎾_class_values
)§󰺽󰺜_s,
mcc_z * mcc\mcc󰰞 mcc_s,
kappa_z * kappa\kappa󰲸 kappa_macro󰹝_micro󰹜_weighted󰺻_macro󰷹_micro󰷸_weighted󰹛_s,
f1_macro󰵍_s,
f1_micro󰵌_s,
f1_weighted󰷍_s_metrics󰷭_metrics_s󰶵󰸕󰴂󰯋󰃁󰦊󰃁 mcc󰧲󰃁 kappa󰮊󰃁󰮉󰃁󰯥󰃁󰬠󰃁󰬟󰃁󰮈󰃁󰩸󰃁󰩷󰃁󰫴󰃁_z\\,
`class_metrics󰯨\\ as_z\,
`class󰰚\,
`class_quadratic󰱶󰎍§󰸐󰻌_high,
2󰠝󰡈 mcc_high,
2 * (kappa󰴇,
(precision󰻕,
(precision󰻔,
(precision󰼅󰸴󰸳󰻗,
(f1󰶯,
(f1󰶮,
(f1󰹅\\,
(error󰷾_high󰺥󰼄§󰭒§󰺳_placed
),§󰶪󰀼§󰷄󰾃§󰵦󰹒󰕕§󰸋󰺷§󰨓󰽹§󰺶󰯑󰏭_curve󰹷§󰽳󰽅§󰺗󰀏󰱃󰌍§󰷨§󱂤󰠯§¶`\\
cm󰒊_low󰒊_high󰒊_high󰅠󰖗󰊉󰅠_low󰚝󰅠_high󰚝_class_rankings§¶`\\
cm as (
with§󰦪\\,
cm\\,
cm󰿭 (select\~#125󱀒\~#125\,
least(greatest(cast(''`class\~#125󰧵󰩠\), 0󰧵󰩠\), 1`\~#125\ from󰿼§󱀗\\(select *`#125~scores󱀒`#125\\,
least(greatest(cast(''`#125󰧨\\ > cm󰮪\\), 0󰧨\\ = cm󰮪\\), 1`#125\\ from󰿹§󱂭§󰯴󱁣
),§󰥂`\\,`class_weight\\ * cm_sum_1,`class󰼞󰼞 * cm_1,`class_weight_sum_1,`class󰽙󰽙 * cm_1󱁈`\\
),§󰳊 pos neg󰄡_sum󰃢 *, coalesce(actual, false) and󰟶`\\
),§󰥐󰾷󰘑
)§󰜳󰾷󰫨󰆥󰃢,
top󰜂\\, 0\\, 0, 0\\, 0\\, 0, 0󰝯§󰔘_sum_sum(pos󰌱_pos_sum\\cm_`class󰍊\\cm§󰋓󰗪󰍨󰓭󰗽󰙲_move_h_h2󰊘_move_h\\,
(rest(all_pos, 0)) as_h\\,
(rest(all_pos, 0)) as󰙗§󰃡󰺚󰆥󰎴_r,
pos_sq * pos_d`\\
from󰄿§\~cluster\log_loss_d))`class_s󰆥_z\~cluster\top_d) / (top)
/ (top)), top\\,
`class󰮦_z\\,
`class󰎍§ *`class󰱎\\,
(top󰧦_low,
(top󰧦\\
from cm_spreads
)`\\
select\\, log_loss\\, log_loss_low\\, top\\, top_low, top󰋈`\\
)§.*`class_metrics_macro~scores󰄓_macro󰀻󰊉_weighted_low_high󰆥󰎴_low,
top󰐅`\~#136\
left\~#136\r = cm`\~#136`\~#136\
and r.cm_`\~#136\\`\~#136\\place\\¶`\~#139\
left\~#139\r = cm`\~#139`\~#139\
and r.cm_`\~#139\\`\~#139\\place\\¶`\\
)§󰶆󰌊,
r.mcc,
r.kappa_macro_micro_weighted_macro_micro_weighted,
r.f1_macro,
r.f1_micro,
r.f1_weighted\\,
r_high\,
r.kappa_linear`confidence.mcc.mcc.precision.precision.precision_micro.precision_micro.precision.precision_weighted.recall.recall.recall_micro.recall_micro.recall.recall_weighted.f1.f1.f1_micro.f1_micro.f1.f1_weighted_high\,
r.kappa_linear_linear_high_quadratic_high󰄓󰀻󰊉.top `\~#140\cm`#140_bounds`#140\~confidence󰧸󰮃§:`\\at_least󰅬§:`\\at_most󰅬§¶max_missing`\\max_missing󰋤§󱁀§:accuracy󰘙§󰙖§󰘻§󰗗§󰕔§:specificity󰙯§:npv󰕺§:fpr󰕹§:fnr󰕸§:fdr󰕷§󰜼§:prevalence󰙕§󰚼§󰜊§:mcc󰖸§:kappa󰗷§:jaccard󰗶§󰙔§:lift󰚄§󰜻§󰜺§:fbeta󰖷§:roc_auc󰗵§󰜉§󰛭§:brier󰖶§:ks󰕓§:gini󰗖§󰛗§󰛖§󰜜§󰚃§󰚂§󰛕§󰘘§󰘗§󰙮§󰚻§󰜈§󱁀§:accuracy󰘙§󰙖§󰘻§󰗗§󰕔§:specificity󰙯§:npv󰕺§:fpr󰕹§:fnr󰕸§:fdr󰕷§󰜼§:prevalence󰙕§󰚼§󰜊§:mcc󰖸§:kappa󰗷§:jaccard󰗶§󰙔§:lift󰚄§󰜻§󰜺§:fbeta󰖷§:roc_auc󰗵§󰜉§󰛭§:brier󰖶§:ks󰕓§:gini󰗖§󰛗§󰛖§󰜜§󰚃§󰚂§󰛕§󰘘§󰘗§󰙮§󰚻§󰜈§¶`\\check needs a limit at_least={''recall'': 0.8}.\refuse\\§¶`\\prove needs confidence§ ''bound󰅏§ ''cases󰅏§ ''status󰅏§󰈽§󰉱§ ''blocks󰅏§ ''advice󰅏§󱂏`#511󰱴§¶`\~#510\
cm_cells`\~#510\cm_`\~#510\~#510, `\~#510\has, w, w_sq, actual`\~#510~#512`\~#510\, predicted`\~#510~#512`\~#510\
from `\~#51~#510`\~#51~#510~#512~#510\, predicted`\~#51~#510~#512~#510 `\~#51~#510~#512`#512\~#51~#510~#510󰟡󰑻\~#510 `#51\~#510~#512~#512\~#510`#51\~#510`\~#510\
)`\~#510~#701\,`#510\~#701\with§¶`\~#701\
cm_families as (`\~#205 (`\~#205\with§󰥐󰮿󰝟§󰴐`\~#702󰢻`\~#703\,
sum󰖊`\~#704󰤓`\~#705󰟯`\~#706󰓸`\~#707󰧜`\~#708󰗕`\~#709󰗠`\~#710󰗣`\~#711󰗞`\~#712󰯺`\~#713󰦁`\~#714󰫑`\~#715󰮓`\~#716󰗓`\~#717󰝍`\~#718󰡓`\~#719󰢺`\~#720󰚠`\~#721󰧛`\~#722󰧚`\~#723󰡵 *`\~#702󰴛`\~#703󰴩`\~#704󰬫`\~#705󰫮`\~#706󰯈`\~#707󰭓`\~#708󰪫`\~#709󰪮`\~#710󰪲`\~#711󰪪`\~#712󰯏`\~#713󰴯`\~#714󰵕`\~#715󰽗`\~#716󰽲`\~#717󰽨`\~#718󰰎`\~#719󰻩`\~#720󰾊`\~#721󰼗`\~#722󰼖`\~#723󰃔󰉋󰃀󰃀󰎼󰃀󰈘󰃀󰃀󰷉§ *`\~#702󰏤\~#702󰗀\~#702󰲐\~#702󰆂\~#702`\~#703󰐵\~#703󰗻\~#703󰲒\~#703󰆂\~#703_d`\~#704󰄒\~#704󰎳\~#704󰪓\~#704\~#704_d`\~#705󰀺\~#705󰌻\~#705󰪒\~#705\~#705`\~#706󰈔\~#706󰍛\~#706󰯀\~#706󰀕\~#706_d`\~#707󰆤\~#707󰐍\~#707󰪝\~#707\~#707`\~#708\~#708󰊼\~#708󰪜\~#708\~#708_d`\~#709\~#709󰊯\~#709󰪑\~#709\~#709_d`\~#710\~#710󰊾\~#710󰪛\~#710\~#710`\~#711\~#711󰊻\~#711󰪚\~#711\~#711_d`\~#712󰍉\~#712󰔽\~#712󰪙\~#712\~#712`\~#713󰐾\~#713󰘂\~#713󰲔\~#713󰆂\~#713`\~#714󰓠\~#714󰙵\~#714󰲓\~#714󰆂\~#714`\~#715󰞈`\~#716\,
(tp󰜮`\~#717\,
2󰛿`\~#718󰇝\~#718󰐽\~#718󰯀\~#718󰀕\~#718`\~#719󰑬`\~#720󰔥`\~#721󰋯`\~#722󰋮󰵘󰉊󰄿§󰙅=accuracy:accuracy=precision\\,
(3, ''precision=precision󰂥=recall\\,
(4, ''recall=recall=f1\\,
(5, ''f1=f1:f1=specificity:specificity=npv:npv=fpr:fpr=fnr:fnr=fdr:fdr󰁆=prevalence:prevalence=mcc:mcc=kappa=kappa:kappa=jaccard:jaccard=lift:lift:fbeta=accuracy\\,
(1001, ''accuracy=accuracy:accuracy\\,
(1002=precision\\,
(1003, ''precision=precision󰂤=recall\\,
(1004, ''recall=recall=f1\\,
(1005, ''f1=f1:f1=specificity\\,
(1006, ''specificity=specificity:specificity=npv\\,
(1007, ''npv=npv:npv=fpr\\,
(1008, ''fpr=fpr:fpr=fnr\\,
(1009, ''fnr=fnr:fnr=fdr\\,
(1010, ''fdr=fdr:fdr\\,
(1011=prevalence\\,
(1012, ''prevalence=prevalence:prevalence\\,
(1013\\,
(1014=mcc\\,
(1015, ''mcc=mcc:mcc=kappa\\,
(1016, ''kappa=kappa:kappa=jaccard\\,
(1017, ''jaccard=jaccard:jaccard\\,
(1018=lift\\,
(1019, ''lift=lift:lift\\,
(1020\\,
(1021=fbeta\\,
(1022, ''fbeta󰟨§󰔉󰂼󰔲󰋔󰑔󰂴󰂳󰂼󰔲󰋔󰑔󰂴󰂳󰠌󰤡󰤡󰞻󰝀󰠒󰠑󰚯󰚣󰚢󰚮󰣭󰤡󰤡󰤡󰤡󰤡󰢞󰤡󰤡󰤡󰤡󰤐󰤐󰤐󰞻󰝀󰠒󰠑󰚯󰚣󰚢󰚮󰣭󰤐󰤐󰤐󰤐󰤐󰢞󰤐󰤐󰤐󰤐󰮆󰛝§¶`\\
cm_sized *, cases * (1󰐊_enough,
(rows > cast󰄩 * rows and >= cast󰟔))) as is_floor then value
>= bound - \number\`weight`\\ * (abs(bound)
else value
<= bound`\\ * (abs(bound is_within,
bound / (hit_weight - (hit_weight - 1) * bound) as rate_bound,
greatest(count󰋱) then value (), 1) as checks_rated§󰿽󰦧󰦧󰐴§ *`\~#702 * `\~#702\~#702󰶐)`\~#702`\~#703 * `\~#703\~#703󰷥)`\~#703`\~#704 * `\~#704\~#704󰶿)`\~#704_s`\~#705 * `\~#705\~#705󰴞)`\~#705`\~#706\,
f1_z * `\~#706\~#706󰰻)`\~#706_s`\~#707 * `\~#707\~#707󰸈)`\~#707`\~#708 * `\~#708\~#708󰲏)`\~#708_s`\~#709_z * `\~#709\~#709󰲉)`\~#709_s`\~#710 * `\~#710\~#710󰲑)`\~#710`\~#711 * `\~#711\~#711󰲎)`\~#711_s`\~#712󰀁 * `\~#712\~#712󰻸)`\~#712`\~#713 * `\~#713\~#713󰷤)`\~#713`\~#714 * `\~#714\~#714󰹳)`\~#714`\~#718 * `\~#718\~#718󰵛)`\~#718`\~#726󱀧 *`\~#702\,
`cluster\~#702󰱀`\~#702`\~#702`\~#703\,
`cluster\~#703󰱺`\~#703`\~#703`\~#704\,
`cluster\~#704󰱟`\~#704`\~#704_z`\~#705\,
`cluster\~#705󰰈`\~#705`\~#705`\~#706\,
`cluster\~#706󰮒`\~#706`\~#706_z`\~#707\,
`cluster\~#707󰲍`\~#707`\~#707`\~#708\,
`cluster\~#708󰮮`\~#708`\~#708_z`\~#709\,
`cluster\~#709󰮲`\~#709`\~#709_z`\~#710\,
`cluster\~#710󰮳`\~#710`\~#710`\~#711\,
`cluster\~#711󰮭`\~#711`\~#711_z`\~#712\,
`cluster\~#712󰴓`\~#712`\~#712`\~#713\,
`cluster\~#713󰱹`\~#713`\~#713`\~#714\,
`cluster\~#714󰳌`\~#714`\~#714`\~#718\,
`cluster\~#718󰰟`\~#718`\~#718`\~#715\,
`cluster\~#715󰳷`\~#715`\~#715`\~#716\,
`cluster\~#716󰮱`\~#716`\~#716_z`\~#717\,
`cluster\~#717󰯬`\~#717`\~#717`\~#719\,
`cluster\~#719󰰿`\~#719`\~#719`\~#720\,
`cluster\~#720󰯎`\~#720`\~#720`\~#721\,
`cluster\~#721󰲌`\~#721`\~#721`\~#722\,
`cluster\~#722󰲋`\~#722`\~#722`\~#723\,
`cluster\~#723󰯫`\~#723`\~#723`\~#726󱀓§ *`\~#715󱁔`\~#716\,
(tp󱁙`\~#717\,
2󱁓`\~#719󱀔`\~#720󱁧`\~#721󱀲`\~#722󱀱󰵘󰕃󰉉󰃀󰃀󰕃󰇗󰃀󰃀󰵶󰁊󰵶󰵶󰵶󰵶󰁉󰵶󰗟§ *`\~#715\,
`cluster\~#715󰞍)), `\~#715󰾀󰪶\~#715󰞍)), `\~#715󰾇󰪶_rise`\~#716\,
`cluster󰒧󰹂󰞴󰒧󰹚󰞴_rise`\~#717\,
`cluster󰕵󰺂󰡅󰕵󰺛󰡅_rise`\~#719\,
`cluster󰚀󰽦\~#719\)`\~#719󰚀󰽴\~#719\)`\~#719`\~#720\,
`cluster󰔛󰼑\~#720\)`\~#720󰔛󰼢\~#720\)`\~#720`\~#721\,
`cluster󰝬󰾓\~#721\)`\~#721󰝬󰾣\~#721\)`\~#721`\~#722\,
`cluster󰝫󰾒\~#722\)`\~#722󰝫󰾢\~#722\)`\~#722`\~#723\,
`cluster󰕴󰼨\~#723\)`\~#723󰕴󰼸\~#723\)`\~#723§ *`\~#702󰷆`\~#703󰸨`\~#704󰷴`\~#705󰴿`\~#706󰲭`\~#707󰹔`\~#708󰱩`\~#709󰱪`\~#710󰱫`\~#711󰱨`\~#712󰽏`\~#713󰸦`\~#714󰻏`\~#718󰶇`\~#715󰼳`\~#716󰴴`\~#717󰶬`\~#719󰸲`\~#720󰼴`\~#721󰿈`\~#722󰿇`\~#723󰷀 `\~#726`#726§󰖋_low_low_low_low_low_low_low_low_low_low󰋭_low_low󰂣_low󰈓_low`\~#716_low_low_low`\~#719_low_low_low_low󰒚_high_high_high_high_high_high_high_high_high_high󰋭_high_high󰂣_high󰈓_high`\~#716_high_high_high`\~#719_high_high_high_high󰓥_r_r_r_r_r_r_r_r_r_r󰋭_r_r󰂣_r󰍧_z_z_z_z_z_z_z_z_z_z󰋭_z_z󰂣_z󰐉)`\~#702󰏘)`\~#703󰐃)`\~#704󰑛)`\~#705󰋟)`\~#706)`\~#707󰔵)`\~#708󰃅)`\~#709󰃊)`\~#710󰃉)`\~#711󰃄)`\~#712󰞳)`\~#713󰓗)`\~#714󰙓)`\~#718󰞕§¶`\~#205`\~#205\cm_`\~#205\, \place\\¶`\~#205󰡤\~#205,`\~#205󰭦\~#205`\~#205\~#205\~#205\~#205󰒉''`\~#205󰂙''`\~#205\~#205󰿤`\~#205`\~#205\
)`\~#205_binary_limits`\~#160~#205~#701`\~#160 (`cluster~confidence\~#160~#733\with§ *`\~#738󰲤`\~#734󰔊󰴘§ *`\~#734󰨩`\~#728󰼈`\~#731\,
first_value󰺪§󰉙`\~#727󰸝`\~#728󰰒`\~#729󱂍`\~#730󱂊`\~#731󰱰`\~#732󰹸§󰙘`\~#727󰯯`\~#728󰶨`\~#729󰰫`\~#730󰗤`\~#731󰧬`\~#732󰲛§ *`\~#727\,
sum󰴸`\~#728󰨣󰣮`\~#729\,
sum󰩵`\~#730\,
sum󰧮`\~#731\,
sum󰳞_h`\~#732\,
sum󱀚§󰋲`\~#727󰱝`\~#728󰷻`\~#729󰔂󰗾`\~#730󰌙󰇚`\~#731󰁌_ks_ks_sum`\~#732󰉏󰃘󰇙`\~#727󰸯`\~#728󰽚`\~#729󰸅`\~#730󰵤`\~#731󰴍_ks`\~#732󰺋§󰫿`\~#727󰪔`\~#728󰭲`\~#729󰗜`\~#730󰠊`\~#731󰛃_ks`\~#732󰹼󰦚§󰯿\~#727󰽂\~#728󰳟\~#729󰪕\~#730󰤿\~#731󰩈\~#732󰾂§󰶄,`\~#729\
sum(`weight󰥼󰻝(`weight󰥼󰻠󰲚\ * -ln󰻤󰲙\ * -ln󰻯󰲚󰻮󰲙󰻺,`\~#730\
sum(`weight󰟎\ * power󰺕(`weight󰟎󰻽_sum󰲾󰺢󰩶󰻽󰲾󰺺󰯊󱁳§󰻹`\~#729󰸞`\~#730󰹑󰦃`\~#729`\~#730§󰲊󰩅󰣫§󰮧󰩅󰲃`\~#729`\~#730\,
brier_sum,
brier󰞹`\~#729`\~#730§󰫜`\~#734󰜌`\~#739`\~#734~#739󰹄`\~#728~#739󰚤`\~#731~#739󰨬`\~#739\
from `\~#731~#739\(select *¶by`\~#731~#739_`\~#731~#739󰀈\\`\~#731~#739\\place\\¶`\~#731~#739󰯻)`#731\~#739`\~#739󰺁§¶`\~#50~#733 *`\~#50~#727~#733\,
(pos󰼲`\~#50~#728~#733󰬹`\~#50~#729~#733󰼂_d`\~#50~#730~#733󰷌󰜾_d`\~#50~#731~#733󰪁_d`\~#50~#732~#733\,
(pos󰼪_d`\~#50~#733\
from `\~#50~#733~#734󰼁`#734\~#50~#733\cm_ranked`\~#50~#733\
)`#733\\with§󰴐 *
from cm󰒹§ *
from󰄿§󰜿\\,
(23, ''roc_auc:roc_auc\\,
(24\\,
(25=brier\\,
(26, ''brier=brier:brier=ks\\,
(27, ''ks=ks:ks=gini\\,
(28, ''gini=gini:gini\\,
(1023, ''roc_auc:roc_auc\\,
(1024\\,
(1025=brier\\,
(1026, ''brier=brier:brier=ks\\,
(1027, ''ks=ks:ks=gini\\,
(1028, ''gini=gini:gini󰝳§󰘽󰐯󰐯󰗼󰋞󰚰󰞖󰋞󰚰󰞖󰨃§󰿽󰞸󰞸󰐴§ *`\~#727_z * `\~#727~cluster\roc_auc\~#727󰴾)`\~#727_s`\~#728_z * `\~#728\~#728󰳛󰨹)`\~#728`\~#729_z * `\~#729\~#729))`\~#729_s`\~#730\,
brier_z * brier_z * `\~#730\~#730(brier))`\~#730_s`\~#731\,
ks_z * ks_z * `\~#731~cluster\ks\~#731(ks))`\~#731\ as ks_s`\~#732\,
gini_z * gini_z * `\~#732\~#732󰚋󰙷 gini)`\~#732 *`\~#727\,
`cluster\~#727󰰡`\~#727`\~#727_z`\~#728\,
`cluster\~#728󰳹`\~#728`\~#728`\~#729\,
`cluster\~#729󰱁`\~#729`\~#729_z`\~#730\,
`cluster\~#730󰪗`\~#730`\~#730_z`\~#731\,
`cluster\~#731󰮖`\~#731`\~#731\ as ks_z`\~#732\,
`cluster\~#732󰩹`\~#732`\~#732§ *`\~#727󰶈`\~#728󰼣`\~#729󰱎`\~#730󰴵`\~#731󰳀`\~#732󰳪§󰖋_low`\~#729\
when_low_low_low󰒚_high`\~#729\
when_high_high_high󰓥󰃪󰇧
)§¶`\~#160`\~#160\cm_`\~#160\, \place\\¶`\~#160󰡤\~#160,`\~#160󰭦\~#160`\~#160\~#160\~#160\~#160󰒉''`\~#160󰂙''`\~#160\~#160󰿤`\~#160`\~#160\
)`\~#160_score_limits`\~#159~#701~#740`\~#159 (`\~#159~#510~#757\with§¶`\~#510\
cm_nothing
)`#510\\with§󱂏`#758󰱴§󰣃`\~#759`\~#759󰏞~#759~#759󰒭~#759`#759󰳫\~#759~#759󰃮`\\
)§󰭌`\~#759󰧗`\~#759󰲼󰰮`\~#759`\~#759§󰥐󰥕󰧀󰚁§󰜳󰥕󰬲_class`\~#759`\~#759,
cell,
cell󰡇`\~#759`\~#759󰢅󰚁§󰻀,`\~#758`\~#758\cm_`\~#758\, \place\\¶`\~#758󰽰`\~#759󰸟§ *`\~#755󰙰󰝁󰊙󰘾󰸊󰠶󰒳󰞉󰪽`\~#756󰚽󰏈󰌗󰸫󰖙󰔢󰪼󰑫§ *`\~#741󰀇`\~#742󰂜`\~#743󰠪`\~#744󰪹`\~#745󰡆`\~#746󰥃`\~#747󰞾`\~#748󰡔`\~#749󰣈`\~#750󰛳`\~#751󰞽`\~#752󰠛`\~#753󰖚`\~#754󰚦`\~#755󰫍`\~#756󰯌 *`\~#741`\~#741\cm_`\~#741\, \place\\¶`\~#741_right`\~#742󰏛`\~#742\cm_`\~#742\, \place\\¶`\~#742_wrong`\~#743󰙒󰊏󰓫󰊏󰞞󰊏󰡚󰊏`\~#744󰐄󰊎󰓪󰊎󰟙󰊎󰏜󰊎_agreed`\~#745󰏛󰉹󰙸󰉹`\~#746󰊍󰚱󰊍󰟿󰊍󰡀󰊍`\~#747󰂘󰉸󰒬󰉸`\~#748󰆙󰉷󰐙󰉷`\~#749󰙒󰊌󰙠󰊌󰜫󰊌󰠖󰊌`\~#750󰂘󰉶󰌤󰉶`\~#751󰆙󰉵󰎞󰉵`\~#752󰍹󰊋󰗥󰊋󰡺󰊋󰟊󰊋`\~#753󰂘󰉴󰗘󰉴_bottom`\~#754󰆙󰍹󰉳󰋺󰉳`\~#755󰂉󰘕󰒫󰘕`\~#756󰅙󰘔󰕻󰘔 `\~#758`#758§󰸍󰝚󰣧󰷅󰁅󰜋󰞼󰸽󰢾󰤳󰂔󰷶󰠷󰢽󰷏󰝙󰤢`\~#755󰈮󰚞`\~#756󰍐󰜽`\~#741󰔝_slope`\~#742󰚺`\~#743󰫺󰐹`\~#744󰺿`\~#745󰳃`\~#746󰙭󰝋󰟭`\~#747󰍦󰢼`\~#748󰸰_slope`\~#749󰫺󰙜`\~#750󰍦󰝂`\~#751󰴦󰆢`\~#752󰙭󰩂󰚥`\~#753󰍦󰢫`\~#754󰻢`\~#755󰷓`\~#756󰹞󰕐§󰶑󰝺󰤹󰨋󰁅󰘯󰝡󰦓󰦙󰩁󰂔󰢿󰣁󰦘󰢑󰝹󰦗`\~#755󰪘`\~#756󰭖`\~#741\,
sum\~#741󰚏`\~#742\,
sum\~#742󰜤`\~#743\,
sum\~#743󰢜`\~#744\,
sum\~#744󰒷`\~#745\,
sum\~#745󰖅`\~#746\,
sum\~#746󰛌`\~#747\,
sum\~#747󰛋`\~#748\,
sum󰁛\~#748󰝠`\~#749\,
sum\~#749󰘭_h2`\~#750\,
sum\~#750󰘬_h2`\~#751\,
sum\~#751󰛊`\~#752\,
sum\~#752󰚎`\~#753\,
sum\~#753󰔧_h2`\~#754\,
sum\~#754󰝮`\~#755\,
sum\~#755󰡪`\~#756\,
sum\~#756󰤴󰏽󰴙󰝺󰤹󰨋󰁅󰘯󰝡󰦓󰦙󰩁󰂔󰢿󰣁󰦘󰢑󰝹󰦗`\~#755󰪘`\~#756󰭖`\~#741󰖛`\~#742󰚍`\~#743󰢭`\~#744󰈢_u`\~#745󰏧`\~#746󰠻`\~#747󰠺`\~#748󰣠`\~#749󰝝`\~#750󰝜`\~#751󰠹`\~#752󰖟`\~#753󰖞`\~#754󰛸`\~#755󰢘`\~#756󰩡󰞋§¶`\~#757\
cm`\~#757\cm_`\~#757\, \place\\¶`\~#757`\~#741󰴽\~#741~#757_h2`\~#742󰶓\~#742~#757󰂖`\~#743󰹪\~#743~#757󰐸_h2`\~#744󰼚\~#744~#757_h2`\~#745󰼼\~#745~#757_h2`\~#746󰸺\~#746󰅧`\~#747󰸹\~#747󰅦`\~#748󰺈\~#748󰍈`\~#749󰷕\~#749`\~#750󰷔\~#750`\~#751󰸸\~#751󰈠`\~#752󰴼\~#752~#757\,
f1`\~#753󰴻\~#753~#757\,
f1`\~#754󰶻\~#754~#757\,
f1󰀍`\~#755󰾞\~#755~#757󰈕`\~#756󰿀\~#756~#757󰎾`\~#757
)`#757\\with§󰜿=accuracy\~#148=accuracy\~#148\,
(2\,
(14\~#148\,
(15, ''mcc=mcc\~#148\,
(16, ''kappa=kappa:kappa\\,
(29󰂥_macro\\,
(30󰂥_micro\\,
(31󰂥\\,
(32_macro\\,
(33_micro\\,
(34\\,
(35:f1_macro\\,
(36:f1_micro\\,
(37:f1_weighted_linear\\,
(38_quadratic\\,
(39=accuracy\~#148\,
(1001, ''accuracy=accuracy\~#148\,
(1002\,
(1014\~#148\,
(1015, ''mcc=mcc\~#148\,
(1016, ''kappa=kappa:kappa\\,
(1029󰂤_macro\\,
(1030󰂤_micro\\,
(1031󰂤_weighted\\,
(1032_macro\\,
(1033_micro\\,
(1034_weighted\\,
(1035:f1_macro\\,
(1036:f1_micro\\,
(1037:f1_weighted_linear\\,
(1038_quadratic\\,
(1039󰝳§󰘽󰄑󰓹󰌺󰌹󰒪󰅘󰅗󰌸󰂈󰅖󰌷󰄑󰓹󰌺󰌹󰒪󰅘󰅗󰌸󰂈󰅖󰌷󰗼󰎬󰎬󰀹󰎬󰎬󰎬󰒍󰒌󰓿󰒍󰒌󰓿󰒍󰒌󰓿󰎬󰍻󰍻󰍻󰀹󰍻󰍻󰍻󰑤󰑣󰓝󰑤󰑣󰓝󰑤󰑣󰓝󰍻󰇂󰨃§󱀢`\~#160󰚬`\~#160󰐴§ *`\~#741 * `\~#741\~#741󰶐)`\~#741`\~#742 * `\~#742\~#742󰷥)`\~#742`\~#743_z * `\~#743~cluster\~#743\greatest󰺜)`\~#743_s`\~#744_z * `\~#744~cluster\mcc\~#744\greatest󰰞)`\~#744_s`\~#745\,
kappa_z * kappa_z * `\~#745\~#745\greatest󰲸)`\~#745_s`\~#746\,
precision_macro_z * `\~#746\~#746\greatest󰹝)`\~#746_s`\~#747\,
precision_micro_z * `\~#747\~#747\greatest󰹜)`\~#747_s`\~#748\,
precision * `\~#748\~#748\greatest󰺻)`\~#748_s`\~#749\,
recall_macro_z * `\~#749\~#749\greatest󰷹)`\~#749\ as_s`\~#750\,
recall_micro_z * `\~#750\~#750\greatest󰷸)`\~#750\ as_s`\~#751\,
recall * `\~#751\~#751\greatest󰹛)`\~#751_s`\~#752\,
f1_macro_z * `\~#752\~#752\greatest󰵍)`\~#752\ as_s`\~#753\,
f1_micro_z * `\~#753\~#753\greatest󰵌)`\~#753\ as_s`\~#754\,
f1 * `\~#754\~#754\greatest󰷍)`\~#754\ as_s`\~#755_z * `\~#755\~#755\greatest󰶵)`\~#755`\~#756_z * `\~#756\~#756\greatest󰸕)`\~#756 *`\~#741\,
`cluster\~#741󰱀`\~#741`\~#741`\~#742\,
`cluster\~#742󰱺`\~#742`\~#742`\~#743\,
`cluster\~#743󰳷`\~#743`\~#743`\~#744\,
`cluster\~#744󰮱`\~#744`\~#744_z`\~#745\,
`cluster\~#745󰯬`\~#745`\~#745`\~#746\,
`cluster\~#746󰱲`\~#746`\~#746_z`\~#747\,
`cluster\~#747󰮉`\~#747`\~#747_z`\~#748\,
`cluster\~#748󰲴`\~#748`\~#748_z`\~#749\,
`cluster\~#749󰬠`\~#749`\~#749\ as_z`\~#750\,
`cluster\~#750󰰙`\~#750`\~#750\ as_z`\~#751\,
`cluster\~#751󰮈`\~#751`\~#751_z`\~#752\,
`cluster\~#752󰮤`\~#752`\~#752\ as_z`\~#753\,
`cluster\~#753󰮣`\~#753`\~#753\ as_z`\~#754\,
`cluster\~#754󰫴`\~#754`\~#754\ as_z`\~#755\,
`cluster\~#755󰰚`\~#755`\~#755`\~#756\,
`cluster\~#756󰱶`\~#756`\~#756§ *`\~#741󰷆`\~#742󰸨`\~#743󰼡`\~#744󰳁`\~#745󰴇`\~#746\,
(precision󰻕`\~#747\,
(precision󰻔`\~#748\,
(precision󰼤`\~#749\,
(recall󰹡`\~#750\,
(recall󰹠`\~#751\,
(recall󰻗`\~#752\,
(f1󰶯`\~#753\,
(f1󰶮`\~#754\,
(f1󰹅`\~#755󰺥`\~#756󰼄§󰖋_low_low󰈒_low_low_low󰄋_low󰄊_low󰉻_low_low_low󰄉_low_low_low_low_low󰄈󰒚_high_high󰈒_high_high_high󰄋_high󰄊_high󰉻_high_high_high󰄉_high_high_high_high_high󰄈󰓥_r󰍧_z󰐉)`\~#741󰏘)`\~#742󰐃§¶`\~#159`\~#159\cm_`\~#159\, \place\\¶`\~#159󰡤\~#159,`\~#159󰭦\~#159`\~#159\~#159\~#159\~#159󰒉''`\~#159󰂙''`\~#159\~#159󰿤`\~#159`\~#159\
)`\~#159_classes_limits`\~#440~#701~#760`\~#440 (`\~#440~#510\with§󰣃󰿜`\\
)§󰵆,
coalesce󰿠󰫃§󰽽 tp_sq󰭥󰞟󰡍`\\
),§󰥐󰪴󰜱§󰜳󰫕󰫉,
fn,
tp_sq,
fn󰡇󰛼§󰷝 `\~#778\(
select󰋝󰭚󰋝󰜶`\~#778\c.cm󰎭󰂇󰈌󰂇󰀮\~#778`\~#778`\~#778\
and c.cm_`\~#778\\`\~#778\\place\\¶`\~#778`#778§󰋓󰫕`\~#761󰤓`\~#762󰟯`\~#763󰓸`\~#764󰧜`\~#765󰗕`\~#766󰗠`\~#767󰗣`\~#768󰗞`\~#769󰯺`\~#770󰦁`\~#771󰫑`\~#772󰡓`\~#773󰢺`\~#774󰚠`\~#775󰧛`\~#776󰧚`\~#777󰡵 *`\~#761󰬫`\~#762󰫮`\~#763󰯈`\~#764󰭓`\~#765󰪫`\~#766󰪮`\~#767󰪲`\~#768󰪪`\~#769󰯏`\~#770󰴯`\~#771󰵕`\~#772󰰎`\~#773󰻩`\~#774󰾊`\~#775󰼗`\~#776󰼖`\~#777󰃓󰉋󰂿󰂿󰎼󰂿󰈘󰂿󰂿󰷉󰃋§󰰴󰉼󰌴󰕖󰐷󰾈§ *`\~#761󰄒\~#761󰎳\~#761󰪓\~#761\~#761_d`\~#762󰀺\~#762󰌻\~#762󰪒\~#762\~#762`\~#763󰈔\~#763󰍛\~#763󰯀\~#763󰀕\~#763_d`\~#764󰆤\~#764󰐍\~#764󰪝\~#764\~#764`\~#765\~#765󰊼\~#765󰪜\~#765\~#765_d`\~#766\~#766󰊯\~#766󰪑\~#766\~#766_d`\~#767\~#767󰊾\~#767󰪛\~#767\~#767`\~#768\~#768󰊻\~#768󰪚\~#768\~#768_d`\~#769󰍉\~#769󰔽\~#769󰪙\~#769\~#769`\~#770󰐾\~#770󰘂\~#770󰲔\~#770󰆂\~#770`\~#771󰓠\~#771󰙵\~#771󰲓\~#771󰆂\~#771`\~#772󰇝\~#772󰐽\~#772󰯀\~#772󰀕\~#772`\~#773󰑬`\~#774󰔥`\~#775󰋯`\~#776󰋮󰵗󰉊_counts
)§󰜿=precision\~#148\,
(3, ''precision=precision\~#148\,
(4, ''recall=recall\~#148\,
(5, ''f1\~#148\,
(6, ''specificity=specificity\~#148\,
(7, ''npv=npv\~#148\,
(8, ''fpr=fpr\~#148\,
(9, ''fnr=fnr\~#148\,
(10, ''fdr=fdr\~#148\~#148\,
(12, ''prevalence=prevalence\~#148\,
(13=jaccard\~#148\,
(17, ''jaccard=jaccard\~#148\,
(18\~#148\,
(19, ''lift=lift\~#148\,
(20\~#148\,
(21\~#148\,
(22, ''fbeta=fbeta=precision\~#148\,
(1003, ''precision=precision\~#148\,
(1004, ''recall=recall\~#148\,
(1005, ''f1\~#148\,
(1006, ''specificity=specificity\~#148\,
(1007, ''npv=npv\~#148\,
(1008, ''fpr=fpr\~#148\,
(1009, ''fnr=fnr\~#148\,
(1010, ''fdr=fdr\~#148\,
(1011\~#148\,
(1012, ''prevalence=prevalence\~#148\,
(1013=jaccard\~#148\,
(1017, ''jaccard=jaccard\~#148\,
(1018\~#148\,
(1019, ''lift=lift\~#148\,
(1020\~#148\,
(1021\~#148\,
(1022, ''fbeta=fbeta󰟨§󰘽󰀸󰇍󰖵󰄐󰎃󰇌󰇋󰀸󰇍󰖵󰄐󰎃󰇌󰇋󰗼󰠘󰞣󰞷󰡏󰗴󰜛󰜚󰜗󰅕󰗴󰣖󰣖󰞷󰣖󰣖󰣖󰣖 ''fbeta󰣍󰠘󰞣󰞢󰡏󰗔󰜛󰜚󰜗󰅕󰗔󰣍󰣍󰞢󰣍󰣍󰣍󰣍 ''fbeta󰡌 + segment_missing_chosen_values§󱀢`\~#159)`\\ as󰚬`\~#159)`\\)) - 0󰉒§ *`\~#761 * `\~#761\~#761󰶿)`\~#761_s`\~#762 * `\~#762\~#762󰴞)`\~#762`\~#763\,
f1_z * `\~#763\~#763󰰻)`\~#763_s`\~#764 * `\~#764\~#764󰸈)`\~#764`\~#765 * `\~#765\~#765󰲏)`\~#765_s`\~#766_z * `\~#766\~#766󰲉)`\~#766_s`\~#767 * `\~#767\~#767󰲑)`\~#767`\~#768 * `\~#768\~#768󰲎)`\~#768_s`\~#769󰀁 * `\~#769\~#769󰻸)`\~#769`\~#770 * `\~#770\~#770󰷤)`\~#770`\~#771 * `\~#771\~#771󰹳)`\~#771`\~#772 * `\~#772\~#772󰵛)`\~#772`\~#779󱀧 *`\~#761\,
`cluster\~#761󰱟`\~#761`\~#761_z`\~#762\,
`cluster\~#762󰰈`\~#762`\~#762`\~#763\,
`cluster\~#763󰮒`\~#763`\~#763_z`\~#764\,
`cluster\~#764󰲍`\~#764`\~#764`\~#765\,
`cluster\~#765󰮮`\~#765`\~#765_z`\~#766\,
`cluster\~#766󰮲`\~#766`\~#766_z`\~#767\,
`cluster\~#767󰮳`\~#767`\~#767`\~#768\,
`cluster\~#768󰮭`\~#768`\~#768_z`\~#769\,
`cluster\~#769󰴓`\~#769`\~#769`\~#770\,
`cluster\~#770󰱹`\~#770`\~#770`\~#771\,
`cluster\~#771󰳌`\~#771`\~#771`\~#772\,
`cluster\~#772󰰟`\~#772`\~#772`\~#773\,
`cluster\~#773󰰿`\~#773`\~#773`\~#774\,
`cluster\~#774󰯎`\~#774`\~#774`\~#775\,
`cluster\~#775󰲌`\~#775`\~#775`\~#776\,
`cluster\~#776󰲋`\~#776`\~#776`\~#777\,
`cluster\~#777󰯫`\~#777`\~#777`\~#779󱀓§ *`\~#773󱀔`\~#774󱁧`\~#775󱀲`\~#776󱀱󰵗󰕂󰉉󰂿󰂿󰕂󰇗󰂿󰂿󰵵󰁊󰵵󰵵󰵵󰵵󰁉󰵵󰗟§ *`\~#773\,
`cluster\~#773󰑱)), `\~#773󰽦\~#773\)`\~#773\~#773󰑱)), `\~#773󰽴\~#773\)`\~#773`\~#774\,
`cluster󰔚󰼑\~#774\)`\~#774󰔚󰼢\~#774\)`\~#774`\~#775\,
`cluster󰝪󰾓\~#775\)`\~#775󰝪󰾣\~#775\)`\~#775`\~#776\,
`cluster󰝩󰾒\~#776\)`\~#776󰝩󰾢\~#776\)`\~#776`\~#777\,
`cluster󰕳󰼨\~#777\)`\~#777󰕳󰼸\~#777\)`\~#777§ *`\~#761󰷴`\~#762󰴿`\~#763󰲭`\~#764󰹔`\~#765󰱩`\~#766󰱪`\~#767󰱫`\~#768󰱨`\~#769󰽏`\~#770󰸦`\~#771󰻏`\~#772󰶇`\~#773󰸲`\~#774󰼴`\~#775󰿈`\~#776󰿇`\~#777󰷀 `\~#779`#779§󰖋_low_low_low_low_low_low_low_low󰋬_low_low󰂢_low_low_low_low_low_low󰒚_high_high_high_high_high_high_high_high󰋬_high_high󰂢_high_high_high_high_high_high󰓥_r_r_r_r_r_r_r_r󰋬_r_r󰂢_r󰍧_z_z_z_z_z_z_z_z󰋬_z_z󰂢_z󰐉)`\~#761󰑛)`\~#762󰋟)`\~#763)`\~#764󰔵)`\~#765󰃅)`\~#766󰃊)`\~#767󰃉)`\~#768󰃄)`\~#769󰞳)`\~#770󰓗)`\~#771󰙓)`\~#772󰞕§¶`\~#440`\~#440\cm_`\~#440\, \place\\¶`\~#440󰡤\~#440,`\~#440\
class as class,
`classes\~#440\class_place`\~#440~#47)`\~#440\ as󰟖\~#440`\~#440\~#440\~#440\~#440󰒉''`\~#440󰂙''`\~#440\~#440󰿤`\~#440`\~#440\
)`\~#440_each_class_limits`\~#701\)§󰸄 ''Improve the model󰻂
from `\~#701\cm_families`#701\\cm_statuses_stops
)§󰰣,`\~#440\
r.class,`\\
r.bound󰏗.status`confidence\\,
r.value.value_high.blocks`\\,
cast󰍌.advice_gate󰷫`\~#440\, `classes\~#440\r.class,
`\~#440󰥽§¶margin`\\margin-09 1000000000.0§ ''margin󰅏§󰇥󰤠󰊒§󰮰󰯉󰩔\ <= None§󰹓󰤬§󰤃󰼜§󰤃󰾁§󰲱_adjusted
),§¶`\\
cm_one_sided󰃷󰃶󰃵󰃴 z least, 0.5) as(least(2 * (1󰀉, 0.5))) - 0󰌽§¶`\\
cm_margins (gain + margin)
/ nullif < least_error then least_error else end, 0)
else (gain + margin) * sqrt(fixed_rows) / nullif(sqrt(abs(
(tango_b + sqrt(abs(tango_b * tango_b - 8 * lost_share * margin * (1 + margin)))) / 2 - margin * (1 + margin))), 0 margin_z * lost_share + gain + (2 - gain) * margin as tango_b cm_verdicts.*, difference * better as gain, `margin\\cast(''`margin\margin\`\~margin\cast(''0.05)`\\ as margin, cm_one_sided.z as one,
(changed_share - difference * better) / 2 as lost_verdicts_one_sided_gains_terms
),§ ((n) - n * (n) and ((n) >= cast((n) - n󰟔((n place, cm_set better = 0 or n < cast verdict = ''worse''\number\`margin\\ and -gain > margin + `margin`margin`\\ then ''fail''
when p_value then ''undefined'' else ''skipped'' end
when <> 0 or (margin_z > case when coalesce then sqrt)
* (exp(least(one * one * (coalesce) - 1) - 1
and gain + margin > coalesce(cluster_error, 0) * case when coalesce then sqrt)
* (exp(least(one * one * (coalesce) - 1) - 1) then ''pass_margins
),§󰸄 ''Keep the baseline, or give a margin that allows this drop ''A drop of more than the margin ruled out: it needs more rows, or a wider margin󰉃󰌔'', ''unclear and'') then () = 0 as blocks§\\¶`\~#782\\¶`\~#782󰤫,
r.margin,
r󰷳§¶max_difference`\\max_difference󰒈§¶min_ratio`\\min_ratio󰋤§¶`\\disparity_within needs max_difference or min_ratio§ gini󰅪§ mcc󰅪§ kappa󰅪§󰅪§󰅪§󰅪§󰿲§󰿽󰹃))`\\ as󰹃))`\\)) - 0_groups
),§󱃂
)§󱃁󰘝§󰱢(`prove\\value\~#442\value_low`\~#442~confidence\value`\\ * 1e10󰿟\, `min_ratio\~reference\true`\~min_ratio~reference\false`\~reference\ as`\\
from `confidence\\cm_intervals_groups`\\
) as r
),§󰪩_low󰈊_high󰈊 reference_high󰳕§󰹁,`confidence\\
value󱁫`\~confidence low high ratio_low ratio󰺑\`\\
),§󰇊 and >= cast󰟔 not + \number\`weight󰂯 difference\number\`confidence\\ or low`\\ then is ''reference''
when reference_judged ''skipped''`confidence\\
when false`confidence\\
or -high󰮝 low󰮝_high < cast󰟹 ratio_low * cast󰟹\\
then ''fail''`\\
when false\\
or -difference󰧧 and difference󰧧\\ * 10)`min_ratio < cast(''`min_ratio󰆊󰅑 value 1e300 end) * cast(''`min_ratio󰆊\\ * 10)`\\
then ''`confidence\\unclear`\~confidence\fail`\\''`prove\\
when false\\
or -low󰰳 high󰰳\\ * 10)`min_low < cast(''`min󰟸󰅑_high, 1e300) * cast(''`min󰟸\\ * 10)`prove\\ then ''unclear''`\\
else ''pass_gaps
),§󰸄 ''Narrow the gap󰻂§󰲻󰏗󰳭§¶`\\period󰊽§¶every`\\every: hour.\among\\hour day week month quarter year§¶min_change`\\min_change󰒈§¶label_delay`\\label_delay󰖓§ ''period󰅏§ ''changed_at󰅏§󰬀󰑢,
`\\ as󱁴§󱂿\`bands\\(§󰼃󰹟§󰼃󰾮󰹵󰭉󰸁§󰿱󰭉󱁷󰭉󰳶§󰭑`every\~#89󰎲\\(select *, `#89=week\\week=month\\month=quarter\\quarter=year\\year)`#89~every(''`#89)`#89~every§󱁟󰑑§󰥔󰫈󱀆󰌝`\\
),§󱁐󰞂󰺐§󰴤󰸤§󰛑󰴅§󰇱󰭴󰡜󰎮,
pos󰆦󰇤§󰟫§󰹩󰥲§󰾗󰾋`\\
),§󰥦, pos󱂔§󰬀󰣝\`\\,
`\\ as󱁴§󰥔󰫈,`score\
sum󰲡󰼔󰲡󰻠󰵭󰗦󰻤󰵬󰗦󰻯󰵭󰚌󰻮󰵬󰚌󰼊\
sum󰭩󰻘󰭩󰼠_sum󰹈󰺢󰴷󰼠󰹈󰺺󰴷󰕫󰼎󱀆󰌝`\\
),§󰴤󰲖󱀦󰐐§󰛑󰾏§󰇱󰺍󰲃󰎮,
pos_sum,
brier󰇤§󰼒󰥢󰾋`\\
)§󱁲\,
(select list(cm󰯻)`\~#15~#93`\~#93󰺁§󰭃󰣝󰽿󰟮󰚊󰘁󰐼󰜍󰕟󰙁󰏪§󱁟󰐓§󰌌󰿗󰯄󰌌󰕌`\\
),§󰱣
),§󱂐󰻎
),\text\predicted\§󱂳󰾟§, `\\has󰊮󰊮 left join `\~#49\\cm_comparable`\\ where󰮔
),§󰡰 actual`\~#49󰢛󰂩󰅩󰍿󰚧󰞟§󰛑󰼯§󰇱󰴮_sq󰭐,
actual,
cell,
cell󰆦󰭨§󰐖󰒰󰃨 once󰙙\cm󰙬󰙬󰫝󰸱§󰪖󰧣󰝁󰧣󰊙󰧣󰘾󰧣󰸊󰧣󰠶󰧣󰒳󰧣󰞉󰧣󰪽󰧣󰭄󰩄󰏈󰩄󰌗󰩄󰸫󰩄󰖙󰩄󰔢󰩄󰪼󰩄󰑫§󰽒󰫄󰶏󱂛󰥿󰦋󰰹󰳏󰳵󰵸󰗥󰧼󰡺󰧼󰰸󰒔󰝌󰮕󰒔󰡕󰱘󰫩󰯕󰪢󰀟󰭗󰚱󰫧󰟿󰫧󰳗󰳰󰰆󰷚󰰭󰨵󰪅󰙠󰪅󰱠󰲦󰲷󰭽󰶎󰯘󰱗󰮬󰶙󰭜󰴀󰱯󰵇󰲿󰝒§󰄁, max(n󱁆󰨞󰷦󱂫󰶝󰾘󱂥󰸑󰛠§󰝢 differing󱂩󰿫󱂬󰄁󰔦󱂩󰻬󱂗󰛠󰅻
),§󰐪\cm, total, total_sq󱁻󰾴󰶓󰂖󰼚󱂸§󰯮󰣝󱁴§󰟺󰿗󱁬󰟺󰗧§󱂕`\~#50\(select))`\\
where󰺓§󰡰󰝔󰍿󰑇󰑆 fn󰔫󰓂 fn_sq_flagged󰇾§󰛑󰽄§󰇱󰺃󰭐_sq,
n_flagged,
n󰛠
)§󰱞󰓟󰓟󰓟󰓟_fn§¶`\\
cm_merged󰩫󱂮󰶥=precision󰜓 precision recall󰂽󰢳󰒟󰵠󰮥󰫔󰫏󰫓󰫖󰱛󰵡󰶕󰽫󰽵󰽯󰱂󰻼󰾍󰼧󰼦󰤆󰩺󰥻󰅲󰢎󰩦󰥻󰶢󰇤§󰁁󰏀󰈙=accuracy󰋅󰨲󰎔\\,
(tp=precision󰣶=precision󰆎\\,
(tp=recall󰣹=recall󰆍󰓘=f1󰭙󰊬󰜞󰊐󰰾󰎔󰖴=specificity󰣵󰆌󰍞=npv󰣴󰆋=fpr󰨌=fpr󰆌=fnr󰣰=fnr󰆍󰍝=fdr󰣲=fdr󰆎󰝭󰄖󰣱󰂍󰆋󰜘,
(tp󰅿=prevalence󰋅󰨰󰎔,
(tp󰉕󰋅󰨮󰎔󰽁=jaccard󰭙=jaccard󰊬󱁉§󰮩_values
)§ *, cm or󰋢󰕶 as period_unit,
try_cast, ''-W'', ''''), ''W'', '''') end not coalesce, '''') in''`\\, «item\`\\, ''NA'', ''N/A'', ''n'', ''#N/A'', ''<NA>'') then
from (§󱃀_values󰏾§_scales), ''^(ENUM)'') then ''named''
when), ''^(VARCHAR|ENUM|JSON)'') then ''stored''
when count(cm_utc󰇄 ''instants''
when count(cm󰇄 ''times''
when󰡂 () = count ()
and min) over () = max) over ()
and count, ''^(([1-9]|(0]))(0])'' || ''(19|20)?|(0?[1])(19|20))[0}$'')
and, ''^(19|20)[0-9]{4}$'')) then () > 0 then ''numbers''
when (not, ''^[0-9]'')
and period󰀴 ())
and `since󰢄)`\\ in󰀴 ())) then ''named''
else text '''''' || unread_text || '''''','' || '' whose order told. Write 14:30, or store numbers'' || '' as numbers; of two names, give the later as since.'' || '' [unordered_periods: '' || unread_text || '']'')
end as,
period_text = \text\period\`since󰢄)`\\ and), ''^(ENUM)'') as is_since(
min󰡂 (),
min ()) as unread_text_values_example
),§(cast) as other_spelling from then dense desc,
case when ''instants'' then when ''times'' then = ''numbers'' then'' then is_since in (''stored'', ''named'') then end asc_scales_spelt in (''stored'', ''named'') or not or cast) = other_spelling then: the both), ''NULL'') || '''''' and(other_spelling), ''NULL'') || '''''','' || '' which are the same. Write it in one way or, for dates, give every.'' || '' [twin_periods), ''NULL'') || '']'') end
)\text\period\§¶`\\
cm_marked_periods(max (), 0_place`since_since󰉺󰋙_since󰛧: since is '''''' || `since󰶫_since󰪐\text\since\`start_start󰉺󰋙_start󰛧: start is '''''' || `start󰶫_start󰪐 start_place\text\start\`\\
from (
select *`since󰂂~since~since~since~since~since\\year`every\\'', cm_since)`every\'', cm_since)`since\~every\
when󰚶_since_since_since󰯳󰨕󰀳󰨕󰨕'', cm_since_since󰋢󰕶󰘓)`since\\
end as reaches_since`start󰂂~start~start~start~start~start\\year`every\\'', cm_start)`every\'', cm_start)`start\~every\
when󰚶_start_start_start󰯳󰨔󰀳󰨔󰨔'', cm_start_start󰋢󰕶󰘓)`start\\
end as reaches_start_period_places`\~#789\
cross join (§¶`\~#789\
select *`since󰵝󰸢 `since󰽠󰀲󰗑(`since󰽠\~#789\, cast󰲬_since_since󰜙_since󰟧_since󰳋󰸢󰀪󰜕󰲬󰵝󰸡 `start󰽟󰀲󰗑(`start󰽟\~#789\, cast󰲫_start_start󰜙_start󰟧_start󰳋󰸡󰀪󰜕󰲫󰞅󰟦󰩻󰪈󰬣󰬣󰑈󰪈󰭈󰭈󰆳󰭈󰬣󰝷󰬣󰬣󰬣) || ''-'' || substr) || case, length󰡞})$'') then󰟓󰞅󰟦󰩻󰪇󰬢󰬢󰑈󰪇󰭇󰭇󰆳󰭇󰬢󰝷󰬢󰬢󰬢) || ''-'' || substr) || case, length󰡞})$'') then󰟓\~#789\,
`since_since󰇉󰠩\text\since\`start\~#789\,
`start_start󰇉󰠩\text\start\`\~#789_marks_compared
),§¶`\\
cm_periods *`\~since\, 0 as`\\ from cm_marked_periods`start\\
where >= start_place`\\
),§_shares *,
abs - lag󰞁,
abs - lag󰞁 flagged_unlabelled / nullif(flagged other_unlabelled / nullif(other *, `\~#794\n_flagged_rows,
`\~#794\n_unlabelled,
n_flagged`\\ as other_rows`\\ as other_unlabelled_periods_by_side_as_shares
),§_gaps.25 * flagged󰎱 flagged * flagged󰓖 flagged_noise.25 * other󰎱 other * other󰓖 other_noise *,
row󰒓󰉭󰗺(flagged󰌶󰗺󰉭󰗺(other󰌶_count_label_shares
)§󰒽'', 1\~#4\,
(4, ''kappa=mcc\~#4\,
(6, ''mcc󰁈_linear=f1\\,
(4, ''f1\\,
(5󰁆󰐆'', 1'', 1§󰿙󰅃󰢙󱀝󰌼󰐰󰣘󰱸󰗙󱂅_macro󰝰󰓶󰤭󱁰󰮅󰞻󰝀󰤽󰫡󰳣󰚣󰚢󰚮󰣭󰦏󰦏󰦏󰡌󰦏󰢞󰦏󰦏󰦏󰦏󰮆_label_gaps§󱂜󱁯󰼟󰻱_s󰶱_s=mcc\mcc󰯅=mcc󰿔󰿓󰿰󰾦󰾥󰿒󰽓󰾌󰾉󰿋󰽖=precision\\,
precision=precision\~cluster\precision󰶁=recall\\,
recall=recall\~cluster\recall󰳧󰺰󰷭󱀾=fpr\~cluster\fpr󰲠=fnr\~cluster\fnr󰲢󰰤󰐕󰁠󰻛󰶰󰹉󱂢󱁖󱁦󰹐󰯨_z=mcc󰫹_z󱁺󱁱󱁪󰽐=accuracy󰯝󰆇=accuracy=precision=precision󰪧󰆇=precision=recall=recall󰨛󰆇=recall󰷿󰻇󱀀=fpr󰬄󰆇=fpr=fnr󰬈󰆇=fnr󱀡󰻆󰲪󰆇󰺀󰽔󰺄󰾆󰻜󰻅󰼓󰺝󱀂_rated§󱂧󰶴󰿏󱂵󰹨=precision\\,
(precision󰷁=recall\\,
(recall󰥮󰛣󰴎󰸗=specificity󰹏=npv󰱓=fpr󰱑=fnr󰱐󱁩󰻈󰶗󰼭=mcc󰴟=kappa󰶡󰸧=lift󰼮󰿃󰿂=fbeta󰷃 `\~#63`#63§󰿉󰎽󰈚󰤄󰹤󰷯󰬅󰏥󰀅󰓞󰥗󰲹󰙛󰾕󰾫󰫤󰉍󰤣󰹴󰷺󰬝󰐋󰁋󰔁󰥳󰳇󰙳󰾜󰵔󰎏󰒏󰤗󰲟󰘟󰴺󰎎󰒎󰤖󰲞󰘞󰸷󰞤 ''precision󰀿󰦿󰯜 ''fnr(fnr󰀞󰐒󰁕󰤙󰃖
),§¶`\\
cm_points󰌳, place) as line, better_rank period_row󰗒,
n - n_used as n_missing, coalesce(n_unpredicted, cases > 0
else󰇊 value value low high)\number\`score_metrics cases󰐡 cases󰁵 cases cases cases cases󰄇 cases󰒕 cases󰅌 cases cases󰈧 cases cases󰏺 cases󰏹 cases󰓴 cases󰌆 cases󰌅 cases󰏸 cases󰅋 cases󰊦 cases󰌄 cases󰏷 + tn (tp + fn) + 1 * (tp) + 0 * (fp + fn) + 0 (tn + fn) + 0 (tp + fn) + 0󰆱 (tn + fn) + 0) + 0 + fp󰂨 cases size󰝐󰐡󰁵󰖃󰖃 gini gini gini󰄇󰓷󰒕󰅌 kappa kappa kappa󰈧󰖲 mcc mcc mcc󰏺󰏹󰓴󰌆󰌅󰏸󰅋󰊦󰌄󰏷󰓷 precision precision precision recall recall recall f1 f1 f1󰖲 specificity specificity specificity npv npv npv fpr fpr fpr fnr fnr fnr fdr fdr fdr󰆱 prevalence prevalence prevalence󰂨󰖃󰗝󰀊󰟼 jaccard jaccard jaccard󰟼󰀱󰖃 rate case󰀝󰅱󰨉󰶞󰶞_metrics(gini󰅜(accuracy'' then(kappa=mcc(mcc_linear_quadratic󰋁(accuracy(precision(recall(f1󰍯(specificity(npv(fpr(fnr(fdr󰆱(prevalence󰒺󰂨󰳚󰍅󰳲))`#2󰷧(jaccard󰷧󰬃󰬃󰨉󰀱󰶀))`\\
end󰌲(1) * cases,
1.5_excess󰌲(0.25󰉅_shortfall󰈉(1󰞰_excess󰈉(0.25󰞰_shortfall rows_used n_used_intervals_dated
),\number\§¶`\\
cm_waiting *, period_place (labelled_onward = 0 or > last_place)
or (max(flagged_excess󰂆󰂆))
or (max(other_excess))) as(n󰜭 labelled󰄟(flagged_excess󰞎 flagged󰊭(flagged󰠲 flagged(other_excess󰞎 other󰊭(other󰠲 other_points_backlogs
),\number\label_delay\§󰶘, true - rate else rate share (is_incomplete or) and value_waiting󰍤§¶`\\
cm_arcsines *, abs(y - lag(y󰏖)) as move,
count(y󰝓,
count(y_usable y_usable((share * share_cases + 0.375) / (share y_series_transformed
),§¶`\\
cm_noise y move_count >= 5 and / 1.81 > 1) then / 1.81
else 1 sd *,
min.5 * y_count - 1e-9 then y median_y,
min move * move move *, row y y(y y_count, row move move(move move_count_arcsines_quantiles
),§󱀽󰰝§¶`\\
cm_blocks = min, block)
then sum block_cases((sum * share, block) + 0.375) / (sum) + 0.75))) as block_y((last_usable - period_place) / 7e0) as block_incidents§¶`\\
cm_split *, sum󰐠 later󰝓 later󰍺󰐠 split_after󰣣󰣣󰘊󰜹󰅔_value󰥞󰥞󰏖󰁿󰜹󰌥_value,
sum(sign󰏢󰅔󰣣󰣣󰣣󰏢󰌥󰥞󰥞󰥞(block_cases󰏢󰆁 weekly_periods,
sum_cases󰥁_cases󰥁 * block_y󰥁_blocks
),§󰱿)`min󱀃󰊔󰮘󰽘󰚑 >= 1
and󰁣󰮘󰿾§¶`\\
cm_splits(coalesce (recent ((recent(recent_t, 2) / (recent)) / ((recent, 0), coalesce (earlier ((earlier(earlier_t, 2) / (earlier)) / ((earlier, 0)) as split_z,
coalesce (weekly ((weekly(weekly_t, 2) / (weekly)) / ((weekly weekly_z recent_value else earlier_value split_before power(recent(recent_cases)) else power(earlier(earlier_cases split_fit *, recent_t recent > 2 * (earlier_recent_split_tests_past
),§󱀻~totals󰚵)`\~#795󰴡§¶`\\
cm_scanned *, change_p < 1) as and change_z * \number\confidence\`since else 500 end`\~since\500`\\ * case when change_z(-change_z * change * change) * change)
* change) * change)
* change-01) * change * change)
* change) * change)
* change) * change) end)
else 1 change_p and * greatest(500, n_usable) * case when(-incident_z * incident * incident) * incident)
* incident) * incident)
* incident-01) * incident * incident)
* incident) * incident)
* incident) * incident) end incident_p_best_splits_adjusted
),§_statuses󰥱,
way󰐈,
y󰛩 then else usual_value then ''waiting''
when󰀰 >= 1) then ''steady''
when better = 0 then ''shifted''
when way = better then ''better''
else ''worse y
then least󰔗(incident_p, 1))
end as_scanned_p§¶`\\
cm_trend, period_row
status in'') desc, status = ''better'' desc desc, way asc
) as standing_both_ways§󰲽󰧴_trend󰹌§¶`\\columns\columns\100§¶limit`\\limit󰒈§¶bins`\\bins 2 to 100\\2 100§¶`\\bins 100\100§¶edges`\\bins󰅬§¶`\\columns to watch§ ''column󰅏§ ''psi󰅏§ ''limit󰅏§ cm_category_actual󰖒\\¶`\\,
cm,
`every\\cm`\~every\\name\period\`\\ as\,
cm_low_low,
cm_step_step`\\,
cm_number󰴗 `\~#799󰷮 `every\~#799\(select *, `every\~#799\~#799\~#799\~#799\~#799§󱂿\`columns\~edges (select *, cast(floor(8 < 1 then ln / (1 - cm_number))
when >= 1 < 1e300 then 40 + ln)
when = 0 then -800
when < 0 > -1e300 then -1600 - ln(-cm_number) end_bin󰅟)\name󰊈\) in (''''\text\`columns\~edges(`columns\~edges󰈑\), ''^(VARCHAR|ENUM|JSON)''))
then󰌵󰢸\(§󰼕󰥥§󰼕󰹭󰹯󰻙§󰸠󰹯󱁶󰸥§¶`\\
`+edges~by󰑝󰆞`\\
cross󰈞`\\,
(`\\)\place󰈝_value_binned_range_place, cm_bin_range_bin, min sum) > 200000 and max) > 1e-300
then (max)) * 1.000001 / ceil(250e0 * count(*) / sum)) end_step(8 < 1 then ln / (1 - cm_number))
when >= 1 < 1e300 then 40 + ln)
when = 0 then -800
when < 0 > -1e300 then -1600 - ln(-cm_number) end_bin󰅟\\`\\ as text)\name\\¶`\\ end󰊈󰈐\`\\) or(`\\), ''^(ENUM)'') then(\name\\`\\), ''^(VARCHAR|ENUM|JSON)''))
then(\name\\`\\), ''^(.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL)'')
then try_cast(try(\name\\`\\) as double cast󰝱\\¶`\\ end\\(§¶`columns\~edges󰇀`by~columns\~edges󰆃󰍥\,
(`columns\~edges\)\place󰦾_binned
where cm_bin, cm_bin_ranges on = cm_range_place and cm_bin = cm_range_bin_stepped`\~#796\(select *, `columns\~#796󰅟`columns\~#796\
when `columns\~#796\ then\\`columns\~#796)\name\\¶`columns\~#796\ end end`\~#796~columns\cast(null)`\~#796\ as󰊈`\~#796\
when `\~#796\ then\\`\~#796\) in (''''\text\\`\~#796\`\~#796(`\~#796󰈑\), ''^(VARCHAR|ENUM|JSON)'')\name\\`edges\~#796\ or(`edges\~#796\), ''^(FLOAT)'')\name\\`\~#796\)
then(`\~#796󰌵󰢸\\¶`\~#796\~#796\(§¶`\~#796~#799󰑘󰆃`\~#796~#799󰍥`\~#796~#799\,
(`\~#796~#799\)\place\\¶`\~#796~#799󰦾`every\~#799󰎲`\~#799\\(select *, `#799=week\\week=month\\month=quarter\\quarter=year\\year)`#799~every(''`#799)`#799~every§¶`#799\~#796\
`#799\~#796󰇀`#799\~#796`#799~bands\~#796`#799\~#796󰍥`#799\~#796\,
(`#799\~#796\)\place\\¶`#799\~#796󰦾󰏣`columns\~#797󰓮󰥍󰩑\~#800󰖬\~#800\~#800\~#800󰭶\~#800󰡧\~#800󰑑§󰏓󰽎󰞄󰶌\coalesce(cm_low + floor((cm_score - cm_low) / cm_step) * cm_step, cm_score) + 0`\~columns~edges`\\ as󰥧󰀄§󰩕`\\,
trim󰍾)) as󰞂󰺓§󱁁󰜲󰳬󰾚§󰆹, cm_level as level, actual_label as_labels
where n true
when, ''^[-(]?(([$]|€|£|¥|₹) ?-?[0., ]*|[0., ]*([$]|€|£|¥|₹))[)]?$'')
or, ''^-?([0-9]+,[0-9]+|[0-9]{1,3}([, ][0-9]{3})+([.,][0-9]+)?|[0-9.]+[.][0-9]{3},[0-9]+)$'')) and not case lower(\place󰈐\`\\)¶`\\ end: the column '''''' || case \place\\`\\\text\\¶`\\ end || '''''' holds), ''NULL'') || '''''', an amount with a currency or a separator.'' || '' Store it as a plain number, or list as categorical.'' || '' [written_amount§󰛑󰰕§󰪂󰒯󰡒󰲅󰅇)))
+ sign((cm_set & (0))) <= None󰒲§󰇱󰝑󰡜,
cm,
level,
category,
n,
w,
w󰆦󰃒§󰮩
)§󱃀󰏾§¶`\\
cm_peaks(period_share peak, sum value_w,
greatest(2, floor(sum(n) / sum(n / period_rows) + 1e-6)) as most_bins) as period_rows w / sum(nullif(w, 0)) over) * sum) / (sum) + 100 period_share < `since\\since_place`\~since\last_place`\\ then w
when w * 1e-12󰌳, cm) as line,
since_place level level category_periods_lines_shares
),§󰥒 standing󰥒) - value_w / 2 as middle, kind) as range_w category ''category'' when level ''missing''`\~edges\ when peak >= 0.05 then ''mass''`\\ else ''range'' end as kind_peaks_kinds
),§󰘺,
max(level) as, max bin category category cast(`edges\\level`\~edges\least(floor(least(cast), most_bins) * coalesce(middle / nullif(range_w) + 1e-9), least(cast), most_bins) - 1)\number\bins\`\\ as bigint)
when > least(100, most_bins) then 0 else standing bin_placed > 10000 column holds over 10,000 values that are not numbers,'' || '' such as), ''NULL'') || ''''''. Leave out ids and free text.'' || '' [too_many_values_binned󰁓
),§¶`\\
cm_spans lag) is 1 first_filled,
coalesce(lead) - 1 max) end_filled_cells§¶`\\
cm_bins󰘺,
max(top_level_top, category as bin_category, filled) as, first_value_period,
own * w as w, own * w w(own * n,
sum(own * w,
sum(own * w_sq_sq filled = period_number own(first_filled, last_filled)) as filled_spans_repeats_filled
),§¶`\\
cm_bin_shares(period_w - inside outside, greatest(period_w_sq - inside_sq outside_sq *, dense line asc, kind asc, bin asc_number(w󰐩 w inside(w_sq󰐩 inside_sq kind <> ''missing'' then 1) = 1 as has_values_bins
),§󰷒 true outside else inside end / nullif(inside + outside share / nullif(`weight󰹗§󰿬󰰝§󰱿󰾨󰨽󰽜󰨽󰿛
),§¶`\\
cm_surest󰤂, series, w, period_w, incident_p, y(has_changed󰩛_p󰩛 change_p_place󰩛󰩛󰩛󰩛(kind󰩛 kind󰩛 bin_top(bin_category󰩛 bin_category(is_tested󰩛_scanned
),§¶`\\
cm_beside_reference w / period_w else 0.5 / rows period_share / reference_all else 0.5 / nullif(reference reference_share󰛂 w end󰬗󰩇 period_w󰮑_all󰩇󰮑_rows_surest_reference
),§¶`\\
cm_psi󰤂, is_usable, change_p, change_place,
sum_usable or reference_share w + reference_w = 0 (period_share - reference_share) * ln(period_share / reference_share) end) / 2 as psi,
least󰔗(min(incident_p), 1)) as_beside_reference󰁓󰈩, is_usable, change_p, change_place
)§¶`\\
cm_drift, cm_column, coalesce(line line󰗒, psi,
coalesce n, coalesce, coalesce,
0 as n_unpredicted, coalesce(is_tested, false_tested, coalesce(is_usable, false_usable,
coalesce(has_changed, false) as󰛩(''`limit\limit\`\~limit)`\\ end_limit)`\~limit\p_adjusted`\\ end as󰀰 not coalesce(is_judged, false) then `limit\\psi > cast(''`limit) + 1e-12\number\limit\`\~limit\p_adjusted < 1 - cast(''`\~limit)\number\confidence\`\\ then ''shifted''
else ''steady, '''')¶columns_column_watched *, is_usable_tested_judged_psi_judged on = place
where 0`\\ + 1\each\+categorical\`\\
<= 0¶columns`\\ + case when lower(`\\) in\`\\) then 1¶`\\
then true else: each name in categorical one of columns,'' || '' such as '''''' || cm_column || '''''', and be listed once.'' || '' [unknown_categorical: '' || cm_column || '']'') end
)§󰲽󰙏,
r.p_adjusted_drift󰹌§ ''score󰅏§󰦪\\¶`\\,
`\\ as󰿕§󱁋󰻙§󰿮󱁽󰸥§¶`\~#802\~#802󰑘\~#802󰆃\~#802`\~#802`#802~bands\\(§󰾭\~#803󰖬\~#803\~#803\~#803󰭶\~#803󰡧\~#803󰑑§󱁕󱂰§󰏓_edge, cm_odds󰽬 >= 0 < 10 or <= -0.1e0 >= -10󰥷󰎂) / 100
when) > 1e300 then
when) >= 100󰘦󰥷󰩘󰩘󰭂)) end
else󰭂)) end) * power󰈫)
when) >= 10󰥷󰎂) / 10
when <= -1e-20󰒸󰥷󰩉)))) between󰩉))) as󰭷
else󰭷) / power󰇯))
when < 0 then -1e-20_edge >= 1e-300 < 1
then cast(floor(128 * ln / (1 - cm_score))) as bigint) end_odds󰥧_edge, cm_odds󰀄§󱁐󰻭§󱂣󰾟§_cells󰓣󰵜󰩍󰢋󰽾󰟄󰽍) || '']'')`\\
else§󰊸󰬺
),§󰕗 `positive\\case󰍣`\~positive󰇅`\\ end cm_odds cm_edge + 0 else greatest(cm_edge, 1 / (1 + exp(-floor(cm_odds / step) * step / 128))) end,
n as n`weight\\,
w_sum,
w *, cast cm_odds < -16384 then 64
when abs(cm_odds) > 2048 then 16 when abs(cm_odds) > 512 then 8 double) as step_stepped
),§󰋐, actual, score󰊇, actual, score
)§󰇘.actual,
r.score󰒂_counts󰳍, r.score§¶runs`\\runs 1000§¶wait`\\wait󰖓§¶`\\prevalence󰙎§¶`\\selection_rate󰙎§ ''message󰅏§󰙞󰴅§󰯍󰯉󰩔))) <= None§󰹩󰤬§󰙞󰾏§󰙞󰼯§󰙞󰽄§󰶘, avg󰇃 - rate else rate share (is_incomplete or) and value_waiting󰋥
where way = -better§󱀽󰵢§󰳝)\number\runs\`min󱀃󰆣󰯸󰽘󰚑 >= cast󰯸󰿾§󱀻󰚵)`\~by󰴡§󱂙_statuses
),§¶`\\
cm_symptoms󰉲 then_rows󰉲 then n_unpredicted_unpredicted settled_onward * cases_a_row >= 20 and cases_onward < settled_onward * cases_a_row / 20󰀯(starts_gap) <= 1 + n_periods / 14e0 as has_lost_value'' and <= last_judged_anywhere_overtaken,
sum(table_rows_beside,
max(table_rows_so_far table_histories
),§󰽃 then ''fail > cast(''\number\runs󰫠) + cast(''\number\wait)
or󰥯\label_delay󰤁§󰫂, metric, value, low, high, reference_value󰾤§󰿸,
metric as metric_words󰑰󰆸󰞝󰜇 before_words󰺲󰜇 after󱂷§󰩟 no lasting drop󰗲 been worse since '' || accepted_words || '': it went from '' || before_words || '' to '' || after || '' had󰛦󰐭󰣏󰙧 || '' cannot󰑚󰅐󰓕󰧂, with drift󱀑§󰴋󰧴,
r󰽩§󰙞󰰕§󰪂󰕿󰡑󰩔)))
+ sign((cm_set & (0))) <= None§󰷒 avg bin_number󰇃 outside else inside end / nullif(inside + outside share / nullif(\number\`weight󰹗§󰿬󰵢§󰳝󰾨󰮐󰽜󰮐󰿛
),\number\runs\§¶`\\
cm_limited status = ''shifted) - 0.5) * mean_judged󰀯 status = ''steady) - 0.5) * mean_judged then) < mean_judged / 2
as is_over_limit󰐠 judged_onward, avg󰂓_judged_drift_sized
)\number\runs\§󱂙
from `limit\\cm_limited`\~limit\cm_drift`\\
),§󰽃 \number\runs\`limit\\is_over_limit`\~limit\has_changed`\\ then ''fail󰫠 > 0 + 0
or󰥯󰤁§󰫂, cm_column, n, psi, cm_limit󰾤§󰿸,
cm_column as column_words,
`limit\\''has a PSI of '' || case when psi(psi psi psi󰑰(psi󰆸(psi󰞝(psi󰛍 || '' in󱂃󰸘, ''NULL'') || '', against a limit of '' || case when cm_limit cm_limit cm_limit󰑰󰆸󰞝󰛍 || ''''`\~limit\''has been shifted since󰓤󰊨󰸿󰤋󰸿󰞏󰸿󰛈󰍳, ''NULL'') || '': the share of its rows '' || case kind when ''missing'' then ''that are missing''
when ''range'' then `edges\~limit\''up to bin '' || coalesce(floor + 1'')`\~edges~limit\''up to about󰽉`\~limit\
when ''mass'' then ''at󰽉
else coalesce(''that are '''''' || substr(bin_category, 1, 80) || '''''''', ''in rare categories'') end || '' went from_before󰑰󰆸󰞝󰛍 || '' to_after󰺲󰛍 || ''''`\\ as shift󱂷§󰩟 || '''''' has no lasting shift󰗲 || '''''' '' || shift || '''''' had󰛦󰀂󰐭󰀂󰣏󰀂󰙧 || '''''' cannot󰑚󰅐󰓕󰧂 upstream󱀑§󰴋󰙏󰽩§󰅏§󰅏§󰅏§󰈽§󰉱§󰈽§󰉱§󰈽§󰉱§󰱱󰿕§󱀞󰹦󰼐§󰿮󱂀\\¶score󰹺§󰾼\\,
first_value󰺪§󰾶󱂋󱂉\\,
0
+ (case󰰘\\,
0󰹫§󰾵\\,
sum(w󰰫󰘡󰋧\\,
sum(w󰬓\\,
sum(w󰲛§󰾬󰠏󰪭\\,
sum󰴰\\,
sum󱀚§󰾻󰡮(brier󰒐_brier_brier_sum(ks󰊑_ks_ks_sum(gini󰏩_gini󱀯󰸅󰶭󰵫󰺋§󰽶󰗜󰠊󰛃󰽡§󰦢󰽼󰧓󰛷\\,
score󰃞\\,
score brier_v, brier_h2\\,
score󰎒\\,
score󰌛󰠟󰧯󰎑§󰳎󰿚§󰾭󰖬~#803󰭶󰡧󰑑§󰶟\\
sum󰰲󰼔󰰲󰻠_2,`confidence\\
sum󰺾\\ * -ln󰻤󰻓\\ * -ln󰻯_2,
sum󰺾\\ * power(-ln󰻮󰻓\\ * power(-ln󰼊\\
sum󰮞\\ * power󰻘󰮞󰻾_sum_2,`confidence\\
sum󰺫󰺢󰺤󰻾_2,
sum󰺫󰺺󰺤\\ * power󰼎󱁇§󰼍󰏦󰍬󰛆󰈡󰉎󰉔󰘣󰜣󰡽`\\
),§󰳐󰹘§󰰄󰹘󰣻󰉌\\,
brier󰞹\\, 0\\, 0, 0\\, 0§󰽺󰾽§󱀕\\,
max`\\
from `score\\(select *¶by_`score\\ order\\`score\\\place\\¶`score󰯻)`\~score id󰔆󰧊󰦚§󰿴󰃡󰺚\\,
brier󰳽󰜾_d\\,
widest`confidence\\,
widest󰟕_d\\,
(pos󰚟`confidence\\,
(pos󰹱_d`\\
from󰺬󰗁§󱀹_s\~cluster\\greatest_s\~cluster\brier\\greatest(brier(brier\\ as brier_s\\,
ks_z * ks=ks\~cluster\ks=ks\\greatest(ks(ks\\ as ks_s\\,
gini_z * gini=gini\~cluster\gini\\greatest(gini) / (gini(gini)), gini gini=gini\\ as gini󰽮_z\\,
`cluster󰮦_z\\,
`cluster\\ as brier_z\\,
`cluster\\ as ks_z\\,
`cluster\\ as gini󰎍§󱀎󰱎󰴵󰑁󰋫󰑀_high\\,
2󰢉󰢯 gini§󰶆\\,
r.brier\\,
r.ks\\,
r.gini`confidence\\,
r.brier.brier\\,
r.ks.ks\\,
r.gini.gini󰺘§¶`\\at\at\2000§¶at`\\at󰅬§¶`\\cluster would keep every cluster at every score. Pass a list of thresholds as at§ ''threshold󰅏§󰶄󱁇§󰼍󰡽§󰳐§󰰄󰡾󰍴󰀷§󰮯󱁠󰵥󰇕
)§󰥓󰐨§󰍟,
pos, pos_above, pos`\\,
neg, neg_above, neg_sq, pos, pos󰏚\\,
neg_sq, neg, neg󰇜 *¶by`\\,
(select list(cm_`\\ order\\`\\\place\\¶`\\,
(select list(cm󰦣`confidence\\,
(select list(pos_sq_total(neg_sq_total_curve)
union, null
where pos + neg = 0
),§󰠧󰿥§󰦪󰎚󰿚§󰩆󰾺󰚙 *,
`at_score), ''^(FLOAT)'')
then󰮏(''`at󰈏) end,\number\\¶`at)
else󰮏\\
cast(''`at),\number\\¶`at) end end`\~at󰰋 default thresholds. Pass at󰥰󰤮󰏙󰂅`\\ as󰲈§󰨧󰻑󰫌§󰵯󰘑§󰳤󰫨󰡭󰀷󰙑§󰭮󰰩󰭮󰰩󰱌󰳜󰱌󰳜`\~weight󰡃󰝲_total󰡃󰝲_total󰳩_sq_total󰳩_total`\\,
coalesce(lead(level󰚉 level), 0) + 1 as first_place
),§¶`\\
cm_ranges level else `at\\\count\at:listed\`\~at\101`\\ end as
),§¶`\\
cm_thresholds *, place <= level as reached`\~at\, (place - 1) / cast(100 threshold(first_place)) as place from cm_ranges where first_place <= last_place_filled_places`at\\
join, null)¶at:listed`at\\,
(`at))\number\\¶`at, threshold_at using (place)`\\
),§¶`\\
cm_sweep󰖯, threshold\\, place`\\,
pos_above pos tp,
`weight\\pos_below`\~weight`\\ + case pos fn neg fp,
`weight\\neg_below`\~weight`\\ + case when reached else neg tn tp_sq\\pos\pos fn fp_sq\\neg\neg tn_thresholds
)§󰱞󰐻󰐻󰐻󰐻_sweep§󰝦󰩫󰲇󰓅󰓦󰾛󱂝󰸏󰨴󰯆󱁊󱂹󰃈§󰸎󰵑󰕥󰸔_d`\\,
2󰋄󰒾󰯦 f1󱂖󰡴󱂶󰃃§󰺴󰷡󰵾󰃜󰱅󱂓󰹲󰸆󰸼󰼽󰼙󰽛󰮷󱁭󰽞󰮹󰥌󰃁 f1󰿺󰿩󰿆󱀤󱀇󱀍󰿦󰿳󱂆
)§󰾧󰰼_high󰲕󰿪󰿊󱁼󱂇󱂑󱁏§󱂈󰽋󰽥󰫣󰯗󰬥.threshold asc§¶costs:`\\costs finite number\\-1e+100 1e+100§󰼻§󰼻§¶costs costs: fp, fn, tp, tn.\among\\fp fn tp tn§¶maximize`\\maximize, precision, recall, f1, specificity, npv, jaccard, youden_j, lift, lr_positive, fbeta.\among\\accuracy precision recall f1 specificity npv jaccard lift fbeta§¶`\\pass either maximize or costs {''fp'': 1, ''fn'': 5}.\refuse\\§ ''cost󰅏§󰽺󰻴󰮌§¶`\\
cm_buckets󰢍󰢌 pos_below󰢍󰢌󰢍󰢌_below󰢍󰢌, bucket󰶳 *, cast§¶`\\
cm_corners, bucket, takes_pos as taken`\\,
pos_above + takes_pos * pos as tp,
pos_pos) * pos as fn * neg as fp,
neg as tn + takes_pos * pos tp_sq,
pos_sq_below + (1 - takes_pos) * pos fn * neg fp tn_buckets, 0),
(0, 1),
(1, 0),
(1, 1)
) as cm_list (takes_pos, takes_neg_takes
),§¶`\\
cm_promises as (
with cm_first as (select),§󱂺_corners
)§ *`\~#813 * `\~#813\~#813󰶐)`\~#813`\~#814 * `\~#814\~#814󰷥)`\~#814`\\,
precision󱀈󰱅_s`\~#815 * `\~#815\~#815󰸈)`\~#815`\~#816 * `\~#816\~#816󰲏)`\~#816_s`\\,
fpr󰵞_s`\~#817 * `\~#817\~#817󰲑)`\~#817`\~#818 * `\~#818\~#818󰲎)`\~#818_s`\~#819󰀁 * `\~#819\~#819󰻸)`\~#819`\~#820 * `\~#820\~#820󰷤)`\~#820`\~#821 * `\~#821\~#821󰹳)`\~#821`\~#825 * `\~#825\~#825󰵛)`\~#825`\~#832󱀧 *`\~#813\,
`cluster\~#813󰱀`\~#813`\~#813`\~#814\,
`cluster\~#814󰱺`\~#814`\~#814󰿨_z`\~#815\,
`cluster\~#815󰲍`\~#815`\~#815`\~#816\,
`cluster\~#816󰮮`\~#816`\~#816_z󰮹_z`\~#817\,
`cluster\~#817󰮳`\~#817`\~#817`\~#818\,
`cluster\~#818󰮭`\~#818`\~#818_z`\~#819\,
`cluster\~#819󰴓`\~#819`\~#819`\~#820\,
`cluster\~#820󰱹`\~#820`\~#820`\~#821\,
`cluster\~#821󰳌`\~#821`\~#821`\~#825\,
`cluster\~#825󰰟`\~#825`\~#825`\~#822\,
`cluster\~#822󰳷`\~#822`\~#822`\~#823\,
`cluster\~#823󰮱`\~#823`\~#823_z`\~#824\,
`cluster\~#824󰯬`\~#824`\~#824`\~#826\,
`cluster\~#826󰰿`\~#826`\~#826`\~#827\,
`cluster\~#827󰯎`\~#827`\~#827`\~#828\,
`cluster\~#828󰲌`\~#828`\~#828`\~#829\,
`cluster\~#829󰲋`\~#829`\~#829`\~#830\,
`cluster\~#830󰯫`\~#830`\~#830`\~#832󱀖
)§ *`\~#822󱁔`\~#823\,
(tp󱁙`\~#824\,
2󱁓`\~#826󱀔`\~#827󱁧`\~#828󱀲`\~#829󱀱󰵚󰕁󰉉󰂾󰂾󰕁󰇗󰂾󰂾󰵷󰁊󰵷󰵷󰵷󰵷󰁉󰵷󰗟§ *`\~#822\,
`cluster\~#822󰞍)), `\~#822󰾀󰪵\~#822󰞍)), `\~#822󰾇󰪵_rise`\~#823\,
`cluster󰒦󰹂󰞲󰒦󰹚󰞲_rise`\~#824\,
`cluster󰕲󰺂󰡄󰕲󰺛󰡄_rise`\~#826\,
`cluster󰙿󰽦\~#826\)`\~#826󰙿󰽴\~#826\)`\~#826`\~#827\,
`cluster󰔙󰼑\~#827\)`\~#827󰔙󰼢\~#827\)`\~#827`\~#828\,
`cluster󰝨󰾓\~#828\)`\~#828󰝨󰾣\~#828\)`\~#828`\~#829\,
`cluster󰝧󰾒\~#829\)`\~#829󰝧󰾢\~#829\)`\~#829`\~#830\,
`cluster󰕱󰼨\~#830\)`\~#830󰕱󰼸\~#830\)`\~#830§ *`confidence\~#813󰶷\~#814󰸓\\,
(precision󱀘\~#815󰹍\~#816󰱇󰱑\~#817󰱈\~#818󰱆\~#819󰽆\~#820󰸒\~#821󰻁\~#825󰵳\~#822󰼫\~#823󰴚\~#824󰶛\~#826󰸣\~#827󰼬\~#828󰾿\~#829󰾾\~#830󰶍\\
from `confidence\~#832`#832_spreads`confidence\\
)`\\
select id, min(level) as level, min(top_level) as,
min, min,`confidence\\ min(pos pos_sq, min(neg,`\\
max taken = 2󱂾󱂼 edge_merit,
max(coalesce(0󰕾󰕽󰖖󰓛󰎌󰘜󰦑󰗹\`\\ + 100󱀺\`\\), 1e300)) as most_merit,
0󰧆󰋖󰨷󰋖󰨆󰋖󰤱󰋖󰠚󰋖󰩴󰋖󰡣󰋖󰡢󰋖󰡡󰋖󰡠󰋖󰯡󰋖󰨶󰋖󰬖󰋖󰊫󰮙󰋖󰡟󰋖󰣨󰋖󰦀󰋖󰧅󰋖󰢪󰋖󰩳󰋖󰩲󰋖󰢚󰊷󰬂󰊩󰭹󰊩󰭁󰊩󰪋󰊩󰥡󰊩󰮡󰊩󰦽󰊩󰦼󰊩󰦻󰊩󰦺󰊩󰳖󰊩󰭸󰊩󰰪󰊩󰊫󰲣󰊩󰦹󰊩󰨼󰊩󰫋󰊩󰬁󰊩󰨄󰊩󰮠󰊩󰮟󰊩󰬰\`\\ as limits_failed
from
),§¶`\\
cm_kept_promising then level end_kept_promising then end_kept *, limits_failed = 0 and (best_edge most_merit >= best_edge_promising *, max(edge_merit best_edge_promises_compared_judged
),§¶`\\
cm_levels󰵥, least_kept, most_kept level = least_kept_spans)
where >= least_kept and <= most_kept, level_sq, neg_kept
where least_kept level < least_kept or level > most_kept
),§󰍟 pos_above`\\,
coalesce(neg neg_above`confidence\\,
coalesce(pos_sq󰒩󰏚\\,
coalesce(neg_sq󰒩󰨗󱁠`\\,
sum_levels right_total`confidence\\, pos_total, neg_total`\\ from cm_ids_counted on id = cm_id_total + neg_total_total + neg_total󰴪§󰠧󰿥§󰝦󰣌`\~#813󰢻`\~#814\,
sum󰣼󰶼_h2`\~#815󰧜`\~#816󰖀󰔪`\~#817󰗣`\~#818󰗞`\~#819󰯺`\~#820󰦁`\~#821󰫑`\~#822󰮓`\~#823󰗓`\~#824󰝍`\~#825󰡓`\~#826󰢺`\~#827󰚠`\~#828󰧛`\~#829󰧚`\~#830󰡵 *`\~#813󰴛`\~#814󰴩`\\,
((rest󰽷_h`\~#815󰭓`\~#816󰪫`\\,
((rest󰩀`\~#817󰪲`\~#818󰪪`\~#819󰯏`\~#820󰴯`\~#821󰵕`\~#822󰽗`\~#823󰽲`\~#824󰽨`\~#825󰰎`\~#826󰻩`\~#827󰾊`\~#828󰼗`\~#829󰼖`\~#830󰃠󰉋󰂾󰂾󰎼󰂾󰈘󰂾󰂾󰷉󰃈§󱂺󰉊󰃃§ *`\~#813󰷆`\~#814󰸨`\\,
(precision󱀘_high`\~#815󰹔`\~#816󰱩`\\,
(fpr󰰷`\~#817󰱫`\~#818󰱨`\~#819󰽏`\~#820󰸦`\~#821󰻏`\~#825󰶇`\~#822󰼳`\~#823󰴴`\~#824󰶬`\~#826󰸲`\~#827󰼴`\~#828󰿈`\~#829󰿇`\~#830󰷀 `\~#832`#832`\\
)§¶`\\
cm_candidates(merit󱀺\`\\) >= max(merit󰆉), false) as is_best󱂾󱂼 as merit from`\\) as cm_merits\\
where best_edge merit + 100 * `at\\ * (0\~#812\ + abs(f1=npv\\ + abs(npv=mcc\\ + abs(mcc=lift\\ + abs(lift~costs=fp:fp=fn:fn=tp:tp=tn\`at\\) >= best_edge or tn + fn = 0`\\
),§¶`\\
cm_best is_best - merit cost threshold threshold tp tp fp fp tn tn fn fn precision precision precision precision precision precision recall recall recall recall recall recall fpr fpr fpr fpr fpr fpr f1 f1 f1 f1 f1 f1 accuracy accuracy accuracy accuracy accuracy accuracy specificity specificity specificity specificity specificity specificity npv npv npv npv npv npv fnr fnr fnr fnr fnr fnr fdr fdr fdr fdr fdr fdr prevalence prevalence prevalence prevalence prevalence prevalence mcc mcc mcc mcc mcc mcc kappa kappa kappa kappa kappa kappa=jaccard jaccard jaccard jaccard jaccard jaccard jaccard lift lift lift lift lift lift fbeta fbeta fbeta fbeta fbeta fbeta_high *, row󰒓 is_best desc, threshold standing_candidates_ordered§󱂈󰽋󰛅`costs\\,
r.cost󰩖󰦡󰣞󰤲_best󰷋§¶bins`\\bins 10 10000§¶`\\bins 2000\2000§¶edges`\\bins󰋤§¶strategy`\\strategy: uniform, quantile.\among\\uniform quantile§¶`\\with the strategy quantile, bins is a number of bins§󰃐: ece.\among\\ece all§󰈽§󰉱§ ''mean_score󰅏§󰅏§󰈽§󰉱§ ''ece󰅏§¶`\\
cm_tops step / cast) as󰠈) as steps_steps_shares
)\number\bins\§󰡬(w󰻻
)§󰴹󰶳󱀉§󰈾󰒥, n, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰎰󰠂󰂫󱀉󰥟󰒥, n_kept
)§¶`\\
cm_binned *, min(level, max(top_level *, cast(least(greatest(ceil(coalesce(below_seen * (1 - 1 / all_rows), 0), 0) - 1e-9), 1), cast)) as bigint_rows + neg asc)
- sum, level) as below_runs_placed_runs
),\number\bins\§¶`strategy\\
cm_quantiles󰭠 as level, min(bin_low, min(bin_high(n n(score_sum score_sum pos neg`confidence\\
from (select id_id, ¶by󰊶\\, \place\\¶`strategy, pos + neg as counted_ids_counted_binned on cm_id = id(all_seen, 0) - (counted)) <= 1e-8 * (counted󰳱) || '']'') end󰭠
)`\~#834\with§󰩆`\\,
sum󰠗`\\ * cm_score_sum_1󰾸󰞄󰰽󰤎_score), ''^(FLOAT)'')
then󰯪󰈏) end,\number)
else󰶌 end end`\~edges󰰽󰥰󰤮󰙴󰏙󰙴󰂅󰙴󰙴
- case when = 1\number\bins_level󰲈§󰥤 then󰹢 usable then score_sum score_sum󰫌`\~by\, 0`\\
),§󰵯󰙑§󰳤󰫉`\\,
score_sum󰞒`\\, 0󰛼§󰔘_neg - neg_neg(pos󰐬_pos󰐬_neg
from `strategy\\cm_quantiles`\~#834_totals
),§󰋓, level\\, max(bin_low, max(bin_high`\\,
sum,
sum(neg neg(n_sum_move * positive_rate - positive_h * positive_rate_h2_pos_pos + rest_neg_pos_pos + all_neg_move,
(pos + neg_pos + all_neg_h§¶`\\
cm_bins *,`\~#834~edges\
(level - 1) / cast(''`\~#834~edges,
level / cast\`\~#834~edges,\number\bins\`\\
score mean_score󰌱_rows,
sum(abs(pos - score_sum)) over)
/ sum(nullif󰅹 ece
from\~#50\cm_quantiles`\~#50~#834`edges\\ left place, edge as bin_low, coalesce(lead(edge) over (order by place asc), 1)¶edges:listed`edges\\,
(`edges))\number\\¶`edges, edge_edges on level = place`\\
),§) / nullif + neg positive\\greatest((pos_sq), coalesce((neg) * (pos((pos), 0)
+ (pos) * (neg((neg_d_bins
)§ *,
positive * positive * `\~cluster\positive_rate) / (positive_rate)
/ (positive_rate)), positive󰂛󰃁 positive󰃰§ *,
(positive󰦜_low,
(positive󰦜_high§󰱕.bin.bin_high.mean_score,
r_high`include=ece\\,
r.ece`\\
from`\\ as.level or r.all_rows = 0󰶋.level asc§¶`\\top 1000\top\1000§¶top`\\top share or a number of rows, above-12 1000000000000000.0§󰅏§ ''band󰅏§_recall󰅏§󰮄\`value\\,
`value_value\name\value󰪏\`\\
from󰸵§󱁋󰻙§󰿮󱁽󰸥§󰾭: a weighted tally is read with, and keeps.'' || '' Here a row has the weight(`count~weight󰡧󰑑§󱁡󰺱_score`value_value󰈆: value_value󰈇 '''''' || `value󰩩󰋘_value󰔕_value󰁼_value󰟍\value\`value~value󰄆'', ''#N/A'', ''<NA>''`value󰤀󰅍: value󰐦󰕏_value`weight󱂨§󰵓_score`value_value~value_value~value󰍙~value`value\\
else_value_value`weight󱁞§󰶄󰞠,`\~weight\
true󰑿)`\~weight\ as w󰐑 *,
true󰱮§󰯼󰜁󰡽`\\
),§󰜬󰕰󰊒§󰋐󰕰󰡜󰍴󰊵§󰱧,
`value\\cm_value󰣄󰼿§¶`\\
cm_tops as (`top\\
select top, top < 1 or (greatest_top = 1 and least_top < 1_share top, min(top least_top, max(top greatest_top)¶top:listed`top\\,
(`top\\`top))\number\\¶`top, top_given top > 1 and top <> floor(top: top must hold shares under 1 or whole numbers of rows, but holds '' || cast(top) || ''.'' || '' [bad_top: '' || cast(top) || '']'')
else`\~top\
select step / cast(10󰠈(10 bigint) as steps_steps_shares`\\
),§󰴹󰪃,
sum󱀜§󰈾, level < top_level and top_kept_buckets_tops on * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰎰󰡬,
sum󱀜󰥟_kept
),§ *, lead(pos_above) as next_above *,
coalesce(sum(n󰟛 n_above_seen󰟛_seen󰟛_seen(worth󰟛 worth_above,
sum(worth worth_seen_runs
),§¶`\\
cm_cuts, top, pos as positives, neg as negatives,
`weight`\~weight\ceil_share then top * (1 - 1e-14))`\\ as reviewed_tops
),§¶`\\
cm_caught, cm_id, top, reviewed,
coalesce(floor(n * n + 0.500000001 n, coalesce(pos * pos tp, coalesce(neg fp,
(worth * worth) / nullif(worth_seen value_recall󰀀󰀀󰀀 taken_cuts_curve on cm_id = id and < reviewed`\\)
and (next_above reviewed`\\) <= next_above)
) as cm_located(pos_seen + neg_seen, 0) - (positives + negatives)) <= 1e-8 * (positives + negatives󰴪§¶`\\
cm_gains positives - (tp) > positives positives - (tp fn negatives - (fp) > negatives negatives - (fp tn,
(tp - last_tp) / nullif(reviewed - last_reviewed band(lag(tp󰒁_tp,
coalesce(lag(reviewed󰒁_reviewed_caught_bands
),§))
/ nullif_gains
)§󰱕.top.threshold,
r.tp,
r.lift,
r.band`value\\,
r.value_recall`\\,
cast(r.n_missing_values󰷋.reviewed asc, r.top asc';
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:baseline', 'v': [if(lower(cast("actual" as text)) = lower(cast("baseline" as text)), '', null)]},
{'k': 'same:challenger', 'v': [if(lower(cast("actual" as text)) = lower(cast("challenger" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`\~count~threshold~weight\#53`\~threshold~weight\#54`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#17\~cluster\#64',
'\\1\2\3\4\5\6\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`same:baseline\~#17\22`\~#17~baseline\23`same:challenger\~#17\24`\~#17~challenger\25`\~#17~actual\26`totals\~#17\27`totals~totals=cube\~#17\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:baseline\~#45\22`#17\~#45~baseline\23`#17~same:challenger\~#45\24`#17\~#45~challenger\25`#17~totals\~#45\27`#17~totals~totals=cube\~#45\28`#17~#45~same:baseline\\22`#17~#45\~baseline\23`#17~#45~same:challenger\\24`#17~#45\~challenger\25`#17~#45\~actual\26`#17~#45~totals\\27`#17~#45~totals~totals=cube\\28`\~confidence\30`by=grouped_by~totals\\31`by=metric\\32`by=n\\33`by=baseline\\34`by=challenger\\35`by=difference\\36`by=low\\37`by=high\\38`by=p_value\\39`by=p_adjusted\\40`by=verdict\\41`by=n_missing\\42`\~#17\43\44`count\~#17\45`by~count\~#17\46`+edges~by~count\~#17\47`count~reader=csv_file\~#17\48`count~reader=csv_glob\~#17\49`count~reader=parquet_file\~#17\50`count~reader=parquet_glob\~#17\51`count~reader=table\~#17\52`\~#17\53`\~#17~count\45`by\~#17~count\46`+edges~by\~#17~count\47`reader=csv_file\~#17~count\48`reader=csv_glob\~#17~count\49`reader=parquet_file\~#17~count\50`reader=parquet_glob\~#17~count\51`reader=table\~#17~count\52`\~#17\54\55\56\57\58\59\60\61\62\63\64`totals\~#17\65\66\67`\~#17\65\68\69\70\71\72\73\74\75\76\77\65\78\79`\\80`#17\~#45\81`#17~count\~#45\45`#17~by~count\~#45\46`#17~+edges~by~count\~#45\47`#17~count~reader=csv_file\~#45\48`#17~count~reader=csv_glob\~#45\49`#17~count~reader=parquet_file\~#45\50`#17~count~reader=parquet_glob\~#45\51`#17~count~reader=table\~#45\52`#17\~#45\53`#17\~#45~count\45`#17~by\~#45~count\46`#17~+edges~by\~#45~count\47`#17~reader=csv_file\~#45~count\48`#17~reader=csv_glob\~#45~count\49`#17~reader=parquet_file\~#45~count\50`#17~reader=parquet_glob\~#45~count\51`#17~reader=table\~#45~count\52`#17\~#45\82`#17\~#23~#45\65\83\84`#17\~#45\65\85`#17\~#45~#51\65\86`#17\~#45\65\87\88\89\90\91`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\93`#17\~#45\65\94\95\96`#17~totals\~#45\65\66\97`#17\~#45\65\98`#17\~#45~#48\65\99`#17\~#45\65\100\65\101\102\65\103\104`#17\\105`#17~#45\\106`#17~#45~count\\45`#17~#45~by~count\\46`#17~#45~+edges~by~count\\47`#17~#45~count~reader=csv_file\\48`#17~#45~count~reader=csv_glob\\49`#17~#45~count~reader=parquet_file\\50`#17~#45~count~reader=parquet_glob\\51`#17~#45~count~reader=table\\52`#17~#45\\53`#17~#45\~count\45`#17~#45~by\~count\46`#17~#45~+edges~by\~count\47`#17~#45~reader=csv_file\~count\48`#17~#45~reader=csv_glob\~count\49`#17~#45~reader=parquet_file\~count\50`#17~#45~reader=parquet_glob\~count\51`#17~#45~reader=table\~count\52`#17~#45\\82`#17~#45\~#53\65\107\108`#17~#45\\65\109`#17~#45~cluster~confidence\\65\110`#17~#45\\65\111\112\113\114\115`#17~#45~cluster~confidence\\65\116`#17~#45\\65\117\118`#17~#45~totals\\65\66\119`#17~#45\\65\120`#17~#45~cluster~confidence\\65\121\122`#17~#45\\65\123\124\125\126\127`\\65\128\129\130\131\132'));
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`actual\~metrics\#65`\~#65~binary_metrics=recall\#66`\~#65~binary_metrics=fpr\#67`\~#65~binary_metrics=fnr\#68`\~#65~binary_metrics=precision\#69`#2~#4\~#66\#70`#2~#4\~#67\#71`#2~#4\~#68\#72`#2~#4\~#69\#73`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`\~#11~#12~#13~#14~#15~#16~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44~#55~#56~#57~#58~#59~#60~#61~#62~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#81~#82\#83`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\\1\133\4\6\5\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#83~actual\134`\~by\135`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`\~confidence\30`by=metric\\32`by=value\\142`by=reference_value\\143`by=difference\\36`by=low\\37`by=high\\38`by=ratio\\144`by=ratio_low\\145`by=ratio_high\\146`by=n\\33`by=n_missing\\42`cluster~confidence\~#17\43\147`cluster~confidence\~#17~#89\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\48`cluster~confidence~reader=csv_glob\~#17~#89\148`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\149`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\150`#89~cluster~confidence\~#17\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\48`#89~cluster~confidence~reader=csv_glob\~#17\148`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\149`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\151\152\153\154\58\59\60\155\156\63\157\68\158\159\160\161\162\163\164\165\166`\~#17\167`\~#17~#50\168`\~#17~#50~#89\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\48`reader=csv_glob\~#17~#50~#89\148`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\149`reader=table\~#17~#50~#89\52`\~#17~#50\150`#89\~#17~#50\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\48`#89~reader=csv_glob\~#17~#50\148`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\149`#89~reader=table\~#17~#50\52`\~#17~#50\151\152\153\169\58\59\60\155\156\170\171\68\158\172`\~#17~#23~#50\65\173`#23\~#17~#50\65\174\175\176`\~#17~#50\65\177`\\178`#17\~#45\179`#17\~#45~#89\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\48`#17~reader=csv_glob\~#45~#89\148`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\149`#17~reader=table\~#45~#89\52`#17\~#45\150`#17~#89\~#45\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\48`#17~#89~reader=csv_glob\~#45\148`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\149`#17~#89~reader=table\~#45\52`#17\~#45\180`#17\~#23~#45\65\83\84`#17\~#45\65\181`#17\~#45~#51\65\182`#17\~#45\65\183\184\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\188\189\190\191`#17\~#45~#48\65\192`#17\~#45\65\193\65\194\195`#17\\196`#17~#45\\197`#17~#45\~#89\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\48`#17~#45~reader=csv_glob\~#89\148`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\149`#17~#45~reader=table\~#89\52`#17~#45\\150`#17~#45~#89\\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\48`#17~#45~#89~reader=csv_glob\\148`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\149`#17~#45~#89~reader=table\\52`#17~#45\\180`#17~#45\~#100\65\198\199`#17~#45\\65\200`#17~#45~cluster~confidence\\65\201`#17~#45\\65\202\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45\\65\208\209`#17~#45~cluster~confidence\\65\210\211`#17~#45\\65\212`\\65\213\214\215\128\216`\~#63\65\217\218`\\65\219\220\221\222\223\224'));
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
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101',
'\\1\133\4\6\225\9\10`\~by\135`\~#97\140`#97~threshold\~#98\141`predicted~same:predicted\\138`same:score~score\~predicted\136`\~confidence\30`\\43\197`\~#89\45`by\~#89\46`+edges~by\~#89\47`reader=csv_file\~#89\48`reader=csv_glob\~#89\148`reader=parquet_file\~#89\50`reader=parquet_glob\~#89\149`reader=table\~#89\52`\\150`#89\\45`#89~by\\46`#89~+edges~by\\47`#89~reader=csv_file\\48`#89~reader=csv_glob\\148`#89~reader=parquet_file\\50`#89~reader=parquet_glob\\149`#89~reader=table\\52`\\180`\~#100\65\198\199`\\65\200`cluster~confidence\\65\201`\\65\202\203\204\205\206`cluster~confidence\\65\207`\\65\226\227`cluster~confidence\\65\228\229`\\65\230\231\232\233\234\235\236\237\238\239\240\241'));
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
{'k': 'metric', 'v': if(list_contains(_cm_sql_texts("metric"), 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate jaccard', ' '), null)},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`metric\~metric=accuracy\#102`metric\~metric=recall\#103`metric\~metric=fpr\#104',
'\\1\242\243\133\4\6\7\8\9\10`\~by\135`classes\\244`\~classes\245`classes\~#46\29`classes\~actual\26`classes~same:predicted\\138`classes\~predicted\139`classes\\27`\~#97~classes\140`#97~threshold\~#98~classes\141`\~actual~classes\26`predicted~same:predicted\~classes\138`same:score~score\~classes~predicted\136`\~classes\27`\~confidence\30`by=grouped_by\\31`by=n\\33`by=value\\142`by=rest\\246`by=excess_errors\\247`by=p_adjusted\\40`by=metric\\32`by=n_missing\\42`classes\\43\179`classes\~#89\45`by~classes\~#89\46`+edges~by~classes\~#89\47`classes~reader=csv_file\~#89\48`classes~reader=csv_glob\~#89\148`classes~reader=parquet_file\~#89\50`classes~reader=parquet_glob\~#89\149`classes~reader=table\~#89\52`classes\\150`#89~classes\\45`#89~by~classes\\46`#89~+edges~by~classes\\47`#89~classes~reader=csv_file\\48`#89~classes~reader=csv_glob\\148`#89~classes~reader=parquet_file\\50`#89~classes~reader=parquet_glob\\149`#89~classes~reader=table\\52`classes\\180`classes\~#23\65\83\84`classes\\65\181`classes\~#51\65\182`classes\\65\183\184\185\90\248`classes\~classes=all\65\249\250`classes\\65\251\252\253\254`\\255`\~classes\256`\~#89~classes\45`by\~#89~classes\46`+edges~by\~#89~classes\47`reader=csv_file\~#89~classes\48`reader=csv_glob\~#89~classes\148`reader=parquet_file\~#89~classes\50`reader=parquet_glob\~#89~classes\149`reader=table\~#89~classes\52`\~classes\150`#89\~classes\45`#89~by\~classes\46`#89~+edges~by\~classes\47`#89~reader=csv_file\~classes\48`#89~reader=csv_glob\~classes\148`#89~reader=parquet_file\~classes\50`#89~reader=parquet_glob\~classes\149`#89~reader=table\~classes\52`\~classes\180`\~#100~classes\65\198\199`\~classes\65\200`cluster~confidence\~classes\65\201`\~classes\65\257\203\204\205\206`cluster~confidence\~classes\65\207`\~classes\65\258\253\254\259`cluster~confidence\\65\260\261`\\65\262\65\263\264\265\266\267\65\268\269\270\271\272\273\274'));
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'error_rate', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108',
'\\1\2\133\4\5\6\9\10\20`\~#97\140`#97~threshold\~#98\141`\~actual\26`predicted~same:predicted\\138`same:score~score\~predicted\136`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=n\\33`by=n_missing\\42`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=accuracy\\279`by=accuracy_low~confidence\\280`by=accuracy_high~confidence\\281`by=error_rate\\282`by=error_rate_low~confidence\\283`by=error_rate_high~confidence\\284`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fpr~by=fpr\\300`binary_metrics=fpr~by=fpr_low~confidence\\301`binary_metrics=fpr~by=fpr_high~confidence\\302`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`\\43\345`\~#89\45`by\~#89\46`+edges~by\~#89\47`reader=csv_file\~#89\48`reader=csv_glob\~#89\148`reader=parquet_file\~#89\50`reader=parquet_glob\~#89\149`reader=table\~#89\52`\\150`#89\\45`#89~by\\46`#89~+edges~by\\47`#89~reader=csv_file\\48`#89~reader=csv_glob\\148`#89~reader=parquet_file\\50`#89~reader=parquet_glob\\149`#89~reader=table\\52`\\346`\~#100\65\198\199`\\65\347`cluster~confidence\\65\201`\\65\257\203\204\205\206`cluster~confidence\\65\207`\\65\348\349`totals\\65\66\350`cluster~confidence\\65\260\351`\\65\352`confidence\\65\128\353`confidence\~#108\65\354\355`confidence\\65\356`\\357'));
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
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~positive~score\#117',
'\\1\2\133\4\358\7\8\9\10`\~#97\140`#97~threshold\~#98\141`\~actual\26`predicted~same:predicted\\138`same:score~score\~predicted\136`classes\~#117\359`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=actual\\360`by=predicted\\361`by=n\\33`by=weight_sum~weight\\362`by=weight_square_sum~weight\\363`by=share~normalize\\364`\~#117\43\365`\~#117~#89\45`by\~#117~#89\46`+edges~by\~#117~#89\47`reader=csv_file\~#117~#89\366`reader=csv_glob\~#117~#89\367`reader=parquet_file\~#117~#89\50`reader=parquet_glob\~#117~#89\368`reader=table\~#117~#89\52`\~#117\150`#89\~#117\45`#89~by\~#117\46`#89~+edges~by\~#117\47`#89~reader=csv_file\~#117\366`#89~reader=csv_glob\~#117\367`#89~reader=parquet_file\~#117\50`#89~reader=parquet_glob\~#117\368`#89~reader=table\~#117\52`\~#117\180`\~#100~#117\65\198\199`\~#117\65\369\370\371\204\205`\\372`#117\\373`#117\~#89\45`#117~by\~#89\46`#117~+edges~by\~#89\47`#117~reader=csv_file\~#89\366`#117~reader=csv_glob\~#89\367`#117~reader=parquet_file\~#89\50`#117~reader=parquet_glob\~#89\368`#117~reader=table\~#89\52`#117\\150`#117~#89\\45`#117~#89~by\\46`#117~#89~+edges~by\\47`#117~#89~reader=csv_file\\366`#117~#89~reader=csv_glob\\367`#117~#89~reader=parquet_file\\50`#117~#89~reader=parquet_glob\\368`#117~#89~reader=table\\52`#117\\180`#117\~#23\65\83\84`#117\\65\374`#117~by\\65\182`#117\\65\375\376\185\377\378`#117~classes\~classes=all\65\249\250`#117\\65\379`\\65\380\381`totals\\65\66\382`normalize\\65\383`classes\~classes=all\65\384`\\385'));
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108`classes:listed~scores:list\\#121`scores:columns\~scores:list\#122`\~#121~#122\#123`actual~actual=actual~predicted~predicted=predicted\\#124`\~#124~count\#125`actual~actual=actual~predicted~predicted=predicted\~count\#126`\~binary_metrics=accuracy~binary_metrics=balanced_accuracy~binary_metrics=error_rate~binary_metrics=false_omission_rate~binary_metrics=fbeta~binary_metrics=fpr~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=npv~binary_metrics=prevalence~binary_metrics=selection_rate~binary_metrics=specificity~binary_metrics=youden_j\#127',
'\\1\2\5\6\7\8\386\9\10\20`\~predicted~scores\387`predicted~scores~scores:list\~#47\388`predicted~scores~scores:list\\389`scores~scores:list\~#47~predicted\388`scores~scores:list\~predicted\389`\~actual\26`same:predicted\\138`totals\\27`totals~totals=cube\\28`scores~scores:list\~#47\388`scores~scores:list\\389`cluster~confidence~scores\~actual\26`cluster~confidence~scores~scores:list\~#47\388`cluster~confidence~scores~totals\\27`cluster~confidence~scores~totals~totals=cube\\28`scores\~#50~actual\26`scores~scores:list\~#47~#50\388`scores~totals\~#50\27`scores~totals~totals=cube\~#50\28`by=grouped_by~totals\\31`by=class\\390`by=support\\391`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=accuracy~by=accuracy\\279`binary_metrics=accuracy~by=accuracy_low~confidence\\280`binary_metrics=accuracy~by=accuracy_high~confidence\\281`binary_metrics=error_rate~by=error_rate\\282`binary_metrics=error_rate~by=error_rate_low~confidence\\283`binary_metrics=error_rate~by=error_rate_high~confidence\\284`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fpr~by=fpr\\300`binary_metrics=fpr~by=fpr_low~confidence\\301`binary_metrics=fpr~by=fpr_high~confidence\\302`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`by=roc_auc~scores\\392`by=roc_auc_low~confidence~scores\\393`by=roc_auc_high~confidence~scores\\394`by=average_precision~scores\\395`by=average_precision_low~confidence~scores\\396`by=average_precision_high~confidence~scores\\397`\\43\398`predicted~scores\~#125\399`predicted~scores~scores:list\~#125\45`by~predicted~scores~scores:list\~#125\46`+edges~by~predicted~scores~scores:list\~#125\47`predicted~reader=csv_file~scores~scores:list\~#125\48`predicted~reader=csv_glob~scores~scores:list\~#125\400`predicted~reader=parquet_file~scores~scores:list\~#125\50`predicted~reader=parquet_glob~scores~scores:list\~#125\401`predicted~reader=table~scores~scores:list\~#125\52`predicted~scores\~#125\402`predicted~scores\~#125~scores:list\45`by~predicted~scores\~#125~scores:list\46`+edges~by~predicted~scores\~#125~scores:list\47`predicted~reader=csv_file~scores\~#125~scores:list\48`predicted~reader=csv_glob~scores\~#125~scores:list\400`predicted~reader=parquet_file~scores\~#125~scores:list\50`predicted~reader=parquet_glob~scores\~#125~scores:list\401`predicted~reader=table~scores\~#125~scores:list\52`scores\~#125\403`scores\~#125~predicted\399`scores~scores:list\~#125~predicted\45`by~scores~scores:list\~#125~predicted\46`+edges~by~scores~scores:list\~#125~predicted\47`reader=csv_file~scores~scores:list\~#125~predicted\48`reader=csv_glob~scores~scores:list\~#125~predicted\400`reader=parquet_file~scores~scores:list\~#125~predicted\50`reader=parquet_glob~scores~scores:list\~#125~predicted\401`reader=table~scores~scores:list\~#125~predicted\52`scores\~#125~predicted\402`scores\~#125~predicted~scores:list\45`by~scores\~#125~predicted~scores:list\46`+edges~by~scores\~#125~predicted~scores:list\47`reader=csv_file~scores\~#125~predicted~scores:list\48`reader=csv_glob~scores\~#125~predicted~scores:list\400`reader=parquet_file~scores\~#125~predicted~scores:list\50`reader=parquet_glob~scores\~#125~predicted~scores:list\401`reader=table~scores\~#125~predicted~scores:list\52`\~#125\404`\~#125~scores\45`by\~#125~scores\46`+edges~by\~#125~scores\47`reader=csv_file\~#125~scores\48`reader=csv_glob\~#125~scores\400`reader=parquet_file\~#125~scores\50`reader=parquet_glob\~#125~scores\401`reader=table\~#125~scores\52`\\405`#125~predicted~scores\\399`#125~predicted~scores~scores:list\\45`#125~by~predicted~scores~scores:list\\46`#125~+edges~by~predicted~scores~scores:list\\47`#125~predicted~reader=csv_file~scores~scores:list\\48`#125~predicted~reader=csv_glob~scores~scores:list\\400`#125~predicted~reader=parquet_file~scores~scores:list\\50`#125~predicted~reader=parquet_glob~scores~scores:list\\401`#125~predicted~reader=table~scores~scores:list\\52`#125~predicted~scores\\402`#125~predicted~scores\~scores:list\45`#125~by~predicted~scores\~scores:list\46`#125~+edges~by~predicted~scores\~scores:list\47`#125~predicted~reader=csv_file~scores\~scores:list\48`#125~predicted~reader=csv_glob~scores\~scores:list\400`#125~predicted~reader=parquet_file~scores\~scores:list\50`#125~predicted~reader=parquet_glob~scores\~scores:list\401`#125~predicted~reader=table~scores\~scores:list\52`#125~scores\\403`#125~scores\~predicted\399`#125~scores~scores:list\~predicted\45`#125~by~scores~scores:list\~predicted\46`#125~+edges~by~scores~scores:list\~predicted\47`#125~reader=csv_file~scores~scores:list\~predicted\48`#125~reader=csv_glob~scores~scores:list\~predicted\400`#125~reader=parquet_file~scores~scores:list\~predicted\50`#125~reader=parquet_glob~scores~scores:list\~predicted\401`#125~reader=table~scores~scores:list\~predicted\52`#125~scores\~predicted\402`#125~scores\~predicted~scores:list\45`#125~by~scores\~predicted~scores:list\46`#125~+edges~by~scores\~predicted~scores:list\47`#125~reader=csv_file~scores\~predicted~scores:list\48`#125~reader=csv_glob~scores\~predicted~scores:list\400`#125~reader=parquet_file~scores\~predicted~scores:list\50`#125~reader=parquet_glob~scores\~predicted~scores:list\401`#125~reader=table~scores\~predicted~scores:list\52`#125\\404`#125\~scores\45`#125~by\~scores\46`#125~+edges~by\~scores\47`#125~reader=csv_file\~scores\48`#125~reader=csv_glob\~scores\400`#125~reader=parquet_file\~scores\50`#125~reader=parquet_glob\~scores\401`#125~reader=table\~scores\52`\\406`\~#23\65\83\84`\\65\407`\~#51\65\182`\\65\408\409\185\90\186`classes\~classes=all\65\249\250`\\65\410\411\412\413`totals\\65\66\414`cluster~confidence\~#127\65\415`cluster~confidence\\65\416\417\418`\\65\419\420`confidence\\65\128\421`confidence\~#108\65\354\355`confidence\\65\422`scores\\65\423`cluster~confidence~scores\\424`cluster~confidence~scores\~#125\399`cluster~confidence~scores~scores:list\~#125\45`by~cluster~confidence~scores~scores:list\~#125\46`+edges~by~cluster~confidence~scores~scores:list\~#125\47`cluster~confidence~reader=csv_file~scores~scores:list\~#125\48`cluster~confidence~reader=csv_glob~scores~scores:list\~#125\400`cluster~confidence~reader=parquet_file~scores~scores:list\~#125\50`cluster~confidence~reader=parquet_glob~scores~scores:list\~#125\401`cluster~confidence~reader=table~scores~scores:list\~#125\52`cluster~confidence~scores\~#125\402`cluster~confidence~scores\~#125~scores:list\45`by~cluster~confidence~scores\~#125~scores:list\46`+edges~by~cluster~confidence~scores\~#125~scores:list\47`cluster~confidence~reader=csv_file~scores\~#125~scores:list\48`cluster~confidence~reader=csv_glob~scores\~#125~scores:list\400`cluster~confidence~reader=parquet_file~scores\~#125~scores:list\50`cluster~confidence~reader=parquet_glob~scores\~#125~scores:list\401`cluster~confidence~reader=table~scores\~#125~scores:list\52`cluster~confidence~scores\\425`#125~cluster~confidence~scores\\399`#125~cluster~confidence~scores~scores:list\\45`#125~by~cluster~confidence~scores~scores:list\\46`#125~+edges~by~cluster~confidence~scores~scores:list\\47`#125~cluster~confidence~reader=csv_file~scores~scores:list\\48`#125~cluster~confidence~reader=csv_glob~scores~scores:list\\400`#125~cluster~confidence~reader=parquet_file~scores~scores:list\\50`#125~cluster~confidence~reader=parquet_glob~scores~scores:list\\401`#125~cluster~confidence~reader=table~scores~scores:list\\52`#125~cluster~confidence~scores\\402`#125~cluster~confidence~scores\~scores:list\45`#125~by~cluster~confidence~scores\~scores:list\46`#125~+edges~by~cluster~confidence~scores\~scores:list\47`#125~cluster~confidence~reader=csv_file~scores\~scores:list\48`#125~cluster~confidence~reader=csv_glob~scores\~scores:list\400`#125~cluster~confidence~reader=parquet_file~scores\~scores:list\50`#125~cluster~confidence~reader=parquet_glob~scores\~scores:list\401`#125~cluster~confidence~reader=table~scores\~scores:list\52`cluster~confidence~scores\\426\427\153\428\429\430\431\432\433\434\435\436`cluster~confidence~scores~totals\\65\437\438`cluster~confidence~scores\\65\439\440\441\442\443\444\445\446\447\448`scores\\449`scores\~#50\450`scores\~#125~#50\399`scores~scores:list\~#125~#50\45`by~scores~scores:list\~#125~#50\46`+edges~by~scores~scores:list\~#125~#50\47`reader=csv_file~scores~scores:list\~#125~#50\48`reader=csv_glob~scores~scores:list\~#125~#50\400`reader=parquet_file~scores~scores:list\~#125~#50\50`reader=parquet_glob~scores~scores:list\~#125~#50\401`reader=table~scores~scores:list\~#125~#50\52`scores\~#125~#50\402`scores\~#125~#50~scores:list\45`by~scores\~#125~#50~scores:list\46`+edges~by~scores\~#125~#50~scores:list\47`reader=csv_file~scores\~#125~#50~scores:list\48`reader=csv_glob~scores\~#125~#50~scores:list\400`reader=parquet_file~scores\~#125~#50~scores:list\50`reader=parquet_glob~scores\~#125~#50~scores:list\401`reader=table~scores\~#125~#50~scores:list\52`scores\~#50\425`#125~scores\~#50\399`#125~scores~scores:list\~#50\45`#125~by~scores~scores:list\~#50\46`#125~+edges~by~scores~scores:list\~#50\47`#125~reader=csv_file~scores~scores:list\~#50\48`#125~reader=csv_glob~scores~scores:list\~#50\400`#125~reader=parquet_file~scores~scores:list\~#50\50`#125~reader=parquet_glob~scores~scores:list\~#50\401`#125~reader=table~scores~scores:list\~#50\52`#125~scores\~#50\402`#125~scores\~#50~scores:list\45`#125~by~scores\~#50~scores:list\46`#125~+edges~by~scores\~#50~scores:list\47`#125~reader=csv_file~scores\~#50~scores:list\48`#125~reader=csv_glob~scores\~#50~scores:list\400`#125~reader=parquet_file~scores\~#50~scores:list\50`#125~reader=parquet_glob~scores\~#50~scores:list\401`#125~reader=table~scores\~#50~scores:list\52`scores\~#50\451\427\153\452\429\430\431\432\433\434\453\454`scores~totals\~#50\65\437\455`scores\~#50\65\439\440\456`scores\~#23~#50\65\457`#23~scores\~#50\65\458\175\459`scores\~#50\65\460\461`confidence~scores\\65\128\462\463`scores\\65\464\465`\\466'));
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
{'k': 'class_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['accuracy', 'balanced_accuracy', 'mcc', 'kappa', 'precision_macro', 'precision_micro', 'precision_weighted', 'recall_macro', 'recall_micro', 'recall_weighted', 'f1_macro', 'f1_micro', 'f1_weighted'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate balanced_accuracy mcc kappa precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic roc_auc_macro roc_auc_weighted log_loss top_k_accuracy', ' '), x))[1]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`weight=weight_sum\~confidence\#106`classes:listed~scores:list\\#121`scores:columns\~scores:list\#122`\~#121~#122\#123`actual~actual=actual~predicted~predicted=predicted\\#124`\~#124~count\#125`actual~actual=actual~predicted~predicted=predicted\~count\#126`include=all\~#47\#129`class_metrics=kappa_linear\~#129\#130`class_metrics=kappa_quadratic\~#129\#131`\~#130~#131\#132`#132\~#47\#133`class_metrics=roc_auc_macro~scores\\#134`class_metrics=roc_auc_weighted~scores\\#135`\~#134~#135\#136`class_metrics=log_loss~scores\\#137`class_metrics=top_k_accuracy~scores\\#138`\~#137~#138\#139`\~#134~#135~#137~#138\#140',
'\\1\2\6\7\8\386\467\9\10\468`class_metrics=roc_auc_macro\~include=all~scores\469`class_metrics=roc_auc_weighted\~include=all~scores\470`class_metrics=log_loss\~include=all~scores\471`class_metrics=top_k_accuracy\~include=all~scores\472`\~predicted~scores\387`predicted~scores~scores:list\~#47\388`predicted~scores~scores:list\\389`scores~scores:list\~#47~predicted\388`scores~scores:list\~predicted\389`\~actual\26`same:predicted\\138`totals\\27`totals~totals=cube\\28`scores:list\~#136~#47\388`scores:list\~#136\389`cluster~confidence\~#136~actual\26`cluster~confidence~scores:list\~#136~#47\388`cluster~confidence~totals\~#136\27`cluster~confidence~totals~totals=cube\~#136\28`\~#136~#50~actual\26`scores:list\~#136~#47~#50\388`totals\~#136~#50\27`totals~totals=cube\~#136~#50\28`class_metrics=top_k_accuracy~scores~scores:list\~#139~#47\388`scores:list\~#139~#47\388`scores:list\~#139\389`\~#139~actual\26`totals\~#139\27`totals~totals=cube\~#139\28`by=grouped_by~totals\\31`by=n\\33`by=n_missing\\42`by=accuracy\\279`by=accuracy_low~confidence\\280`by=accuracy_high~confidence\\281`by=balanced_accuracy\\318`by=mcc\\319`by=kappa\\320`by=precision_macro\\473`by=precision_micro\\474`by=precision_weighted\\475`by=recall_macro\\476`by=recall_micro\\477`by=recall_weighted\\478`by=f1_macro\\479`by=f1_micro\\480`by=f1_weighted\\481`by=error_rate~class_metrics=error_rate\\282`by=error_rate_low~class_metrics=error_rate~confidence\\283`by=error_rate_high~class_metrics=error_rate~confidence\\284`by=kappa_linear~class_metrics=kappa_linear\~#129\482`by=kappa_quadratic~class_metrics=kappa_quadratic\~#129\483`by=balanced_accuracy_low~confidence\\329`by=balanced_accuracy_high~confidence\\330`by=mcc_low~confidence\\331`by=mcc_high~confidence\\332`by=kappa_low~confidence\\333`by=kappa_high~confidence\\334`by=precision_macro_low~confidence\\484`by=precision_macro_high~confidence\\485`by=precision_micro_low~confidence\\486`by=precision_micro_high~confidence\\487`by=precision_weighted_low~confidence\\488`by=precision_weighted_high~confidence\\489`by=recall_macro_low~confidence\\490`by=recall_macro_high~confidence\\491`by=recall_micro_low~confidence\\492`by=recall_micro_high~confidence\\493`by=recall_weighted_low~confidence\\494`by=recall_weighted_high~confidence\\495`by=f1_macro_low~confidence\\496`by=f1_macro_high~confidence\\497`by=f1_micro_low~confidence\\498`by=f1_micro_high~confidence\\499`by=f1_weighted_low~confidence\\500`by=f1_weighted_high~confidence\\501`by=kappa_linear_low~class_metrics=kappa_linear~confidence\~#129\502`by=kappa_linear_high~class_metrics=kappa_linear~confidence\~#129\503`by=kappa_quadratic_low~class_metrics=kappa_quadratic~confidence\~#129\504`by=kappa_quadratic_high~class_metrics=kappa_quadratic~confidence\~#129\505`by=roc_auc_macro~class_metrics=roc_auc_macro~scores\\506`by=roc_auc_macro_low~class_metrics=roc_auc_macro~confidence~scores\\507`by=roc_auc_macro_high~class_metrics=roc_auc_macro~confidence~scores\\508`by=roc_auc_weighted~class_metrics=roc_auc_weighted~scores\\509`by=roc_auc_weighted_low~class_metrics=roc_auc_weighted~confidence~scores\\510`by=roc_auc_weighted_high~class_metrics=roc_auc_weighted~confidence~scores\\511`by=log_loss~class_metrics=log_loss~scores\\512`by=log_loss_low~class_metrics=log_loss~confidence~scores\\513`by=log_loss_high~class_metrics=log_loss~confidence~scores\\514`by=top_k_accuracy~class_metrics=top_k_accuracy~scores\\515`by=top_k_accuracy_low~class_metrics=top_k_accuracy~confidence~scores\\516`by=top_k_accuracy_high~class_metrics=top_k_accuracy~confidence~scores\\517`\\43\398`predicted~scores\~#125\399`predicted~scores~scores:list\~#125\45`by~predicted~scores~scores:list\~#125\46`+edges~by~predicted~scores~scores:list\~#125\47`predicted~reader=csv_file~scores~scores:list\~#125\48`predicted~reader=csv_glob~scores~scores:list\~#125\400`predicted~reader=parquet_file~scores~scores:list\~#125\50`predicted~reader=parquet_glob~scores~scores:list\~#125\401`predicted~reader=table~scores~scores:list\~#125\52`predicted~scores\~#125\402`predicted~scores\~#125~scores:list\45`by~predicted~scores\~#125~scores:list\46`+edges~by~predicted~scores\~#125~scores:list\47`predicted~reader=csv_file~scores\~#125~scores:list\48`predicted~reader=csv_glob~scores\~#125~scores:list\400`predicted~reader=parquet_file~scores\~#125~scores:list\50`predicted~reader=parquet_glob~scores\~#125~scores:list\401`predicted~reader=table~scores\~#125~scores:list\52`scores\~#125\403`scores\~#125~predicted\399`scores~scores:list\~#125~predicted\45`by~scores~scores:list\~#125~predicted\46`+edges~by~scores~scores:list\~#125~predicted\47`reader=csv_file~scores~scores:list\~#125~predicted\48`reader=csv_glob~scores~scores:list\~#125~predicted\400`reader=parquet_file~scores~scores:list\~#125~predicted\50`reader=parquet_glob~scores~scores:list\~#125~predicted\401`reader=table~scores~scores:list\~#125~predicted\52`scores\~#125~predicted\402`scores\~#125~predicted~scores:list\45`by~scores\~#125~predicted~scores:list\46`+edges~by~scores\~#125~predicted~scores:list\47`reader=csv_file~scores\~#125~predicted~scores:list\48`reader=csv_glob~scores\~#125~predicted~scores:list\400`reader=parquet_file~scores\~#125~predicted~scores:list\50`reader=parquet_glob~scores\~#125~predicted~scores:list\401`reader=table~scores\~#125~predicted~scores:list\52`\~#125\404`\~#125~scores\45`by\~#125~scores\46`+edges~by\~#125~scores\47`reader=csv_file\~#125~scores\48`reader=csv_glob\~#125~scores\400`reader=parquet_file\~#125~scores\50`reader=parquet_glob\~#125~scores\401`reader=table\~#125~scores\52`\\405`#125~predicted~scores\\399`#125~predicted~scores~scores:list\\45`#125~by~predicted~scores~scores:list\\46`#125~+edges~by~predicted~scores~scores:list\\47`#125~predicted~reader=csv_file~scores~scores:list\\48`#125~predicted~reader=csv_glob~scores~scores:list\\400`#125~predicted~reader=parquet_file~scores~scores:list\\50`#125~predicted~reader=parquet_glob~scores~scores:list\\401`#125~predicted~reader=table~scores~scores:list\\52`#125~predicted~scores\\402`#125~predicted~scores\~scores:list\45`#125~by~predicted~scores\~scores:list\46`#125~+edges~by~predicted~scores\~scores:list\47`#125~predicted~reader=csv_file~scores\~scores:list\48`#125~predicted~reader=csv_glob~scores\~scores:list\400`#125~predicted~reader=parquet_file~scores\~scores:list\50`#125~predicted~reader=parquet_glob~scores\~scores:list\401`#125~predicted~reader=table~scores\~scores:list\52`#125~scores\\403`#125~scores\~predicted\399`#125~scores~scores:list\~predicted\45`#125~by~scores~scores:list\~predicted\46`#125~+edges~by~scores~scores:list\~predicted\47`#125~reader=csv_file~scores~scores:list\~predicted\48`#125~reader=csv_glob~scores~scores:list\~predicted\400`#125~reader=parquet_file~scores~scores:list\~predicted\50`#125~reader=parquet_glob~scores~scores:list\~predicted\401`#125~reader=table~scores~scores:list\~predicted\52`#125~scores\~predicted\402`#125~scores\~predicted~scores:list\45`#125~by~scores\~predicted~scores:list\46`#125~+edges~by~scores\~predicted~scores:list\47`#125~reader=csv_file~scores\~predicted~scores:list\48`#125~reader=csv_glob~scores\~predicted~scores:list\400`#125~reader=parquet_file~scores\~predicted~scores:list\50`#125~reader=parquet_glob~scores\~predicted~scores:list\401`#125~reader=table~scores\~predicted~scores:list\52`#125\\404`#125\~scores\45`#125~by\~scores\46`#125~+edges~by\~scores\47`#125~reader=csv_file\~scores\48`#125~reader=csv_glob\~scores\400`#125~reader=parquet_file\~scores\50`#125~reader=parquet_glob\~scores\401`#125~reader=table\~scores\52`\\406`\~#23\65\83\84`\\65\407`\~#51\65\182`\\65\408\409\185\90\186`classes\~#133~classes=all\65\92`\~#133\65\518`\\65\519\520\521`totals\\65\66\522`\\65\523`\~#132\65\524`\\65\525`confidence\\65\526\527`\~confidence\65\528`\\65\529`confidence\\65\128\530\531`\~#136\65\423`cluster~confidence\~#136\424`cluster~confidence\~#125~#136\399`cluster~confidence~scores:list\~#125~#136\45`by~cluster~confidence~scores:list\~#125~#136\46`+edges~by~cluster~confidence~scores:list\~#125~#136\47`cluster~confidence~reader=csv_file~scores:list\~#125~#136\48`cluster~confidence~reader=csv_glob~scores:list\~#125~#136\400`cluster~confidence~reader=parquet_file~scores:list\~#125~#136\50`cluster~confidence~reader=parquet_glob~scores:list\~#125~#136\401`cluster~confidence~reader=table~scores:list\~#125~#136\52`cluster~confidence\~#125~#136\402`cluster~confidence\~#125~#136~scores:list\45`by~cluster~confidence\~#125~#136~scores:list\46`+edges~by~cluster~confidence\~#125~#136~scores:list\47`cluster~confidence~reader=csv_file\~#125~#136~scores:list\48`cluster~confidence~reader=csv_glob\~#125~#136~scores:list\400`cluster~confidence~reader=parquet_file\~#125~#136~scores:list\50`cluster~confidence~reader=parquet_glob\~#125~#136~scores:list\401`cluster~confidence~reader=table\~#125~#136~scores:list\52`cluster~confidence\~#136\425`#125~cluster~confidence\~#136\399`#125~cluster~confidence~scores:list\~#136\45`#125~by~cluster~confidence~scores:list\~#136\46`#125~+edges~by~cluster~confidence~scores:list\~#136\47`#125~cluster~confidence~reader=csv_file~scores:list\~#136\48`#125~cluster~confidence~reader=csv_glob~scores:list\~#136\400`#125~cluster~confidence~reader=parquet_file~scores:list\~#136\50`#125~cluster~confidence~reader=parquet_glob~scores:list\~#136\401`#125~cluster~confidence~reader=table~scores:list\~#136\52`#125~cluster~confidence\~#136\402`#125~cluster~confidence\~#136~scores:list\45`#125~by~cluster~confidence\~#136~scores:list\46`#125~+edges~by~cluster~confidence\~#136~scores:list\47`#125~cluster~confidence~reader=csv_file\~#136~scores:list\48`#125~cluster~confidence~reader=csv_glob\~#136~scores:list\400`#125~cluster~confidence~reader=parquet_file\~#136~scores:list\50`#125~cluster~confidence~reader=parquet_glob\~#136~scores:list\401`#125~cluster~confidence~reader=table\~#136~scores:list\52`cluster~confidence\~#136\426\427\153\428\429\430\431\432\433\434\435\436`cluster~confidence~totals\~#136\65\437\438`cluster~confidence\~#136\65\439\440\441\442\532\533\534\535\536\537`\~#136\538`\~#136~#50\450`\~#125~#136~#50\399`scores:list\~#125~#136~#50\45`by~scores:list\~#125~#136~#50\46`+edges~by~scores:list\~#125~#136~#50\47`reader=csv_file~scores:list\~#125~#136~#50\48`reader=csv_glob~scores:list\~#125~#136~#50\400`reader=parquet_file~scores:list\~#125~#136~#50\50`reader=parquet_glob~scores:list\~#125~#136~#50\401`reader=table~scores:list\~#125~#136~#50\52`\~#125~#136~#50\402`\~#125~#136~#50~scores:list\45`by\~#125~#136~#50~scores:list\46`+edges~by\~#125~#136~#50~scores:list\47`reader=csv_file\~#125~#136~#50~scores:list\48`reader=csv_glob\~#125~#136~#50~scores:list\400`reader=parquet_file\~#125~#136~#50~scores:list\50`reader=parquet_glob\~#125~#136~#50~scores:list\401`reader=table\~#125~#136~#50~scores:list\52`\~#136~#50\425`#125\~#136~#50\399`#125~scores:list\~#136~#50\45`#125~by~scores:list\~#136~#50\46`#125~+edges~by~scores:list\~#136~#50\47`#125~reader=csv_file~scores:list\~#136~#50\48`#125~reader=csv_glob~scores:list\~#136~#50\400`#125~reader=parquet_file~scores:list\~#136~#50\50`#125~reader=parquet_glob~scores:list\~#136~#50\401`#125~reader=table~scores:list\~#136~#50\52`#125\~#136~#50\402`#125\~#136~#50~scores:list\45`#125~by\~#136~#50~scores:list\46`#125~+edges~by\~#136~#50~scores:list\47`#125~reader=csv_file\~#136~#50~scores:list\48`#125~reader=csv_glob\~#136~#50~scores:list\400`#125~reader=parquet_file\~#136~#50~scores:list\50`#125~reader=parquet_glob\~#136~#50~scores:list\401`#125~reader=table\~#136~#50~scores:list\52`\~#136~#50\451\427\153\452\429\430\431\432\433\434\453\454`totals\~#136~#50\65\437\455`\~#136~#50\65\439\440\456`\~#136~#23~#50\65\457`#23\~#136~#50\65\458\175\459`\~#136~#50\65\539\540`confidence\~#136\65\128\541\542`\~#136\65\543\544`\~#139\65\545\546`\~#125~#139\399`scores:list\~#125~#139\45`by~scores:list\~#125~#139\46`+edges~by~scores:list\~#125~#139\47`reader=csv_file~scores:list\~#125~#139\48`reader=csv_glob~scores:list\~#125~#139\400`reader=parquet_file~scores:list\~#125~#139\50`reader=parquet_glob~scores:list\~#125~#139\401`reader=table~scores:list\~#125~#139\52`\~#125~#139\402`\~#125~#139~scores:list\45`by\~#125~#139~scores:list\46`+edges~by\~#125~#139~scores:list\47`reader=csv_file\~#125~#139~scores:list\48`reader=csv_glob\~#125~#139~scores:list\400`reader=parquet_file\~#125~#139~scores:list\50`reader=parquet_glob\~#125~#139~scores:list\401`reader=table\~#125~#139~scores:list\52`\~#139\547`#125\~#139\399`#125~scores:list\~#139\45`#125~by~scores:list\~#139\46`#125~+edges~by~scores:list\~#139\47`#125~reader=csv_file~scores:list\~#139\48`#125~reader=csv_glob~scores:list\~#139\400`#125~reader=parquet_file~scores:list\~#139\50`#125~reader=parquet_glob~scores:list\~#139\401`#125~reader=table~scores:list\~#139\52`#125\~#139\402`#125\~#139~scores:list\45`#125~by\~#139~scores:list\46`#125~+edges~by\~#139~scores:list\47`#125~reader=csv_file\~#139~scores:list\48`#125~reader=csv_glob\~#139~scores:list\400`#125~reader=parquet_file\~#139~scores:list\50`#125~reader=parquet_glob\~#139~scores:list\401`#125~reader=table\~#139~scores:list\52`\~#139\451\548\549\550\429\430\431\432\433\434\551\552`totals\~#139\65\66\553`cluster~confidence\~#139\65\554\555`\~#139\65\556`confidence\~#139\65\128\557`\~#139\558`\~#140\65\559`\\560'));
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
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~predicted~score\#96`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#147`#147\~classes\#148`at_least=accuracy\~#148\#149`at_least=error_rate\~#148\#150`at_least=balanced_accuracy\~#148\#151`at_least=mcc\~#148\#152`at_least=kappa\~#148\#153`at_most=accuracy\~#148\#154`at_most=error_rate\~#148\#155`at_most=balanced_accuracy\~#148\#156`at_most=mcc\~#148\#157`at_most=kappa\~#148\#158`\~#149~#150~#151~#152~#153~#154~#155~#156~#157~#158~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#159`\~at_least=average_precision~at_least=brier~at_least=gini~at_least=ks~at_least=log_loss~at_least=roc_auc~at_most=average_precision~at_most=brier~at_most=gini~at_most=ks~at_most=log_loss~at_most=roc_auc\#160`#148~at_least=accuracy\\#161`#148~at_least=error_rate\\#162`#148~at_least=precision\\#163`#148~at_least=recall\\#164`#148~at_least=f1\\#165`#148~at_least=specificity\\#166`#148~at_least=npv\\#167`#148~at_least=fpr\\#168`#148~at_least=fnr\\#169`#148~at_least=fdr\\#170`#148~at_least=false_omission_rate\\#171`#148~at_least=prevalence\\#172`#148~at_least=selection_rate\\#173`#148~at_least=balanced_accuracy\\#174`#148~at_least=mcc\\#175`#148~at_least=kappa\\#176`#148~at_least=jaccard\\#177`#148~at_least=youden_j\\#178`#148~at_least=lift\\#179`#148~at_least=lr_positive\\#180`#148~at_least=lr_negative\\#181`#148~at_least=fbeta\\#182`#148~at_most=accuracy\\#183`#148~at_most=error_rate\\#184`#148~at_most=precision\\#185`#148~at_most=recall\\#186`#148~at_most=f1\\#187`#148~at_most=specificity\\#188`#148~at_most=npv\\#189`#148~at_most=fpr\\#190`#148~at_most=fnr\\#191`#148~at_most=fdr\\#192`#148~at_most=false_omission_rate\\#193`#148~at_most=prevalence\\#194`#148~at_most=selection_rate\\#195`#148~at_most=balanced_accuracy\\#196`#148~at_most=mcc\\#197`#148~at_most=kappa\\#198`#148~at_most=jaccard\\#199`#148~at_most=youden_j\\#200`#148~at_most=lift\\#201`#148~at_most=lr_positive\\#202`#148~at_most=lr_negative\\#203`#148~at_most=fbeta\\#204`\~#161~#162~#163~#164~#165~#166~#167~#168~#169~#170~#171~#172~#173~#174~#175~#176~#177~#178~#179~#180~#181~#182~#183~#184~#185~#186~#187~#188~#189~#190~#191~#192~#193~#194~#195~#196~#197~#198~#199~#200~#201~#202~#203~#204\#205`#148~at_least=accuracy\~#205\#206`#148~at_least=error_rate\~#205\#207`#148~at_least=precision\~#205\#208`#148~at_least=recall\~#205\#209`#148~at_least=f1\~#205\#210`#148~at_least=specificity\~#205\#211`#148~at_least=npv\~#205\#212`#148~at_least=fpr\~#205\#213`#148~at_least=fnr\~#205\#214`#148~at_least=fdr\~#205\#215`#148~at_least=false_omission_rate\~#205\#216`#148~at_least=prevalence\~#205\#217`#148~at_least=selection_rate\~#205\#218`#148~at_least=balanced_accuracy\~#205\#219`#148~at_least=mcc\~#205\#220`#148~at_least=kappa\~#205\#221`#148~at_least=jaccard\~#205\#222`#148~at_least=youden_j\~#205\#223`#148~at_least=lift\~#205\#224`#148~at_least=lr_positive\~#205\#225`#148~at_least=lr_negative\~#205\#226`#148~at_least=fbeta\~#205\#227`#148~at_most=accuracy\~#205\#228`#148~at_most=error_rate\~#205\#229`#148~at_most=precision\~#205\#230`#148~at_most=recall\~#205\#231`#148~at_most=f1\~#205\#232`#148~at_most=specificity\~#205\#233`#148~at_most=npv\~#205\#234`#148~at_most=fpr\~#205\#235`#148~at_most=fnr\~#205\#236`#148~at_most=fdr\~#205\#237`#148~at_most=false_omission_rate\~#205\#238`#148~at_most=prevalence\~#205\#239`#148~at_most=selection_rate\~#205\#240`#148~at_most=balanced_accuracy\~#205\#241`#148~at_most=mcc\~#205\#242`#148~at_most=kappa\~#205\#243`#148~at_most=jaccard\~#205\#244`#148~at_most=youden_j\~#205\#245`#148~at_most=lift\~#205\#246`#148~at_most=lr_positive\~#205\#247`#148~at_most=lr_negative\~#205\#248`#148~at_most=fbeta\~#205\#249`#205~at_least=accuracy\~#148\#250`#205~at_least=error_rate\~#148\#251`#205~at_least=balanced_accuracy\~#148\#252`#205~at_least=mcc\~#148\#253`#205~at_least=kappa\~#148\#254`#205~at_least=precision_macro\\#255`#205~at_least=precision_micro\\#256`#205~at_least=precision_weighted\\#257`#205~at_least=recall_macro\\#258`#205~at_least=recall_micro\\#259`#205~at_least=recall_weighted\\#260`#205~at_least=f1_macro\\#261`#205~at_least=f1_micro\\#262`#205~at_least=f1_weighted\\#263`#205~at_least=kappa_linear\\#264`#205~at_least=kappa_quadratic\\#265`#205~at_most=accuracy\~#148\#266`#205~at_most=error_rate\~#148\#267`#205~at_most=balanced_accuracy\~#148\#268`#205~at_most=mcc\~#148\#269`#205~at_most=kappa\~#148\#270`#205~at_most=precision_macro\\#271`#205~at_most=precision_micro\\#272`#205~at_most=precision_weighted\\#273`#205~at_most=recall_macro\\#274`#205~at_most=recall_micro\\#275`#205~at_most=recall_weighted\\#276`#205~at_most=f1_macro\\#277`#205~at_most=f1_micro\\#278`#205~at_most=f1_weighted\\#279`#205~at_most=kappa_linear\\#280`#205~at_most=kappa_quadratic\\#281`\~#206~#207~#208~#209~#210~#211~#212~#213~#214~#215~#216~#217~#218~#219~#220~#221~#222~#223~#224~#225~#226~#227~#228~#229~#230~#231~#232~#233~#234~#235~#236~#237~#238~#239~#240~#241~#242~#243~#244~#245~#246~#247~#248~#249~#250~#251~#252~#253~#254~#255~#256~#257~#258~#259~#260~#261~#262~#263~#264~#265~#266~#267~#268~#269~#270~#271~#272~#273~#274~#275~#276~#277~#278~#279~#280~#281\#282`#148~at_least=accuracy\~#160~#205~#282\#283`#148~at_least=error_rate\~#160~#205~#282\#284`#148~at_least=precision\~#160~#205~#282\#285`#148~at_least=recall\~#160~#205~#282\#286`#148~at_least=f1\~#160~#205~#282\#287`#148~at_least=specificity\~#160~#205~#282\#288`#148~at_least=npv\~#160~#205~#282\#289`#148~at_least=fpr\~#160~#205~#282\#290`#148~at_least=fnr\~#160~#205~#282\#291`#148~at_least=fdr\~#160~#205~#282\#292`#148~at_least=false_omission_rate\~#160~#205~#282\#293`#148~at_least=prevalence\~#160~#205~#282\#294`#148~at_least=selection_rate\~#160~#205~#282\#295`#148~at_least=balanced_accuracy\~#160~#205~#282\#296`#148~at_least=mcc\~#160~#205~#282\#297`#148~at_least=kappa\~#160~#205~#282\#298`#148~at_least=jaccard\~#160~#205~#282\#299`#148~at_least=youden_j\~#160~#205~#282\#300`#148~at_least=lift\~#160~#205~#282\#301`#148~at_least=lr_positive\~#160~#205~#282\#302`#148~at_least=lr_negative\~#160~#205~#282\#303`#148~at_least=fbeta\~#160~#205~#282\#304`#148~at_most=accuracy\~#160~#205~#282\#305`#148~at_most=error_rate\~#160~#205~#282\#306`#148~at_most=precision\~#160~#205~#282\#307`#148~at_most=recall\~#160~#205~#282\#308`#148~at_most=f1\~#160~#205~#282\#309`#148~at_most=specificity\~#160~#205~#282\#310`#148~at_most=npv\~#160~#205~#282\#311`#148~at_most=fpr\~#160~#205~#282\#312`#148~at_most=fnr\~#160~#205~#282\#313`#148~at_most=fdr\~#160~#205~#282\#314`#148~at_most=false_omission_rate\~#160~#205~#282\#315`#148~at_most=prevalence\~#160~#205~#282\#316`#148~at_most=selection_rate\~#160~#205~#282\#317`#148~at_most=balanced_accuracy\~#160~#205~#282\#318`#148~at_most=mcc\~#160~#205~#282\#319`#148~at_most=kappa\~#160~#205~#282\#320`#148~at_most=jaccard\~#160~#205~#282\#321`#148~at_most=youden_j\~#160~#205~#282\#322`#148~at_most=lift\~#160~#205~#282\#323`#148~at_most=lr_positive\~#160~#205~#282\#324`#148~at_most=lr_negative\~#160~#205~#282\#325`#148~at_most=fbeta\~#160~#205~#282\#326`#205~at_least=accuracy\~#148~#160~#282\#327`#205~at_least=error_rate\~#148~#160~#282\#328`#205~at_least=balanced_accuracy\~#148~#160~#282\#329`#205~at_least=mcc\~#148~#160~#282\#330`#205~at_least=kappa\~#148~#160~#282\#331`#205~at_least=precision_macro\~#160~#282\#332`#205~at_least=precision_micro\~#160~#282\#333`#205~at_least=precision_weighted\~#160~#282\#334`#205~at_least=recall_macro\~#160~#282\#335`#205~at_least=recall_micro\~#160~#282\#336`#205~at_least=recall_weighted\~#160~#282\#337`#205~at_least=f1_macro\~#160~#282\#338`#205~at_least=f1_micro\~#160~#282\#339`#205~at_least=f1_weighted\~#160~#282\#340`#205~at_least=kappa_linear\~#160~#282\#341`#205~at_least=kappa_quadratic\~#160~#282\#342`#205~at_most=accuracy\~#148~#160~#282\#343`#205~at_most=error_rate\~#148~#160~#282\#344`#205~at_most=balanced_accuracy\~#148~#160~#282\#345`#205~at_most=mcc\~#148~#160~#282\#346`#205~at_most=kappa\~#148~#160~#282\#347`#205~at_most=precision_macro\~#160~#282\#348`#205~at_most=precision_micro\~#160~#282\#349`#205~at_most=precision_weighted\~#160~#282\#350`#205~at_most=recall_macro\~#160~#282\#351`#205~at_most=recall_micro\~#160~#282\#352`#205~at_most=recall_weighted\~#160~#282\#353`#205~at_most=f1_macro\~#160~#282\#354`#205~at_most=f1_micro\~#160~#282\#355`#205~at_most=f1_weighted\~#160~#282\#356`#205~at_most=kappa_linear\~#160~#282\#357`#205~at_most=kappa_quadratic\~#160~#282\#358`#282~at_least=precision\~#148~#160\#359`#282~at_least=recall\~#148~#160\#360`#282~at_least=f1\~#148~#160\#361`#282~at_least=specificity\~#148~#160\#362`#282~at_least=npv\~#148~#160\#363`#282~at_least=fpr\~#148~#160\#364`#282~at_least=fnr\~#148~#160\#365`#282~at_least=fdr\~#148~#160\#366`#282~at_least=false_omission_rate\~#148~#160\#367`#282~at_least=prevalence\~#148~#160\#368`#282~at_least=selection_rate\~#148~#160\#369`#282~at_least=jaccard\~#148~#160\#370`#282~at_least=youden_j\~#148~#160\#371`#282~at_least=lift\~#148~#160\#372`#282~at_least=lr_positive\~#148~#160\#373`#282~at_least=lr_negative\~#148~#160\#374`#282~at_least=fbeta\~#148~#160\#375`#282~at_most=precision\~#148~#160\#376`#282~at_most=recall\~#148~#160\#377`#282~at_most=f1\~#148~#160\#378`#282~at_most=specificity\~#148~#160\#379`#282~at_most=npv\~#148~#160\#380`#282~at_most=fpr\~#148~#160\#381`#282~at_most=fnr\~#148~#160\#382`#282~at_most=fdr\~#148~#160\#383`#282~at_most=false_omission_rate\~#148~#160\#384`#282~at_most=prevalence\~#148~#160\#385`#282~at_most=selection_rate\~#148~#160\#386`#282~at_most=jaccard\~#148~#160\#387`#282~at_most=youden_j\~#148~#160\#388`#282~at_most=lift\~#148~#160\#389`#282~at_most=lr_positive\~#148~#160\#390`#282~at_most=lr_negative\~#148~#160\#391`#282~at_most=fbeta\~#148~#160\#392`#160~at_least=roc_auc\\#393`#160~at_least=average_precision\\#394`#160~at_least=log_loss\\#395`#160~at_least=brier\\#396`#160~at_least=ks\\#397`#160~at_least=gini\\#398`#160~at_most=roc_auc\\#399`#160~at_most=average_precision\\#400`#160~at_most=log_loss\\#401`#160~at_most=brier\\#402`#160~at_most=ks\\#403`#160~at_most=gini\\#404`\~#283~#284~#285~#286~#287~#288~#289~#290~#291~#292~#293~#294~#295~#296~#297~#298~#299~#300~#301~#302~#303~#304~#305~#306~#307~#308~#309~#310~#311~#312~#313~#314~#315~#316~#317~#318~#319~#320~#321~#322~#323~#324~#325~#326~#327~#328~#329~#330~#331~#332~#333~#334~#335~#336~#337~#338~#339~#340~#341~#342~#343~#344~#345~#346~#347~#348~#349~#350~#351~#352~#353~#354~#355~#356~#357~#358~#359~#360~#361~#362~#363~#364~#365~#366~#367~#368~#369~#370~#371~#372~#373~#374~#375~#376~#377~#378~#379~#380~#381~#382~#383~#384~#385~#386~#387~#388~#389~#390~#391~#392~#393~#394~#395~#396~#397~#398~#399~#400~#401~#402~#403~#404\#405`at_least=precision\~#148\#406`at_least=recall\~#148\#407`at_least=f1\~#148\#408`at_least=specificity\~#148\#409`at_least=npv\~#148\#410`at_least=fpr\~#148\#411`at_least=fnr\~#148\#412`at_least=fdr\~#148\#413`at_least=false_omission_rate\~#148\#414`at_least=prevalence\~#148\#415`at_least=selection_rate\~#148\#416`at_least=jaccard\~#148\#417`at_least=youden_j\~#148\#418`at_least=lift\~#148\#419`at_least=lr_positive\~#148\#420`at_least=lr_negative\~#148\#421`at_least=fbeta\~#148\#422`at_most=precision\~#148\#423`at_most=recall\~#148\#424`at_most=f1\~#148\#425`at_most=specificity\~#148\#426`at_most=npv\~#148\#427`at_most=fpr\~#148\#428`at_most=fnr\~#148\#429`at_most=fdr\~#148\#430`at_most=false_omission_rate\~#148\#431`at_most=prevalence\~#148\#432`at_most=selection_rate\~#148\#433`at_most=jaccard\~#148\#434`at_most=youden_j\~#148\#435`at_most=lift\~#148\#436`at_most=lr_positive\~#148\#437`at_most=lr_negative\~#148\#438`at_most=fbeta\~#148\#439`\~#406~#407~#408~#409~#410~#411~#412~#413~#414~#415~#416~#417~#418~#419~#420~#421~#422~#423~#424~#425~#426~#427~#428~#429~#430~#431~#432~#433~#434~#435~#436~#437~#438~#439\#440`prove~prove=yes\\#442`at_least=precision\~#148~#159\#444`at_least=recall\~#148~#159\#445`at_least=f1\~#148~#159\#446`at_least=specificity\~#148~#159\#447`at_least=npv\~#148~#159\#448`at_least=fpr\~#148~#159\#449`at_least=fnr\~#148~#159\#450`at_least=fdr\~#148~#159\#451`at_least=false_omission_rate\~#148~#159\#452`at_least=prevalence\~#148~#159\#453`at_least=selection_rate\~#148~#159\#454`at_least=jaccard\~#148~#159\#455`at_least=youden_j\~#148~#159\#456`at_least=lift\~#148~#159\#457`at_least=lr_positive\~#148~#159\#458`at_least=lr_negative\~#148~#159\#459`at_least=fbeta\~#148~#159\#460`at_most=precision\~#148~#159\#461`at_most=recall\~#148~#159\#462`at_most=f1\~#148~#159\#463`at_most=specificity\~#148~#159\#464`at_most=npv\~#148~#159\#465`at_most=fpr\~#148~#159\#466`at_most=fnr\~#148~#159\#467`at_most=fdr\~#148~#159\#468`at_most=false_omission_rate\~#148~#159\#469`at_most=prevalence\~#148~#159\#470`at_most=selection_rate\~#148~#159\#471`at_most=jaccard\~#148~#159\#472`at_most=youden_j\~#148~#159\#473`at_most=lift\~#148~#159\#474`at_most=lr_positive\~#148~#159\#475`at_most=lr_negative\~#148~#159\#476`at_most=fbeta\~#148~#159\#477`#159~at_least=accuracy\~#148\#478`#159~at_least=error_rate\~#148\#479`#159~at_least=balanced_accuracy\~#148\#480`#159~at_least=mcc\~#148\#481`#159~at_least=kappa\~#148\#482`#159~at_least=precision_macro\\#483`#159~at_least=precision_micro\\#484`#159~at_least=precision_weighted\\#485`#159~at_least=recall_macro\\#486`#159~at_least=recall_micro\\#487`#159~at_least=recall_weighted\\#488`#159~at_least=f1_macro\\#489`#159~at_least=f1_micro\\#490`#159~at_least=f1_weighted\\#491`#159~at_least=kappa_linear\\#492`#159~at_least=kappa_quadratic\\#493`#159~at_most=accuracy\~#148\#494`#159~at_most=error_rate\~#148\#495`#159~at_most=balanced_accuracy\~#148\#496`#159~at_most=mcc\~#148\#497`#159~at_most=kappa\~#148\#498`#159~at_most=precision_macro\\#499`#159~at_most=precision_micro\\#500`#159~at_most=precision_weighted\\#501`#159~at_most=recall_macro\\#502`#159~at_most=recall_micro\\#503`#159~at_most=recall_weighted\\#504`#159~at_most=f1_macro\\#505`#159~at_most=f1_micro\\#506`#159~at_most=f1_weighted\\#507`#159~at_most=kappa_linear\\#508`#159~at_most=kappa_quadratic\\#509`\~#444~#445~#446~#447~#448~#449~#450~#451~#452~#453~#454~#455~#456~#457~#458~#459~#460~#461~#462~#463~#464~#465~#466~#467~#468~#469~#470~#471~#472~#473~#474~#475~#476~#477~#478~#479~#480~#481~#482~#483~#484~#485~#486~#487~#488~#489~#490~#491~#492~#493~#494~#495~#496~#497~#498~#499~#500~#501~#502~#503~#504~#505~#506~#507~#508~#509\#510`\~at_least=kappa_linear~at_least=kappa_quadratic~at_most=kappa_linear~at_most=kappa_quadratic\#511`#511\~#47\#512`#148~at_least=accuracy\~#160~#205~#282~#405\#513`#148~at_least=error_rate\~#160~#205~#282~#405\#514`#148~at_least=precision\~#160~#205~#282~#405\#515`#148~at_least=recall\~#160~#205~#282~#405\#516`#148~at_least=f1\~#160~#205~#282~#405\#517`#148~at_least=specificity\~#160~#205~#282~#405\#518`#148~at_least=npv\~#160~#205~#282~#405\#519`#148~at_least=fpr\~#160~#205~#282~#405\#520`#148~at_least=fnr\~#160~#205~#282~#405\#521`#148~at_least=fdr\~#160~#205~#282~#405\#522`#148~at_least=false_omission_rate\~#160~#205~#282~#405\#523`#148~at_least=prevalence\~#160~#205~#282~#405\#524`#148~at_least=selection_rate\~#160~#205~#282~#405\#525`#148~at_least=balanced_accuracy\~#160~#205~#282~#405\#526`#148~at_least=mcc\~#160~#205~#282~#405\#527`#148~at_least=kappa\~#160~#205~#282~#405\#528`#148~at_least=jaccard\~#160~#205~#282~#405\#529`#148~at_least=youden_j\~#160~#205~#282~#405\#530`#148~at_least=lift\~#160~#205~#282~#405\#531`#148~at_least=lr_positive\~#160~#205~#282~#405\#532`#148~at_least=lr_negative\~#160~#205~#282~#405\#533`#148~at_least=fbeta\~#160~#205~#282~#405\#534`#148~at_most=accuracy\~#160~#205~#282~#405\#535`#148~at_most=error_rate\~#160~#205~#282~#405\#536`#148~at_most=precision\~#160~#205~#282~#405\#537`#148~at_most=recall\~#160~#205~#282~#405\#538`#148~at_most=f1\~#160~#205~#282~#405\#539`#148~at_most=specificity\~#160~#205~#282~#405\#540`#148~at_most=npv\~#160~#205~#282~#405\#541`#148~at_most=fpr\~#160~#205~#282~#405\#542`#148~at_most=fnr\~#160~#205~#282~#405\#543`#148~at_most=fdr\~#160~#205~#282~#405\#544`#148~at_most=false_omission_rate\~#160~#205~#282~#405\#545`#148~at_most=prevalence\~#160~#205~#282~#405\#546`#148~at_most=selection_rate\~#160~#205~#282~#405\#547`#148~at_most=balanced_accuracy\~#160~#205~#282~#405\#548`#148~at_most=mcc\~#160~#205~#282~#405\#549`#148~at_most=kappa\~#160~#205~#282~#405\#550`#148~at_most=jaccard\~#160~#205~#282~#405\#551`#148~at_most=youden_j\~#160~#205~#282~#405\#552`#148~at_most=lift\~#160~#205~#282~#405\#553`#148~at_most=lr_positive\~#160~#205~#282~#405\#554`#148~at_most=lr_negative\~#160~#205~#282~#405\#555`#148~at_most=fbeta\~#160~#205~#282~#405\#556`#205~at_least=accuracy\~#148~#160~#282~#405\#557`#205~at_least=error_rate\~#148~#160~#282~#405\#558`#205~at_least=balanced_accuracy\~#148~#160~#282~#405\#559`#205~at_least=mcc\~#148~#160~#282~#405\#560`#205~at_least=kappa\~#148~#160~#282~#405\#561`#205~at_least=precision_macro\~#160~#282~#405\#562`#205~at_least=precision_micro\~#160~#282~#405\#563`#205~at_least=precision_weighted\~#160~#282~#405\#564`#205~at_least=recall_macro\~#160~#282~#405\#565`#205~at_least=recall_micro\~#160~#282~#405\#566`#205~at_least=recall_weighted\~#160~#282~#405\#567`#205~at_least=f1_macro\~#160~#282~#405\#568`#205~at_least=f1_micro\~#160~#282~#405\#569`#205~at_least=f1_weighted\~#160~#282~#405\#570`#205~at_least=kappa_linear\~#160~#282~#405\#571`#205~at_least=kappa_quadratic\~#160~#282~#405\#572`#205~at_most=accuracy\~#148~#160~#282~#405\#573`#205~at_most=error_rate\~#148~#160~#282~#405\#574`#205~at_most=balanced_accuracy\~#148~#160~#282~#405\#575`#205~at_most=mcc\~#148~#160~#282~#405\#576`#205~at_most=kappa\~#148~#160~#282~#405\#577`#205~at_most=precision_macro\~#160~#282~#405\#578`#205~at_most=precision_micro\~#160~#282~#405\#579`#205~at_most=precision_weighted\~#160~#282~#405\#580`#205~at_most=recall_macro\~#160~#282~#405\#581`#205~at_most=recall_micro\~#160~#282~#405\#582`#205~at_most=recall_weighted\~#160~#282~#405\#583`#205~at_most=f1_macro\~#160~#282~#405\#584`#205~at_most=f1_micro\~#160~#282~#405\#585`#205~at_most=f1_weighted\~#160~#282~#405\#586`#205~at_most=kappa_linear\~#160~#282~#405\#587`#205~at_most=kappa_quadratic\~#160~#282~#405\#588`#282~at_least=precision\~#148~#160~#405\#589`#282~at_least=recall\~#148~#160~#405\#590`#282~at_least=f1\~#148~#160~#405\#591`#282~at_least=specificity\~#148~#160~#405\#592`#282~at_least=npv\~#148~#160~#405\#593`#282~at_least=fpr\~#148~#160~#405\#594`#282~at_least=fnr\~#148~#160~#405\#595`#282~at_least=fdr\~#148~#160~#405\#596`#282~at_least=false_omission_rate\~#148~#160~#405\#597`#282~at_least=prevalence\~#148~#160~#405\#598`#282~at_least=selection_rate\~#148~#160~#405\#599`#282~at_least=jaccard\~#148~#160~#405\#600`#282~at_least=youden_j\~#148~#160~#405\#601`#282~at_least=lift\~#148~#160~#405\#602`#282~at_least=lr_positive\~#148~#160~#405\#603`#282~at_least=lr_negative\~#148~#160~#405\#604`#282~at_least=fbeta\~#148~#160~#405\#605`#282~at_most=precision\~#148~#160~#405\#606`#282~at_most=recall\~#148~#160~#405\#607`#282~at_most=f1\~#148~#160~#405\#608`#282~at_most=specificity\~#148~#160~#405\#609`#282~at_most=npv\~#148~#160~#405\#610`#282~at_most=fpr\~#148~#160~#405\#611`#282~at_most=fnr\~#148~#160~#405\#612`#282~at_most=fdr\~#148~#160~#405\#613`#282~at_most=false_omission_rate\~#148~#160~#405\#614`#282~at_most=prevalence\~#148~#160~#405\#615`#282~at_most=selection_rate\~#148~#160~#405\#616`#282~at_most=jaccard\~#148~#160~#405\#617`#282~at_most=youden_j\~#148~#160~#405\#618`#282~at_most=lift\~#148~#160~#405\#619`#282~at_most=lr_positive\~#148~#160~#405\#620`#282~at_most=lr_negative\~#148~#160~#405\#621`#282~at_most=fbeta\~#148~#160~#405\#622`#160~at_least=roc_auc\~#405\#623`#160~at_least=average_precision\~#405\#624`#160~at_least=log_loss\~#405\#625`#160~at_least=brier\~#405\#626`#160~at_least=ks\~#405\#627`#160~at_least=gini\~#405\#628`#160~at_most=roc_auc\~#405\#629`#160~at_most=average_precision\~#405\#630`#160~at_most=log_loss\~#405\#631`#160~at_most=brier\~#405\#632`#160~at_most=ks\~#405\#633`#160~at_most=gini\~#405\#634`#405~at_least=precision\~#148~#159\#635`#405~at_least=recall\~#148~#159\#636`#405~at_least=f1\~#148~#159\#637`#405~at_least=specificity\~#148~#159\#638`#405~at_least=npv\~#148~#159\#639`#405~at_least=fpr\~#148~#159\#640`#405~at_least=fnr\~#148~#159\#641`#405~at_least=fdr\~#148~#159\#642`#405~at_least=false_omission_rate\~#148~#159\#643`#405~at_least=prevalence\~#148~#159\#644`#405~at_least=selection_rate\~#148~#159\#645`#405~at_least=jaccard\~#148~#159\#646`#405~at_least=youden_j\~#148~#159\#647`#405~at_least=lift\~#148~#159\#648`#405~at_least=lr_positive\~#148~#159\#649`#405~at_least=lr_negative\~#148~#159\#650`#405~at_least=fbeta\~#148~#159\#651`#405~at_most=precision\~#148~#159\#652`#405~at_most=recall\~#148~#159\#653`#405~at_most=f1\~#148~#159\#654`#405~at_most=specificity\~#148~#159\#655`#405~at_most=npv\~#148~#159\#656`#405~at_most=fpr\~#148~#159\#657`#405~at_most=fnr\~#148~#159\#658`#405~at_most=fdr\~#148~#159\#659`#405~at_most=false_omission_rate\~#148~#159\#660`#405~at_most=prevalence\~#148~#159\#661`#405~at_most=selection_rate\~#148~#159\#662`#405~at_most=jaccard\~#148~#159\#663`#405~at_most=youden_j\~#148~#159\#664`#405~at_most=lift\~#148~#159\#665`#405~at_most=lr_positive\~#148~#159\#666`#405~at_most=lr_negative\~#148~#159\#667`#405~at_most=fbeta\~#148~#159\#668`#159~#405~at_least=accuracy\~#148\#669`#159~#405~at_least=error_rate\~#148\#670`#159~#405~at_least=balanced_accuracy\~#148\#671`#159~#405~at_least=mcc\~#148\#672`#159~#405~at_least=kappa\~#148\#673`#159~#405~at_least=precision_macro\\#674`#159~#405~at_least=precision_micro\\#675`#159~#405~at_least=precision_weighted\\#676`#159~#405~at_least=recall_macro\\#677`#159~#405~at_least=recall_micro\\#678`#159~#405~at_least=recall_weighted\\#679`#159~#405~at_least=f1_macro\\#680`#159~#405~at_least=f1_micro\\#681`#159~#405~at_least=f1_weighted\\#682`#159~#405~at_least=kappa_linear\\#683`#159~#405~at_least=kappa_quadratic\\#684`#159~#405~at_most=accuracy\~#148\#685`#159~#405~at_most=error_rate\~#148\#686`#159~#405~at_most=balanced_accuracy\~#148\#687`#159~#405~at_most=mcc\~#148\#688`#159~#405~at_most=kappa\~#148\#689`#159~#405~at_most=precision_macro\\#690`#159~#405~at_most=precision_micro\\#691`#159~#405~at_most=precision_weighted\\#692`#159~#405~at_most=recall_macro\\#693`#159~#405~at_most=recall_micro\\#694`#159~#405~at_most=recall_weighted\\#695`#159~#405~at_most=f1_macro\\#696`#159~#405~at_most=f1_micro\\#697`#159~#405~at_most=f1_weighted\\#698`#159~#405~at_most=kappa_linear\\#699`#159~#405~at_most=kappa_quadratic\\#700`\~#513~#514~#515~#516~#517~#518~#519~#520~#521~#522~#523~#524~#525~#526~#527~#528~#529~#530~#531~#532~#533~#534~#535~#536~#537~#538~#539~#540~#541~#542~#543~#544~#545~#546~#547~#548~#549~#550~#551~#552~#553~#554~#555~#556~#557~#558~#559~#560~#561~#562~#563~#564~#565~#566~#567~#568~#569~#570~#571~#572~#573~#574~#575~#576~#577~#578~#579~#580~#581~#582~#583~#584~#585~#586~#587~#588~#589~#590~#591~#592~#593~#594~#595~#596~#597~#598~#599~#600~#601~#602~#603~#604~#605~#606~#607~#608~#609~#610~#611~#612~#613~#614~#615~#616~#617~#618~#619~#620~#621~#622~#623~#624~#625~#626~#627~#628~#629~#630~#631~#632~#633~#634~#635~#636~#637~#638~#639~#640~#641~#642~#643~#644~#645~#646~#647~#648~#649~#650~#651~#652~#653~#654~#655~#656~#657~#658~#659~#660~#661~#662~#663~#664~#665~#666~#667~#668~#669~#670~#671~#672~#673~#674~#675~#676~#677~#678~#679~#680~#681~#682~#683~#684~#685~#686~#687~#688~#689~#690~#691~#692~#693~#694~#695~#696~#697~#698~#699~#700\#701`\~#161~#183\#702`\~#162~#184\#703`\~#163~#185\#704`\~#164~#186\#705`\~#165~#187\#706`\~#166~#188\#707`\~#167~#189\#708`\~#168~#190\#709`\~#169~#191\#710`\~#170~#192\#711`\~#171~#193\#712`\~#172~#194\#713`\~#173~#195\#714`\~#174~#196\#715`\~#175~#197\#716`\~#176~#198\#717`\~#177~#199\#718`\~#178~#200\#719`\~#179~#201\#720`\~#180~#202\#721`\~#181~#203\#722`\~#182~#204\#723`#160~predicted~score\\#724`\~#724~#96\#725`#715~#716~#717~#719~#720~#721~#722~#723\\#726`\~at_least=roc_auc~at_most=roc_auc\#727`\~at_least=average_precision~at_most=average_precision\#728`\~at_least=log_loss~at_most=log_loss\#729`\~at_least=brier~at_most=brier\#730`\~at_least=ks~at_most=ks\#731`\~at_least=gini~at_most=gini\#732`#727~#728~#729~#730~#731~#732\\#733`#727~#732\\#734`#728~#731\\#737`#734~#737\\#738`#727~#728~#731~#732\\#739`#160~#205\\#740`\~#149~#154\#741`\~#150~#155\#742`\~#151~#156\#743`\~#152~#157\#744`\~#153~#158\#745`\~at_least=precision_macro~at_most=precision_macro\#746`\~at_least=precision_micro~at_most=precision_micro\#747`\~at_least=precision_weighted~at_most=precision_weighted\#748`\~at_least=recall_macro~at_most=recall_macro\#749`\~at_least=recall_micro~at_most=recall_micro\#750`\~at_least=recall_weighted~at_most=recall_weighted\#751`\~at_least=f1_macro~at_most=f1_macro\#752`\~at_least=f1_micro~at_most=f1_micro\#753`\~at_least=f1_weighted~at_most=f1_weighted\#754`\~at_least=kappa_linear~at_most=kappa_linear\#755`\~at_least=kappa_quadratic~at_most=kappa_quadratic\#756`#741~#742~#743~#744~#745~#746~#747~#748~#749~#750~#751~#752~#753~#754~#755~#756\\#757`#755~#756\\#758`#758\~#47\#759`#159~#160~#205\\#760`\~#406~#423\#761`\~#407~#424\#762`\~#408~#425\#763`\~#409~#426\#764`\~#410~#427\#765`\~#411~#428\#766`\~#412~#429\#767`\~#413~#430\#768`\~#414~#431\#769`\~#415~#432\#770`\~#416~#433\#771`\~#417~#434\#772`\~#418~#435\#773`\~#419~#436\#774`\~#420~#437\#775`\~#421~#438\#776`\~#422~#439\#777`#764~#765~#766~#769~#770~#771~#773~#774~#775~#776~#777\\#778`#773~#774~#775~#776~#777\\#779',
'\\561\562\225\1\2\133\4\5\6\563\7\8\9\10\564\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\587\588\589\590\591\592\593\594\595\596\597\598\599\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\627\628\629\630\631\632\633\634\635\636\637\638\639\640\641\642\643`\~at_least~at_most\644`prove~prove=yes\~confidence\645`\~#46~#510\29`\~#510~actual\26`same:predicted\~#510\138`\~#510~predicted\139`\~#205~#725\140`#725~threshold\~#205~#98\141`\~#205~actual\26`predicted~same:predicted\~#205\138`same:score~score\~#205~predicted\136`totals\~#205\27`totals~totals=cube\~#205\28`cluster~confidence~same:score\~#160~#733\136`cluster~confidence\~#160~#733~score\137`cluster~confidence\~#160~#733~actual\26`cluster~confidence~totals\~#160~#733\27`cluster~confidence~totals~totals=cube\~#160~#733\28`same:score\~#160~#50~#733\136`\~#160~#50~#733~score\137`\~#160~#50~#733~actual\26`totals\~#160~#50~#733\27`totals~totals=cube\~#160~#50~#733\28`#733\~#160~predicted~score\140`#733~threshold\~#160~#96~#98\141`#733\~#160~actual\26`#733~predicted~same:predicted\~#160\138`#733~same:score~score\~#160~predicted\136`#733~totals\~#160\27`#733~totals~totals=cube\~#160\28`\~#159~#46~#757\29`\~#159~#757~actual\26`same:predicted\~#159~#757\138`\~#159~#757~predicted\139`totals\~#159~#757\27`totals~totals=cube\~#159~#757\28`#757\~#159~#725\140`#725~#757~threshold\~#159~#98\141`#757\~#159~actual\26`#757~predicted~same:predicted\~#159\138`#757~same:score~score\~#159~predicted\136`#757~totals\~#159\27`#757~totals~totals=cube\~#159\28`\~#440~#46\29`\~#440~actual\26`same:predicted\~#440\138`\~#440~predicted\139`totals\~#440\27`totals~totals=cube\~#440\28`by=grouped_by~totals\\31`by=class\~#440\390`by=metric\\32`by=value\\142`by=bound\\646`by=cases\\647`by=status\\648`by=value_low~confidence\\649`by=value_high~confidence\\650`by=blocks~gate~gate=yes\\651`by=n\\33`by=n_missing\\42`by=advice~gate~gate=yes\\652`\~#510\43\179`\~#510~#89\45`by\~#510~#89\46`+edges~by\~#510~#89\47`reader=csv_file\~#510~#89\48`reader=csv_glob\~#510~#89\148`reader=parquet_file\~#510~#89\50`reader=parquet_glob\~#510~#89\149`reader=table\~#510~#89\52`\~#510\150`#89\~#510\45`#89~by\~#510\46`#89~+edges~by\~#510\47`#89~reader=csv_file\~#510\48`#89~reader=csv_glob\~#510\148`#89~reader=parquet_file\~#510\50`#89~reader=parquet_glob\~#510\149`#89~reader=table\~#510\52`\~#510\180`\~#23~#510\65\83\84`\~#510\65\181`\~#51~#510\65\182`\~#510\65\183\184\185\90\186`classes\~#510~#512~classes=all\65\92`\~#510~#512\65\653`\~#510\65`\\654\655`\~#205\256`\~#205~#89\45`by\~#205~#89\46`+edges~by\~#205~#89\47`reader=csv_file\~#205~#89\48`reader=csv_glob\~#205~#89\148`reader=parquet_file\~#205~#89\50`reader=parquet_glob\~#205~#89\149`reader=table\~#205~#89\52`\~#205\150`#89\~#205\45`#89~by\~#205\46`#89~+edges~by\~#205\47`#89~reader=csv_file\~#205\48`#89~reader=csv_glob\~#205\148`#89~reader=parquet_file\~#205\50`#89~reader=parquet_glob\~#205\149`#89~reader=table\~#205\52`\~#205\180`\~#100~#205\65\198\199`\~#205\65\200`cluster~confidence\~#205\65\201`\~#205\65\257\203\204\205\206`cluster~confidence\~#205\65\207`\~#205\65\258\656`totals\~#205\65\66\259`cluster~confidence\~#205\65\260\657`\~#205\65\658\65\659\660\661`confidence\~#205\65\662\663`confidence\~#205~#726\65\664\665`confidence\~#205\65\666\667`\~#205\65`\\668`cluster~confidence\~#160~#733\147`cluster~confidence\~#160~#733~#89\45`by~cluster~confidence\~#160~#733~#89\46`+edges~by~cluster~confidence\~#160~#733~#89\47`cluster~confidence~reader=csv_file\~#160~#733~#89\48`cluster~confidence~reader=csv_glob\~#160~#733~#89\148`cluster~confidence~reader=parquet_file\~#160~#733~#89\50`cluster~confidence~reader=parquet_glob\~#160~#733~#89\149`cluster~confidence~reader=table\~#160~#733~#89\52`cluster~confidence\~#160~#733\150`#89~cluster~confidence\~#160~#733\45`#89~by~cluster~confidence\~#160~#733\46`#89~+edges~by~cluster~confidence\~#160~#733\47`#89~cluster~confidence~reader=csv_file\~#160~#733\48`#89~cluster~confidence~reader=csv_glob\~#160~#733\148`#89~cluster~confidence~reader=parquet_file\~#160~#733\50`#89~cluster~confidence~reader=parquet_glob\~#160~#733\149`#89~cluster~confidence~reader=table\~#160~#733\52`cluster~confidence\~#160~#733\151\152\153\154\58\59\60\155\156\63\64`cluster~confidence~totals\~#160~#733\65\66\67`cluster~confidence\~#160~#733\65\68\69\159\669\670\671\672\673\674\675`\~#160~#733\676`\~#160~#50~#733\168`\~#160~#50~#733~#89\45`by\~#160~#50~#733~#89\46`+edges~by\~#160~#50~#733~#89\47`reader=csv_file\~#160~#50~#733~#89\48`reader=csv_glob\~#160~#50~#733~#89\148`reader=parquet_file\~#160~#50~#733~#89\50`reader=parquet_glob\~#160~#50~#733~#89\149`reader=table\~#160~#50~#733~#89\52`\~#160~#50~#733\150`#89\~#160~#50~#733\45`#89~by\~#160~#50~#733\46`#89~+edges~by\~#160~#50~#733\47`#89~reader=csv_file\~#160~#50~#733\48`#89~reader=csv_glob\~#160~#50~#733\148`#89~reader=parquet_file\~#160~#50~#733\50`#89~reader=parquet_glob\~#160~#50~#733\149`#89~reader=table\~#160~#50~#733\52`\~#160~#50~#733\151\152\153\677\58\59\60\155\156\678\679`totals\~#160~#50~#733\65\66\680`\~#160~#50~#733\65\68\69\172`\~#160~#23~#50~#733\65\173`#23\~#160~#50~#733\65\174\175\176`\~#160~#50~#733\65\681`\~#160\682`#733\~#160\256`#733\~#160~#89\45`#733~by\~#160~#89\46`#733~+edges~by\~#160~#89\47`#733~reader=csv_file\~#160~#89\48`#733~reader=csv_glob\~#160~#89\148`#733~reader=parquet_file\~#160~#89\50`#733~reader=parquet_glob\~#160~#89\149`#733~reader=table\~#160~#89\52`#733\~#160\150`#733~#89\~#160\45`#733~#89~by\~#160\46`#733~#89~+edges~by\~#160\47`#733~#89~reader=csv_file\~#160\48`#733~#89~reader=csv_glob\~#160\148`#733~#89~reader=parquet_file\~#160\50`#733~#89~reader=parquet_glob\~#160\149`#733~#89~reader=table\~#160\52`#733\~#160\180`#733\~#100~#160\65\198\199`#733\~#160\65\200`#733~cluster~confidence\~#160\65\201`#733\~#160\65\257\203\204\205\206`#733~cluster~confidence\~#160\65\207`#733\~#160\65\258\656`#733~totals\~#160\65\66\259`#733~cluster~confidence\~#160\65\260\683`#733\~#160\65\684`\~#160\65\685\686\661`confidence\~#160\65\687\688\689\690`\~#160\65`\\691`\~#159~#757\692`#510\~#159~#757\179`#510\~#159~#757~#89\45`#510~by\~#159~#757~#89\46`#510~+edges~by\~#159~#757~#89\47`#510~reader=csv_file\~#159~#757~#89\48`#510~reader=csv_glob\~#159~#757~#89\148`#510~reader=parquet_file\~#159~#757~#89\50`#510~reader=parquet_glob\~#159~#757~#89\149`#510~reader=table\~#159~#757~#89\52`#510\~#159~#757\150`#510~#89\~#159~#757\45`#510~#89~by\~#159~#757\46`#510~#89~+edges~by\~#159~#757\47`#510~#89~reader=csv_file\~#159~#757\48`#510~#89~reader=csv_glob\~#159~#757\148`#510~#89~reader=parquet_file\~#159~#757\50`#510~#89~reader=parquet_glob\~#159~#757\149`#510~#89~reader=table\~#159~#757\52`#510\~#159~#757\180`#510\~#159~#23~#757\65\83\84`#510\~#159~#757\65\181`#510\~#159~#51~#757\65\182`#510\~#159~#757\65\183\184\185\90\186`#510~classes\~#159~#757~#759~classes=all\65\92`#510\~#159~#757~#759\65\693`#510\~#159~#757\65\694`\~#159~#757\65\695\696`totals\~#159~#757\65\66\697`\~#159~#757\65\698`\~#159~#757~#758\65\699`\~#159~#757\65\700\65\701\702`\~#159\703`#757\~#159\256`#757\~#159~#89\45`#757~by\~#159~#89\46`#757~+edges~by\~#159~#89\47`#757~reader=csv_file\~#159~#89\48`#757~reader=csv_glob\~#159~#89\148`#757~reader=parquet_file\~#159~#89\50`#757~reader=parquet_glob\~#159~#89\149`#757~reader=table\~#159~#89\52`#757\~#159\150`#757~#89\~#159\45`#757~#89~by\~#159\46`#757~#89~+edges~by\~#159\47`#757~#89~reader=csv_file\~#159\48`#757~#89~reader=csv_glob\~#159\148`#757~#89~reader=parquet_file\~#159\50`#757~#89~reader=parquet_glob\~#159\149`#757~#89~reader=table\~#159\52`#757\~#159\180`#757\~#100~#159\65\198\199`#757\~#159\65\200`#757~cluster~confidence\~#159\65\201`#757\~#159\65\257\203\204\205\206`#757~cluster~confidence\~#159\65\207`#757\~#159\65\258\656`#757~totals\~#159\65\66\259`#757~cluster~confidence\~#159\65\260\683`#757\~#159\65\684`\~#159\65\704\705\661`confidence\~#159\65\706\707\708\709`\~#159\65`\\710`\~#440\692`#510\~#440\179`#510\~#440~#89\45`#510~by\~#440~#89\46`#510~+edges~by\~#440~#89\47`#510~reader=csv_file\~#440~#89\48`#510~reader=csv_glob\~#440~#89\148`#510~reader=parquet_file\~#440~#89\50`#510~reader=parquet_glob\~#440~#89\149`#510~reader=table\~#440~#89\52`#510\~#440\150`#510~#89\~#440\45`#510~#89~by\~#440\46`#510~#89~+edges~by\~#440\47`#510~#89~reader=csv_file\~#440\48`#510~#89~reader=csv_glob\~#440\148`#510~#89~reader=parquet_file\~#440\50`#510~#89~reader=parquet_glob\~#440\149`#510~#89~reader=table\~#440\52`#510\~#440\180`#510\~#23~#440\65\83\84`#510\~#440\65\181`#510\~#440~#51\65\182`#510\~#440\65\183\184\185\90\186`#510~classes\~#440~classes=all\65\249\250`#510\~#440\65\711`\~#440\65\712\713\714`totals\~#440\65\66\715`cluster~confidence\~#440~#778\65\415`cluster~confidence\~#440\65\716\417\717`\~#440\65\718\719\65\720\721\661`confidence\~#440\65\722\723`confidence\~#440~#779\65\724\725`confidence\~#440\65\726\727`\~#440\65`\\728\65\729\730'));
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:baseline', 'v': [if(lower(cast("actual" as text)) = lower(cast("baseline" as text)), '', null)]},
{'k': 'same:challenger', 'v': [if(lower(cast("actual" as text)) = lower(cast("challenger" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`\~count~threshold~weight\#53`\~threshold~weight\#54`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#17\~cluster\#64`\~by~totals\#782`totals\~totals=overall\#784`totals~totals=rollup\\#785`totals~totals=margins\\#786`totals~totals=slices\\#787',
'\\1\2\3\4\5\6\731\225\563\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`same:baseline\~#17\22`\~#17~baseline\23`same:challenger\~#17\24`\~#17~challenger\25`\~#17~actual\26`\~#17~#782\27`totals~totals=cube\~#17~#782\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:baseline\~#45\22`#17\~#45~baseline\23`#17~same:challenger\~#45\24`#17\~#45~challenger\25`#17\~#45~#782\27`#17~totals~totals=cube\~#45~#782\28`#17~#45~same:baseline\\22`#17~#45\~baseline\23`#17~#45~same:challenger\\24`#17~#45\~challenger\25`#17~#45\~actual\26`#17~#45\~#782\27`#17~#45~totals~totals=cube\~#782\28`\~confidence\30`by=grouped_by\~#782\31`by=metric\\32`by=n\\33`by=baseline\\34`by=challenger\\35`by=difference\\36`by=low\\37`by=high\\38`by=p_value\\39`by=p_adjusted\\40`by=verdict\\41`by=n_missing\\42`by=margin\\732`by=status\\648`by=blocks\\651`by=advice\\652`\~#17\43\44`count\~#17\45`by~count\~#17\46`+edges~by~count\~#17\47`count~reader=csv_file\~#17\48`count~reader=csv_glob\~#17\49`count~reader=parquet_file\~#17\50`count~reader=parquet_glob\~#17\51`count~reader=table\~#17\52`\~#17\53`\~#17~count\45`by\~#17~count\46`+edges~by\~#17~count\47`reader=csv_file\~#17~count\48`reader=csv_glob\~#17~count\49`reader=parquet_file\~#17~count\50`reader=parquet_glob\~#17~count\51`reader=table\~#17~count\52`\~#17\54\55\56\57\58\59\60\61\62\63\733`\~#17~#782\65\734\67`\~#17\65\68\735\70\71\72\73\74\75\76\77\65\78\79`\\80`#17\~#45\81`#17~count\~#45\45`#17~by~count\~#45\46`#17~+edges~by~count\~#45\47`#17~count~reader=csv_file\~#45\48`#17~count~reader=csv_glob\~#45\49`#17~count~reader=parquet_file\~#45\50`#17~count~reader=parquet_glob\~#45\51`#17~count~reader=table\~#45\52`#17\~#45\53`#17\~#45~count\45`#17~by\~#45~count\46`#17~+edges~by\~#45~count\47`#17~reader=csv_file\~#45~count\48`#17~reader=csv_glob\~#45~count\49`#17~reader=parquet_file\~#45~count\50`#17~reader=parquet_glob\~#45~count\51`#17~reader=table\~#45~count\52`#17\~#45\82`#17\~#23~#45\65\83\84`#17\~#45\65\85`#17\~#45~#51\65\86`#17\~#45\65\87\88\89\90\91`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\93`#17\~#45\65\94\95\736`#17\~#45~#782\65\734\97`#17\~#45\65\98`#17\~#45~#48\65\99`#17\~#45\65\100\65\101\102\65\103\104`#17\\105`#17~#45\\106`#17~#45~count\\45`#17~#45~by~count\\46`#17~#45~+edges~by~count\\47`#17~#45~count~reader=csv_file\\48`#17~#45~count~reader=csv_glob\\49`#17~#45~count~reader=parquet_file\\50`#17~#45~count~reader=parquet_glob\\51`#17~#45~count~reader=table\\52`#17~#45\\53`#17~#45\~count\45`#17~#45~by\~count\46`#17~#45~+edges~by\~count\47`#17~#45~reader=csv_file\~count\48`#17~#45~reader=csv_glob\~count\49`#17~#45~reader=parquet_file\~count\50`#17~#45~reader=parquet_glob\~count\51`#17~#45~reader=table\~count\52`#17~#45\\82`#17~#45\~#53\65\107\108`#17~#45\\65\109`#17~#45~cluster~confidence\\65\110`#17~#45\\65\111\112\113\114\115`#17~#45~cluster~confidence\\65\116`#17~#45\\65\117\737`#17~#45\~#782\65\734\119`#17~#45\\65\120`#17~#45~cluster~confidence\\65\121\122`#17~#45\\65\123\124\125\126\127`\\65\128\129\130\738\739\740\741\742\743'));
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['selection_rate'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`actual\~metrics\#65`\~#65~binary_metrics=recall\#66`\~#65~binary_metrics=fpr\#67`\~#65~binary_metrics=fnr\#68`\~#65~binary_metrics=precision\#69`#2~#4\~#66\#70`#2~#4\~#67\#71`#2~#4\~#68\#72`#2~#4\~#69\#73`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`\~#11~#12~#13~#14~#15~#16~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44~#55~#56~#57~#58~#59~#60~#61~#62~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#81~#82\#83`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`prove~prove=yes\\#442',
'\\1\744\745\133\4\6\225\563\5\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#83~actual\134`\~max_difference~min_ratio\746`min_ratio~score_metrics=gini\~#2\747`#2~class_metrics=mcc~min_ratio\~#4\748`#2~class_metrics=kappa~min_ratio\~#4\749`#2~class_metrics=kappa_linear~min_ratio\~#4\750`#2~class_metrics=kappa_quadratic~min_ratio\~#4\751`#2~#4~binary_metrics=mcc~min_ratio\\748`#2~#4~binary_metrics=kappa~min_ratio\\749`#2~#4~binary_metrics=youden_j~min_ratio\\752`prove~prove=yes\~confidence\645`\~by\135`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`by=metric\\32`by=value\\142`by=reference_value\\143`by=difference\\36`by=low\\37`by=high\\38`by=ratio\\144`by=ratio_low\\145`by=ratio_high\\146`by=n\\33`by=n_missing\\42`by=cases\\647`by=status\\648`by=blocks\\651`by=advice\\652`cluster~confidence\~#17\43\147`cluster~confidence\~#17~#89\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\48`cluster~confidence~reader=csv_glob\~#17~#89\148`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\149`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\150`#89~cluster~confidence\~#17\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\48`#89~cluster~confidence~reader=csv_glob\~#17\148`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\149`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\151\152\153\154\58\59\60\155\156\63\157\68\158\159\160\161\162\163\164\165\166`\~#17\167`\~#17~#50\168`\~#17~#50~#89\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\48`reader=csv_glob\~#17~#50~#89\148`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\149`reader=table\~#17~#50~#89\52`\~#17~#50\150`#89\~#17~#50\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\48`#89~reader=csv_glob\~#17~#50\148`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\149`#89~reader=table\~#17~#50\52`\~#17~#50\151\152\153\169\58\59\60\155\156\170\171\68\158\172`\~#17~#23~#50\65\173`#23\~#17~#50\65\174\175\176`\~#17~#50\65\177`\\178`#17\~#45\179`#17\~#45~#89\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\48`#17~reader=csv_glob\~#45~#89\148`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\149`#17~reader=table\~#45~#89\52`#17\~#45\150`#17~#89\~#45\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\48`#17~#89~reader=csv_glob\~#45\148`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\149`#17~#89~reader=table\~#45\52`#17\~#45\180`#17\~#23~#45\65\83\84`#17\~#45\65\181`#17\~#45~#51\65\182`#17\~#45\65\183\184\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\188\189\190\191`#17\~#45~#48\65\192`#17\~#45\65\193\65\194\195`#17\\196`#17~#45\\197`#17~#45\~#89\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\48`#17~#45~reader=csv_glob\~#89\148`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\149`#17~#45~reader=table\~#89\52`#17~#45\\150`#17~#45~#89\\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\48`#17~#45~#89~reader=csv_glob\\148`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\149`#17~#45~#89~reader=table\\52`#17~#45\\180`#17~#45\~#100\65\198\199`#17~#45\\65\200`#17~#45~cluster~confidence\\65\201`#17~#45\\65\202\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45\\65\208\209`#17~#45~cluster~confidence\\65\210\211`#17~#45\\65\212`\\65\213\214\753`confidence\\65\754\755`confidence\~#63\65\217\218`confidence\\65\219\756`\\65\757\758\759\760\761\762'));
comment on macro table cm_disparity_within is 'Whether each group is near enough to the reference.';

create or replace macro cm_trend(source, "actual", "predicted" := null, "period" := null, "every" := null, "since" := null, "start" := null, "metrics" := null, "min_change" := null, "label_delay" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'start', 'v': [list_aggr(_cm_sql_texts("start"), 'string_agg', ',')]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'min_change', 'v': [cast("min_change" as text)]},
{'k': 'label_delay', 'v': [coalesce(cast("label_delay" as text), 'NULL')]},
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~since~start\#789`#2~#4~binary_metrics=precision\\#790`#2~#4~binary_metrics=recall\\#791`#2~#4~binary_metrics=fpr\\#792`#2~#4~binary_metrics=fnr\\#793`\~#55~#56~#57~#58~#59~#60~#61~#62~#74~#75~#76~#77~#78~#79~#790~#791~#792~#793~#80~#81~#82~#94\#794`by~totals\\#795',
'\~period\763`\\764\765\766\1\2\133\4\5\6\563\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`cluster~confidence~totals\~#17\27`cluster~confidence~totals~totals=cube\~#17\28`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`totals\~#17~#50\27`totals~totals=cube\~#17~#50\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17~totals\~#45\27`#17~totals~totals=cube\~#45\28`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45\~actual\26`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`#17~#45~totals\\27`#17~#45~totals~totals=cube\\28`\~confidence\30`by=grouped_by~totals\\31`by=period\\767`by=metric\\32`by=n\\33`by=n_missing\\42`by=value\\142`by=low\\37`by=high\\38`by=reference_value\\143`by=p_adjusted\\40`by=status\\648`by=changed_at\\768`cluster~confidence\~#17\43\769`cluster~confidence\~#17~#89\770\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\771`cluster~confidence~reader=csv_glob\~#17~#89\772`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\773`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\774`#89~cluster~confidence\~#17\770\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\771`#89~cluster~confidence~reader=csv_glob\~#17\772`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\773`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\775\152\153\776\777\59\60\155\156\778\779`cluster~confidence~totals\~#17\65\437\780`cluster~confidence\~#17\65\781\782\783\160\161\162\163\164\165\166`\~#17\784`\~#17~#50\785`\~#17~#50~#89\770\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\771`reader=csv_glob\~#17~#50~#89\772`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\773`reader=table\~#17~#50~#89\52`\~#17~#50\774`#89\~#17~#50\770\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\771`#89~reader=csv_glob\~#17~#50\772`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\773`#89~reader=table\~#17~#50\52`\~#17~#50\775\152\153\786\777\59\60\155\156\787\788`totals\~#17~#50\65\437\789`\~#17~#50\65\781\782\790`\~#17~#23~#50\65\173`#23\~#17~#50\65\458\175\176`\~#17~#50\65\791`\\178`#17\~#45\792`#17\~#45~#89\770\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\771`#17~reader=csv_glob\~#45~#89\772`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\773`#17~reader=table\~#45~#89\52`#17\~#45\774`#17~#89\~#45\770\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\771`#17~#89~reader=csv_glob\~#45\772`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\773`#17~#89~reader=table\~#45\52`#17\~#45\793`#17\~#23~#45\65\83\84`#17\~#45\65\794\795\796\797\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\798\799\800`#17~totals\~#45\65\437\801`#17\~#45\65\802`#17\~#45~#48\65\803`#17\~#45\65\804\65\805\806`#17\\807`#17~#45\\808`#17~#45\~#89\770\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\771`#17~#45~reader=csv_glob\~#89\772`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\773`#17~#45~reader=table\~#89\52`#17~#45\\774`#17~#45~#89\\770\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\771`#17~#45~#89~reader=csv_glob\\772`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\773`#17~#45~#89~reader=table\\52`#17~#45\\793`#17~#45\~#100\65\198\199`#17~#45\\65\809`#17~#45~cluster~confidence\\65\201`#17~#45\\65\810\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45\\65\811\812`#17~#45~totals\\65\437\813`#17~#45~cluster~confidence\\65\814\815`#17~#45\\65\816`every\\65\817`\~every\65\818\819\820\821`\\65\822\823\824\825\826\65\827\828\128\829`\~#63\65\217\218`\\65\830\831\832\833\834\835\836\837\838\839\840\841\842\843\844\845\846'));
comment on macro table cm_trend is 'Whether a metric has changed over time, and since when.';

create or replace macro cm_drift(source, "columns", "period" := null, "every" := null, "since" := null, "start" := null, "by" := null, "totals" := null, "limit" := null, "bins" := 10, "categorical" := null, "weight" := null, "count" := null, "confidence" := 0.95, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'columns', 'v': _cm_sql_texts("columns")},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'start', 'v': [list_aggr(_cm_sql_texts("start"), 'string_agg', ',')]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'limit', 'v': [cast("limit" as text)]},
{'k': 'bins', 'v': [if(typeof("bins") like '%]', null, coalesce(cast("bins" as text), 'NULL'))]},
{'k': 'edges', 'v': if(len(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null))) = 0, ['an empty list'], _cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)))},
{'k': 'edges:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)) as double[])), 'asc') as text[])},
{'k': '+categorical', 'v': list_transform(_cm_sql_texts("categorical"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`\~since~start\#789`by~totals\\#795`columns\~edges\#796`\~columns=predicted~columns=score\#797`columns\~#797\#798`\~#798~count\#799`columns\~#797~count\#800',
'\\847`\~period\763`\\764\1\2\848\849\850\851\6\9\10`\~columns\852`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=period\\767`by=column\\853`by=n\\33`by=psi\\854`by=limit\\855`by=status\\648`by=changed_at\\768`by=p_adjusted\\40`\\43\856`\~#799\857`columns\~#799~edges\45`by~columns\~#799~edges\46`+edges~by~columns\~#799~edges\47`columns~reader=csv_file\~#799~edges\858`columns~reader=csv_glob\~#799~edges\859`columns~reader=parquet_file\~#799~edges\50`columns~reader=parquet_glob\~#799~edges\860`columns~reader=table\~#799~edges\52`columns\~#799~edges\861\45`by~columns\~#799~edges\46`+edges~by~columns\~#799~edges\47`columns~reader=csv_file\~#799~edges\858`columns~reader=csv_glob\~#799~edges\859`columns~reader=parquet_file\~#799~edges\50`columns~reader=parquet_glob\~#799~edges\860`columns~reader=table\~#799~edges\52`\~#799\862`\~#796~#799\45`by\~#796~#799\46`+edges~by\~#796~#799\47`reader=csv_file\~#796~#799\858`reader=csv_glob\~#796~#799\859`reader=parquet_file\~#796~#799\50`reader=parquet_glob\~#796~#799\860`reader=table\~#796~#799\52`\\863`#799\\857`#799~columns\~edges\45`#799~by~columns\~edges\46`#799~+edges~by~columns\~edges\47`#799~columns~reader=csv_file\~edges\858`#799~columns~reader=csv_glob\~edges\859`#799~columns~reader=parquet_file\~edges\50`#799~columns~reader=parquet_glob\~edges\860`#799~columns~reader=table\~edges\52`#799~columns\~edges\861\45`#799~by~columns\~edges\46`#799~+edges~by~columns\~edges\47`#799~columns~reader=csv_file\~edges\858`#799~columns~reader=csv_glob\~edges\859`#799~columns~reader=parquet_file\~edges\50`#799~columns~reader=parquet_glob\~edges\860`#799~columns~reader=table\~edges\52`#799\\862`#799\~#796\45`#799~by\~#796\46`#799~+edges~by\~#796\47`#799~reader=csv_file\~#796\858`#799~reader=csv_glob\~#796\859`#799~reader=parquet_file\~#796\50`#799~reader=parquet_glob\~#796\860`#799~reader=table\~#796\52`\\864\548\549\865\866\867\868\869`totals\\65\870\871`every\\65\872`\~every\65\818\873\820\821`\\65\822\823\824\874\875\876\877\878\879\880\835\836\881\838\839\882\841\842\843\883\884\885\65\886\887'));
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
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803',
'\\1\9\10`same:score\\136`\~score\137`\~actual\26`by=actual\\360`by=score\\888`by=n\\33`by=weight_sum~weight\\362`by=weight_square_sum~weight\\363`\\43\889`\~#802\45`by\~#802\46`+edges~by\~#802\47`reader=csv_file\~#802\366`reader=csv_glob\~#802\890`reader=parquet_file\~#802\50`reader=parquet_glob\~#802\891`reader=table\~#802\52`\\892`#802\\45`#802~by\\46`#802~+edges~by\\47`#802~reader=csv_file\\366`#802~reader=csv_glob\\890`#802~reader=parquet_file\\50`#802~reader=parquet_glob\\891`#802~reader=table\\52`\\893\894\549\895\429\896\897\60\61\898\899\900\901\902'));
comment on macro table cm_score_tally is 'Scores in fixed bins, to store and add up.';

create or replace macro cm_no_drop(source, "actual", "predicted" := null, "period" := null, "every" := null, "since" := null, "start" := null, "metrics" := null, "min_change" := null, "label_delay" := 0, "runs" := 1, "wait" := 30, "min_cases" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "max_missing" := 0.1, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'predicted', 'v': [cast("predicted" as text)]},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'start', 'v': [list_aggr(_cm_sql_texts("start"), 'string_agg', ',')]},
{'k': 'metrics', 'v': _cm_sql_texts("metrics")},
{'k': 'min_change', 'v': [cast("min_change" as text)]},
{'k': 'label_delay', 'v': [coalesce(cast("label_delay" as text), 'NULL')]},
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat(['accuracy', 'precision', 'recall', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~by~totals\#782`totals\~totals=overall\#784`totals~totals=rollup\\#785`totals~totals=margins\\#786`totals~totals=slices\\#787`\~since~start\#789`#2~#4~binary_metrics=precision\\#790`#2~#4~binary_metrics=recall\\#791`#2~#4~binary_metrics=fpr\\#792`#2~#4~binary_metrics=fnr\\#793`\~#55~#56~#57~#58~#59~#60~#61~#62~#74~#75~#76~#77~#78~#79~#790~#791~#792~#793~#80~#81~#82~#94\#794`by\~totals\#804',
'\~period\763`\\764\765\766\903\904\225\1\2\133\4\5\6\563\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`#2~#4~binary_metrics=prevalence\\905`#2~#4~binary_metrics=selection_rate\\906`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`cluster~confidence\~#17~#782\27`cluster~confidence~totals~totals=cube\~#17~#782\28`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`\~#17~#50~#782\27`totals~totals=cube\~#17~#50~#782\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17\~#45~#782\27`#17~totals~totals=cube\~#45~#782\28`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45\~actual\26`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`#17~#45\~#782\27`#17~#45~totals~totals=cube\~#782\28`\~confidence\30`by=grouped_by\~#782~#804\31`by=period\\767`by=metric\\32`by=n\\33`by=n_missing\\42`by=value\\142`by=low\\37`by=high\\38`by=reference_value\\143`by=p_adjusted\\40`by=status\\648`by=blocks\\651`by=advice\\652`by=changed_at\\768`by=message\\907`by~by=grouped_by\~totals\31`cluster~confidence\~#17\43\769`cluster~confidence\~#17~#89\770\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\771`cluster~confidence~reader=csv_glob\~#17~#89\772`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\773`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\774`#89~cluster~confidence\~#17\770\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\771`#89~cluster~confidence~reader=csv_glob\~#17\772`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\773`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\775\152\153\776\777\59\60\155\156\778\908`cluster~confidence\~#17~#782\65\909\780`cluster~confidence\~#17\65\781\910\783\160\161\162\163\164\165\166`\~#17\784`\~#17~#50\785`\~#17~#50~#89\770\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\771`reader=csv_glob\~#17~#50~#89\772`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\773`reader=table\~#17~#50~#89\52`\~#17~#50\774`#89\~#17~#50\770\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\771`#89~reader=csv_glob\~#17~#50\772`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\773`#89~reader=table\~#17~#50\52`\~#17~#50\775\152\153\786\777\59\60\155\156\787\911`\~#17~#50~#782\65\909\789`\~#17~#50\65\781\910\790`\~#17~#23~#50\65\173`#23\~#17~#50\65\458\175\176`\~#17~#50\65\791`\\178`#17\~#45\792`#17\~#45~#89\770\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\771`#17~reader=csv_glob\~#45~#89\772`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\773`#17~reader=table\~#45~#89\52`#17\~#45\774`#17~#89\~#45\770\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\771`#17~#89~reader=csv_glob\~#45\772`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\773`#17~#89~reader=table\~#45\52`#17\~#45\793`#17\~#23~#45\65\83\84`#17\~#45\65\794\795\796\797\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\798\799\912`#17\~#45~#782\65\909\801`#17\~#45\65\802`#17\~#45~#48\65\803`#17\~#45\65\804\65\805\806`#17\\807`#17~#45\\808`#17~#45\~#89\770\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\771`#17~#45~reader=csv_glob\~#89\772`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\773`#17~#45~reader=table\~#89\52`#17~#45\\774`#17~#45~#89\\770\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\771`#17~#45~#89~reader=csv_glob\\772`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\773`#17~#45~#89~reader=table\\52`#17~#45\\793`#17~#45\~#100\65\198\199`#17~#45\\65\809`#17~#45~cluster~confidence\\65\201`#17~#45\\65\810\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45\\65\811\913`#17~#45\~#782\65\909\813`#17~#45~cluster~confidence\\65\814\815`#17~#45\\65\816`every\\65\817`\~every\65\818\819\820\821`\\65\822\823\824\825\826\65\827\828\128\829`\~#63\65\217\218`\\65\830\831\832\833\914\835\836\915\838\839\916\841\917\843\844\918\919\920\921\922\923\924'));
comment on macro table cm_no_drop is 'Whether a metric has dropped and is still down.';

create or replace macro cm_no_drift(source, "columns", "period" := null, "every" := null, "since" := null, "start" := null, "runs" := 1, "min_cases" := 0, "max_missing" := 0.1, "by" := null, "totals" := null, "limit" := null, "bins" := 10, "categorical" := null, "weight" := null, "count" := null, "confidence" := 0.95, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'columns', 'v': _cm_sql_texts("columns")},
{'k': 'period', 'v': [cast("period" as text)]},
{'k': 'every', 'v': [cast("every" as text)]},
{'k': 'since', 'v': [list_aggr(_cm_sql_texts("since"), 'string_agg', ',')]},
{'k': 'start', 'v': [list_aggr(_cm_sql_texts("start"), 'string_agg', ',')]},
{'k': 'runs', 'v': [coalesce(cast("runs" as text), 'NULL')]},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'max_missing', 'v': [coalesce(cast("max_missing" as text), 'NULL')]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'limit', 'v': [cast("limit" as text)]},
{'k': 'bins', 'v': [if(typeof("bins") like '%]', null, coalesce(cast("bins" as text), 'NULL'))]},
{'k': 'edges', 'v': if(len(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null))) = 0, ['an empty list'], _cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)))},
{'k': 'edges:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)) as double[])), 'asc') as text[])},
{'k': '+categorical', 'v': list_transform(_cm_sql_texts("categorical"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'confidence', 'v': [cast("confidence" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`\~by~totals\#782`totals\~totals=overall\#784`totals~totals=rollup\\#785`totals~totals=margins\\#786`totals~totals=slices\\#787`\~since~start\#789`columns\~edges\#796`\~columns=predicted~columns=score\#797`columns\~#797\#798`\~#798~count\#799`columns\~#797~count\#800`by\~totals\#804',
'\\847`\~period\763`\\764\903\225\563\1\2\848\849\850\851\6\9\10`\~columns\852`\~#782\27`totals~totals=cube\~#782\28`by=grouped_by\~#782~#804\31`by=period\\767`by=column\\853`by=n\\33`by=psi\\854`by=limit\\855`by=status\\648`by=blocks\\651`by=advice\\652`by=changed_at\\768`by=p_adjusted\\40`by=message\\907`by~by=grouped_by\~totals\31`\\43\856`\~#799\857`columns\~#799~edges\45`by~columns\~#799~edges\46`+edges~by~columns\~#799~edges\47`columns~reader=csv_file\~#799~edges\858`columns~reader=csv_glob\~#799~edges\859`columns~reader=parquet_file\~#799~edges\50`columns~reader=parquet_glob\~#799~edges\860`columns~reader=table\~#799~edges\52`columns\~#799~edges\861\45`by~columns\~#799~edges\46`+edges~by~columns\~#799~edges\47`columns~reader=csv_file\~#799~edges\858`columns~reader=csv_glob\~#799~edges\859`columns~reader=parquet_file\~#799~edges\50`columns~reader=parquet_glob\~#799~edges\860`columns~reader=table\~#799~edges\52`\~#799\862`\~#796~#799\45`by\~#796~#799\46`+edges~by\~#796~#799\47`reader=csv_file\~#796~#799\858`reader=csv_glob\~#796~#799\859`reader=parquet_file\~#796~#799\50`reader=parquet_glob\~#796~#799\860`reader=table\~#796~#799\52`\\863`#799\\857`#799~columns\~edges\45`#799~by~columns\~edges\46`#799~+edges~by~columns\~edges\47`#799~columns~reader=csv_file\~edges\858`#799~columns~reader=csv_glob\~edges\859`#799~columns~reader=parquet_file\~edges\50`#799~columns~reader=parquet_glob\~edges\860`#799~columns~reader=table\~edges\52`#799~columns\~edges\861\45`#799~by~columns\~edges\46`#799~+edges~by~columns\~edges\47`#799~columns~reader=csv_file\~edges\858`#799~columns~reader=csv_glob\~edges\859`#799~columns~reader=parquet_file\~edges\50`#799~columns~reader=parquet_glob\~edges\860`#799~columns~reader=table\~edges\52`#799\\862`#799\~#796\45`#799~by\~#796\46`#799~+edges~by\~#796\47`#799~reader=csv_file\~#796\858`#799~reader=csv_glob\~#796\859`#799~reader=parquet_file\~#796\50`#799~reader=parquet_glob\~#796\860`#799~reader=table\~#796\52`\\864\548\549\865\866\867\868\925`\~#782\65\926\871`every\\65\872`\~every\65\818\873\820\821`\\65\822\823\824\874\875\876\877\878\879\927\835\836\928\838\839\929\841\917\843\883\884\885\65\886`limit\\65\930`\\65\931\919\932\933\934\935\936'));
comment on macro table cm_no_drift is 'Whether a column has shifted and has not come back.';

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
{'k': 'score_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['roc_auc', 'average_precision'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('roc_auc average_precision log_loss brier ks gini', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803',
'\\1\2\6\9\10\16`cluster~confidence~same:score\\136`cluster~confidence\~score\137`cluster~confidence\~actual\26`cluster~confidence~totals\\27`cluster~confidence~totals~totals=cube\\28`same:score\~#50\136`\~#50~score\137`\~#50~actual\26`totals\~#50\27`totals~totals=cube\~#50\28`by=grouped_by~totals\\31`by=n\\33`by=n_missing\\42`by=roc_auc\\392`by=roc_auc_low~confidence\\393`by=roc_auc_high~confidence\\394`by=average_precision\\395`by=log_loss~score_metrics=log_loss\\512`by=brier~score_metrics=brier\\937`by=ks~score_metrics=ks\\938`by=gini~score_metrics=gini\\939`by=average_precision_low~confidence\\396`by=average_precision_high~confidence\\397`by=log_loss_low~confidence~score_metrics=log_loss\\513`by=log_loss_high~confidence~score_metrics=log_loss\\514`by=brier_low~confidence~score_metrics=brier\\940`by=brier_high~confidence~score_metrics=brier\\941`by=ks_low~confidence~score_metrics=ks\\942`by=ks_high~confidence~score_metrics=ks\\943`by=gini_low~confidence~score_metrics=gini\\944`by=gini_high~confidence~score_metrics=gini\\945`cluster~confidence\\43\946`cluster~confidence\~#802\45`by~cluster~confidence\~#802\46`+edges~by~cluster~confidence\~#802\47`cluster~confidence~reader=csv_file\~#802\48`cluster~confidence~reader=csv_glob\~#802\947`cluster~confidence~reader=parquet_file\~#802\50`cluster~confidence~reader=parquet_glob\~#802\948`cluster~confidence~reader=table\~#802\52`cluster~confidence\\892`#802~cluster~confidence\\45`#802~by~cluster~confidence\\46`#802~+edges~by~cluster~confidence\\47`#802~cluster~confidence~reader=csv_file\\48`#802~cluster~confidence~reader=csv_glob\\947`#802~cluster~confidence~reader=parquet_file\\50`#802~cluster~confidence~reader=parquet_glob\\948`#802~cluster~confidence~reader=table\\52`cluster~confidence\\893\152\153\154\58\59\60\61\62\63\64`cluster~confidence~totals\\65\66\67`cluster~confidence\\65\68\69\159\442\949\950\951\952\953\954`\\955`\~#50\956`\~#50~#802\45`by\~#50~#802\46`+edges~by\~#50~#802\47`reader=csv_file\~#50~#802\48`reader=csv_glob\~#50~#802\947`reader=parquet_file\~#50~#802\50`reader=parquet_glob\~#50~#802\948`reader=table\~#50~#802\52`\~#50\892`#802\~#50\45`#802~by\~#50\46`#802~+edges~by\~#50\47`#802~reader=csv_file\~#50\48`#802~reader=csv_glob\~#50\947`#802~reader=parquet_file\~#50\50`#802~reader=parquet_glob\~#50\948`#802~reader=table\~#50\52`\~#50\957\152\153\958\58\59\60\61\62\959\960`totals\~#50\65\66\961`\~#50\65\68\69\962`\~#23~#50\65\457`#23\~#50\65\174\175\459`\~#50\65\963\964`confidence\\65\128\965\966`\\967'));
comment on macro table cm_score_metrics is 'Exact ROC AUC and average precision by segment.';

create or replace macro cm_threshold_sweep(source, "actual", "score", "at" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := null, "cluster" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'at', 'v': if(len(_cm_sql_texts("at")) = 0, ['an empty list'], _cm_sql_texts("at"))},
{'k': 'at:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("at") as double[])), 'asc') as text[])},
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803`at~at=all\\#810',
'\\968`\~at=all\969`\\1\2\5\6\9\10\20`at~at=all~cluster~confidence\\970`at~at=all~same:score\\136`at~at=all\~score\137`at~at=all\~actual\26`at~at=all~totals\\27`at~at=all~totals~totals=cube\\28`same:score\~#810\136`\~#810~score\137`\~#810~actual\26`totals\~#810\27`totals~totals=cube\~#810\28`by=grouped_by~totals\\31`by=threshold\\971`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=fpr\\300`by=fpr_low~confidence\\301`by=fpr_high~confidence\\302`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=accuracy~by=accuracy\\279`binary_metrics=accuracy~by=accuracy_low~confidence\\280`binary_metrics=accuracy~by=accuracy_high~confidence\\281`binary_metrics=error_rate~by=error_rate\\282`binary_metrics=error_rate~by=error_rate_low~confidence\\283`binary_metrics=error_rate~by=error_rate_high~confidence\\284`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`at~at=all\\43\956`at~at=all\~#802\45`at~at=all~by\~#802\46`+edges~at~at=all~by\~#802\47`at~at=all~reader=csv_file\~#802\48`at~at=all~reader=csv_glob\~#802\947`at~at=all~reader=parquet_file\~#802\50`at~at=all~reader=parquet_glob\~#802\948`at~at=all~reader=table\~#802\52`at~at=all\\892`#802~at~at=all\\45`#802~at~at=all~by\\46`#802~+edges~at~at=all~by\\47`#802~at~at=all~reader=csv_file\\48`#802~at~at=all~reader=csv_glob\\947`#802~at~at=all~reader=parquet_file\\50`#802~at~at=all~reader=parquet_glob\\948`#802~at~at=all~reader=table\\52`at~at=all\\957\152\153\972\58\59\60\61\62\973\974`at~at=all~totals\\65\66\975`at~at=all\\65\68\69\962`at~at=all\~#23\65\976`#23~at~at=all\\65\174\977\459`at~at=all\\65\978`\\979`\~#810\980`\~#802~#810\45`by\~#802~#810\46`+edges~by\~#802~#810\47`reader=csv_file\~#802~#810\48`reader=csv_glob\~#802~#810\947`reader=parquet_file\~#802~#810\50`reader=parquet_glob\~#802~#810\948`reader=table\~#802~#810\52`\~#810\892`#802\~#810\45`#802~by\~#810\46`#802~+edges~by\~#810\47`#802~reader=csv_file\~#810\48`#802~reader=csv_glob\~#810\947`#802~reader=parquet_file\~#810\50`#802~reader=parquet_glob\~#810\948`#802~reader=table\~#810\52`\~#810\957\894\549\981\429\896\897\60\61\898\899\982\983`totals\~#810\65\66\984`\~#810\65\985\986\987\988`cluster~confidence\~#810\65\989\990`\\65\991`confidence\\65\128\992`confidence\~#108\65\354\355`confidence\\65\993`\\994'));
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
{'k': 'at:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("at") as double[])), 'asc') as text[])},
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
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts(null), list_concat(['precision', 'recall', 'fpr', 'f1'], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta', ' '), x))[1]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("costs" as map(text, text))), lambda x: {'k': 'costs:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803`at~at=all\\#810`\~costs~maximize\#811`\~#811~maximize=f1\#812`\~at_least=accuracy~at_most=accuracy~binary_metrics=accuracy~maximize=accuracy\#813`\~at_least=error_rate~at_most=error_rate~binary_metrics=error_rate\#814`\~at_least=specificity~at_most=specificity~binary_metrics=specificity~maximize=specificity\#815`\~at_least=npv~at_most=npv~binary_metrics=npv~maximize=npv\#816`\~at_least=fnr~at_most=fnr~binary_metrics=fnr\#817`\~at_least=fdr~at_most=fdr~binary_metrics=fdr\#818`\~at_least=false_omission_rate~at_most=false_omission_rate~binary_metrics=false_omission_rate\#819`\~at_least=prevalence~at_most=prevalence~binary_metrics=prevalence\#820`\~at_least=selection_rate~at_most=selection_rate~binary_metrics=selection_rate\#821`\~at_least=balanced_accuracy~at_most=balanced_accuracy~binary_metrics=balanced_accuracy~maximize=balanced_accuracy\#822`\~at_least=mcc~at_most=mcc~binary_metrics=mcc~maximize=mcc\#823`\~at_least=kappa~at_most=kappa~binary_metrics=kappa~maximize=kappa\#824`\~at_least=jaccard~at_most=jaccard~binary_metrics=jaccard~maximize=jaccard\#825`\~at_least=youden_j~at_most=youden_j~binary_metrics=youden_j~maximize=youden_j\#826`\~at_least=lift~at_most=lift~binary_metrics=lift~maximize=lift\#827`\~at_least=lr_positive~at_most=lr_positive~binary_metrics=lr_positive~maximize=lr_positive\#828`\~at_least=lr_negative~at_most=lr_negative~binary_metrics=lr_negative\#829`\~at_least=fbeta~at_most=fbeta~binary_metrics=fbeta~maximize=fbeta\#830`#822~#823~#824~#826~#827~#828~#829~#830\\#832',
'\\561\562\995\968`\~at=all\969`\\1\2\5\6\9\10\20\996\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\997\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\998\999`costs~maximize\\1000`at~at=all~cluster~confidence\\970`at~at=all~same:score\\136`at~at=all\~score\137`at~at=all\~actual\26`at~at=all~totals\\27`at~at=all~totals~totals=cube\\28`same:score\~#810\136`\~#810~score\137`\~#810~actual\26`totals\~#810\27`totals~totals=cube\~#810\28`by=grouped_by~totals\\31`by=threshold\\971`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=fpr\\300`by=fpr_low~confidence\\301`by=fpr_high~confidence\\302`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=accuracy~by=accuracy\\279`binary_metrics=accuracy~by=accuracy_low~confidence\\280`binary_metrics=accuracy~by=accuracy_high~confidence\\281`binary_metrics=error_rate~by=error_rate\\282`binary_metrics=error_rate~by=error_rate_low~confidence\\283`binary_metrics=error_rate~by=error_rate_high~confidence\\284`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`by=cost~costs\\1001`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`at~at=all\\43\956`at~at=all\~#802\45`at~at=all~by\~#802\46`+edges~at~at=all~by\~#802\47`at~at=all~reader=csv_file\~#802\48`at~at=all~reader=csv_glob\~#802\947`at~at=all~reader=parquet_file\~#802\50`at~at=all~reader=parquet_glob\~#802\948`at~at=all~reader=table\~#802\52`at~at=all\\892`#802~at~at=all\\45`#802~at~at=all~by\\46`#802~+edges~at~at=all~by\\47`#802~at~at=all~reader=csv_file\\48`#802~at~at=all~reader=csv_glob\\947`#802~at~at=all~reader=parquet_file\\50`#802~at~at=all~reader=parquet_glob\\948`#802~at~at=all~reader=table\\52`at~at=all\\957\152\153\972\58\59\60\61\62\973\974`at~at=all~totals\\65\66\975`at~at=all\\65\68\69\1002\1003\1004\1005\1006`at~at=all~confidence\\65\128\1007`at~at=all~confidence\~#832\65\1008\1009`at~at=all~confidence\\65`at~at=all\\1010\1011\1012\1013`\\1014`\~#810\980`\~#802~#810\45`by\~#802~#810\46`+edges~by\~#802~#810\47`reader=csv_file\~#802~#810\48`reader=csv_glob\~#802~#810\947`reader=parquet_file\~#802~#810\50`reader=parquet_glob\~#802~#810\948`reader=table\~#802~#810\52`\~#810\892`#802\~#810\45`#802~by\~#810\46`#802~+edges~by\~#810\47`#802~reader=csv_file\~#810\48`#802~reader=csv_glob\~#810\947`#802~reader=parquet_file\~#810\50`#802~reader=parquet_glob\~#810\948`#802~reader=table\~#810\52`\~#810\957\894\549\981\429\896\897\60\61\898\899\982\983`totals\~#810\65\66\984`\~#810\65\985\986\987\988`cluster~confidence\~#810\65\989\1015`\\65\1016`confidence\\65\128\1007`confidence\~#832\65\1008\1009`confidence\\65\1017`\\65\1018\1019\1020'));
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
{'k': 'edges:listed', 'v': cast(list_sort(list_distinct(list_filter(list_append(try_cast(_cm_sql_texts(if(typeof("bins") like '%]', _cm_sql_texts("bins"), null)) as double[]), 0), lambda x: x < 1)), 'asc') as text[])},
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
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]},
{'k': 'include', 'v': if(list_contains(_cm_sql_texts("include"), 'all'), string_split('ece', ' '), null)}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803`strategy~strategy=quantile\\#834',
'\\1021\1022\1023\1\2\6\1024\9\10`edges~strategy~strategy=quantile\\1025`same:score~strategy~strategy=quantile\\136`strategy~strategy=quantile\~score\137`strategy~strategy=quantile\~actual\26`strategy~strategy=quantile~totals\\27`strategy~strategy=quantile~totals~totals=cube\\28`same:score\~#834\136`\~#834~score\137`\~#834~actual\26`totals\~#834\27`totals~totals=cube\~#834\28`\\1026`by=grouped_by~totals\\31`by=bin_low\\1027`by=bin_high\\1028`by=n\\33`by=mean_score\\1029`by=positive_rate\\1030`by=positive_rate_low~confidence\\1031`by=positive_rate_high~confidence\\1032`by=ece~include=ece\\1033`strategy~strategy=quantile\\43\956`strategy~strategy=quantile\~#802\45`by~strategy~strategy=quantile\~#802\46`+edges~by~strategy~strategy=quantile\~#802\47`reader=csv_file~strategy~strategy=quantile\~#802\48`reader=csv_glob~strategy~strategy=quantile\~#802\947`reader=parquet_file~strategy~strategy=quantile\~#802\50`reader=parquet_glob~strategy~strategy=quantile\~#802\948`reader=table~strategy~strategy=quantile\~#802\52`strategy~strategy=quantile\\892`#802~strategy~strategy=quantile\\45`#802~by~strategy~strategy=quantile\\46`#802~+edges~by~strategy~strategy=quantile\\47`#802~reader=csv_file~strategy~strategy=quantile\\48`#802~reader=csv_glob~strategy~strategy=quantile\\947`#802~reader=parquet_file~strategy~strategy=quantile\\50`#802~reader=parquet_glob~strategy~strategy=quantile\\948`#802~reader=table~strategy~strategy=quantile\\52`strategy~strategy=quantile\\957\152\153\972\58\59\60\61\62\973\974`strategy~strategy=quantile~totals\\65\66\975`strategy~strategy=quantile\\65\68\69\1002\1034`cluster~confidence~strategy~strategy=quantile\\65\1035`strategy~strategy=quantile\~#50\65\1036\1037\1038`strategy~strategy=quantile\\65\1039`\\1040`\~#834\980`\~#802~#834\45`by\~#802~#834\46`+edges~by\~#802~#834\47`reader=csv_file\~#802~#834\48`reader=csv_glob\~#802~#834\947`reader=parquet_file\~#802~#834\50`reader=parquet_glob\~#802~#834\948`reader=table\~#802~#834\52`\~#834\892`#802\~#834\45`#802~by\~#834\46`#802~+edges~by\~#834\47`#802~reader=csv_file\~#834\48`#802~reader=csv_glob\~#834\947`#802~reader=parquet_file\~#834\50`#802~reader=parquet_glob\~#834\948`#802~reader=table\~#834\52`\~#834\957\894\549\1041\429\896\897\60\61\898\899\1042\1043`totals\~#834\65\66\1044`cluster~confidence\\65\1045\1046`\\65\1047\1048`confidence\\65\128\1049\1050`\\1051'));
comment on macro table cm_calibration is 'The share of positives in each bin of the score.';

create or replace macro cm_gains(source, "actual", "score", "top" := null, "value" := null, "by" := null, "totals" := null, "positive" := null, "weight" := null, "count" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
from query(_cm_sql_query(flatten([[{'k': 'source', 'v': [source]},
{'k': 'reader', 'v': [_cm_sql_reader(source)]},
{'k': 'is_csv', 'v': [if(_cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'assumes_nulls', 'v': [if(null_values is null and _cm_sql_reader(source) ^@ 'csv', '', null)]},
{'k': 'actual', 'v': [cast("actual" as text)]},
{'k': 'score', 'v': [cast("score" as text)]},
{'k': 'top', 'v': if(len(_cm_sql_texts("top")) = 0, ['an empty list'], _cm_sql_texts("top"))},
{'k': 'top:listed', 'v': cast(list_sort(list_distinct(try_cast(_cm_sql_texts("top") as double[])), 'asc') as text[])},
{'k': 'value', 'v': [cast("value" as text)]},
{'k': 'by', 'v': _cm_sql_texts("by")},
{'k': 'totals', 'v': [cast("totals" as text)]},
{'k': 'positive', 'v': [list_aggr(_cm_sql_texts("positive"), 'string_agg', ',')]},
{'k': 'weight', 'v': [cast("weight" as text)]},
{'k': 'count', 'v': [cast("count" as text)]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~count~weight\#23`actual~actual=actual~score~score=score\\#801`\~#801~count\#802`actual~actual=actual~score~score=score\~count\#803',
'\\1052\1053\1\2\9\10`same:score\\136`\~score\137`\~actual\26`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=top\\1054`by=n\\33`by=threshold\\971`by=tp\\275`by=precision\\285`by=recall\\288`by=lift\\325`by=band_positive_rate\\1055`by=value_recall~value\\1056`by=n_missing\\42`\\43\1057`\~#802\45`by\~#802\46`+edges~by\~#802\47`reader=csv_file\~#802\366`reader=csv_glob\~#802\1058`reader=parquet_file\~#802\50`reader=parquet_glob\~#802\1059`reader=table\~#802\52`\\892`#802\\45`#802~by\\46`#802~+edges~by\\47`#802~reader=csv_file\\366`#802~reader=csv_glob\\1058`#802~reader=parquet_file\\50`#802~reader=parquet_glob\\1059`#802~reader=table\\52`\\1060\1061\1062\1063\58\59\60\61\62\1064\1065`totals\\65\66\1066`\\65\68\69\1067\1068\1069\1070\1071\1072\1073\1074\1075\1076\1077'));
comment on macro table cm_gains is 'What a review of the highest scores catches.';
