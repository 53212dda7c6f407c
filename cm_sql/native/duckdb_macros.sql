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
'~cluster\z§
from cm§=error_rate§'' is named like a result column. Rename it§ end as§¶`\\the segment§ as (
select§`at_most§=balanced_accuracy§,
case when§ case when§`at_least§_rows_v§=selection_rate§
) as cm§=false§(case when§_high§=lr_positive§_h2§=youden_j§`#2§=lr_negative§_h§`binary_metrics§ balanced_accuracy§§ error_rate§_h2§)`#2§󱭸, 2), 600)) - 1)) end§) as challenger§) as baseline§_d`cluster§_h2, 0) >= 2󱝌§_h2, 0)
* (exp(least(z * z * (1 / nullif§󱭸.5)
/ power§\case󱟳§
from (
select§_high§_low§, 0) as§, which among the󱚗§'', cast§'', cast§¶`\\margin names§_h2 end§§`\\
from cm§§_z§ selection_rate§) as cm§_v, 0§\`at_most§_h§ roc_auc§_balanced_accuracy§ cast(''`margin§\`at_least§ log_loss§ is, and cannot go with classes󱏖󱊓§§_precision_weighted§_recall_weighted§~cluster\\
when§) + power§=kappa_linear§_d§`\\at_least§`\\at_most§_s * (abs§_f1_macro§ kappa_quadratic§_precision_micro§ z * z / nullif§ kappa_linear§_recall_micro§ f1_weighted§_f1_weighted§~scores:list§¶at_least§¶at_most§§§~cluster§_r§_r§=kappa_quadratic§=precision_macro§=recall_macro§ lr_positive§_moment_1§ f1_macro§), 0) as§_h) as§ as cm§ precision_weighted§ average_precision§ precision_macro§ precision_micro§ recall_weighted§_precision_macro§ recall_macro§ recall_micro§_recall_macro§ lr_negative§ f1_micro§_f1_micro§_v,
sum§󰺭󰼐§ youden_j§\margin§ false§\,
case when§) as score§_r) > 1e-15 then greatest(
coalesce§_r)),
least((coalesce§_s / 2
- sqrt§_s / 2
+ sqrt§) end as§_d§\\,
`binary_metrics§(balanced_accuracy§_v§_high`confidence§§~max§=precision_weighted§ and§=precision_micro§=recall_weighted§\~classes\,
sum§_kappa_linear§=recall_micro§=f1_weighted§_move * (1§_h2))
else§(log_loss§=f1_micro§§§\\,
`#2§§_kappa_quadratic§) as predicted§
from (select§ null§`\~cluster\z`\\ as§_r󱏗§ regexp_matches§`cluster§\\,
case when§\,
sum(power§_high§.\refuse\\§ order by§_roc_auc§_h)) as§_low,
r§, 0, 0§~cluster§§~confidence\\_low§~confidence\\_high§󱥳§_low§󱥳§§§󱥶§§§󱥶§\\
>= cast§=brier§\\
<= cast§_omission_rate§)`\\ as§\`#149§\\'' as double§`#149§_h2, 2) / 16§\~#149\
when§_low§_moment_2§(roc_auc§_r * (1§) as n§ <= -1e18󱫟󱫠󱃸(floor§󰵒§󰵒§§§§§\at_least§󱍣\at_most§ >= 1e18󱮈󱮉§󱠂§) < 1e-14 then§\\
+ min§§
>= cast§
<= cast§_z§\`#149§ error§`#149§ period_place§ then§(error_rate§_k_accuracy§_sq) as§_s, 0§§§§_`#2§§=kappa§_v§_high§=brier§_average_precision§~cluster\\greatest§=ks§\,
max(predicted§_s / 4)))) / (1§\~classes\
when§§\'' as double§_baseline_fn§\~#4\,
sum§ as text§_sq,
sum§_r end§§\greatest§§_kappa_chance§_baseline_fp§=f1_macro§ is null§ from cm§_s) as§§󰴎§~confidence§~scores§_z,
`cluster§§§\~#2§§ line§)
over§~cluster(power§'')`#2§(average_precision§`max_missing§ end§ value_low§))
over§󱥴, `#2󱗱§󱗯§_macro§§§_macro§\~#2§󱫏§_challenger_fn§_error_rate§_unit,
max§_log_loss§_tn_down§\cm_set§.cm_set§_low, r§_tp_up§_tn_up§_fn_up§§§)
over§_u󱨗(1 - least(h󱫌§󱗯󱗱§󱥲§§_macro§), 0§))
over§§_s§\~#4\,
max(predicted§\\greatest§(precision_weighted§\~#4\,
max(baseline§, 0§§'')`#2§_v, sum(h * h) as§_words§~#376\,
predicted§§(precision_macro§(precision_micro§(recall_weighted§(kappa_quadratic§,
max(challenger§,
sum(challenger§_challenger_fp§_slope§_since§_start§(recall_macro§(recall_micro§(kappa_linear§_padding) as§§(f1_weighted§ rest§) as§\~#4\
when§)`at_least§((tp + fp§_unit) as§ cm_score§(f1_macro§(f1_micro§,
case§§\~#129§§§§) over§ id§_part§_padding§=mcc§(false§_chance§=gini§`\\
from (
select§_d§(selection_rate§_low§,
max§,
max(predicted§ top§\~classes=all§\~scores:list§_period_time§ value_high§=log_loss§=roc_auc§_tp_down§_fp_down§_fn_down§ > 0 and§_fn), 0§_fp_up§§\~#129§§~scores§§'', 1§󱢯~weight§'', 1§~confidence§ * (1 - predicted§~confidence\\ as§ asc§_tp§_tp§_z󱨗§_tn§_tn§(top§_sq) / nullif§ is§_part§(lr_positive§~every_band§(youden_j§)`at_most§ then 1§,
sum(w§_tn_sq§§󰱓§ * power󰱓§§§󱚰~maximize§_padding§_chance§_r§§_sum§~#4§~weight\\greatest§_s§`maximize§)`binary_metrics§(''`\\'' as double§)`score_metrics§_z * `\~cluster§ (partition by§,
first_value§\\¶`\\cm_set§(lr_negative§_h2`\\,
sum§ > 0 then§) as all§\\cm_set§_ks_part§-9]{2§󰑔󰡲§󰛱󰡲§§§§\`\~#335󰵏§\`\~#396󰵐§\`\~#514󰵑§\~#2§(1 / (total * total)) as§`confidence§§ between󱌁§§󱫐§_fn§: '' || coalesce§¶`\\
cm_spreads§, 0§󱭽 / (predicted§_padding§§(typeof§§ then§_z * `binary_metrics§_u§ - precision§,
max(1󱫍§_r󱝖§=average_precision§`#2§ then§ - recall§_fn§)`#149§_bands§~class_metrics§, actual_class§~classes\
when§, n§_part§(cm_challenger§(positive_rate§\\,
sum(power§ score_score§ - f1§) as double§_inverse_sq§\\case when§, case when§_h2`cluster§(cm_stored§ as double§\~#2\,
sum§ cm_number§, 0))) as§ and not§ end) as§ neg_sq§ pos_sq§, 1, 1§_fn_sq§§§§§ + predicted_size§󱑉§§§§󱈟 predicted§_weighted§󱈟 baseline§_micro§_weighted§`confidence§_micro§_weighted§=accuracy§¶`\\
cm§¶`\\
cm󱘇§ then§§`confidence\\,
predicted§`classes§`\\lower(`\\), \text§
when§)`confidence§\, predicted_place§\~classes\greatest§_metrics§~confidence\\, r§(challenger_text§(predicted_text§_fn§_fall,
`cluster§~score_metrics§,
greatest(all§(baseline_text§_fn)
/ nullif§(actual_text§, true_class§ rows§ * case when§_brier_part§`\\
end as§`at§\case when§_v / 1 as§\\,
sum(w§) as pos§, 0), 0§,
sum(n§
end as§_tp_sq§ w_sq§󰟣§󰙕󰟣§§§§ as§󰢮§§§§󰼑§§§󰼑§
)§󱊖 challenger§󱊖 predicted§¶`\\
cm󱆭§_metrics§~confidence§§_micro§ ''precision§\~#4§_metrics§\~#2§=ks§ ''recall§ and§\~#2§_slope§) over§\~#4§=fbeta§) as§ ''f1§\~classes\,
((rest§~metric§\cm󱥺§~metric§_u§ end§\\¶`\\cm_period§_fp§ (select * from§)`metric§§\~#4§_h2§ positive_rate§_is_predicted§))
/ nullif(2§\\,
case
when§ actual then§_class`\~#49§~max_missing§\~#4~cluster§(cm_baseline§~every=hour§ * log_loss§ or§_fp§_r,
`metric§\\,
abs(sum§_slope) as§(cm_period§ true end§)) end as§,
sum(pos§_pos_down§((tp + fn§_neg_down§ cm_class§_sq_above§_h`metric§_d`metric§), 2), 0§, cm_set§ such as§\~#4\ as§)
end as§, sum(w§) as is§ as is§󱟸󰠴 baseline else baseline󱏔󰠴󰾧 else all§󱫽(change_z * 1e6, abs(series) asc, series asc󰿹§󰓇§󰢯§_inverse󱁍(support * support§§`bands§§󰽔§§\\¶`cluster§\\¶`#471󱍡§=brier§), 0), 0)) / nullif(power§§=gini§󱫏§§ ''roc_auc§§\\case󱟳§_as_label§ ''precision§\~classes\,
(((rest§)`#2§ ''recall§ when§_tp + challenger§`confidence\\, r§)`metric§~binary_metrics§'' then coalesce§~confidence\\cm§(regexp_replace§_fp§ baseline_class§(w§, period_place§)`#149§ as challenger§ + fn§_top
/ nullif§_size / total§_h§(actual_label§_sum§, ''error_rate§) over () as§(listed_text§§\~every=hour§ as baseline§\
`+edges~by§_set§\~cluster\z§ * (tp + fn§\~#66§\~#67§\~#68§\~#69§ cm_stored§ cm_parsed§ * roc_auc§_gini_part§ cm_period§
end§_v`cluster§_h2`metric§), 2)) as§, 0§)) as cm§_in_all§, sum(n§󰃮\`\\)))))\text§\\¶`\\]) as used (name))
left file_name as file, lower(name) as name, if(type in (''FLOAT'', ''BYTE_ARRAY''), type, ''other'') as kind
from parquet_schema(`\\)
) using (file, name)
group by name)))\text§󱟸󰸙 tp + fn else tn + fp󱏔󰸙󱟴 else all§:@\\,
''^([0󰫋(92§§§§󰼏󰝹§󰿳󰟃§󰞧§§§󱥸󰭡§§), ''NULL'') || ''''''.'' || '' [not_a_number§\,
sum󰽖§󰨷§󰦱\`\\
),§ numbers, but§), ''NULL'') || '']'')
when not§§§¶`\\
cm_parts§󱍠§§󱍠§), ''NULL'') || '']''))
end󱮊_parsed§ metric when '''' then cast§§󱊔§§§§§󱠄§_tp§󱚘§󱢳§§󱠄§󱨸§ ''«value»''. Choose from§󱢳§~cluster\\)`#2§§)), `#2§_metrics󱑍§§§_fp§_tn§_fall󱏗§󱮀§ cases§󱠜§§'' then§))`cluster§_as_label§)
+ is_actual * (coalesce§~weight§\\`every§_tp§))) as§_fall󱝖§ ¶by§_centre, 0),
coalesce§󱝎 * b§󱝎 * c§\~#19§§ * sum§ + tn + fn§§\~weight󱭼§
then§_fp§=gini§=mcc§_z * sqrt(coalesce§(sqrt§~cluster\precision§ ''kappa§ challenger_score§_fp§_fp§\~classes~cluster§~predicted~scores§ w§_band§~weight\cm_count§~#45§~confidence\\,
r§ regexp_replace§~count§ baseline_score§ fpr§~max§ * baseline_hit§~weight\\1e-10§\~weight\1e-14§(positive_text§ ''f1§_z) * greatest§))), 0) as mcc§~cluster\\sign§,
coalesce(sum§ actual_class§) as§ listed_place§ actual_label§`count~weight§ left§, rows§_fp§_macro'' then§(0§\ + 1`\~#162§(rows§_base - base§_sq§ * (tn + fp§_square_sum§) as bigint§ = 0§(kept_cases§_tp§_tn§_tp + rest§\~#2\
when§(cm_actual§_down + fp§ as bigint§\min_cases§), 2))) as§\,
abs(sum§
group by§ side = 0§((tn + fn§) as last§_up + fp§\~by\, 0§\,
sum(0§ then 0§ cm_set§~at=all§) as tp§) as fp§) as tn§][0-9§󱎋§󰈪,`\\
r§\
then󰽥󱓵󰸠󱑡󰳓~weight§󰗕󰬲§󰜶󰵖§󰹬󰿾󱓱§§󰫌§󰽓󰨵§(''UTC'', cast§¶`\\
`totals\\cm_segments`\~totals§󰽛§󰴕 is `count§§󰵎§§§§§§), ''NULL'') || '''''','' || '' but§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then§ * power§\\, ''NA'', ''N/A'', ''n§§ * grade§§ prevalence§󱁑`\\ / 100
then§`\\,
sum§󰺯§§§󱊔§§§§§\\cm_weight_sq§§󱗽§§§§`count§§§§§§󱍴_metrics§§ specificity§§§~confidence§§§§ * sign(support§ line§󱚜 challenger§§ '''''' || coalesce§§\~#129§󱚜 baseline§\not null§§§\
cm_causes§ * challenger§§§󱚪_metrics§§§§_rise§~weight§ accuracy§, cast§ as󱑎§ end§ * baseline§󱫢§(challenger§󱠘_metrics§~scores§§(typeof§(predicted§ jaccard§ f1§§\\ as§ score§ - balanced_accuracy§ * average_precision§ *,
case§\,
`#2§\
when§'' then§), 0§:false§\~#19§\,
sum§§_fp§_by_\place\\`+edges§ predicted§§§§:balanced_accuracy§,
max§ challenger§\~#125§~since§~start§_fn§ challenger_class§, ''selection_rate§\~#483§ > 1󱫊§ < 0§) / nullif((rest§), 0)`confidence§ desc§~#45\,
predicted§))) as§\~#89§
where§(reference_value§ baseline§(support§_weighted'' then§ npv§ fnr§ fdr§:selection_rate§~cluster\recall§`score_metrics§ cross§) * (is_actual§`\\,
case when§_metrics=brier§ baseline_text§(2§ period_number§~classes\,
sum§_weight`count§_tp) / nullif§(cm_predicted§ unanswered_n§ *, case when§ / (pos + neg§_sum§_sq§=fpr\\ as fpr§(substr(cast§ + fn) * (tn§ actual_text§_micro'' then§_above + neg§\max_missing§ id§ and§:lr_positive§:lr_negative§~classes=all§\\,
log_loss§ other_share§ ''mcc'' then§\~#63\
when§
when lower§:error_rate§~cluster\f1§`#483~every§_value_high§) as brier§_tn + b_fp§_tn + c_fp§ cannot be§ a§`\~#4~#405§`\~#4~#406§`#89~every§`\~#4~#407§(cm_number§_tp + all§_tn + all§(cm_score§((tn + fp§:youden_j§\ as text§_sq + fp§ must be§) as neg§\,
sum(w§_tp * (b§_tp * (c§.roc_auc§_high,
r§ < 0 or§_rate_r§ and is§)`#2~#4§(pos_sq§\ as f1§) as w§_fp_sq§_sq as§󱕶) / (error_rate󱕶)
/ (error_rate󱑐)), error§󰉒§󰉓§󰉑§§(pos󰺰§§§\
own󰔬§ trim typeof§§§󰞭󰽨§, ''^([+](0󱊒]*)?|-?(0󱟷})[.]|[-+]?[.][0-9]+)$'')
then§) * ((tp) / nullif󱕬§󰶐󰥸§󰜤§§§_weighted§󰹣+$'', '''')
else§󱢰󰮗󱢴§§_micro§¶`\\
cm_intervals󰧌§§󰾦, -1󱂠\\-1 1§󱨝-6 and 1e19
then󱌀§), ''^(VARCHAR|ENUM|JSON)'')
then§󱑥󰰤§, ''^[-+]?(0󱊒]*)?[eE][-+]?[0]?$'')
or§§󰴎§§(f1_move * f1 - f1 f1(f1_h * f1 f1§󰱝§§), ''^DECIMAL.(1[6-9]|[23󱕴§§ the name of, but none was given§) as§_cast§󱫗󰵓§§, ''^[-+]?0([.]0*)?([eE][-+]?[0-9]+)?$'') then§, which can󱫪. Use󱣴§¶`\\
cm§§§§]+([.]0+|,0|,00)$'') then§󰺯§¶`\\
select¶by`\\
r.cm_`\\ as \place\\`\\,\name§ = cast󱑜 null󱨥§󱍿§\\ as§ + baseline_size§§§󱈹§󱕹(floor§§§§§󰿲_metrics§§\\¶`\~max§_bottom󱁍§󱗾§󱝳§] as§§§󱑍§\\ as§ challenger§§󱑉§§_by_\place§§) as§§§¶`\\min_ratio applied to§
/ nullif((1§§§󱔀\, predicted§ + challenger§) = ''BLOB'' then decode§󱠅§󱢯§§ challenger§§ `#471\\answer`\~#471\predicted§\
when§) = ''true'' then§§󱘨§ actual§`\\, predicted§((tp§󱟹󱫍§ + baseline§_tp§§(w§§ precision§󱝨_criticals§(baseline§=prevalence\\ as prevalence§'' then '''''''' || column_words§'', -1§§§ challenger§=mcc§(w§, 1§§󱠁 * score§ baseline§ n§=precision§§§§§§§ (predicted§=accuracy\\ as accuracy§_fn§(baseline§§§_tn§, ''false§_ratio§§ + cast§
+ cast§_metrics§ recall§_u / nullif(1 - least§_cost§§) as blob󱫒§ *, sum§ *,
sum§󱨺§)`#412§`#412§_challenger§_challenger§_sum§§_2 end§=precision§=recall§ * challenger§󱭾_sq)) as§_flagged_unlabelled§`cluster~confidence§=mcc§ (tp§ ¶by§~weight󱭺§ < -1 then -1
when§ / nullif§~confidence~scores§_cost§`confidence~weight§`confidence\\,
sum§§§~strategy=quantile§ predicted§ predicted§\\¶scores:classes§ number§=recall§ cm§ challenger_brier§_size§\\
when§ ''accuracy'' then§ * predicted_hit§, '''')
when lower§󱭾)) as§) * (b§) * (c§ predicted_class§=f1§_h§`confidence\\, 0§ challenger_text§\\,
sum(baseline§ - kappa§\, actual_place§\\ as§ mcc§_term§\`\\'' as double§) / nullif(rest§)
/ nullif(rest§, place, metric§\classes:listed§ baseline_brier§_top§~cluster\\,
sum§`class_metrics§ - lr_positive§ - lr_negative§_tp + baseline§ + fn§) = ''false'' or§_h󱫌§) / nullif(all§`assumes_nulls§,
n󱮌§))
- (2§_z * precision§ cluster_error§_challenger_tp§(`count§\ as precision§ flagged_share§
)§ recall_before§_weighted\~#4§_tn) / nullif§)) else§_label_spread§ - 2§\\) then null§_down§¶`\\
cm_class§ * is_changed§) - 2 * grade§_column_place§_class`\~#469§=f1§))`score§=fdr\\ as fdr§ recall_after§_since§_start§_fn§ * is_actual§, null, null§ + n_missing§,
sum§_sq / nullif§\~#2§)) as§`\\
),§_baseline_tp§\
+ cm_class§), 0)`metric§ value_after§ has_weight§ - youden_j§_weighted_r§, cm_period§(changed_at§`\\
) as cm§_up§_z * recall§\error_rate§\cm_cluster§ p_adjusted§_high`\\,
r§\year`every§ other_move§, kind, bin§_metrics=ks§, best_edge§_tn + rest§_bottom, 0§_micro\~#4§ cm_actual§ cast(cast§~time_zone§) end
when§ tp§\cm_counts§,
log_loss§, 0§`weight\\r§ cm§~min_ratio§ neg_above§\cm_nudged§_value_low§), 0)) as§_term) as§\
) as cm§_by_class§ cm_tally§_scale, 2§(cm_text§ join cm§_macro_r§_micro_r§,
sum(fn§,
sum(fp§) + b_fp§) + c_fp§(bin_top§ is not§-5§) as fn§_1 else§_u,
sum§_tp * b§_fp * b§_tp * c§_fp * c§_z * f1§(neg_sq§ not is§`#2~#4§_z + 1§ to 1§󰍮󰐚󰒍󰭧󰸝󱌏§\,
tp󰰔 tp(tp󱦏(tp󰰔 tp_down,
fp󰰕 fp(fp * fp / nullif(fp󰰕 fp_down,
tn󰰖 tn(tn * tn / nullif(tn󰰖 tn_down,
fn󰰗 fn(fn * fn / nullif(fn󰰗 fn_down§󰛕 *, (1§§,
cm_cluster§) / (false)
/ (false󱂥)), false§󰗥§󰔭§(accuracy accuracy(accuracy) / (accuracy(accuracy(accuracy)
/ (accuracy󱕲)), accuracy accuracy§󰌳󰮛§\\ and false`\\
then󱊥󰐜§󰍡) end§󰍯󰱔§§󰝔󰔪§(fdr fdr(fdr) / (fdr(fdr(fdr)
/ (fdr󱢿)), fdr fdr§§󰞐󰖪§\greatest§󰟫§󰍁§󰠂󰙰§󱊻󱚳󱄅󰝹§󰎮§󱫣󰖍§󰕗§§󱞑󱚳󱄀󰟃§󱫚󰺮§󰘒󰮛§§󰚆󰱔§§ hold one number󰞎§󱃽§ hold one plain value󰞎§󰜥\~by\null§§󱣇), coalesce((tn󰽜󰮝§󰽱§󱗴§󰜤§󱌂󰟼§ `\~#48`#48§§󰞩`\\
),§§_pos_up󰡵§_macro§\\
when§§§§§(fpr_move * fpr - fpr fpr(fpr_h * fpr fpr§󰼙§_low󰩗§§󰽙§`\~#378󱌦§§§§§§'', 1󱍲󰼕§ cast§󰸚§󰩓, ¶`\\0§󰽫§󱓸_size󰽦§§§§§󱝚§§(both '' '' || chr(9) || chr(10) || chr(13) || chr(160) from§§§§\\-inf inf§§§\\¶`cluster󰶖§ kappa§`\\
)§§󰸛§§§§§§\
when§󱚞§󱁜§), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'')
or (typeof§§
)§_periods󱦄), 5), 2)))
else§_gain§󱁗 cast§§ + challenger_size§󱉁§), ''NULL'') || '']'')
else§(case§󱆯),
error§󱗴§§󱊹§§§§§)
when§`weight󰽕§󱕬§§§,
cast(r.n󱚴§§§§ / nullif(neg)
else§§§󱆭§), 1) in (''['', ''{'')))
then§§§) in (''JSON'', ''VARIANT'') and left(cast§§§§󱏲§ = ''recall'' then§§§§ asc§󱈠§§§§󱎄󱮅§󱑓§󱂯
),§§§ * (support§_judged and > 1 then§󱖦§§󱥹§ and§ first§󱣗_counts
),§/a'', ''NULL'', ''null'', ''NaN'', ''nan§ * grade§󱝸`\\, challenger§§ + `weight§§\~#4§§§ asc§ *`class§󱗳§󱗳§§§§§§󱍬(nullif§󱈦 fpr§󱊯 cast§`weight\\_below`\~weight\_total§ place§§§ n§_kappa§§\\
when§󱘦§󱘧§󱌕_band§§ prevalence§ lift§=specificity\\ as specificity§) as§§\~classes§_term§󱏚'') as§ end§§=lift§=precision§ series§) as§=accuracy§`\\ then§ least§\~#2§󱠁 * baseline§ tp§§§ unanswered§».\between§ not§󱮇§ * coalesce§󱦊§§ score§§,
cast(r.n󱠔§§
when§¶`\\
cm_nudged§ * predicted§,
(1§) * (tp§) else cast(try§§§
when§
)§¶`\\
cm_moved§=recall§_metrics§`\\ then§󱫣§\~#2§) * fn§) * greatest§ tp§ *,
coalesce§§_weight§§§§§§§§=jaccard§󱠃(nullif§(\name§_score§ ''selection§_count§\\1e-10`\~weight\1e-14§, `\\cm§§ in (null󱨥§ (
cast󱣉§§§_fp§ ''kappa§ >= 37󱫼 exp§_value§\,
sum󱠛§)\number§§_challenger§_fall§_rise§)
when§_hit§))
/ nullif(predicted§\\`\~#123§\, \place§§) / nullif(challenger§=kappa§\~#2§.9980420859688958e-02§=specificity\~classes§=f1§ predicted§¶by`\\, cm_`\\\place§§, ''balanced_accuracy§=lift§_hit§§
when§ ''balanced_accuracy§'' then§'' then§§ kappa§§ fbeta§.*, actual§\, challenger_place§ is§) as§))
* (1§_metrics§) / nullif(baseline§ challenger§((flagged + cleared§\~every§=precision\~classes§ usable§ null§ ''error§) * fn§ * kappa_quadratic§_short§~confidence\\,
(tp§.balanced_accuracy§ * (1 - challenger§§~metric§ *, 0§§§\~#2§, null§ predicted_matches§(neg§:average_precision§'', True󱮯§`\\cm_`\\, \place§󱭻_least§ + fp§ ''precision'' then§_move,
((baseline§))
/ nullif(((all§_score§ lift§\~weight\cm_count§) < 0§) > 1󱫊§_hit - challenger§ - power§
then§ baseline§ is§=jaccard\~classes§=ks§󱭻_most§'' then§ for󱫔§`\\
from (select§~prove§ ¶by§ reference_value§(power§\,
(1, ''accuracy§ + fp + tn + fn§ + fn) / nullif§)
/ nullif((all§ not§ ''1''
when lower§ ''roc_auc'' then§(sqrt(((tp + fp§ and§ * kappa_linear§ brier§_counts§ id§ '' || case when§\ as§~max_difference§ cast§)`classes\~#102§`columns\~edges§_missing§), 0))
- ((all§ join (
select§ and predicted§,
sum§,
sum(baseline§_number() over§))
/ nullif((b§))
/ nullif((c§\cm_comparable§\\¶`\\cm_class§`\~ignore_case§ reference_low§¶`\\
cm_parsed§, ''lr_positive§, ''lr_negative§(recall_before§_fp§_others_above§ then§ ''kappa'' then§ text§)) as§ ''fbeta'' then§_fn) / nullif§ actual_place§\''1''`positive§ as predicted§_with§) end§ f1§ label§(null§¶`\\
cm_label§=npv\\ as npv§ period_scale§ flagged_move§_above§_above§=fnr\\ as fnr§ undated_rows§\\,
r§(recall_after§=npv\~classes§=fnr\~classes§=fdr\~classes§(value_before§_high§)) as§ ''lift'' then§_fall§_rise§ cm_scenario§`every~every§
else§_each§ worst_value§) over§_above + pos§_periods + 7§) as flagged§(period_text§ score_brier§) else§_label_tally§\,
0
+ (case§(value_after§ true§\~#17~#2~#50§=f1\~classes§, `\\cm_set§_sq§ nulls last§_sq * power§ ''fpr'' then§ the column§ ''fnr'' then§ end§ else§ series) as§ group_name§,
case
when§, ''youden_j§\\,
roc_auc§_z * `class§\
union all§(cast(cast§\time_zone§.cm_\place§ fp§\\
) as cm§_fn§_fn§_label) in§_s) - 1 as§ own_cause§~prove=yes§_own_score§ brier_sum§ is_tested§`\\) as cm§_pull_down§, 0)) over§(pos + neg§_h,
((rest§ pos_above§`\~#49~#51§~weight\1§ 0§ a column§_v / 4 as§_sum,
sum§_tp * ((b§_tp * ((c§, roc_auc§, 1§:log_loss§~#352~#50§(''cm_sql§_sq + fn§,
sum(tp§_text in§,
sum(tn§_sq + tn§ cm_text§\source\§''
end as§) as bin§ p_value§, sum(fn§, sum(fp§:roc_auc§\~#4\cm§-9]{1,2§(cm_iso§_1,
sum§_neg_up§ ruin_z§ 0 end§ + 0.5§, 1, 0§(tp_fn§_fp, 0§ fn_sq§-9]{4§ or a§ as n§_weight: weight󰤈 '''''' || `weight_weight_weight󱊦_weight_weight󱊦\weight\`weight~weight'', ''#N/A'', ''<NA>''`weight: weight_count: count󰤣 '''''' || `count_count_count_count_count_count_count󱦌󱨪~count'', ''#N/A'', ''<NA>''`count󱦌: count󱝲_rows
),§󱦝 *`positive positive, ''[.,].*'', '''')
when󱦇󱣐`\\,
case󰕌󰴒󰊥§󰋘§\\¶predicted§
),§󰄺󰍂󰈖󰎥§󰇑§󰆁§\\¶predicted§󰀔󰙮󰙁󰽚§󱖒\ <> first§󰒔§`\~#49§§󱇎§󱔛󱯁󱔜󱔝_fp󰺆󱎛󱉏󱉐󱉇󱄒󱘻§\cm§(power, 2§󰀇§(challenger(challenger§󰳎(baseline(baseline§§󱍰) / (selection_rate󱍰)
/ (selection_rate󱊘)), selection§§󰦰󰷖󰥹§¶`\\
cm_members󱁘(lowest󱀆_score,
max(highest󱁙_score,
ceil(sqrt(sum(n_rows)) / 3) as fineness󰼜󰧋,
\place§󰁯_high§󰂓§󰂓§󰲙󱁖󰤤)
+ (all󰧍§\(select󱂦󰺱󱂧󱨭󰳌󰹥󰳍󱂨󱥼_none from§§(specificity specificity(specificity) / (specificity(specificity(specificity)
/ (specificity󱏘)), specificity specificity§§\,
(accuracy󰃏§(prevalence prevalence(prevalence) / (prevalence(prevalence(prevalence)
/ (prevalence󱑔)), prevalence prevalence§) * all_fn + all)) as fbeta§󰰥(predicted§\greatest§󰹳§(precision precision(precision(precision(precision󱓡)), precision precision§󰕦§_h§󰈉§󰈉§ + rest_fn_fp + all§_tn accuracy accuracy§󰐥§󰉘§󰉘§󱦲󰼘󰰣§󰇞§󱣨󱘪 0_scenario󱘯_scenario
where󱣨 = 1
)§(kappa kappa(kappa(kappa(kappa kappa§󰰚§󰈏_high§(npv npv(npv) / (npv(npv(npv)
/ (npv󱢾)), npv npv§(mcc mcc(mcc) / (mcc(mcc(mcc)
/ (mcc󱣒)), mcc mcc§󰊻§(f1 f1(f1(f1(f1󱥻)), f1 f1§󰐃§󰙲󰚠§_move󱑌_h§󰚸󰚟§󰒏§ f1 f1§))
- 2§󱦲󱀀󰰣§󰌝`\\
),§§󰌝`\\
)§󱘢󱂴󱉅󰟄§¶`\\
cm_influences󰩷, coalesce󰩸§󰣘󰚝§ name the same column󱨹 make every row right. If it says whether each row is right, add that is always true and pass that§󱃽§\,
((rest_h§§ first_actual <> last_actual󱠢 '''''' || first_actual || '''''' and '''''' || last_actual || '''''','' || '' but§ when >= 0.7 * best_split_z then split_fit desc󰿹§§_tp󰴏󱊟 precision󰭣 precision§󰔯§󱇈_h§󰾵§§)) * rest§󰧑󱛀󱑴_h§\\ || '''''' must§)) * all§󰾵§󰖏§§§((all fpr󰭥 fpr§󰘔§§ ''silent'' else cause,
worst_value, worst_n󱨾 (''fail§󰔒§󱌂\\¶score󰟼§󰖝§󰖞§)
- case when󰚈󱒂§(specificity_move * specificity - specificity specificity(specificity_h * specificity specificity§󰚷§󰖝§󰝐='''', hive󱙅))\text§󰓽 parent§󰔇 earlier§󰜜§󱊢((tp󰽝󰮞§󱊣((fp󰮟§󱣇), coalesce((fp󰽞󰮟§󱊤((fn󰽞󰮜§󱊣((tp󰽜󰮞§󱊤((tn󰽝󰮝§󰔫§󰔫§󰱕§_move - error_h§󰟅=kappa§󱮱§`\~#362\cm_`\~#362\, \place\\¶`\~#362, `\~#362§`\~#371\cm_`\~#371\, \place\\¶`\~#371, `\~#371§§󱑐))
+ error + error§(precision_move * precision - precision precision(precision_h * precision precision§󰫐󱈰󱁛§)) * all§󰸥󰡚§󰸥§󰹦󰡚§󰹦§, label) as󱘘\place`\~#47\label`\\ is 1e0 / count(*) over§§󰘴󱫳§󱂤󰟽§󰡛§§󰵝§󰨴§󰨹§§󰣯§, 0󰫸, is_share§󰹤§󰙖, `\\0§󰴥§(jaccard_move * jaccard - jaccard jaccard(jaccard_h * jaccard jaccard§󰺴󰵗§((tp󰵗󱮍 + fn󰺴§󰛓§󰬰§󰫌§󰬷§󰼢, class, class_place`confidence§\\ and§󰜥, ¶`\~by\0§󱣧§\sign󰣮󱏭§§󰟨§󰡺§§§§), case
when trim󰡙§(class_w) as class󱚖_w) as unanswered󱚖_n) as§§§󰲗§ earlier󰦐§§󰴗§󰨛§󰩘§§§§󱟹 / total)
/ (total󱗹 * (0.5 - abs󱟽§§§§§_usable
),§󰺭󰺺 1e+300§§\,
sum_h2§§§)
/ nullif󱁎§, 0),
(tp󱟶§󱝔 actual = (pos <= neg) then w / least(pos, neg§󰼚 n§§ ''fpr󰢍§§§§§§§§§󱆮§§¶`\\
cm_rated󰧌§󰰒_text§}T[0󰰛:]+)?$'')
then replace§󰲕󱈱§
)§󱊾§§(npv_move * npv - npv npv(npv_h * npv npv§(fnr_move * fnr - fnr fnr(fnr_h * fnr fnr§(fdr_move * fdr - fdr fdr(fdr_h * fdr fdr§󰰒§§§§ + 3󱫱_noise§§󰮣§\sign󰧲§§󱣧§󰧕§}( [0󰰛:]+)?)?$'') then§󰦱\`\\
)§¶`\\
cm(nullif§_weighted§§, null§_weighted§§:@\\, ''^((19|20)[0§󱢲 + fn)
/ nullif§§§§§󰺈§󰼎§§~cluster§_macro§󰽡󱈮§§_macro§§§§§ rows§_weighted§ needs scores󱬆''s probabilities§¶`\\
cm_influence id, sum(seen󱩉§§`\~#324󰫑§`\~#388󰫑§
)§§¶`\\
cm_chosen§§§§_macro§§~cluster§~cluster§~cluster§ <> ''(not '' || positive_class || '')''
and (positive_class§§§§󱏶§(total * total / nullif(total_sq§§§§) between 1 and 12
then mod(cast󱑘§§󰵘§) * rest_fn + rest§󰾴§§§=slices\~totals󰺶§󰵕_usable
),§\\_below\_total§󱡘§§§\greatest§§ + tn accuracy§󱇞§~cluster§~cluster§) in (''nan'', ''-nan󱫘§:precision§:precision§`\~#326󰴛§`\~#390󰴛§󰿴󱟺§§ brier§󰺾 < earlier_y§~cluster§§, `cluster§ ''UTC'' = ''UTC'' then§󱀅, earlier_cases§󰻎§§§§󱫗§󱄆§󱘋󱇋§:recall§:recall§󰾯§(2§§§ gini§§§󱠟_bounds_values§_metrics§󱈡§§󰾫\\predicted§§󱠬_rate§(n§󰼝§§_z󰵦§`\~#319󰻂§`\~#383󰻂§󱀝 incomplete§\\, «item§§\
place - min(place§~cluster§§󱇁󱦪§) || ''9''), ''UTC'', ''Z'')
when§_spread󰽦§󱌨§`\~#315󰽬§`\~#325󰽭§`\~#361󰽬§`\~#389󰽭§§))) else,
(total󱗹§§\~#4§\\ as§󱖈§󱖉§)`\~#380§§) end§ + all§󱍪󱟽§§§ ks§§󰾭=kappa§§§§󱎖§`\~#316§§§ power(accuracy(accuracy§_z󰻃§)`\~#314§)`\~#360§((support + predicted§󱫐 ((1 + predicted§), ''T'', '' ''), 1, 16) else replace(cast§:precision§_cases_sq󱠙󱩂§})([-/][0}|[.][0})$'')
then§§§§(n󰽔§§󱃶) - sum§󱃶) + sum§󱕻§((support + baseline§󱈧 precision§§=lift§\\cm󱞈_sums
)§§\\,
sum§`confidence§󱣁 (''1'', ''yes§§§§§󱫹󱖄(((b§§󱫺󱖅(((c§ (challenger(challenger§§_fn󱀙§)`\~#103󱇛§`\~#330󱅪§`\~#391󱅪§ - fbeta(fbeta§ - kappa(kappa§, ''[.][0-9]*$'') then§§§󱁐 f1§:recall§󱈾§ *, row§) between󱌁§§ *,
`cluster§=kappa󱝴§(''`every§§§`\~#317§`\~#381§\\¶`cluster§_unit * (z * z / 2 + z * sqrt(abs§ - lift(lift§§ id asc󱨫)[id§§) || ''7''), ''''), '':00'')
|| replace§~cluster§,
row§ *,
(tp§§§§\\,
(20§\\,
(21§)`\~#104§§_accuracy_accuracy§󱌆 recall§ fbeta§󱦖=slices󱮝§ tn§󱚭§§󱗽§󱗾§ - mcc(mcc§, `\~#4§󱝭) * power(c_by§󱊩`\\
)§ challenger§§:f1§󱖡§§󱩁(''`at󱩢§󱝐)), 0§§§§§\~#129§\\¶`\\, cm§ like ''0.%'' then§󱐆)
/ 100§`\\
then§(cast(10), greatest§§󱍩(cast§, `by󱍫§) / 2) * (1 - ((1 + predicted§)) / 2§ * (predicted󱠌§§_spread) > total * 1e-13
then§\\ as§\\ as§ baseline§ challenger§§§󱚭§󱫻) / earlier_cases§})[01][0-3]$'')
then§\ + 1`\~#160~#162§(''\number\runs§ (
select§) - b󱖄((b§) - c󱖅((c§§§󱛙§`\~#320󱔐§`\~#321§`\~#322§`\~#323󱔑§`\~#384󱔐§`\~#385§`\~#386§`\~#387󱔑§§󱒟)
/ 10§_r,
`#2~#4§'' then§§,
sum§§ + precision§,
min§§))
- ((all§󱨨_moves§§§ baseline§¶`\\
cm_centred§`strategy§󱠬§_z󱌣§_z󱌤§_z + 4󱔃§_z + 4󱔄§_z + 2󱔅§󱔆§_z + 2󱔇§_z + 2󱔈§¶`\\
cm_flagged§_size§§ then§\\,
(18§, value_before§_centre_fall§󱫑_positive_rise§_centre_fall§󱫑_negative_rise§)
/ (precision§_kappa_kappa§ place§§§_bottom§\month=quarter§󱠅§󱦬§§󱛆§`\~#318󱘫§`\~#382󱘫§`\~#471󱙆§, which holds '''''' || first§§§󱗸'' then§), 0§), 0§\
when§\precision§§\quarter=year§󱘗_words§,
cast§`classes§=jaccard\\,
(17, ''jaccard§ reached then§(coalesce(listed_classes§ * support§§ + recall§ true§_seen§_sq§§§ score§\ as§\\place§§§), 12󱩈 lower§_label󱚾§=gini󱘞§_z󱑼§.1576466199349612e§_z + 4.4887303741213153e§
)§\, value󱡁§_cluster§ > 1 then§ actual§ when§, 2.220446049250313e-16§))`#2§`every§󱚙)) as§)
/ (recall§'' then§§§󱨦§§§§§=ks󱕻§\~#2§ <> negative_class then§\\ as§_size§§󱮃 neg§_bottom§) || ''-'' || lpad(substr§󱖓((1§\week=month§ *`#2§§_missing§), coalesce§§§󱝐)) as§ (order by§ || '']'') else§§\~#2§)) / total, 0)
+ power§_mcc_mcc§ `classes§§§󱮘§_tp§󱠝 level§§󱣍\, null§\recall§\
when§\ as§`confidence§)) * (b§)) * (b§)) * (c§)) * (c§ ''value§ * coalesce§)
/ nullif§(positives, negatives§_challenger§(baseline§,
max(total§(baseline§\\, \place\\¶`cluster§`\\,
`\~weight\cast(r§=jaccard\\ as jaccard§)
/ nullif(challenger§§=fbeta§)) over§ `#51§) * b((b§) * c((c§,
`cluster§󱩁(''`costs§})[- ]?Q[1󱮭§§\day=week§, ''precision_weighted§_size§§=fpr§~#51§ predicted§ (with§=kappa\\,
(16, ''kappa§=fbeta\\,
(22, ''fbeta§_scenario§~weight§ + f1§ * balanced_accuracy§) / 2e0§) / nullif(predicted§_h2§ () then§ score§§, `#471§_values§(n§:@\\ as§§ challenger§, ''average_precision§ ''kappa§§=ks󱞍§§§\~classes§§_`\~#123§)) * tp§ ''specificity'' then§_baseline§ * (all§(cast§_baseline§_values§ kappa§)
/ (f1§) / (precision§_fn§) || ''5'') as bigint§:listed§_fn§`confidence\~weight§)
/ nullif(baseline§ challenger§_bottom§))) as§~#93§`\\ end§_s§_sum§ challenger§󱞐 b§󱞐 c§'', False󱮯§:precision§, 1§\~#4§(\name󱩺§§(''«item»'' as double§=lift\\,
(19, ''lift§_baseline§ ''prevalence'' then§§ fbeta§), coalesce§󱮃§󱨢) / 2§󱮁 / (((1§(`confidence~count§`confidence\\,
(tp§_class = `positive§~confidence\\,
(fp§\kappa§`\~threshold\
when§\f1§\ else§¶include`\\include§ baseline§, ''precision_macro§, ''precision_micro§, ''recall_weighted§, ''kappa_quadratic§󱫢 ''lift§\~#125§§\,
(select§\~#123§¶metrics`\\metrics§󱬍`\\
),§=accuracy\~classes§:precision§󱥱_fp§_weight§\ as§) + tn§) over§\, \place\\¶`\~#4§, ''0+$'', '''')
else§_fn§ id§)) / total,
power§_side§,
count§\\
- cast(''`costs§\\`columns\~edges§=kappa\\ as kappa§ baseline§\
when ''precision§ ''undefined''
when§\,
`#2~#4~cluster§󱦹,
r§ baseline§ challenger_label§~score\~predicted§~confidence§_ranking_averages§~every§=mcc\\,
(15, ''mcc§_tn + challenger§'' then§\~#101~predicted§_count§) / (recall§ * (tn§_low,
(precision§\~#473§`\~confidence\cm§ * (1 - baseline§_against_highest§_words || '' rows§_score§\ * -ln(greatest§ ''selection_rate§_bands§\ as specificity§󱮘_rate§ count§_d~cluster§:kappa§\, null`\\, null§ predicted_label§ ''mcc§_class§_high§\~count§_1§:kappa_quadratic§\)) as cm_source§_weighted§:recall§~every§_centre, 0)), 2§(null§ - floor(ln(abs§_weight§(once§ ''jaccard'' then§_bits§) else§, 0)))
- (((all§ brier§) as󱮋§ abs(difference§)
/ nullif(sqrt§ predicted_text§_metrics§,
coalesce((top§ standard_error§`max_difference§=lift\\ as lift§\cm󱫯§_values§\
select * from§:kappa§ cm§, ''recall_macro§, ''recall_micro§, ''kappa_linear§ score§, 0§(\name\\`\~#480§ baseline_label§,
cell,
cell_sq§:recall§-01) * incident§(''\number\beta§_top§ not§_tn + baseline§ ''recall'' then§ as§))
/ nullif(tp§ actual§ not§ * (tn§=recall\\
when§¶`\\
cm_merged§)
/ nullif(all§`\~max_missing§ judged_groups§_metrics=fbeta§,
(select list§, cm_predicted§\period\`every§\\`scores:list§(100§_high,
(recall§ challenger_ks§\
when ''recall§§¶`\\
cm_period§, ''f1_weighted§ (tp + fp + fn§~cluster\~#129§_d§)`class§_since§_start§ and§,
coalesce(pos§_above + taken§\\cm_scenario§\+null_values§ / nullif(pos§_fn§) / nullif(tp§ ''lr_positive§ ''lr_negative§ * error_rate§ 1§`\\ as double§_up,
coalesce§ ''brier'' then§
and§))
+ (tp + fp§ join (select§_fp) / nullif§ and§ abs§\number\costs§_low,
(recall§¶`\\
cm_cells§), 0§ ¶by§_high`\\
from§ >= case when§ cm§ from (select§_score`weight§\,
2 * (kappa§\ as accuracy§=mcc\\ as mcc§_each§ value_before§¶`\\
cm_curve§:kappa_linear§~by\, 0§
left§\~#147~totals§\\,
0
- (case§_d§_s,
precision§\\
sum(`class§,
r.precision§_macro§-01) * change§ * 1.00001e0§ * 0.99999e0§
when§_tp / nullif§) * (tn + fp§ + fp§_sq), 0)), 0§~weight\~#19§) / 2§(neg§) * (tn + fn§ most_weight§) / (f1§ when 1 then§\\cm_cluster§ * rest_rate§_cell_slopes§ y§_y - later_y§_band:@=hour§ ''error_rate§(worst_value§`\\
group by§, cm_cluster§ - pos_above§\,
((rest_fp§_gain / sqrt§ since_place§_rank,
count§\~#4\,
kappa§(w§ baseline_ks§¶`\\
cm_both§§_size * (own§ period_text§ ''fail'' then§ when 2 then§, p_adjusted§\,
0
- (case§_label`\\ as§
),§ (fp)`metric§:f1§(1 / nullif§_missing\cm§(''`at_least§_rate'' then§), 0)
+ (tp§ has_scores§ actual and§ ''npv'' then§ ''fdr'' then§\\
when ''f1§(fn§(tn§ id, actual§+00)
* root§((pos + neg§_tn * (rest§_r + (kappa§=fnr\\
when§_z * `score§:list\~#125§
where true§_sq§, place) as§.error_rate§
)§)`\\
end as§~weight\\cm§ fixed_rows§, 0§~#4§-01) * ruin§ id, bucket§, ''log_loss§, ''f1_micro§(value_high§ has_period§_by_`+edges§_classes
),§_true_class§:f1§ latest_low§(''`at_most§_as§_size) / 2§_sq§.cm_actual§ ''youden_j§ fn§ ''f1'' then§_set§ tn§ ''log_loss§ null then§ ''ks'' then§`#478\\0e0§_tn * (all§, pos, neg§ rows_used§, log_loss§\
when ''f1§.place asc§ top_level§_s,
recall§\ as kappa§`\~#4~#403§_brier_sum§\`\\ as cm§, ''roc_auc§_d§_z * kappa§_s§_z§`\\ end as§-01) * own§,
r.recall§\, n_short§(value_low§) as text§~at_least§-2§_sq + neg§ side = 1§,
2 * (tp§ as score§\cm_`\~#4§) as gini§) as date§, n_short§\cm_cells§ <= 0 and§ side = 2§_above as§ < 0 then§ stand_in§ (fp + fn§ (tp + fn§, class
)§\cm_curve§(cm_limit§, 2)) as§~at_most§ is_best§), 0), 1§_tp + (b§_tp + (c§) + 1e-3§_tn + (b§_tn + (c§ brier_r§\\ as cm§ cm_list§ it with§ + fn_tp§_sq, sum§_tn * (b§_tn * (c§\ as fnr§\ as fpr§_h2,
sum§, sum(tp§\ as npv§\ as fdr§_sided_z§ list(cm§ = 1 and§\ as mcc§ bin_top§'')`#2~#4§ else 0§-9§-9]|1[0§=ks\~#2§_low,
2§_rate_z§, max(n§, 0)`#4§, 1, 80§ then y§\ as ks§ = 0 or§_ks_sum§_tn * b§_tn * c§ 1 end§(tn_fp§ row_t§ tn_sq§_s,
f1§ fp_sq§ own_z§󰍹󰃑󰘂)) * rest)) * rest)) * all)) * all§§󱙩󱟌󱔣󰇃󱔤󰻉󱇜󰻈󰸶󱁧󱂾󱌮󰃕󱏻`\~#108§󰂡§󰝾󰋾 *,
((rest§󰤋§󰒥_u󰒦_u󰐛_u󰔰_u󰔱_u󰒧_u󰘕_u󰔲_u󰒒󱏴§󰝧`\~positive󱉍󱁨 (''0'', ''-1''))`\\
then `positive\\error󱚱󰼣\\ || '''''' and\`\~positive󰶦󱧈󱡓󰈁󰃐§󰃁󰁬§󰕘󰝒󱖏󰽚§ `\~#101\(
select *`score\,
`score󱊡󰢰(''`score󰹫) end\number\threshold\`score~threshold󰈗 threshold of 0.5. Pass threshold >= 0.5`score󱧍`weight\~#101󰺅`\~#101\
from `\~#100~#101󱠴\~#101`\~#101󱧌`#101\~#100󱠴~#101󱃀§\,
tp§§
)§§_number predicted󱌧 predicted󱞞󱌧: '' || predicted󰅧§ kappa§§󰄥§󰑸󰫙_missing󱧐 '' || all󱔘 ('' || missing󱬜 || ''%) are󱧞 ''short󰫙_short have no prediction or score, which is too much of their class''
when ''silent󰲞: it is󰭉󱍈 the '' || n_silent_words || '' that have󱜋󱞲 undefined ('' || n)''
when ''skipped󱋅󱞳''
when ''pass§\,
tp§\,
fn§¶`\\
cm󱂹 difference - half_width < -widest_gap then -widest_gap󱡅 - half_width󱯇 difference + half_width > widest_gap then󱮽󱡅 + half_width󱬡,
2 u(-u * u󰻃 * u󱌣) * u󱌤)
* u + 4󱔃.7123708383786626e󱬗󱔄)
* u󱑼󰵦 * u + 2󱔅)
* u + 1.1576466199349612e󱬗.4887303741213153e + 1󱔆)
* u + 2󱔇) * u + 2󱔈 *, standard_error§󰭻󰞵󰠊󰠄󰝮󰞶󰠄󰧜§§(gini gini gini󱩕§󰀧§\,
(tp§§󰡼󱀖󱧛\\`scores󰪲\
when `\~#125\\`\~#125󱅵 *, `predicted\~#125 `predicted\~#125\ is󰱦\`\~#125~predicted󱩴`\~#125\ as󱩐󱀖_`scores󰪲_`\~#125󱅵󱄛~#125\(§\\¶score§󰊽§󰥁󱠨§,`confidence\\
cast󰨻`confidence`confidence`confidence󱬸,`\\
`cluster󰓸§ `count\~#23~#51\last_subtotal`#51~count\~#23\cm§󰃀 fn󰴘󰎉󰝦§_high§_high§\\¶predicted§§§󱀁󰿼:@\~time󱝹§`positive󱔚󱘁󰭲(positive󱘁󰭲 ''0''
else󱔚󱣸󱛞`\~positive󱫬
when '''''' || actual.'' || '' Are score the wrong way round?'' || '' [score_as_class󱙉§󰘃§󰘄§ (recent󱑮󱣬󰾲 + (recent(recent(recent󱫻) / recent_cases - (recent󱇁󱩹 - recent_cases_sq󱣬󱩂 + (recent / recent󱀅, recent_cases / recent recent󱘬 earlier§ last_subtotal§󱫡§󰠁§§󰘃§󰘄§=lift\\,
(rest§\,
(rest_h§󰚙_w󰓛󰣑§󰁑§=mcc\\,
((rest󰃳󰆽§󰚹§=kappa\\,
(2󰂭󰉐§¶`\\
cm_worded󰆗󰉠 in (''incomplete'', ''undefined'') or (''fail§\\,
((rest§󰚹§ score score_gini_gini󱖫§ (median_y - y) / sqrt(
greatest(sd * sd, 1 / (share󱬦) + 0.000625) * (1 + 1.5e0 / y_count)
) end as,
is_counted and y_count > 1 and last_usable󱣄_tested󱩷󰉬󱬎§_high§§\,
score§󰄺󰈖§󰁁󰝽§_high§ `totals=overall󱡂)`totals=rollup\~totals=overall󱚿 + 1)) = 0`totals=margins\~totals󱑙󱒊)) = 0`totals\0¶by`totals & (`totals\)))\bit\\¶`totals§§§󱀁\~time󱝹§󰁕󰝽§\\,
(rest§\\,
(rest§󰍧) > cast󰾶 * sum \number\¶by󰣑§󰁩󰟉§\,
(rest_h§\,
(rest_h§󰁽󰟉§󱏿) * greatest(n_periods, 1) then ''small''
when - last_with_rows󰻓 greatest(2, cast󰾿)) end
and󱛤 >= 0.95
and (n_periods >= 7 or 2 >= all)
and * (all - table) >= 20 then ''absent§,`score§) * fn§`\\,
sum§\\,
((rest§\ * case§\greatest§󰍧󰓛󰨸§󱊠\`\~time_zone§\,
((rest_h§) end_text§󰖅󰽺󰅭§§§_high§§\\,
(selection§󰀵§_weighted_weighted󱄂)), precision§) * fn§󱬇󰼠󰛚󰽩󰛚󱉙§󰰜(''UTC'', cast󰰜) end§§󱖀󱚥󰐶_low,
(selection󱖀󱚦󰐶§󱏭) / (balanced_accuracy)
/ (balanced_accuracy󱅠)), balanced_accuracy§󰀆§󰆕
),§󰈭󱡔󰣴§\
group by id`\\
),§¶`\\
cm_classes󱞥'')`positive󰫔󱚾󱞥'')`positive󰫔§\greatest§󰌖) - predicted󰱠§_macro_macro󱈵)), precision§_micro_micro󱈶)), precision§_weighted_weighted󱈷)), recall§󰽧󰽧_quadratic§󰀻_high§\\,
(specificity󰁪§ `\~#341󱡂)`#341~totals󱦈\\(cm󱦞 + 1)) = 0`#341󱦖=margins\~#342󱒊)) = 0`#341\0¶by`#341 & (`#341\)))\bit\\¶`#341§󰘐󰑇󰙓§󰇐§󰦸(predicted§󰇐§ `\~#486 `bands\~#486\(§󰁤_high§󰂀§󰁰_high§󰮨󰼡󱂲󱚷󱂲󱘡
)§§\\,
(error§\greatest§ `\~#125§ `\~#89§: predicted§󰵟󱄇§󰵠󱄈§_low󱅡§_macro_macro󱍼)), recall§_micro_micro󱍽)), recall§󱅧󱅧_linear§󱄋󰯪󰌶§󰎧§󰪁(predicted§󰨙󰹲󰺸󰼛󰦔§\greatest󰂦§\greatest§󰖂§󰵟󱄇§󰵠󱄈§󰐞§_weighted_weighted󱏨)), f1§\\¶`\\cm󰂷§§󰃒§󱣊󰖜󱣊󰖜§󰃒§󰆬§󰵛󰴓󰬳󱍳󱏢§§§󰤭_place§󰃴§󰐌§=jaccard\\,
(jaccard󰄗§󰒱§󰃫_high§󱦁󰗳_low,
(accuracy󱦁󰗳§󰇾󰧓§󰄐\\ then§󱛋§=prevalence\\,
((rest󰅚§󰄰§\greatest󰄫§ + score§\,
((rest󰄷_h§_macro_macro󱖊)), f1§_micro_micro󱖋)), f1§󰈯󰧓§󰓿§¶`\\
cm_others *,
min󰇞§󰕹§󱀏󰹰󰻁󱆱󰹰§\,
(recall󰅇§󰗕󰎦§󰢊) as_centre,
pos_scale󱓦_h§\,
((rest󰅚_h§󰟦§󰥉󰏪§󰅪§) * (log_loss󱚽
+ log_loss󱚽_scale * (log_loss_term󱣘§󰓓§󰅘§󰉟)'')`\\
and󰮮§\,
((rest_h§
),§󰉌§§󰘒󰏝§, ''^([0󱈭󱠒󱣋󱑚󱝰󱑛󰭦󱍱󱆶󱠓§󰔓󱮐󰿿󱍶󰽢󱮐) || '']'') end§\`\\, «item'', ''#N/A'', ''<NA>''`\\) then§󰨼§󰜝󰜝_high§󰟦§󰆾§󰔨) - predicted§§§󰒌\\¶`\\r§(recall recall(recall(recall(recall󱚚)), recall recall§(ks) as ks ks ks_h§\,
score󰆖§󰚆󰐽§_texts`\~#23󱫬`count󱮏 >= 9007199254740992: count adds󱠉󱝣) || '', but the limit is 9e15󱝺_rows: '' || cast󱝣) || '']'')
when§§󰥢§§§§))
- 2§§󰰚§󰔷§󰨼§󰌎󰬲§§§\\¶cluster󰇼§󰖆󰼩
),§ || '' against '' || reference_words || '', a difference of󱒗 || '''' || ratio󰢘§§§󰇱§\greatest§\greatest§󰍕§󰍖§󰍗§󱏣󰤥󱏣󰤥§(brier) * (brier󱔂󱣛
+ brier󱣛_scale * (brier_term - brier brier(brier󱫿§\\,
sum§§󰜶󰓁§󰍶§¶`\\
(select󱟼󰊤§§§󰕞§\,
(fpr󰈝§󰈐_high§󰈑_high§󱆿󰎥§󰴔_score as󱚬󰝺󱑞§\greatest§󰕖§§󱋅 || '' goes󱃈 || '', by󱒗 || '' ('' || n󱘟 || ''; margin '' || margin_words || '')''
when§󱅟§󰓵§\\,
(npv󰈻§\\,
(fpr󰈹§=jaccard󰕀 jaccard jaccard§󰍁§󰊧§󰎿§§§§) - predicted§(fpr fpr(fpr) / (fpr(fpr(fpr)
/ (fpr󱢹)), fpr fpr§(fnr fnr(fnr) / (fnr(fnr(fnr)
/ (fnr󱢽)), fnr fnr§󰒨§󱔪󰋈§󰏟§§§\,
((rest󰊌_h§\\,
sum󰎯§ `weight\\(
select *,
cm
from󱠏_numbers`#23_rows`weight_keys`\~#23~weight`#23\~weight§§§§󱫓󰊤§󰎸󰵖§\,
sum_h2§§󱏪 actual󱑰󰓈§󰒃§󰎮§󰫜\`predicted󰒰§§󰌅§󰐷§§󱅶§=accuracy§§󰕗§󰯥󰫍󰳋§§󰋨§󰣵§󱇈_h§󰑤§§§§ fpr§ - tp_tp_fp - fp_fp_tn - tn_fn - fn_fn§§§󰍙§󰑈\\¶`\\ as cm󰾺§󰒐§󰒑§§§󱓸󰗈󱌙§§\\¶baseline\\¶challenger§§󱇝_h§󰥈󰗇§§§󱙀§`positive\\, positive_label, negative_label󱬠󰝩§§󰑇§󰖐§󱌡󰐦§󱌢󰐦§=fpr§󰓪 and (rows§\\¶scores§󱊿§󱋀§󱋊§§§=fdr§󰔪§=fpr§\,
sum§§((all󰭤§󱚻󰳐󱑧󰳐󱇄§󰖂§󰓈: '' || actual󱛕§󰚝§󰐂§󰿄󰺃󰞃§󱇝_h§_h§(precision(precision(precision(precision§_term§§§§󰑉§§󰱡§\,
score󰬽󰷰󱁩§󰑱§\greatest§\greatest§\greatest§\greatest§_h2§§§_tp󱃷󱊞 recall󰭢 recall§(accuracy(accuracy(accuracy(accuracy§§_move - selection_h§󰖪§󰑖§󰝿)
* power§=specificity\\,
sum§\\,
sum§\\,
sum§󰕃§\,
score󱒘󱐂󰚇§󰞀)
/ power§\`weight󰲖󰹧󰺲󱝝§󰫴󰶘§󰐩\\ then§󰻊§󰕧§§§󱌡󰔔§󱌢󰔔§(recall(recall(recall(recall§󰪬§󱯗󰒄§󱯘󰒄§󱚤 specificity󰭥 specificity§󰴏󱊟 fdr󰭣 fdr§(total󱨻(changed󱫥,
sum(changed changed(differing󱥽,
sum(differing differing§󰿷󰣯§󰒣§=prevalence\\,
sum§󰒿§(kappa(kappa(kappa(kappa§§(brier󰧑󱛀󱑴_h§,
''^([0󰫋(92§󰕧§󰬻§󰙰§\,
sum_h2§\,
sum_h2§\,
sum_h2§󱡃󰹺,
`cluster\\1§󰘁=accuracy§󰸧(predicted󱠌󱖠,
max_class󱚷§§ segments and classes. Reset it, or call.'' || '' [default_collation: '' || current'') || '']'') end§󰛶§\\, actual󰕨§󱛠󰔹§󰘑§\greatest§\greatest§󰖍§`\~#365\cm_`\~#365\, \place\\¶`\~#365, `\~#365§󰲘󰵙§󱢷󱅑󱓟󱓠§󱃻󰡴󱆷§󰱗󰹭§󰱘󰹮§󰗖 predicted§§\\ || '''''', which󱊜󱁏󰿵󱑕§(mcc(mcc(mcc(mcc§(fpr(fpr(fpr(fpr§\,
sum_h2§`\~#368\cm_`\~#368\, \place\\¶`\~#368, `\~#368§ (last_judged n_overtaken > 1) then ''overdue''
when has󱯍 then''\number§󰓽 children§_move * lr_positive_h * lr_positive§_move * lr_negative_h * lr_negative§§§󰖞§󰝕=accuracy§󰗩§\, sum, sum󱂱󱧆󰷝§(f1(f1(f1(f1§§\,
score󱇡󱉓󱌬󰻌§󰔇 weekly§,`\~weight\
true w§󱊞 fnr󰭢 fnr§󱚤 npv󰭤 npv§󰘑§󰡹§󱊢((fn󰮜§󱀉󰛠§§ null󰔒§\\,
sum§󰙓§󰭪§)) * rest§(prevalence_move * prevalence - prevalence prevalence(prevalence_h * prevalence prevalence§󱊫󰜷§=fbeta\\,
sum§󰣟󰮲§§󱛋󰚢§\\cm_`#2\\, \place\\¶`#2§§§ * brier_term§󰚼§󱩚󱝌(freedom
* (exp(least(z * z * (freedom - 1󱭹(freedom - 1󱔞§󱈫󰥺󱌍§󰷛󰽤§󰣔§󰣕§§§\,
sum§󰻊§\,
sum_h2§=jaccard\\,
sum§󰦕 accuracy§§§󱄀󰥸§§\,
sum§_u󱉎󱋁§ ''silent󰸤, or give󱫰 to leave out a share class.''
when§󰜈󱒉§§))
when󱏸󱏹󱞤󱘷§󰭨󰾰='''',
hive§󰠟󱁝§\,
sum_h2§\, sum󱎟, sum󱌔󱧆󰾱§, `count\\cm_count, `\\least󰼓_numbers join󱃵§ > `max§󱦔, pos󱚮\(tp󱞌§󱦚, neg󱚮\(tn_fp󱦚§_kappa_kappa§ * sum§_move󱮑_h󱮑§󰤪§(fbeta_move * fbeta - fbeta fbeta(fbeta_h * fbeta fbeta§§`\\
else§_weighted§󰘛 class§_tp󰼎󱃷§§§§§§§§§󱖆󱍭
then abs§󰝓§󰡢󱄁§ * `max󰞦`\\ * cases,
1.5§(once§_brier_brier§󱚯󱆽§_macro§_micro§\,
sum󰙛§󰶰, `\~#397󰷲§󱌰󰠥§󰞦`\\ * 1.000000000001§󱨠󱊨§, [''%d󱣵󱀑󱂼󱣶§§((fp + tn) * (tp + fn) * (fp󱝑 + tn§󰡸§) * (tp󱓬 + fp) * (tn§󰝼§󰙴~#278§󱗶:@\\, 2), '',.*'', '''') as double) asc,
\place\\`\\r.cm_`\\ asc,
\place§=kappa\\,
sum󰟆 kappa§󱑰󱏪§`weight\\,
cm_numbers_keys󱘂§󰪫§§󰜅§󱏞󰬴󱓰§󱁔󱂰§§§󰞮_h2§\`\\
) as, bound, is_floor󰱤§󱂪󰿴 and unbounded following§§󰦖§§§§§󰝬§(recall_move * recall - recall recall(recall_h * recall recall§󰜅) as§󰟩_h2§§§ * cluster_error > abs(difference) then) / cluster_error else end§_u * brier(brier brier(brier_h * brier󱫿§󰤇§§§󰮙'', ''#N/A'', ''<NA>'')`assumes󱣅§󰧱§=lift\\,
sum§󰨽󱂶_u§󰲚(pos󱠚§󱠀(cm󰬱󱨡§§\cm_`class󱚢§󱘰󱦩_name§, label§))
- 2§ score_ks score_ks_ks§󰭠 probabilities from 0 are needed§󰧍§󰦑§󰠜§ * ((pos) / nullif(pos + neg󱘱_sum§§§)
then§\`start\\
when n n_periods - n_waiting < 2 then ''new''`\\
else ''unjudged§\,
sum_h2§󰡳§󰟥§(accuracy accuracy󱫳§_u§§_u * gini(gini gini(gini_h * gini󱮨§󰯦§§󱮸§󱣭§,
`cluster\\sqrt§§󱦗(class_sq, cluster󱦋\class_sq§§§, `count󱫕󱚔󱂢)`\~weight\ as§§§§=npv\\,
sum§=fdr\\,
sum§=mcc\\,
sum§§󰽮§§=fpr\\,
sum§󰡵§ (earlier󱑮󱠙󰾲§󰷞§§\,
(tp§󰢒§󱌰󰩛§󰸚) over§\\, ''^(UTC|GMT|[A-Za󱏛󰺳§§󰱕§󰴙§\,
sum§§\,
sum_h2§\¶by󱠆󱮎󱘀󱠇󱨬§󰥃§ ''recall§󰻋§§󰤫§ '''''' || `\\ || '''''' must§(lift_move * lift - lift lift(lift_h * lift lift§󰽣§󱠥_predicted\\¶`score󱏰§\sign󰣫§\sign󰣬§󰾸§ >= `min󰢵§§󱌯󱡚 end󱡇§_known§§§󱚯󱆽§󰼙§󰮬§󰮭§§) as§, ''^([01󱝫](:[0])?$'') then ''clock''
when try_cast§_term󰢊§\\¶`by󱍫§󰡷`#51§§ ''fnr§󰯰§󰯱§§§󰤤§\~by\null§§§§§ - predicted󰵣§))
- 2§󰼦 more rows, or a lower min_cases.''
when§\,
(fn§󰮣§󰥞§_h2§ > sqrt(variance) then else sqrt(variance) end§ power(jaccard(jaccard󰻍§_u * ks(ks ks(ks_h * ks ks§\,
tp󰣓§󱄍󰳏§󱝍󱝍})([T ]([0}):([0})(:[0§§))
/ (power, 2) - pos_sq - neg_sq§§_weighted§󰫳§󱊮 `#471\\cm_scenarios`\~#471§󱇖󱈥\''1''`\\ as actual§󱮸`confidence§=kappa=kappa§_weighted§󱄍󰵧§§§󰬵§󱨩) / nullif§§󱊩§(mcc_move * mcc - mcc mcc(mcc_h * mcc mcc§§󰮢󱑩§§󰴡󱇐§󰦕 accuracy§󰮬§󰮭§`\~totals󰺶~totals=slices󱯀§󱅹󱁭`#339\~max§󰿷=mcc§󰲗§§§󱋂󰳏§_macro§_micro§󰯰§󰯱§󱁚§, 0󰺺󱩶§󱨩󱫚§ * challenger§\,
(tp󰥽§_macro§_micro§ («item», «item» || ''.0󱫘\each󱆬§§§ '''''' || \text§(mcc mcc mcc§_term - roc_auc󱦙§ trim§§\,
(tp󰬸`confidence§\,
(tp§󰫓§§\)`\\)) - 0󰩈§󱋂󰵧§§§󰩖§§\\,
false󰹵§\,
(tn§󱔧§󱍬󰵍§§󰲡§§§󰯩§ kappa kappa§ - baseline§󰸮§󰸲§=accuracy\\,
(tp§§󰮗󱢴§󱘋\`score󰹫§󱎍§,
error_rate§_quadratic§󰸬§󰸰§_z󰧳
),§󱌯󱡇§󰶑§󰭪§ predicted§§.tn.fn.fn`\\,
r§󱞯§§\
cross󰩞§_centre pos_scale_scale§§󰵎§󱞅-4󱦤󱑦§§_up§󰬿`confidence§,
flagged_unlabelled - flagged_usual󱣫 - greatest§§))
else󱨦§󰾨󱈱§§ mcc mcc§󰪃`\\
),§\,
try_cast󱏟󱈮§`\~#277_`\~#277\\¶`\~#277§`\~#160_`\~#160\\¶`\~#160§`\~#313_`\~#313\\¶`\~#313§§󱀇 actual§\sign󰭬§, label§\,
tp󰩽§\,
fn󰩾§󰶯§󰪃`\\
)§ from 0󰼐§󱮞}-?W[0]$'') then ''week󱓻§ - fbeta(fbeta§ fbeta_h§ - kappa(kappa§§󰸳§\\, 0󰪱§󰻐§\,
(tn§\,
(fp§§󰮳:@\\, 1, 4§ (select§󱠃󰵍§§󱓥󰿸 abs§󰫷_slope§󱣆󰴚§\\,
(fp§.''
end󰫻§§,
(fp§_weighted󱂽§§§ - lift(lift§ * grade§ - fbeta§ - kappa§󱊺§\sign󰰢§󰲤§§_quadratic_quadratic_h2§~cluster§_fraction || '']'')
when󰽷§󱔥§§󱎘§ * cast󱧣§ - fbeta(fbeta§ - kappa(kappa§§(1e1, floor(ln(abs󰿺) - 2§(mcc mcc * mcc mcc§) > 0 as󱫶󰼚§§§§󰽮§󱖩§§§§󰴐§󱨯󰵓§ - mcc(mcc§(1e1, 1󰿺§, 0)
+ (pos_sq) * power§󰳜`confidence§󱀐󱒉§§󱒔§_category󱔷󱌫§§§ - lift(lift§, has󰮘§ - lift§ / nullif§§_missing§󰴤`confidence§§`bands§_squares§󰵘 prevalence§󰽙§§§_errors§󱉖(positive_weight§ case󱌫§§󰾩§§§§§ - mcc(mcc§, place§_cases§§§󱇚§󱏳§_macro§)
* is_actual§), 0)) + 0󱝘§§󰷙§ - mcc§§󰴒`\\
when§~cluster§_sum§§ * line_rows then ''undated''
when§§) * ((pos + neg§§ * support / total(abs§_precision§§󱁚§_s§󱯃§§§§))
+ (1 + ((positives + negatives) / 2 - 1)
* ((1§§ + tn accuracy§))) as§§§, class§󰵥§󱊼󱬃§_challenger))
- (rest§\~cluster§_fn§§, place§󱇚§󱏾§§󱙀§\,
(9§\\,
(11§_macro_high󱂽~scores§\\
else󱆳 '''''' || \text§§󱨯§§󱓶§_pull_up§§§§_v, f1§󰺾 < recent_y§ * flagged_noise󱣫, 0.5§󱠹󱁥§`\\
),§󰻡 incomplete§\,
false󰹵_z§ (reviewed󱬞) / (pos + neg§_w󰲕§§󱈨§󰺷§§󱝕_seen󱌊§§§§~cluster§󰸷`\\,
sum§󰼬§\,
(2§\~#4§: challenger§))
/ nullif§§§󰾫\\challenger§§), 2󰿸§§󱈪§󱝧 * grade§§, brier, ks, gini§§ + predicted§§§󰽸`confidence§`confidence§󰽹`confidence§󱘮§󱖚§, '':'', '''') || ''00'', 1, 6)
else replace(replace§§󱕷§󰿼§§ is󰾬§󰾷󱮵§§,
class§󱠽§:@\\ as timestamptz§
),§󱔥§󱎘§󱏾§_cases󰹉§\count󰸻§(''\last\threshold󱇋§󱁎§_usable`\~by\
union󱢱`\~by\null§󱣃󱅑§󱍭
then 1 / sqrt(power§_weighted§ - 1§¶`\\
cm󱨨 *,
greatest§§󱑥§󱬓,
fn,
tp󱎎§ reference§ neg󱞣§§󱖩§§§󱘞§\,
(12§󱖸\,
(16§§§§§_counts§§((100󰹨§ (100󰹨§_fraction§§))) as§§§§§󱖜§¶`\\
`max_missing`\~max§\\,
true_class§󱣭§󱌱§󱒔§󱖷\,
(7§\,
(8§) * ((is󰾩§ - predicted§§ as `\~is_csv\not materialized `\\(
select§󱚝§ + rest§ * predicted_spread§ - cast(''\number\confidence§`\\
from `\~#51󱈸§§§§§ * predicted§, 6󰸦§), ''T'', '' '') end, '' 00:00$'', '''')
else cast§ * other_noise󱩔, 0.5) as other§§§§\,
(1§) not like ''0%'' or(cast§'') || '']'') as timestamp§ / case pos end§§_padding§_macro§_micro§§ as§󰾬§󱦏(2 * tp󱝩 f1§ brier ks gini§ by id asc󱨫)[id] as cm_\place§\,
(tp§󱄊=prevalence§`\~threshold\, cm󱎆§ > cast󰾶§(n󰸼§), ''^0[0-9]'')
then󱨜_cast(cast§§󰽗\~#19§§󱁐 jaccard§ - 3󱅜§󱝧 * (2§_mcc󱨧§§§§󱑸§󱅜§=prevalence\\,
prevalence󱣢§󱅲§󱅸§󱠭§󰾺§󱅫=prevalence§\\,
(((rest§\ > cm§\ = cm§󱞍§), ''NULL'') || '''''','' || '' but§), ''NULL'') || '']'')
else§_class) not in (''1(not yes)'', ''0(not no§((support + challenger§󱚝§ as§§󱈦 specificity§󱍩§ fp󰼞§§\~#4§󱒃§_v, f1§_v, f1§§§§) || ''1󱁥§§󱋕§󱉖(1§󱆯)) end\name§§) * sum grade w§§§§ + rest§§󱆼_n§󱁟_slope§~weight󱂡§§󱞊󱔁§§\,
(tp§¶`\\by󱁯§_difference§󱔩§󱈼\~predicted§󱞷\,
(10§\,
(11§󱞸\,
(15§~cluster§\,
selection_z§\~#4󰿲§§_weighted§) / nullif󱈢§§§, `ignore󱇂§§§§§\~#4§󱑫§󱑬§_period§§§_difference§󱤛§`\\ as󱃵§§§, challenger§_h2§_h2§ fp§`#51\\ where_checked§§_hit§ - challenger§(''\number§,
max§ (challenger󱎐§ (challenger§󱔔§󱛵§§\\,
(fp§§\,
(14§~count\~#23\last󱖒§§, predicted§󱍤§_text_iso_times§§§ - predicted§󱑏§§§ as§ as§ as§󱌈 precision§_class§\`\~edges§§§§_label󱅢§ / total󱈿§\,
(fn󱅤§ || ''-01󱉄§󱇠§§󱖣§󱧑§󱗀§§, ''-W'', ''''), ''W'', '''') end§§, 2󱖧§󱨠§»\each󱆬§, baseline§ / total󱊛§_macro§_micro§§󱕽󱦃§󱈬 recall§ as§\ and§§\place§ - baseline§\~#4§) + sum§:kappa§\\ * 10
or (not§`\~#49󱆺§§󱦿§󱒆§_difference§§󱗸§󱑷§\\,
precision§§§|cm_none)$'')) as text_seen§§§ actual§_weight§\
when§ end, 2󱠖§󱈲, 1, 4§)) end§\,
sum§\ * power§§ / total󱌚§§󱞚§󱞛§󱮬§§󱨸\~#123§󱩠§󱔖§󱧉_fp§) end,
r§\~#473\,
case§ + tp_fn_tp§)
when§ 1 to§~cluster§ ()`\\ as tests_splits
),§-9), 2), cases * (1 + cases / 30§ and󱣄§§, 0§§ * challenger§)`\\
) as§󱠛§=specificity§§§ (baseline(baseline§§󱏳§\~by󱫦\, 0§\\
][passed + step], step§ * baseline§ (baseline󱒏§ (baseline§󱇒=mcc§󱒂§_micro§_quadratic§\\,
sum§󱯃§§§=specificity\\,
(6, ''specificity§󱞝 freedom§`#341󱮝~#344󱯀§\,
specificity󱠫_z§_high§§, `#471󱍡§(coalesce§ timestamp§ <> positive_text§§§ series§§󱈬 fnr§󱈨 npv§󱈧 fdr§_weighted§`\\
from§=prevalence§ * from󱮇§§󱍥_lookup§󱓤§, ''T'', '' '')
when§=prevalence\~cluster\prevalence§§§) as§_down§§§§\
when§󱉂=mcc§,000§
/ nullif§§󱗂§󱘢§\\,
recall§§\)`\\ as§§§§ like ''%:%'' then substr(replace§󱫎§ usable§󱍥_known§§_unpredicted_unpredicted§󱢷󱣂§`\~#4§§_weighted§\,
sum§§󱊫_sum§§\~#4§§󱚘 ''prevalence§󱦢§)) * (b§)) * (b§)) * (c§)) * (c§§\\1e§󱛖§\\coalesce§󱚒§󱘴§ * recent_rows
or󱩻§~scores󱐗§_z§§󱚓_unpredicted§\,
(13§~cluster\specificity§\,
prevalence󱣢_z§ ''positive_rate§, 0)) is null or (power(nullif§󱑌§§_sq§))
- ((1§§ pos * neg󱗼§) / `cluster\\greatest§󱟻§󱮞󱚫§ as§󱌇 fpr§§, or raise󱫰.''
when§§󱠮§(accuracy accuracy§§§¶`\\
`\~#460󱫵`#460§󱣩§󱍹(rest§󱍺(rest§§=accuracy§§ power(fnr(fnr§ * baseline§§󱣺`\\,
predicted§󱛐§_micro§_linear§_weighted§§󱛝§\\,
brier§
where󱏡§\~#4󱡡§~cluster§~cluster\prevalence§§§))
- ((rest§󱝱§_cut§§\,
precision§,
tp§_macro§_micro§󱦦§§󱍹(all§󱍺(all§§\,
error§󱏮 from§), ''T'', '' '') end || ''Z''
when§󱑭_macro§\\place\\¶`#125§§§, cm󱎆§󱒇=fbeta§󱛨§ ''unanswered''
when n_waiting§, 0§ ''specificity§§§§\`\~#461§\`\~#461§) + 0󱐡§\\¶value§§), True, 1§), False, 1§_setting(''default_collation§(w§§\\
when§ end§󱕳§§ not§ + youden_j§§§§§_padding§󱥷)
- is_actual§\
when§_macro§_micro§ cast󱑘§󱓥) desc§_score\name\score§'' then ''Fill in the missing§, 0)) - 0.5 / (power(nullif§ as§§=gini§=specificity§§, label once§, 0§_challenger§󱑣(rest§󱑤(rest§§))), 0§󱖈))
- (b§))), 0§󱖉))
- (c§󱘥§\\1§§`\~#471§ power(f1(f1§\ as_start§§󱡄 - baseline§󱎜_h2§󱘿§󱖢=recall§󱛑§󱣳§󱔗=fbeta§=mcc§§\`\~#63§\`\~#63§§ ''prevalence§\\,
f1§󱟀§󱔻, 1, 4§󱔼, 1, 4§_probability§§§ * precision§§§_padding§§)), 0§)), 0§ asc§ predicted§ *, unnest(generate_series§§_kappa * ((1§ predicted§=prevalence§=kappa§=fbeta§_by_`every§_predicted_predicted§󱑣(all§󱑤(all§§ ''accuracy§§§=brier󱖚§§ label like ''(not %)'' then§_down󱩆§ equal_opportunity§\\, null`\\, 0§󱠥_predicted§) / (rest§_d§󱒅=npv§󱘶=recall§󱞡§󱧀§§`classes§_macro§_micro§󱎓_z§_s§_z§§~cluster\jaccard§_centre§§\\
when§§_quadratic§󱨴§󱣆§ when§\,
recall§ as§, since󱫷_place§§󱚲§=lift§_d§\\,
(tp§_baseline§ challenger§_label§, 0))
+ (((1 - challenger§ baseline§ baseline§\,
(2§\~#4§,
value§`confidence§`confidence§󱬤§󱩜=specificity§󱔕=npv§_baseline󱡝§\
cast§§ ''accuracy§§_micro§§§§=precision\\ as precision§(\text\since\`since\~#473§(\text\start󱪎§_y,
sum(kept_size * value§)) / 2.302585092994046e0§) - \number§_tp󱓛§_unit,
greatest(coalesce§(tp§(fn§_padding§_padding§_padding§ `cluster§ cm§,
precision§\,
kappa§~confidence§,
pos,
neg§ *, coalesce§ || '']'')
else§§§».\whole§(challenger§§=npv§=fnr§=fdr§=mcc§ brier(brier§\
|| case󱣦§\)) > 0󱝮§§(`score§~#126§=accuracy§, 7§󱣪§§§`\\) and§_rise_moved
)§ (challenger§󱘵=lift§󱬕=specificity§ <= cast§ ''jaccard§_z§§§~#487§\,
jaccard󱬈_z§ + all§󱨖\\¶`binary§) * coalesce§(challenger§󱝕 + neg§ > total * 1e-13
then 1§ * (1 - support / total§§ * recall§(predicted§ + kappa§_fall§_rise§§ - cast§ actual§(challenger§ * brier brier§ *, count§ (place, metric§ ¶by§ - sqrt(brier_s§ + sqrt(brier_s§_cluster§§ pos󱗼§ / nullif󱦗§\\¶`\\cm§_bottom§(kappa kappa§_d§ baseline§§§§§§\, ''unclear§ ''incomplete§§_number§_gate§ equalized_odds§_metrics§󱛒=lift§󱘠 (cm§~#90§`\~#47§~predicted§_spreads
)§ then§󱠐(\place§, 0)) > 0 then 1e9
when§) * cast§)) + 1e-3§(predicted§󱥴§_seen and§ label§(predicted§, ¶`cluster~confidence§) * (rest§ * false§\\
when§) * (rest§§_linear§))
+ kappa§ metric§)
/ (kappa§ real)
else§_weighted§_weighted§󱨧§§, positives, negatives§`#125§ *, case§`cluster󱥹§_sum§))
/ nullif(challenger§(baseline§\ then󱠧§ gini(gini§_cut(sign§ challenger§, actual§`\~#349§ predicted§)`min󱞢§_up󱩆§_ks§), 0󱛆§ ''ratio§󱬢§ ''fbeta§󱬣§ ''brier§~cluster\npv§~cluster\fdr§_list (place§(greatest󱫉§ then§ ''false§ error(concat§ - specificity§§ as usable§ * support * coalesce§§§))
* ((tp§ - fbeta§ + fbeta§§ - kappa§ + kappa§\number\beta\`\\
from§ + (error_rate§\`time_zone§ * neg_total§_padding§_padding§,
recall§\
when§\
when§ * gini gini§ * (rest§))
- (b§))
- (c§\,
f1§_accuracy as accuracy§ as§ as§`actual~actual=actual§§`#49§) + sum§󱮔§_spread, 0)))) as mcc§ ((((b§ ((((c§(`score§ value§_place§'', ''ruined'', ''unclear§§ & (0§_d§\
when§) then󱣲§:@\~every§ *, count§ ''lift§_s§_z§_rise§_rise§ ''gini§\\`edges§\,
(6, ''gini§ - prevalence§_rate§) * (all§)
/ nullif(predicted§\\cm󱟿§§󱣈) = 0§)
then§ power§ true§§ * (all§§.false§\false§ id§_fp * (b§_fp * (c§_bottom§󱣏 b_by§󱣏 c_by§`\~#471\, true_class§))
/ nullif(baseline§(\name§§\ as§󱦻=kappa§󱞠=f1§ ''npv§ ''fpr§ ''fnr§ ''fdr§ ''mcc§_weighted§, level as threshold§§
else§) as§=specificity\\
when§ * (tp§ * from§)
+ (tp§)
+ (tp§§ * f1§_weighted§_fn§_tn§, ''^((19|20)[0§\\ || '']'') end\text§󱝟 1§
+ (((1 - predicted§ cross§, average_precision§_weighted§§ / worth§\lower§_macro§_macro§_micro§_micro§\~#106§ * table§ *, sum§,
average_precision§\ as§) = ''yes󱮖§󱨼§=npv§=fnr§=fdr§]+)?)?$'')
then cast§»\each§󱣍\, 0§(mcc mcc§ recent_unpredicted§ cm§ not§§)`metric§=fdr\\,
fdr_z * fdr§ *, max§,
cm§, 0§ cm§_kept where§¶`\\
cm_differences§󱬒§=fpr§󱩛=kappa§󱠼=f1§\~#487§ challenger_matches§\~#47§󱩬\~#123§\~#126§\\, \place\\¶`class§_weighted§_weighted§ end asc§\~#484§ line§ ''ks§=fpr\\,
fpr§=recall\\ as recall§(least󱫉§_setting(''Calendar§_baseline§ - accuracy§_weight§
else󱨜§ & (`\\)) > 0 then§ lift§\\
when§\~#149§) * (support * (is§\\
when ''precision§_weighted§\,
coalesce((grade§((inside + outside§\~#90§~confidence~weight§ as§ * reference_value§) * 1.000000000001§`confidence\\,
pos§󱩋 then§§󱬁§ - reference_value§,
sum§ ks(ks§\\,
top§¶`\\
cm󱮓§) as§) over§,
min§_seen / challenger§_intervals§,
`\~weight\cast(r§.average_precision§ '' || period_words§(brier§\balanced_accuracy§ ''incomplete''
when§`confidence\\, pos§=accuracy§
window as§\~#123§\,
predicted_place§_d§󱦼=fpr§󱦽=fnr§󱦾=fdr§=fbeta§(abs󱧁§~classes\,
(((rest§
then 0§)) * rest_baseline§§_s§_z§_z§_z§_rise§ abs󱧁§) * incident§\\¶`columns\~edges§\\`at§(pos§))
- ((all§§ distinct§ <= 0§\`every§ * (1 + 0 * grade§ - jaccard§, 0§ * selection_rate§~every§ - roc_auc§)
+ fp§󱮂 - mcc§󱮂 + mcc§=precision\\
when§_padding§_seen / predicted§,
f1§_sums§ baseline§ baseline§) * ((b§) * ((c§ end󱨳§ * ks ks§ * (pos§_tn§`bands§ '' || value_words§_tally§, actual§_class§ ks_r - sqrt(ks_s§ ks_r + sqrt(ks_s§ / power§ / power§`\\,
n󱮌§`predicted\\
when§''`prove§ - top§ ''undefined'' then§(''0.05§\~#4§\~#51§~confidence\~#129§\cast§_weighted\`margin§_shortfall_onward§=fdr\~cluster\fdr§(gini§_size * (leftover§_d§ gini§󱩝=fpr§󱩞=fnr§󱩟=fdr§\number§`\\
when `\\ then§ status§ baseline_matches§
)§\,
(5, ''precision§)`metric§`predicted~scores§ * top§_macro§_micro§_s§_s§_z§_z§~#376\,
precision§~since§~start§\~#483§\`at󱩢§=fdr\\,
(10, ''fdr§=fpr\~cluster\fpr§ n§, but got «value§ (regexp_matches§_centre§ asc nulls first§=accuracy\\
when§_quadratic'' then§_words,
coalesce§§_macro§_micro§\~#4§,
tp§\\,
coalesce(sum§ end - (-1)) / 2§_labelled§_baseline§) * (b§) * (c§§_macro§_micro§_periods§\~threshold\ and§_inverse§ predicted_place§ * (kappa§\~#89§ *`score_metrics§\\(select * from§,
(tp_up§\cast󱮔§\
+ sign§_counted§, 0§ + siblings_size§ * siblings_rate§\ as§\ as§_tn - challenger§~predicted\\ and§ > 0§_utc§_bottom§\\,
(tp§)) else§_seen / baseline§§§`\~#117~positive§\\,
greatest(all§~predicted\~#117§ cm§ challenger_name§)`\~#103~classes§)`\~#104~classes§_size§ `positive\~#117§_macro§_micro§󱧏_z§_macro§_micro§) * change§
),\number\runs\§\\, cast(''\place§ * positive_rate§=npv\\,
(7, ''npv§=fpr\\,
(8, ''fpr§=fnr\\,
(9, ''fnr§\,
npv_z * npv_z§\,
fdr_z * fdr_z§((tp§ * fn)
/ nullif§_`binary§\cm_weight * cm§=top§) / nullif((pos§
then§_sum end§ then§(cast§=jaccard\\
when§ level§,
(tp§, cm§_listed§_rate§_weighted§\\
when ''recall§ end - (0)) / 1§ * predicted_tp§_macro§_micro§ r§\name\predicted§) / (kappa§_ids§_reference then§.selection_rate§_place§((n§\selection_rate§\ as prevalence§ predicted_name§\,
max(baseline§,
sum§_pos_up end / 2§''
else ''unclear§¶`\\
cm_numbers§_summed§:fbeta§ ''0''
else lower§§\text\reference§ (n§(ks§_scored§\ end§) as everything§:@~+null_values§`\\
),§\~#4§, 1§_d§_period§ own§\(select * from§_filled§_s§_z§_z§\~#4§_values§~columns\~edges§~totals\true¶by§.'' || '' [not_a§\~#461~classes§ abs§) / nullif((tn§¶`\\
cm_counts§(1§=f1§_cells§(n§))
in (''''\text§§§ - gini§: actual holds§)
* (is_actual§ score§ usable_onward§_watched_place§§ + fp_tn§ as true_class§
case§~by§_2,
sum(`count§(''\number\bins§ brier§) desc§_cells§ holds numbers§_sided§_size) / total§(min§_sq), coalesce§
)§ as difference§ constant_loss§_tn - baseline§) * ruin§ `bands\~#89\(§\sqrt(variance§,
case`\\
when§(`score§_curve§ kappa§, `max_missing§_macro\`margin§_micro\`margin§_share§\
from (select§, -1§~cluster\kappa§ n_unpredicted§_split§\,
mcc_z * mcc§_weighted_high§\\,
r.log_loss§ period§¶`\\
cm_series§ numbers.\most§¶`\\actual and§`\~#17~cluster§ baseline_name§`\~classes=all§_macro§_s§_z§_rise§~#376\,
recall§\~#4§ reaches_since§ reaches_start§) + 0.75))) as§,
coalesce(neg§.positive_rate§_positive_rate§_fp§ + fp§
+ (sign(once§ fbeta_centre§ w§ - fpr§ kappa_centre§ - fnr§ - npv§ - fdr§ / (0.5 + abs§_linear'' then§=kappa\\
when§=fbeta\\
when§ * neg§§(replace(cast§ - mcc§_v, precision§\\,
((rest_fp§ *,
case
when§ the positive§ stored tally§(listed_class§ baseline and§~count~scores§ listed_class§
+ (is_actual§_z * accuracy§_slope,
sum(0§(freedom, 1e9§(period_place§_d§,
sum(flagged§ cases§_tail§\ as§_pull_up else§ *, case
when§) * (b§ (((b§ ((b§) * (c§ (((c§ ((c§_t§) then 0 else§_fp§, score_score§=fbeta\\,
((1§.kappa§, value_after§_fn_fn§_tn_tn§_tn_tn§ 1 to§) + sign(base§\ * power(-ln§_z§_stored§_both§_high§_first_metric§ ruined_class§\,
(4, ''kappa§_s§_z§_low§) * case when§_below§_label)`\~#52§,
baseline_tp§) * own§\~#125~scores§_class`\~#133§\,
((1 + cast§_class`\~#378§~#376\,
kappa§\\,
0
+ (case§_of_one_class§.999999 then§~cluster\~#4§_size§ * ((tp + fn§) + (tn + fp§ + fn§ - case when§ from Python§ ''gini'' then§ lift_centre§_short§_periods - 1§~ignore_case§(cm_subtotal§_rank() over§) as§_rate§(cell§_tp * ((rest§_macro§_r))
+ kappa§_micro§ as§, error_rate§:@~time_zone§_sq§)
/ nullif(b§)
/ nullif(c§ '''' end\text§ + rest_size§`scores:list§_weighted_h2§_d, coalesce§ - rows_used§ + sign(base§.lr_positive§.lr_negative§\ as jaccard§_ids§ class names§ + case when§_usable then§
else§_sum§ else§ least_error§(0§:listed`#125§ ''fail''
when§\,
(1 + cast§ mcc§`\\a name in§,
true_class§:@\\ as text§ cm_baseline§\,
case
when§.8§ block_cases§ ((b§ ((c§\) as double§_with_scores§`\~#230~#232§, changed_at§_low§\) then null§ min§ max§)`\\
) as cm§ (fn)`metric§_z§_z§ cast(\place§ reference_w§,
cast(max(n§ 1_one§_bottom), 0§ end§_fn§ the metric§'' as double§=fbeta\~#63§ all
select§(fp§_rate§, n_missing§,
sum(score§ w§=npv\\
when§=fdr\\
when§_rate - 0.5§=mcc\\
when§-01) * root§+00) * root§=fpr\\
when§_class_list§ when value§_rows_until§\cm_numbers§_r)), kappa§_score desc§ kept_cases§_sq§\ as recall§\~#106~#126§(`time_zone§ then ''pass§ cause
when§ changed_at§_table_rows§) as§\,
log_loss§ cleared_sq§_weighted_d§, low, high§ is_waiting§_spreads
),§ last_place§ - log_loss§, rows_used§=f1\\ as f1§) = 1§, ''f1_macro§,
neg_above§ sign_tests§ incident_z§, cm_chosen§_each_model§_fp + fp_tn§_fn§ asc§ then value§)`\~#4~#403§ last_class§'', -1§\ end§_short§, is_tested§ is_bounded§'', False, 1§ on `totals§¶`\\roc_auc§`\~#230~#51§_z§_weighted_z§`\~#469~#51§\\
or ratio§\~#480~#483§, cm_column§_over_limit§\~#106~#487§,
sum(once§ * tn - fp§_move,
(tp§, ''^-?[0-9§ >= 1 then§_tp * rest§_tn - rest§ must hold§) as total§) end
else§ more than§ using (id§(case
when§_fp§_fp§ as weight§_v, recall§)) <= 1e-8§_totals
),§_side else§_weight, n§(w§~+edges~by§,
(tp_down§~every=day§ the class§_rank >= 0§ line_rows§ column of§\\
from cm§\ as fbeta§ cluster_z§ is_within§ null
when§.cm_period§ as actual§, total_sq§_fn§\,
sum(pos§ own_cases§_d`\\
from§_child and§_one_sided§`#471\\ or§, period_w§_metric
),§,
tp§_s§_z§_d§_d§ end)
over§(is_usable§ r
where r§\,
(5, ''ks§_d§\~#106~#90§_s§_s§_z§_z§_z§~#376\,
f1§_utc_since§_utc_start§ / (1 - cm§(top_level§), 0)), 0§ ''0''
when§_total, 0§((fp + fn§
order by§ else neg§_tp * all§_tn - all§ cause in§) as§ all_rows§)`\\ as n§)), 0) as§\\,
sum(n§, `\~by\0§) as cell§, sum(pos§, w, w_sq§=gini\~#2§_macro_h2§) / 2) as§_v, kappa§_micro_h2§ as brier§ >= 0 and§ its rows§_gini_sum§,
roc_auc§) * u + 1§_low,
(f1§.youden_j§ then own§ kappa_h2§\cm_score§ (''y'', ''t§ (''n'', ''f§\ as lift§ far_rate§ margin_z§ change_p§_tn * ((b§_tn * ((c§\ as gini§)) end
as§ cm_level§_sq_total§, 0)
else§ (tn + fp§ (tp + fp§ >= 1
and§, such as§ change_z§, level
)§ = 0 then§ cm_limit§,
sum(neg§), 1, 80§_z * `#2§(cm_seen§ * sum(w§) + b_fn§) + c_fn§ on true§ split_z§ a class§ cell_sq§_sq,
neg§(class_w§_seen, 0§ + 0.318§, neg_sq§ cm_down§((cm_set§-01) * u§\cm_rows§), 0), 2§_z * fpr§ of each§, pos as§, neg as§_macro_d§_micro_d§,
tp,
fp§ n_short§ list of§_fn * (b§_fn * (c§.5)) end§ way = 1§(base_tp§, 0) end§(all_pos§_sums
),§\\, 0, 0§=mcc\~#4§ + fn_fn§_macro_z§_micro_z§\n_short§(cm_odds§_tp + b§_tp + c§) - 0.5§_w,
sum§'', 1, 1§_seen_n§, 0), 2§(all_tp§_tn - b§_tn + b§_tn + c§) + 0.5§ - b_by§'', 1, 2§ rows_v§ else 1§
from (§_fn * b§_fn * c§ has no§~#50\cm§\~#69󰃇󱙮󱒑󰹿󱅳󰀼§_d_s=mcc\mcc=mcc_s=kappa=kappa_s_s󱖾\~#66§󰡡󰃄=precision\\,
((rest=recall\\,
((rest󰅹󰍹󰃑§󰕭󰃾󰃉§¶`\\
select󰗷󰒆\''UTC''`\\, cast󰯷\''UTC''`\\, cast󰜇 ''UTC'' = ''UTC'' then󰬼󰃽 *,
cm§§_h󰌸󰃄󰅹§=accuracy=accuracy󰁾§󰏪§󱊸󱎜§󱊸󰌷§󱎮§󱁳\precision󱎔_s󱁴󱒩󰽿󱌻󱋖\recall󱔠_s󱋗󱙙󱆀󱒪󱛷󱤗󱔵󱛸󱎢_linear󱁠󱔡_s󱄗_quadratic󰽰󱎕§§󰇰§󰈅󰈃󰁫 `\~#108`#108󱟁§󰁌_d󰁍_d_d󰂗_d󰂘_d󰁎_d󰄜_d󰂲_d󱁠󰲪󰽰`\~#45󱒠󱬟§󰕐󰦙󰣶󰳢󰔋󰇤󰈾󱐔_linear§󰓭󰩠󰝘_low_low_low_low󰤴󰡿󰯻󰒳󰆩󰓔󰩉󰜹_high_high_high_high󰤒§󰕐󰦙󰳢󰣶󰔋󰇤󱐔󰈾§: '''''' || \text󰟐󰚍󰬅󰹼󱏀󱌠 *,
\text󰭺\\), ''^(TIMESTAMP.*(ZONE|TZ))'') or\\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then\\ as text󱆂
from \name\period§󰲦󰃾󱂮󰕭󰃉§¶`every\\
select󰗷󰒆󱞂\\, cast󰯷󱞂\\, cast
else cast󰪇''`every\\, «item󱋥'', ''#N/A'', ''<NA>'') then cast, ''^[0󰩌: '''''' || `every󰟐󰒇󰬅§§󰀈󰀉󰂪󰀪§=jaccard󰊑=jaccard󰴩󰅸󱆁󰍅=mcc󱃂󰋩=kappa󰿅󰉷󱄚󰌏=lift󰻘󰈋󰻙󰈌󱃃󰋪=fbeta󱘽`\~#63§󱋝, ''NULL'') as period󱋝󰫡)), ''^(TIMESTAMP.*(ZONE|TZ))'') then󰺀󰫡)), ''^(DATE|TIMESTAMP(_.*)?$)'') then󰫛) end, ''NULL'') as accepted(undated󱀦§`predicted\\,
case󱞾~predicted󱫫󰅨§ *,
case󰣗󰣗󰑝󰋸) || ''1󰉶󱠹󰉶󰫓󰋸󱘮󰈕)
when󰈕󰋖󰜈󰊺󱀐󰊺󰹹, 5, 2󰹹) || case󱈲, length})$'') then󱌠§󰌷§󰅤󰕜§󰭩󰘜󰔩󰻥󰉸󰢛󰏶󰨃󰒝󰏸󰖀󰑷󰇟󰇠󰅻󰉢󰉣󰇡󰍏󰉅󰹩󰒎§󰗀󰡶󰭎󰉸󰭏󰏶󰶂󰒝󰐎󰞪󰑷󰇟󰪓󰇠󰨤󰅻󰪔󰉢󰯀󰉣󰬋󰇡󰯼󰍏󰳩󰉅󰎱󰜄󰌣󰘁§󱒨󱋡󰄝󱧘󰵹󰼹󱎨󰺇󱎩󱉥󰹃󱤖󱁫󱔳󱎪󱀡󱬱󱬲󱔴󱉦_s󱡦󱐕󰆶_s󱄖󱎓=accuracy\accuracy󱇏=accuracy󱞧_s󰵮󰻄󱋃_s󱛶\f1󱞨_s§_linear󰎊 ''recall󰚋󰓀󰍪󰅱 ''fnr󰚋󰘇§󱂾󱌮󰃕󱏻`\~#63\,
`cluster󰈮󱧚\,
`cluster󰅦󱎫\,
`cluster󰈘󱤘\,
`cluster󰉥󱬳\,
`cluster󰊼_z\,
`cluster󰊂󱯔=accuracy󰊧§󱔒)
+ (case󰟍§󰢚,
sum\,
sum󰐺󰏛󰓟󰺒\\,
((rest󰇊§)
+ (case󰘵 baseline challenger§_challenger: challenger󱛫§󰏛=precision\\,
sum󰐺=recall\\,
sum󰓟󰝾󰋾§󰀗§󰺵󰓨󱜒§󰗹\~#66󱯒󱯓\~#69󰎊󰍪󰓀󰅱§󰦲󰟾󰞫󰟿󰢑󰡅󰢭󰤦󰗘󰧏󰓴󰤧󰓾󱌟󰤉󰎆󰟋󰄤§§󰲦󰄎󱂮󰖫§󰖫󰄎§󰃖󰇄󰃱󰆛󰅯_high󱄖󰂩§󰎀󰃓§󰇨󱎔_z󰇩󱒫󰆫󱌼󰈱󱔠_z󰈲󱙚󰇪󱒬󰊩§=fnr󰍇=fnr=fdr󰍄=fdr󰅗=prevalence󰈫=prevalence=jaccard󰊑=jaccard󰻚󰅸=mcc󰍅=mcc§󰇂󰔵󰛙󰎆󰙜󰚉󰞲󰕆󰃩§󱔣󰼴󱛍=fnr=fnr=fnr fnr󱔤󰼫󰮹󰎌󰴭󱎹󰻉󰫺󰥎󰋹󰧵󰩝󱇜󰨜󰢙󰊳=prevalence󰺏󱁧󰰲󰲰󰩄󰱱󰔶󰔉§=kappa󰋩=kappa󱇪󰉷=lift󰌏=lift󰈋󰈌=fbeta󰋪=fbeta󱘽`\~#108§󰡥󰮿󰒟󰆘󰞄_r_r_r_r󰥥󰢺󰱶󰓠󰇅󰄞󰞅_z_z_z_z󰥦󰢻󰱷§¶`\\
cm_names
)
select󱦸 as scored_class󱡚`confidence§󱁬\\,
(`scores:list\\, \place\\)\text`\~scores:list\,
(`\~scores:list\, \place\\`\~scores:list\)\text󰀢§󰫕󰒚󰼤󰫖󰒛󰸨󰧴󰐸󱀓󰰦󰓹󱀔󰰧󰓺󰼥󰫗󰒜󱅰󰸩󰖟󱁦󰲥󰰨󰓻󰫘󰌄§§_list, '''')¶classes:listed󱇶󰀢§󰅿󰦔(jaccard󰃝))`\\
end󱮺(1§󰗍󰐔󰶶󰡋󰜨󰹋󰹌󰵿󰼾󰼿󰹍󱁿󱂀󰒅󰵺󰓋󰮺󰞬󰧞§󱐩󰗍󱃔󰓋󱐪󰐔󰯂󰡋󱃕󰜨󱃖󰰽󰰾󰮁󰳬󰳭󰰿󰸀󰸁󰒅`\~#374󰞬_padding`\~#375§ *`\~#497󰤵\~#497󰟒\~#497󰇒\~#497\~#497`\~#498󰣹\~#498󰞚\~#498󰇓\~#498\~#498_d`\\,
(tp_d`\~#499\~#499\~#499\~#499§󰕜󰅤§§󱦸(*) over󱩥\\listed_class)`\\) as󱩄󱊱, lower) as spelling)`\~#52\case
when`\\ as󱊱, trim given) as󱫮§󰣡󰊾=accuracy󰿑󰢜󰊴󰺖§§󰦲󰟾󰞫󰟿󰢑󰡅󰢭󰤦󰓚󰹩󰧏󰒎󰤧§󰓡󰇆󰀋󰙡\~#66󰪊󱯒󱯓\~#69󰥤󰧼󰑦󰍝󰁋󰩊§󰓲󰩙󰏢󰕅󰭴󰓳󰱣󰖮󰵨󰕚󰓞󰌴󰫹§󰶠_place§§󰾾󱉛󰂱§󱯜\predicted§ '''''' || \text󱐈§󰡾󰜉󱏷§󱍉
when§§󱗘§_missing_missing_short_short(worst_n - n_silent)) is󱋚))) < 1e󱝛)) >= 1e18󱑒)) <= -1e18󰧘)) * power󰔳󱈣󰔳󰤍 missing󱬜§󰞷§§󰘵 score§§󰟍󱩩§󰜏󰂋󰅺󱙪§󰅳󱟋=prevalence=prevalence󰊶󱔿󰈆󰵻󰆪§󰗙󰵡 positives󰚛=brier ''brier󰚛󰵡 ''accuracy󱇙§󰎞󰄬§_z\~#66\~#67\~#68\~#69§\~#499`\~#500\~#500\~#500\~#500\~#500󰁭`\~#501\~#501\~#501\~#501\~#501`\~#502\~#502\~#502\~#502\~#502§`\~#503\~#503\~#503\~#503\~#503`\~#504\~#504\~#504\~#504\~#504`\~#505\~#505\~#505\~#505\~#505`\~#506§) || '']'')`\\
else§󰲮󰭿󰖐󰲳󰂮󰂮(gini=accuracy󱎵󱇙§=accuracy=accuracy󰈬§ predicted󰅞§󰙝󰲫󰨟󰉤󰬁󱁼󰟌󰠷󰦺󰦻§, total󰜌§`\\,
min_paired unpaired_paired and last_actual_actual_predicted󰡍󰣺󰭊§§󱋟󰆈󱟋=prevalence=prevalence󰋞󱔿󰈦󰵻§󰆝󰊥§󰌓󱯛=lift=lift󰏬󱜄󰊄󱜅󰊅§󰙊󰖾󱯩`\~#509\~#509\~#509\~#509\~#509`\~#510`\~#511`\~#512`\~#513󰄂§󰩁) + rest󱒥󰝪))
- ((rest󰭁) + rest󱖺󰠸)))
- (((all󰶢) + all󱔲󰛜󰻅) + all󱙏󰟰§_high_high_high_high_high_high_high_high§󱤙󰉍󱛹󱔡_z󱎕§󰄚󱇏󰶬󰺄󰀘󰻄󰣳󱅣󰄛§󰊬󱭆=fbeta=fbeta󰌗󱓁\`\\
then 0§\\¶score§󰣠§󰮃§󰍰`\~#24󰚽`\~#93󰲸`\~#24󱧗󰁄󱧗󱌺󰏹`\~#93\
from `score󱪘󱌺_`score󰯺\\`score\\place\\¶`score§ >= `max_missing~min_cases󱫞_missing~min󰻀\`max_missing\~min_cases\0\\ then ''short''`\\
when§󰆿\\
and mcc=mcc=mcc󰑫󱭅=kappa=kappa󰏣󱒸=jaccard=jaccard󰍼§=fdr󰍄=fdr󰅗=prevalence󰈫=prevalence§󱭃_splits(greatest(split_z, weekly_z󱋣󱎶(split_before󱋜(later_value,
sum󰢗 size * value)
/ sum󰢗 nullif(size󱬧,
`by§§󰌋󱪕=recall=recall󰎲\\
and f1=f1=f1󰒭󱜃=specificity=specificity󰊪\\
and npv§_place\
from cm󰹻 `classes󱌑\label󱀂󱬑)`classes\ = `classes󱌑\listed_class󱀂)`\~#47\
from󱑪 grade󰲟󱓜 is_seen and󰮧})?$'')
then cast(label grade_comparable_numbered_graded󱛌\
when󰄿󰑯󰭰 || '']'')`\\
when unplaced§󰇿 '''''' || `\\ || '''''' must§_challenger) + (rest󱞻󰳝_baseline) + (rest󱞻󰷴󰧗 * ((all) + (all󱡣󰵫󰧻 * ((all) + (all󱡣󰺊 lift§=fdr󰈃=prevalence󰁫§''
when has_changed󱞴 > \number\runs\`max >= `#471\\10`\~#471\1`\\ then > cast) + cast(''\number\wait)
or󱭒§§ lift§ jaccard jaccard jaccard rate󱔶§=recall=recall󰎃\\
and f1=f1=f1󰑳󱜃=specificity=specificity󰊃\\
and npv=npv=npv󰐬§󱮫󰾳󰾳))
+ (tp) * (tp_down󱬂󱄄󱄄))
+ (tp) * (tp_up_down_down_down_up_up_up󱏫󱀄󱏫󱀄󱞉󱞉󱌘 lift󱣜󱣜󱌘§§ predicted, ''[.,].*'', '''')
when), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§󱉵󱃗󰓫󱉶󰓉󰶺󰱁󰓊󰶻§ tp > 0󱤩=accuracy󰌒󱟊󰊵󱋤=precision=precision󰋦󱪕§󰏖󱑽󰤶§.threshold󰎁󰔂.fpr󱤫.f1.f1.f1§󰡊󱌓󰳝))
* ((rest󰟈))), 0󰞳(((rest󰷴))
* ((rest󰢓))), 0󰝫󱍾󰵫))
* ((all󰠞󱠣󰤮(((all󰺊))
* ((all󰣱§󰚊󰝪󰞳)
/ nullif((rest󰠸󰝫((all󰛜󰞗󰟰§󰐟§ challenger, ''[.,].*'', '''')
when), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§~weight\\
when~weight~weight`weight\\
when not (cm_parsed_weight󱆸))
then: weight󱀊,'' || '' but󰤈), ''NULL'') || ''''''.'' || '' [bad_weight), ''NULL'') || '']'')
else󱆸)
and = floor(cm_parsed_count) then: count󱦫, 0 or more,'' || '' but󰤣), ''NULL'') || ''''''.'' || '' [bad_count), ''NULL'') || '']'')
end󱝲_parsed§󱭆=fbeta=fbeta󰋲󰶽󱤩=accuracy=accuracy󰍍󱟊󰋝󱋤=precision=precision§󰍡󰳕), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast󰂔󰂔§󱤪󰍎󱯛=lift=lift󰐠󱜄󰊫󱜅§ baseline, ''[.,].*'', '''')
when), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§ * (rest󰚊) * (rest)
+ (rest󰳖_challenger * (rest󰣜)
/ nullif((rest) * (rest)
+ (rest󰷠)))
- ((2 * (all󰢖((all) * (all)
+ (all󰵞_challenger󱓺󰞗) * (all)
+ (all󰹶§\actual\`predicted§\,
(tp§§§󰰙󱮣󱎇_down * (tp_up󱎇_up,
(tp󱠎󰫒,
(tp󱥾󰫒,
(tp) + tn_down󰵢_down󱂷,
(tp) + tn_up󰵢_up󱂷󱑿_down󱎈_down󰹷󱑿_up󱎈_up󰹷§󰉧§\text§󰧱_down_down_up_up󱖌󱞘_down󰹸󱚸󱣥_up󰹸󱦴󱌒󱠶_down󱦴󱏩󱠶_up󱎉󱣓󱀎_down kappa󱎉󱩀󱀎_up§ cases cases cases cases cases cases󰬇 cases cases cases cases cases󰵱 cases cases cases cases cases§,
way󰠦,
(change󱆎)) as󱭔󰍩󱖽󱈀󰑋󰤊)) then else󱬧󱧡 then then ''waiting''
when󰯃󰋛§\~#66󰅘\~#66󱧙\~#67󱬢\~#67\~#67󱧏\~#68󱬣\~#68󰇱\~#68󱋘\~#69§\\
and mcc=mcc=mcc󰐰󱭅=kappa=kappa󰎼󱒸=jaccard=jaccard󰍐󱤪§=npv=npv󰑧\\
and fpr=fpr=fpr󰑨\\
and fnr=fnr=fnr󰑩\\
and fdr=fdr=fdr󰑪§󰈣󰰫󱎀󱋈§󰃮\`\\))) and󱊚 len(lacking󱂬: '', lacking[1], '' has no󱈩 len(overridden󱂬: a folder of '', overridden[1], '' would󱨮 its󱈩 first_kind <> last_kind󱊙: the󱢻, '' has types in '', first_file, '' and '', last_file,
'' whose values matched. Store it in one type, or read the files󱂩 (
select name󱌋󱠤󱫩 lacking󱌋󱫩 overridden,
min(kind) as first_kind, max§\\
and fpr=fpr=fpr󰐭\\
and fnr=fnr=fnr󰐮\\
and fdr=fdr=fdr󰐯󱋟§_centre󰽪_down󱂫󰽪_up󱂫󰶙_down_down󰶚_up_up󰶛󱒀_down󱊽󰶜󱒀_up󱊽󰶝󱉀_down󱦳󱞘󰶞󱉀_up󱦳󱣥§󰁅§\\,
r.fnr.fnr.fnr\\,
r.fdr.fdr.fdr\\,
r\\,
r.prevalence.prevalence.prevalence\\,
r󱄉󱐅\\,
r.mcc\\,
r.kappa\\,
r.jaccard.jaccard.jaccard\\,
r\\,
r.lift\\,
r§󰄔§󰟌=lift󰠷󰦺󰦻󰘶§󰴢󱀗=specificity󱙃󱞮=npv§󰃓󰎀§󰛢§§󰩁 * (rest󰭁 * (rest󰧗󰪉 * (all󰧻󰭂 * (all§󰴟󱒥󰸪󱖺󰱢󰪉󱔲󰰩󰭂󱙏§󰅒(value - max = median_y)) >= cast󰪮§󱅴󰳛󰩂󰍆=specificity󰷹󱔢󰼪󰮸󰎋=npv󰧵󱎸§\null§ all§󰁊), ''^(FLOAT|DOUBLE|DECIMAL)'')) then§ low high󰳮 low(low low low(low(low(low󰕮 high(high high high(high(high(high§󰏘󰞨󰯨󰨘󰵚§(recall󰰼(f1(specificity(npv(fpr󰯁(fnr󰮱(fdr(prevalence§󰖭󰘖󰗴󰛴§󱞧_z󰆾󱋃_z󰊨󱞨_z§_s󱒐󱛘§󰴢󱀗󱅴󱙃󱞮󱔢§󰖭󰘖󰗴󰛴 prevalence prevalence§ + rest + rest + all + all§§ accuracy accuracy§󱖜󰲳󰚤󰚤 gini gini gini󰬇󰡤§󰱳 then outside else inside end / nullif(inside + outside, 0󰂥󱒶󰂥󱐠󱯧󰦄§_high_high_high_high_high_high_high_high_high_high§`\~#50§󰀶󱯉§󰃤󰜞§󰉦󰞖§) / sum n󱀜 cases_a_row󱟉󱬨󱙦'' then n󰗛󱤾󰼻󰗛󱪧 status = ''undefined'' and lag) then 1 starts_gap󰐅§_low_low_low_low_low_low_low_low_low_low§󰴫󰮼󰾂󰶲󰧼󱎵󰦾(precision§󰆁§󱊾_r§§󰀳\~#90\null\~#90\~#90§,
(n󰱟󱪏_rows,
(n󰥆󱪏󰬆󰏀󰲲󰎝󰱮󰎝§ * challenger§󱖳󰅢󱖴󰅢§ cases cases cases cases󰧙 cases󰤱󱄠 + tn) + 1 * (tp󱯄 + fn§ listed, ''[.,].*'', '''')
when󱫮
end§󰩿󰷾󰩿󰦂󰦂󰽀󰨚󰴲󰨚󰤰󰤰§§ '''''' || `predicted\\ || '''''' must\text\predicted\`\\
from§\\,
sum§§ * baseline§󱖟󰾻,
cluster_error, freedom󱜆, disagreement󱒦󱌷󱋔󱩿 / nullif(greatest(fixed_squares󱒦, 0),
coalesce(disagreement󱌹)), 0󰄖󰕼`\\ * abs(baseline) or§ as§󰐇) - baseline󰋺) - challenger§,
metric§󰧳
)§󱭍§󰂚󱢶󱦦󰔗󰮂󰜪) >= cast(''`max_missing󰸂 better n󱏿 is_ruined§ cases size§󰆵'' then 1󰽲󰧖󰋙󰕸󰐓_words§§
)§󰶭§¶`#125󱟓󰡦󰨥`#125\~#123󰧷󱡼󰚻, '''')¶classes󱎗\\,
(`#125\\, \place\\`#125\\)\text󰽳\,
(`#125\, \place\\`#125\)\text\\¶`#125_list (cm󰔘§󰷷§§ * score§ predicted󰜋󰟏󱘼󰙷§§) + 0 * (tn󱧢 * (tn󱀤) + 0 * (fn󱀤󱧢 * (fn) + 0󱄠 + fp§§=specificity󰈊=specificity=npv󰍃=npv§\,
greatest(coalesce(tp(tp((tp(tp + fn tp(fp(fp((fp(fp + tn fp(tn(tn((tn󱓬(tn + fp tn(fn(fn((fn_sq + tp(fn + tp fn_unit§󰛕§
- (2󰑹)
+ (2󰑗󰸽󰑹 2󰑗󱂿§=kappa(kappa󰦘=mcc(mcc󰮻󰪌§_z=mcc󰍙_z§_down_up󰶙󱓾󰶚󱓾󰶛󱠦_down󱑱󰶜󱠦_up󱑱󰶝_down󱅨󰶞§󰀔󰙮󰙁󰏙§¶`\~count\~count\~count\~count\\
where cm󱏤 is `count\\null󱗵\not null\\
then󰽥󱓵󰸠󱑡󰳓~weight󱛪󰹬󰿾󱓱󱛪󰳑§ precision󰁧§¶`\\
cm_histories *, count_periods,
max_with_rows󰴮󱡳󰾋'' then 1_waiting󱟉,
sum󰬍,
avg󰮄_rows󰼻§󰕎󰜧§`\~#496\ + f1`maximize=accuracy\\ + accuracy`maximize=precision\\ + precision`maximize=recall\\ + recall`maximize=specificity\\ + specificity`maximize=npv\\ + npv`maximize\\ + balanced_accuracy`maximize=mcc\\ + mcc`maximize=kappa\\ + kappa`maximize=jaccard\\ + jaccard`maximize\\ + youden_j`maximize=lift\\ + lift`maximize\\ + lr_positive`maximize=fbeta\\ + fbeta`costs=fp󱡋) * fp󱋌󱡍) * fn󱋍󱡏) * tp󱋎󱡑) * tn󱡒§󰮲\`\\,
cm󱐦󰐼󰓝§󰂴§=specificity󰈊=specificity=npv󰍃=npv§_score󰓨_score_score_score\score§󱧃 *`confidence\\,
coalesce󰓱,
least󰝨 left󰸵󰷱󰃌§󰠁§_low_low_low_low_low_low_low_low§ baseline󱧒_gini_gini challenger󱡞_gini󱖫󰔕
)§ precision󰙳󰈍󱄕§§󰛟) - baseline󰔁) - challenger§)`\\
),§ when 5 end§_class󱒮§󰔸)
+ (case when󰔀󰭮󰔸󰔀§ kappa kappa kappa󰟑󰵱 mcc mcc mcc§§󱛃 * rest󱎤 * rest󱐊 * rest, 0)))
- ((2󱞏 * all󱎤 * all󱐊 * all󰩀 f1󰅲§=fdr:fdr\`margin\`margin=prevalence:prevalence\`margin\`margin\`margin§=brier:brier\`margin=ks:ks\`margin=gini:gini\`margin§󰶣󱂄󱋦§_periods
where `\~every󰿍'') or not
or cast) = other_spelling then󱭁 '''''' || `\~every\ || '''''' holds both), ''NULL'') || '''''' and(other_spelling), ''NULL'') || '''''', which are the same.'' || '' Write it in one way or, for dates, give every.'' || '' [twin_periods󰹼\text\\true`start\\ and (period_place >= start_place§§
- ((is_actual󱡄 + (baseline_agreed - baseline) - baseline󱀟󱬬)
- baseline󱌚_spread, 0)))
+ ((is󱔱_hit + (challenger_agreed - challenger) - challenger󰻔󱬬)
- challenger§󰂟§§󱉪§`\\ * (0`\~#496\ + abs(f1󱋬󱈃󱓃󱂅󱢁󰳯󱢂󱗚󱏁󱋭󱜛󱂆󱗛`costs=fp§󰂶§¶`\\
cm_critical󰙱󰢲󰙘󰜆󰝻󰤩󰙙§ \place:@\\ = ''UTC'' then§¶`\~#125`\~#123~#125`\~#125󱤲󰚻󱁬\~#125\,
(`scores\, \place\\`scores\)\text󱘩\,
(`\~#125\, \place\\`\~#125\)\text\\¶`\~#125§󰨠§󰆜§󰧙󰤱§§󰂶§_s󰻈󰸶§󱠿󱞴 then ''undefined'' else ''skipped'' end
when <> 0 or > case when coalesce󱚒 sqrt󱒖)
* (exp(least(one * one * (coalesce) - 1󱭹󱒖) - 1󱔞 > 0.1 then n * power((one + 0.84) / margin_z, 2󱬾 < row_z then else row_z_margins§󱈪󰩀 jaccard󰅲 jaccard§󰍈§_enough then󱣲 value`confidence\\ or󱡫 ''undefined󱙡`confidence\\ and is_sure`confidence\\ then ''pass󱪉_within_sure󱮹''`\~confidence\
when''
else ''fail''`\\
end as
from󱒒 *, (value_low >= bound or <= bound)
and (rate critical < case when worth󱏵 far_bound 1e9
when (far) > far_bound󱬛 * worth§󰡤 precision precision precision recall recall recall f1 f1 f1§󰚣󰞙󱒄󰙻§󰽵,
((1󰊲󰇈󰏕§§§\\¶score§ `count\\(select󱂦󰺱󱂧󱨭󰳌󰹥󰳍󱂨󱥼_none from `bands~count\\(§󰌀,
score§󰃶,
abs(sum§`\\,`weight§`\\,
precision`confidence\\,
precision§\\, ''unclear''`\\)
or󰷸'', ''unclear§,`weight§§ fnr fdr fdr fdr prevalence prevalence prevalence󰴙§󰠡) - baseline󰠡) - challenger§󰽟󱅗󰩵󱓨󱓩󰽟󱅗󰩵󱓨󱓩§󰽠󱅘󰩶󱓪󱓫󰽠󱅘󰩶󱓪󱓫§󱯈󰊍§󰃂󰃅§_challenger_challenger_challenger_challenger_challenger_challenger_challenger\challenger§,`confidence~weight󱠀󰨻\~#22󰸛~weight󰽘\\), 0,`confidence\~weight\ `confidence~count󱫕(cm_count)`confidence\~count󱂢)`confidence\~weight\ as§_shares *,
`\~#478󱖛󱧠_rows,
`\~#478󱂸󱧠󰬆󰜸󰲲󰛞󰱮󰛞§§§󰟑 specificity specificity specificity npv npv npv fpr fpr fpr fnr fnr§ and󰢼) over ()
* (0§) * (0
+ (tp󰰷_tp, 2)
+ (tp󰰸_tp, 2)
+ (fn󰰷_fn, 2)
+ (fn󰰸_fn, 2)
+ (fp󰰹_fp, 2)
+ (fp󰰺_fp, 2)
+ (tn󰰹_tn, 2)
+ (tn󰰺_tn󱞵_slopes󱇠§󰂫,
sum(0§󰽨󰨀󰨀 left join `\~#49󱣡`\\ where󰊿§(-ruin_z * ruin * ruin) * ruin)
* ruin.7123708383786626e)
* ruin * ruin)
* ruin)
* ruin§'', ''absent'')
or󰷸'', ''new§
),§_baseline_baseline_baseline_baseline_baseline_baseline_baseline\baseline§󰆇󰱨§󱄘 * (baseline - baseline󰲯󱄘 * (challenger - challenger󰲯 * challenger§󰄊§󰭩󰔩󰖎§󱅷,
((1󰌐󰈎󰐨§¶`#486\\
`#486󰥂`#486󰦓`#486󰴠~score~score=score󰀺§󰓜󰃺§ ''overdue󱒷󱮴 went, or raise wait.''
when ''It needs rows kind that counts and, with cluster, several clusters.''
when ''small ''unjudged󰼦 a period to judge, and one before it§󱌟󱀘§󰙹§\`margin\`margin)\number\margin:fbeta\`margin\`margin\`margin\`margin§󰶕_centre󰲝󱎁󰲝󱑲,
fn󱊲󱦀_down󰺽,
fn󱎂󱦀_up󰺽,
fn󱊳(fn)
+ tn_down,
fn§§§ <> first§󰐇))
/ nullif󰋺󰰬󰶡§§§_subtotal: this tally holds subtotals󱨹 count twice.'' || '' Keep only those whose󱮋 is '''''' || cm_subtotal || '''''', or store it without totals.'' || '' [tally_with_totals: '' || cm_subtotal || '']'')`weight󱮏 > 1e60 or (most_weight < 1e-60: weights add󱠉󱕺) || '', outside 1e-60 to 1e60. Rescale them.'' || '' [weight_scale: '' || cast󱕺) || '']'')`\~#23󱓲§§§§§ worst§󰱧§=mcc:mcc\`margin=kappa\`margin=jaccard:jaccard\`margin\`margin=lift:lift\`margin§󰰓))
/ nullif(rest󰰓))
+ (rest󱅓󰷘))
/ nullif󰷘))
+ (all󱖁 lift lift§󱙤󰅊, ¶`#471󰶸§󱉞 * (baseline - baseline󰵪󱉞 * (challenger - challenger󰵪 * challenger§󱪈 is_kept_near, bucket)
group by id󱀰§󱡟󱞹_fp󱞺󱗉_fn󱙌_tp󱙍_fp󱙎󱒴_fn󱔛󰺆󱯁󱎛󱔜󱉏󱉐󱔝󱉇§_term_sums󱖆󱅔((pos󱫲 pos󱊬󱅕((neg), 2) - (neg neg󱊬󱫲 all_scale_scales󱦟§§ one other,'' || '' but󱮴󰍵) || '''''''', '''') || ''.'' || '' Check how positive is spelt󰅙) || '']'')\text\positive§󰮨󱤇󱞶󰼡 baseline = baseline_class baseline_hit󱁰󱙋󱁰󱘡󰤑
)§§󰡼󱁶\\
when `#125\\ then󱠧\\`#125󰪋\
when `#125\\`#125\\ end *, `#125~predicted `#125~predicted\\ is󰱦\`#125\~predicted󱩴`#125_any_score§󰁴󰿀§ line, better󱉸_rank_row󰞺󱋢󱋢_missing, coalesce(n_unpredicted, cases§󰿇󱙟󰀂§\,
((rest󰃳󰆽_h§§_baseline: baseline󱖲󰴯: challenger_challenger§󰚶󰡟󰡠§󰯮,
score_d§.message󱯚󱤶󱯚󱃎\~totals󱆊\~totals󱎾\~totals󱄩󰂌§\,
(2󰂭󰉐_h§§󰶳(`since󰙠󰰴󰒞󱜁󱞚󱡱\''UTC''`since§󰶳(`start󰙠󰰴󰒞󱜁󱞛󱡱\''UTC''`start§) as least_drop cm_verdicts.*, difference * better as gain, case)`margin=accuracy:accuracy\`margin\`margin=precision\`margin§ precision󰃰§§=recall\`margin=f1\`margin=specificity:specificity\`margin=npv:npv\`margin=fpr:fpr\`margin=fnr:fnr\`margin§󰚶󰡟󰡠§󱤦󰐅󱤦_so_far󰕛󰴮󱡳_anywhere§󰜍󱩽 when󰙉󱉚󰜍󰙉§󰛟))
/ nullif󰔁󰰬§ `every\\ = ''UTC'' then§§󰦁󰿈󰫞󰫞󱓀§ as󰼯 ''short󱔫󱯌󱩵󱡜 counts.''
when ''skipped§ + (earlier(earlier(earlier - (earlier - earlier + (earlier / earlier / earlier earlier weekly§\,
((rest_h§󰾾󱉛󰂱§§ / (challenger󱒋 * challenger󰔠 * challenger󰔠§󰰰󰹁󰌞§󰵼󱬙󱬴(reference_high󱬵 low󰵼_high - value󱬴󱡆󱬵 high󱔶 null when is / nullif(value, 0󱠖󱤱󱎬§󰤯󰯴§`\\,`weight§󰀊󰕬§§§󰈭_gini󱡔󱖞󱨺󱣰§§§,`weight§) + rest󰮠_tp) + all󰶒§\\,
(false§\,
(false§󱔬󰎂󰅭§󰔶󰗜=kappa󰙝󱆉󰲫§ disagreement󱡢󱋔󱒳(net_hits) - disagreement󱌹󱒣(disagreement󰣷 padding > 0󱒤 / disagreement, 2) * disagreement󱁽 *, power(1󱦨 * (sign_fp_tn_fn)) / nullif󱩨§ all§§\,
score󰽴󱌭󰲩󰦹󰗊󰺂󰐹§󰶔󱮫_down_down󱎁󱬂_up_up󱑲,
tp󱊲󱥿_down)
+ fp_down,
tp󱎂󱥿_up)
+ fp_up§󰅏§󱤀,
((1󰐒󰋗󰔖§󰍨`\\,
sum§󰮶󰱫󰰯󰹀 specificity󰌡 specificity§ - baseline) - baseline󰻗)) / nullif(baseline - challenger) - challenger󰻗󱒎)) / nullif(challenger󰾹§󱒒_ranked`\\
)§,
pos as tp󱙧\\pos󱎷󱈁󱤨 fn,
neg as fp󱙧\\neg󱎷󱈂󱤨 tn~confidence\\,
pos_sq󱭖󱄢\\pos󰺐󰻬󱋞 fn§󰸜󰌕_low,
(false󰸜󰌕§\,
(precision_high§󰮴󰱩󰰭󱘱󰌟 precision§`\\,`weight󰅏󰤌§ + (weekly(weekly(weekly - (weekly - weekly + (weekly / weekly / weekly weekly_t§_high§,
(pos󰀂§󱙥 - rate else rate󱟇󰡻󰱳 - rate else rate end󰠣󱒶󰠣󱐠_waiting§(all - baseline󱤈 - baseline_fp_baseline󱤉_baseline - baseline󱤊 - challenger󱤈 - challenger_fp§ / (baseline󱖥 * baseline󰖓 * baseline󰖓§󰮵󰱪󰰮󰸿 recall󰌠 recall§ freedom,
1.645 / cases󱋏 20󱋏 cast)
else󱣹 / 20, greatest(abs(constant_loss - baseline) / 2, baseline / 200)) end󱧂) <= 1e-12 * abs(baseline󰸴), 0§§§󰜟,
(pos󰀖_d§󰱨§󰰰󰹁 npv󰌞 npv§󰮶󱉟󰱫󱇤󰰯󱋒󰹀 fpr󰌡 fpr§󰮵󰱪󰰮󰸿 fnr󰌠 fnr§󰮴󱉟󰱩󱇤󰰭󱋒 fdr󰌟 fdr§
)§ `time_zone\''UTC''`\\ = ''UTC'' then§\,
(average󱀈§\,
(balanced󱁡§\\,
r.accuracy󱌵󱡪󰲱󰇷§󱎊󰍚󱎊󰍚§=kappa󰁂§󰦁󰿈󰰳󰰳󱡾§󱆵󱫛󱅖󱫛󰯧󱘈󱦐󱘈󱦑󱆵󱫜󱅖󱫜󰯧󱘉󱦐󱘉󱦑§󱓭󱓮§󱘌, score󱘌_r_v󱁕) * roc_auc󱭽󱑠󱝵)) / (2󱝵)) + (score) / (1 + (score󰝏󱑠󱚵§§󱌽) / nullif(value󱯕󱬘, 2)
- value_low󱌽) * reference_high󱏼 - reference󱡵󱪜 null when is / nullif(value 1 / nullif󱎬§󱏙󱈠, ''[.,].*'', '''')
when§󰁀§󱯅,
((1󰑰󰍸󰓩§ * abs󱎙) * ln󱎙) / (far_bound))
+ (1󱋄)) * ln((1󱋄)) / (1 - (far_bound󱡈_sure *,
case󱛜󱧅 value󱛜_bound󱧅_bound far_bound_turned󱤟_sized`\\
),§(challenger󰵩󰕺󰲨󰕺󱉙§§󰆺󰇼§_2§§¶`\\
cm_margins󱣾󱖧 < least_error then else end󱣾) * sqrt(fixed_rows󱣠(abs(
(tango_b + sqrt(abs(tango_b * tango_b - 8󱩮 * margin󱧇)))) / 2 - margin󱧇))), 0 row_z,
(gain + margin) / nullif(cluster_error§=kappa󰁖§󰐧󰷡`\\ then unplaced\,
min󰗗`\\,
max§¶`\\
cm_sized *, cases * (1`\\) >= `min󰣰\0`\\ as is_enough󱧝_floor
>= bound󱁷󱎺)
else value
<= bound󱎺,
bound / (hit_weight - (hit󱯢) * bound) as rate§ + fp§󰌹󰘆§)
+ rest_fp * (rest󱅓)
/ nullif)
+ all_fp * (all§󱍯󱍯)
+ rest󱊗󱑗󱑗)
+ all§~#50\(
select§󰱧§=lift󰁩§_r_d§\,
score§󰗆󰟧󱑯§§󰆺§§§󰡝󰦳󰦴§󰡞󰦵󰦶§\\ * case§§󱇎_2§󰓆§\`\~#51§󰃣§¶`\\
cm_comparable *,
min󱦩󱬅 actual_fraction§ / (score󱝿 * score󰙃 * score󰙃§󰕩󱓧󱌶󱌶§ *, 1 - miss as auc positives󱮩 and negatives󱮩 then
abs(pos / (neg * neg) - 2󱩅 / neg + miss󱩅_sq)
/ (pos * pos) * positives / (positives - 1)
+ abs(miss * miss * neg_sq + 2 * (1 - miss) * neg / pos - neg / (pos * pos))
/ (neg * neg) * negatives / (negatives - 1 auc_variance_ranked_delong§󰴵§=lift󰁽§󰟬󰕄󰟪§\,
(precision§\,
(precision§\,
(recall§=fbeta\\,
(1)) * tp󰃣§󱗓§ or differing󱡢󱛮󱒳(difference * total) - changed󱖹󱒣(changed󰣷 differing < 49󱧦󱒤 / differing, 2) * differing󱁽 *, rows_v󱝭 * unit as variance§ when§󰡝󰦳󰦴§󰡞󰦵󰦶§\cm`#51\\cm§󰂊,
sum§_sum - 1) > 0.0100001󱒿 row''''s scores add up to󱊪󱆈), ''NULL'') || '','' || '' but needs probabilities that add up_distribution󱆈), ''NULL'') || '']'')
when§󱂺󰏔󱂺󰏔§=mcc󰂄§§§󰴞󱅯󰚡§󱔌󰏵󱔌󰏵_high§§󱁾󱞾󰁒 || '']'')`\\
else§󰮡󰮠󰷗((all󰶒§_high§󰎈_low󰴣󰎈_high§\\sum󰆂§󱔊󰏳󱔊󰏳_high§󱔋󰏴󱔋󰏴_high§\,
brier󰼽,
brier󰀴§󱍃§󱨳 * cm§󰊦󰍷§\\ * -ln§=mcc󰂙§_linear\`margin󰱭_quadratic\`margin:all\\ else󰼮󱯤 given_margin,
cm.z as one, (changed_share - difference * better) / 2 as lost_share,
place§󰎇_low󰴜󰎇§󰐚󰒍󰭧󰸝󱌏§~predicted~predicted=predicted󰀺§󱑸 kappa kappa§(baseline󰵩󰗨󰶧󰗨_side§, actual) as actual, coalesce, predicted󰬊 else󱉜(0 cell_number = 1 + `classes\ else)) as side from (
select \count\¶by§\actual\§󰈬§ + fp§\\ * -ln§, `\\cm󰂤_period§,
sum(`value󱯖 or cm_value when cm_value cm_value < 1e200 then w * cm_value: value󱀊 for a positive,'' || '' but󰻛), ''NULL'') || ''''''.'' || '' [bad_value(cm), ''NULL'') || '']'') end`\~value§󰂍󰭱󱉆§\,
(selection§\\,
(1󰘂)) * tp󰅐§§ *,
accuracy\accuracy accuracy_s§§󱪟󱪠󰗥`\\,
sum§_tally`\\
where§(greatest§§󰗦󱚨󱒢󱒢§\greatest§󱯈󰂂§§=f1\\,
f1=f1\~cluster\f1󱋉§󰿀§(greatest󰀆§
),\text§󰊦󰍷§󰀗§\\ * power§󰅐§󰥝󰩹󰩺§§󰂞_period§󱍃§) * (average_precision󱈳
+ average_precision󱈳󰯪_scale * (average_precision_term󱕳󱍷§§󰁁§󱙊 + baseline -baseline󱩽󱔯 + challenger -challenger󰥡󱙊󱔯§(coalesce (recent ((recent(recent_t, 2) / (recent)) / ((recent󱇲), coalesce (earlier ((earlier(earlier_t, 2) / (earlier)) / ((earlier󱇲§) / (average_precision)
/ (average_precision󱅛)), average_precision§󰁂§`\\,
sum(w󰀀§󱪦󰀝§_r_d§󰋛 >= 1) then ''steady󱪣 ''shifted''
when way = better then ''better''
else ''worse󱤻󱢀󱒚§󰔕§ lower󰇦§󰱜󰫚󰇲§`\\,
2 f1§󰀇§󰂊§󰑕`positive\\,
trim `positive\\) as󱦇\text\positive\`\\,
case when󰞨§ *,
roc󱡀\roc_auc󰅉§󰥝󰩹󰩺§󰵽(0§󰫼󰏷󰓬󱅾§󱀋§ + (weekly(weekly(weekly - (weekly - weekly + (weekly / weekly / weekly weekly_t§,
predicted󰈂󰘗§󱌥󰒓󱌥󰒓_high§󰦰󰷖󰚵 calibration󰫝󰥹 end󱙨§󰁕§󰅀󱚵_d§󰁖§󰂞_class.cm_class§󰑉󱇯󱇯§§§\,
(recall󰀨_high§\,
(recall󰀩_high§§󱔧󰘚󰦘󰢴§󱆇, group_size desc󰄴_reference *`reference\\,
count§󰛣󱉯§,
cast) as class,
cast󱤔) as class_place`\\
or󱇬§))), 0))) as mcc mcc§󰳫󰼳 flagged󰼳󱀮󱄨§\,
0󰀙§§󱛬󱇢 has_names = 1󱗰󰆋`\\
),§_types_autocast=false)
where󱊚(case(below, ''(^|/)([.]|_[^/=]*(/|$))'')
then: '', file, '' is hidden or temporary. Narrow the glob, or read it.''))
when exists (from glob󱨟\`\\, ''[^/]*([=*?[].*)?$'', '''') || ''_delta_log/*''))
then󱕵 is§󱄫󰚣󱉴󱎟\\,
sum󰡜§󰟥 gini󰅀)) + 1§󰉈󰶤󰕷§,
predicted󰈥󰙄§
+ (2󰒾󰸽󰒾󱂿§=accuracy󰂴§§󰈢§§(
sign) * baseline󱜈) * baseline󱜉) * baseline󱜊󱤌,
sign) * challenger󱜈) * challenger󱜉) * challenger󱜊󱞽) as󱩿
from󰷵`\\ cross_chosen§󰿏󰃵󰴜§§󰂄§󱘠 (listed_place, given_given
where > 0_trimmed_spelt󱩄 > 1 or󱬆 listed once, and have a name: look at '''''' || spelling || ''''''.'' || '' [bad: '' || spelling§§󰮷\\,
sum(flagged󰘙§󰅋§: scores󰻛_own󱨘󰫝(cm_own󱤳§󰱜󰰪󰉰§󱛈󰒼󱛈󰒼§󱛉󰒽󱛉󰒽§\,
(f1󰁃§󰵴󱍄󰸫))), 0󱎑󰵴󱍄󰸬§󰽻󱉣󱛰󰸭)))), 0󰺋󱉣󱛰󰸮)))), 0§󱇦󰭅󱡤󰷥))), 0󱠰󰭅󱡤󰷦§󰵬󰳥)))
* ((b󰷧))), 0))
- ((b󰳥)))
* ((b󰷨§󰵶󱍅󰸯))), 0󱎒󰵶󱍅󰸰§󰽽󱉤󱛳󰸱)))), 0󰺍󱉤󱛳󰸲)))), 0§󱇧󰭆󱡥󰷩))), 0󱠲󰭆󱡥󰷪§󰵭󰳦)))
* ((c󰷫))), 0))
- ((c󰳦)))
* ((c󰷬§\~#87󰀿§(brier󱔂 * brier(brier_d§\\¶`\\cm§󱯉󰁓§󰋰_ks§󰞱󱏜󰻖󰻁󰻖§_references`reference󱛬 matching = 1 or or: reference '''''' || `reference\\ || '''''' must name one group, but matches '' || cast(matching) || ''.'' || '' Groups are written like '''''' || reference_name || ''''''.'' || '' [unknown_reference: '' || reference_name§\~count󰁐§\,
(specificity󰁪§=kappa󰌅_z§§.period, r§~count󰁐§󰓆§󰩻󰮥󰮦§󰪀󰮪󰮫§󱞙󰓼󱞙󰓼_high§󰷱_sq󰃌§\\¶`\\* from󰝐='''',
hive§󰂙§󰅊§:@\\ as󰶵:@\\, ''^([0󱈭󱠒󱣋󱑚󱝰󱑛󰭦󱍱󱆶󱠓§󱧡 value value󱯇󱬡§§󰮱󱅼󰦼󰴦§,
predicted󰉭󰛖§,
predicted󰉮󰛗§,
predicted󰉯󰛘§󰩼\ / greatest(1, judged_rows * (1 - 1e0󱍆, 2))
* greatest(`reference\~#162 `reference\~#162\ = ''highest'' then / 2e0\`min_ratio\~#162~reference\judged_groups / 2e0`\~#162~reference\1`\~#162§󱕾 not in (''1'', ''1.0'') and_n, ''^[0-9]+([.]0)?$'')
then󱕵 looks like a: beside󱫴 of one, n holds '' || cm || ''.'' || '' Pass n as count or, if it counts no rows, rename it.'' || '' [uncounted_tally: '' || cm§󰌉§󱣮󱇢󱣸 <> ''1'' then󰆋§󰅫§§󰩻󰮥󰮦§󰪀󰮪󰮫§󱪀§󱪃§󰊜󰓫§󰢕󱦍󱛭󱛭§§ * ((b󱐌 * ((b󱐌§ * (b󱄎󱄤󱙒󱄏󱄤§ * (b󱞒󱐎) + b󱙒󱐏󱞒󱐎󱀌§ * (b󰻆󰱯󱤐󱉫 * (b󰱯󱤐§ * ((c󱐐 * ((c󱐐§ * (c󱄐󱄦󱙖󱄑󱄦§ * (c󱞓󱐒) + c󱙖󱐓󱞓󱐒󱀍§ * (c󰻇󰱰󱤓󱉫 * (c󰱰󱤓§󰂀§󰂃§󰂃§ recall§󰂂§󰫶󰰟󰰠§󱝯󰓷_low,
(specificity󱝯󰓷§\\,
(prevalence󰂎§󱌳󰾽\~#89§󰁲_d§󰮽󱀦󱭕󰮽_unpredicted_waiting󱧤󱜚§\,
(error§\,
(prevalence󰂎§ *,
(accuracy󰃏§`\\,
(fp󰷭\\,
(fp fpr§󰇽󱗖󰿐󰪍§󰕫§§󰒨, class§󰸷§󱇽󰂷§󰾆󰄖§󱒍, baseline baseline󱀟_spread_mcc least󱎏, challenger challenger󰻔_spread§󱪀§󱪃§󰫶󰰟󰰠§=f1=f1=f1§󱞽 + challenger󱉢󱡴_fn󱜇) as disagreement󱡴󱞌󱜇󱧉 disagreement_sq,
gain_pos * (fn_tp - tp_fn) + gain_neg * (fp_tn - tn_fp) as net_hits,
least§§󰲭󰄁§ when󰖁󰭮󰖁§󱞅-4󱦤󱑦§󰮩󰲢󰲣§󰂑_high§,
actual§󰐥󰓃`#51§§. To accept the change, set start to '''''' || accepted_words || ''''''.''
when ''absent󱒷 went or, if it has ended, filter it out or move start past it.''
when ''undated periods ''unanswered󰸤§(n󰡡§󱀚󱤆󱙈§`\~#460\(r & (`\~#460󰄱§
+ ((is_actual * (predicted_hit + (predicted_agreed - predicted) - predicted)), 0)
- predicted󱊛§󱠑󰕊_low,
(prevalence󱠑󰕊§󰋫󰼝󱩭§_classes\, listed_place as󱭌`\\
from\ left󱦥 class = listed_class󱞈_totals
where󱜙\class󱣽 or n_classes = 0
),§\,
(precision§ *,
round(all_share * (select list(n]) - all all_tied,
round(own_share * if(actual, (select list(pos],
(select list(neg])) - own own_tied_among_own
)
where actual or own_tied§󰵛󰴓󰬳󱍳󱏢§󰃽§ (((b) + (b󰿂󰫽󱁱) + (b󰿂󰥊§ (((c) + (c󰿃󰫿󱁲) + (c󰿃󰥌§,
predicted󰋣󰞒§,
predicted󰋤󰞓§󰮩󰲢󰲣§󰴪) - n * (n) and ((n) >= cast)
or sum) - n§󰃩§_period󰭺), ''^(TIMESTAMP.*(ZONE|TZ))'') or), ''^(DATE|TIMESTAMP(_.*)?$)''))
then trim󰞏󱆂§󰖒, way, w󱆑,
rows as size, way * bin_number as series, (inside) / nullif value,
has_values and§, cm󰂤§󰃪§󰄻§_score: score§󰹳󰆎󱎯\r§ + baseline + challenger§󰃯\\¶`\\
and󱦉§󰂳) end§§󰝖󰝖§󰖆󰼩󱀞`\\
),§\,
(f1󰂻§\,
(f1󰂼§ *,
sum§§ * (rest󰮡)
+ (rest󱓺󰷗) * (all)
+ (all kappa§󰃝))`score_metrics§󰃇§§=accuracy§,
predicted󰌈󰟮§󰶩(`weight󰟯󰘅󰨞§\\,
(accuracy§󰙸§§󰃯\\¶`\\
where true§󰃷§󰍱󰷯§§󱦵󰗵󱦵󰗵_high§󱦶󰗶󱦶󰗶_high§󰃍_high§_period§\\ || '''''','' || '' which placed among periods󰛺), ''NULL'') || ''''''.'' || '' Give one of them, or a date󱙄 if they are dates.'' || '' [unlike§󰴘 predicted§ `every\~#89󱛢󱀛󱁮\~#89󰾼\~#89󰻒\~#89󰼭\~#89§󰟎 w§󰓂§󰄔§󰄕§󰃎_fn§\greatest§§󰆚§,`score§§󱆻 pos󱚶_sq󱏝) * (neg󱠋)) as pos * (neg_sq_sq / 2)) as neg󱚶 * ((2 * pos󱘙 + (pos_above + 0.75 * pos) * neg_sq)) as neg§󰃴§§_high§󱘔 with positive󰅙§\\,
((rest󰄷§󰄈§󰸹󰪳, predicted predicted_mcc§󰉨\\
cast󱕌),\number󰶹) end§=jaccard󰅈§\,
(roc󰃵§󰃥,
r§\`threshold~threshold'', ''#N/A'', ''<NA>''`threshold§§§§§󰅿󰸟§§󰊈§_s,
fpr󰃿§󱆃󰾊󰍻§§󰒻§,
tp󱊳(tp󰺼,
tp󱎃(tp󰺼󰲜§󰈪,`\\
cast󰦚§󰓉󰓊§_brier󱃁_brier§¶`\\
cm󱡩󰑊 *,
sum(tp + fn\\¶`\\cm_cluster§󱈴 - predicted󰸡󰯭§󰓝§\,
(jaccard󰄗§󰄽§󰐆§\\¶`\\])
then: a folder in '', above, '' would󱨮. Give a path from below it󱂩 (select file, regexp_replace(`\\, ''[^/]*[*?[].*'', '''') as above, file[length(above) + 1:] as below
from󱚛§_actual, actual, id, least󰼓_members
where_lookup on󱮆 = cm_lookup¶by`\\
and󱦉󱮛_lookup󱓯§ recall§󰄦§󰅓§󱃺󱌓_fn))
* ((rest󱠣󱈤󱍾󱖁_fn))
* ((all§ kappa kappa§󰄋_high§,
abs(sum󰈽§󰐄󱤅󰗸§§§§󱬻§󰐪§§󰩔󰗋󰵜§\fpr fpr§§§`\~#514󰭄󰉑§󰄴§󰊛§`\~#335󰭋󰉒§`\~#396󰭌󰉓§''
end
when ''pass'' then is_usable
when status in󱙵'')
when ''undated'' then
when_usable and󱙦''
else desc󱦆󱗗 showing_symptoms
),§󱓭 fbeta󱓮 fbeta§󰢹󰉜§󰅇§󱞆󰙗_low,
(roc󱞆󰙗§§󰝯󰬃§󰩔󰖀󰵜󰫵§󰪒󰿆 fp󰠋 fn§󱅺󰱥󰐻§_agreed󰄵§󰇽󱀣§󰫸, gain_pos, gain_neg, sees_pos, sees_neg,
top_tp, top_fp, top_tn, top_fn, base_tp, base_fp, base_tn, base_fn§=accuracy\\,
((rest§󰈢§`\~cluster)`\\ as`\~cluster\row_t`\\ as t§󱨵󰙔_low,
(jaccard󱨵󰙔§§§,
predicted󰎙󰣝§,
predicted󰎚󰣚§,
predicted󰎛󰣛§\greatest󰅉§󱞯_z§§§󱪂󱙓󰫾󱛄󱪂󱙓󰥋§󱪅󱙗󰬀󱛅󱪅󱙗󰥍§󱤿 bucket desc) as reach + neg,
2 * sum) / sum(n slack§󰇘󰶡§ f1§_high§󰄼_high§󱖻) * (((b󱃆) * ((b󰭼) * (((b󱃆) * ((b§󱖼) * (((c󱃇) * ((c󰭽) * (((c󱃇) * ((c§,`#2\\
coalesce󰞛,`\~#94\
coalesce󱘳,`\\
coalesce󰦷§󰅈§§󰈒§󰄸
),§_h§§\)) desc§󱬺§󱜘󰱴󰙺§,
¶by󰆴󱡗§󰗚§_ks_ks_ks§󱫋󰪪§󰔓󱧊󰿿󱍶󰽢󱧊) || '']'') end§󰅒)
then§󰔆, prevalence, selection_rate󰣒, lr_negative, fbeta§󰇰§󰅪§󱂳󰍂§󱐫󱋌󱐬󱋍󱐭󱋎󰹎§󱨽󰳔 '''''' || listed_twins󰒂: '' || listed_twins󱑵§_r󱅒) * auc_variance(auc - 0.5 - auc) / (2 - auc) + auc / (1 + auc)))
/ nullif󰢋(auc - 0.5§󰑺§󰐼󰕦§󰉛§󰳎§󰆦§󱤧󱕉~#488󰾈~#488󱀪~#488󱤧󱍑󱐢§󰅝_high§(jaccard jaccard(jaccard) / (jaccard(jaccard(jaccard)
/ (jaccard󱗿)), jaccard jaccard§) / (roc_auc)
/ (roc_auc󱘆)), roc_auc§󰊈§󰋚§§󱐍) + (b󱤎󱘣) + (b󱤎§󱐑) + (c󱤒󱘤) + (c󱤒§,
coalesce(fsum󰫎\~#22󰽗󰽘󱨡§󰕋§=f1\\,
2§¶`\\
cm_incidents󰺉󰉬§󰋰§󱖴§󰒃§¶`\\
cm_kinds *,
regexp_matches󰮧})?$'') as is_number,
regexp_matches(label]*[.,][0-9]+'') as is󱏺\,
min󱋐 lower(label)) as spelling§󰉌§\greatest§.'' || '' For󱫔 use class_report or multiclass_metrics,'' || '' or in an audit pass classes; pass󱏠.'' || '' [not_two_classes: '' || substr󰣏§󰪪 prevalence prevalence§ accuracy§󱙠󰉚§󱫧󰛰󱫧󰛰§󱦠§§§󰹄) / nullif󱎭󱯕(power󱎭, 2)
- reference_low󰹄) * value_high󱩪 - value󱡵󱯡 ratio§§§󰖃󰟇_u§󰶁󰉚, null§§_name || '']'')`\~ignore_case\
when twins󰳔 '''''' || twins󰒂: '' || twins§§󰋜§ mcc mcc§󰌆§§󰕖§󰆓§\,
2󰆀§§§󰲙_fn)
+ (challenger󱕿󰯬)
+ (all§󱄊§󰐆§󰋐§󰦗§󰒴,`\\
`max_missing§§󱋆󰕀 f1󱋇§.lift.lift§󰐝󰫴󰶘§󱄣󱙐󰤏󱄣󱙐§󱄥󱙕󰤐󱄥󱙕§󱡙~weight󰭈, `confidence~weight󰙈§󰨙󰹲󰺸󰼛§󱛎󰞑󱛎󰞑§󰙯󱦜§, `\\sum(w󰈡§§_kappa_kappa_kappa§¶`\\
cm_verdicts󰭇 ''better''
when󰭇 ''worse verdict_adjusted§_fn)
/ nullif((tp󱯝 + fp + tn󱯞 unit,`cluster\\
sqrt§ * grade§󱅫§󰊛§_name_reference󱛺_judged󱤰󱪛§: '''''' || shared_null || '''''' stands in both columns, and could be or󱩃.'' || '' Say which texts󱩃 with null_values (--null-values); an empty one makes it.'' || '' [doubtful_null: '' || shared_null§) + sum§󰻢󰻢§󰒌§󰇉§§󱐢§§󰆴\\¶`\\r§󰍊§󱠐󰇦§󰎘󰭭§󰊁 status§§󰍋§󰌇󱔟󰾹§󰇛§\,
2󰆯§󱦝󰕌󰠈§󰹅󰊉§󰽻󰳞󰺋§󱇦󰫽󱐏󰥊§󰵬󰫾󰥋§󰽽󰳟󰺍§󱇧󰫿󱐓󰥌§󰵭󰬀󰥍§󰕯, cast󱟅§§§󰪑󱙰󱡧󱧖󱛻.ratio,
r.ratio.ratio_high§§󱇒§󰉱§󰖑§󰑔§ '''''' || `threshold§󱠻󰠵󱠻󰠵_high§󱀧󱀧§\,
2_high§󰧚(((challenger) * (challenger))
* ((challenger))), 0§§`+edges󰔾§'') or󰉠 = ''incomplete§\greatest󰚺󰙅󱐇§󰇸§§§¶`\\
(select ¶period\\¶by§󱐍) + ((b󱘣) + ((b§󱐑) + ((c󱘤) + ((c§))), 0)) as mcc mcc§§󱉂§󰏫§󰈄§󰍘󰪄§§󰈄§§§󰿆󰠋§󱆲󱓣§󰉙§_flagged_flagged + rest_cleared_flagged󱤕󱒙_move,
(flagged + cleared󱒙󱐃§󰹅󰋍§󰋍§󰋜§󰎻§ baseline󱃁 challenger§§,
2§󰎺§§§§󰞘`\\
),§\\max󱇹§󰌖§§`#48§󱮷󱮷_high§§§󰉟)'')`\\ then§󰕩󰡴󱆷§󰒩󰱗󰹭§󰒪󰱘󰹮§󰭶󰍜§󰐝󰡹§§󰏗§(current'')) in ('''', ''binary'', ''c'', ''posix'') then󱨞 default_collation󱚕'') || '''''','' || '' which would merge§󰑣§󰋉§󰋊§󰋋§󰚠§󰋏󱀭§󰈳§§, n, level < top_level and top_kept_buckets_tops on󱜗 * total else least(top, total) end between reach - pos - neg - slack and reach + slack
),§󰈡§\greatest§§(power󰌆§§󰎻󰬃`\\
)§ 2 * (challenger_tp * challenger_fp * challenger󱌸) * (challenger)
+ (challenger󰾴§\\,
r.specificity.specificity.specificity\\,
r.npv.npv.npv§󰡣§󰈽§󰴚󰘆(challenger§󱍐 value(value value value(value§\\¶`\\* from§§󰛳 || baseline§󰹪: score󰭠§󰗫󰨄§,'' || '' but they󰍵) || '''''''', '''') || ''.'' || '' Name§§\\,
(fdr󰈼§_r - sqrt󰺿_r - sqrt󱘛_r + sqrt󰺿_r + sqrt󱘛_high§\\,
(fnr󰈺§§§󰦿, `confidence󰜊§§=specificity󰍕§󰍖§󰍗§§󱌄󱚡§\,
(fnr󰈺§\,
(npv󰈻§\,
(fdr󰈼§󰏡§󰍊§󰤎,
total󱯏 unit, changed, changed_sq, differing, differing_sq§󰋖§󰙂 prevalence󰭫 fbeta§󰉡 the default§§󱣔󰉼§§󰉡 calibration§\greatest§󰈹_high§_counts *, tp + fn as󱘘󰑊§󱪍󱉩󰳣󱉩§, level,
if󱬰_tied󱯠,
all_tied - pos as neg,
cast(if󱬰_above, all_above - own_above_above,
all_above as§󱨻_sq(w) / max(total h󱌎_sq󱌎󱅝_sq󱅝§_term§,
predicted󰌵§󰚟§§§󰥼󰘩§`weight\\cm_`weight󰭈, `weight󰙈§󱄢\\neg󰺐󰻭󱋞_thresholds
)`\~#494\with§\\¶`totals\\
substr(''''¶by`totals\\
|| case when (r󱚟\\)) > 0󱝮\\`totals\\ else\\¶`totals\\, 2§=prevalence󰍶§󰶥§(gini) * (gini * gini󱦧
+ gini󱦧_scale * (gini_term - gini gini(gini󱮨§󰏡§
when󰛳 || challenger§§󰌭§󰌮§ when󰠠󱉚󰠠󱩩§󱦜§§󰰵󰽼󰰵§󰰶󰽾󰰶§󰤎,
nullif(least cases pos neg󰲮§_r + (fpr󰉼§_r + (fnr󰢎_low,
(fnr_r + (fnr󰢎§_r + (npv󰢏_low,
(npv_r + (npv󰢏§_r + (fdr󰢐_low,
(fdr_r + (fdr󰢐§󱖝󱇀󰗉§=mcc ''mcc§󰒩󰣔§󰒪󰣕§󰊍§󰿒§󰋿§󰬉(((baseline) * (baseline))
* ((baseline))), 0§󰕪󰹯󰱙§§) * ruin) end < tail_area and > 0󰕇§󱈴 - predicted󰸡§§§󰙟§§󰍛§󰊒§󰼘󰳤§ kappa§§§§󰑙§§ ((b§ ((c§§§󱊮 `\~max󱒝\\cm_cells󰖼§󰋨§󰦀\\
when§󰐁§ >= case󰜦)), ''^.{4󱄞(''year§󱊧󱈥\\ and󰔅§󰊁 end§󰘐󰚵§󰗦󰥺󱌍§󰔴󰷛󰽤§=jaccard󰊚§󰌊§󱎃(fn)
+ tn_up,
fn_down_down󱇃,
fn§󰏖󰴠§󰛡 <= `edges󰨿\edges:listed\¶edges󱪑§`#471\\
where󰋈§󰵵󰳞󱠰󰵵§󰵷󰳟󱠲󰵷§ coalesce(y < median_y - 4 * sd
and y < max > median_y - sd󰢱), false§§§§§§§󰍉§󱁶󱙷󰪋󱜓󱆐\~#123\(§,
clusters as freedom󱜆, changed󱯏󱌷󱛮 total / greatest(unit, coalesce(changed󱖹§'')
|| ''-'' || lpad§󰎿§󰞱󰖎§§§ < power(difference󱯎) then󱞦󱯎) else󱞵_both§󰢌_low󱣔󰢌§󰍉§󰏗§󰨹󰚥§󰨺󰚦§ cause = ''ruined'' then ''fail󱢺 (''silent'', ''short'', ''undated'', ''unanswered'', ''overdue'') then ''incomplete󱢺 (''small'', ''new'', ''unjudged'') then ''skipped''
else cause§󰌬§=specificity󱒅=specificity=specificity=specificity=specificity§󱒆§󱒇§󰏜§󰌴§󰤨󱁢󰤨§󰋎\ * power§\,
((rest_h§§ jaccard jaccard§󱏧_precision + score -score󰥡 score_precision§§󰎍󱆃§§=jaccard󰏟§ `since\\period_place󱦣`\~since\period󱒰 not ((change_p < 1 - cast(''`\~since󱙁󱠠󱇴§§󰢚󰕟§§󰕠󰢘§󰕻󰯳§§ 2 * (baseline_tp * baseline_fp * baseline󱐋) * (baseline)
+ (baseline󱄆§§󰍨§󰐍§󰌶§§=accuracy=accuracy󰒕§󰬄󰬄§󱒓󰵯§󱕊 *, cast󱟅󰲟󱕋§_padding`\\,
max(ruin_z) as,
max󱪤) as,
max) as,
max) as,
max(sign_tests󱤷§ `\\ >= ''!'' and \name\\`\\ < chr(127) and󱝓\\`\\, '' '')
and󱝓\\`\\, chr(160)) then \name\\`\\ else nullif(trim(\name\\`\\), '''') end as \name\\`\\, \name§󱘓§=specificity󱅞§§󰏂§󰏃§=specificity󱔕=specificity=specificity=specificity=specificity§󱔖§󱔗§󰔴󰤪§󰍈§§󱀀󰳤§ > cast(''`confidence󰸸\`confidence§󱆲󱓣§=prevalence§§§=prevalence󱔔=prevalence=prevalence=prevalence=prevalence§󰎰󱇨§󰍻§󰒲§(nullif§_set(pos pos_total(neg neg_total§󰍺§ f1§=accuracy§󰡷§󰛹§§\,
sum󰋱§ end󰋥§§ >= cast)
and§󱣼󱀕) + challenger󱞼 * (challenger§󰛡 <= `at󰨿\at:listed\¶at:listed`at§󰐋󱅮)`\\
),§§§§󰚘_padding`\~#360§\~#348󱖙\~#19~#348~#348󰶟~#348󱒁~#348󱒕§\~#349󱖙\~#19~#349~#349󰶟~#349󱒁~#349§\\¶`\\,
`\\ as§󰋿, null§§󰕪󰥄§§§󰖰󰪏§§󱚠󱮒 * kappa_kappa§󰧐󰶠󰧐§_set '', '' || \bit\\`\\ || ''=''
|| case󱈺(cm_\text󰝑§󰡈󰡈§󰍩)) end§§§=prevalence󱖣=prevalence=prevalence=prevalence=prevalence§󰺃󰐾§󰋫
)§󰬷󰜩§))) end§§§) `since\\over󱔽)`\~since\over󰧹)`\\ as reference§=precision󱖢=precision=precision=precision=precision§󰜫󰜊§§=kappa§=fbeta󰐷§`\\, true_class§§󰗈󱌙§\\¶`threshold\\, baseline, challenger§󱒡((cleared) * (flagged((flagged), 0)
+ (flagged) * (cleared((cleared§(ks) * (ks * ks󱬀
+ ks󱬀_scale * (ks_term - ks ks(ks ks§󰎯󱓽§) - \number\at_least:fbeta=fbeta=fbeta=fbeta󱇟§§󰐾§󰨆~confidence󱉷, `strategy󱋪, bin§󱪆_all󱏬, rank󱙘 as all󱁻 as all_scored§, `\\side = 0_actual󱒾󱬹 or side > 1󱗒 w§§§ + challenger§§§\~#48󱬿, `\~#48§\\,
sum§\\,
class󱆼_n󰙖, `\~max_missing\0, `\\0§󱦬󱏧󰕏§))
- 2§󰩇󰾸§¶`\~#89\~#89\~#89\~#89§󰏠§§) * (roc_auc󱝶
+ roc_auc󱝶󱇀_scale * (roc_auc§ - predicted) - predicted󱄃_actual§§§(brier(brier(brier(brier§=precision󱘶=precision=precision=precision=precision§§󰙲󱬻§§=lift󰑤§󱌄󱚡§§=accuracy󱘴=accuracy=accuracy=accuracy=accuracy§󱘵§\,
precision,
precision󰘪§󱂥))
+ false + false§ + predicted§) + \number\at_most=fbeta=fbeta=fbeta󱇟§§ - ((tp§ - ((tn§`score󱏰§󱍋 - baseline󱡠_actual󰵣§󱮡󰼖󰶗󱓳󱓴󱮢§󱁖)
+ (all§)
+ (challenger)
+ (all§)
+ (challenger󱕿)
+ (all§)
+ (challenger)
+ (all§§󰹈§󰷻§§󰌸_h§󰯹§󰚸󱬺§󱀠,
r.baseline,
r.challenger󱧖󱣿,
r.p_value.verdict§§§(gini(gini(gini(gini§§§(((tp§(((tn§§󱪋 cast)
else󱣹 / 20, greatest(abs(constant_loss - baseline) / 2, baseline / 200)) end§§󱀋§§_u_h󱍷§󰠃§\,
((rest§󰠇§󰑀§󰎍§󱕀󱕀§󱁱§󱕁󱕁§󱁲§_bound,
greatest(count󰴡`\\) >= `min󰢵`\\ and§§, precision_macro, precision_micro, precision_weighted, recall_macro, recall_micro, recall_weighted, f1_macro, f1_micro, f1_weighted, kappa_linear, kappa_quadratic§=npv󰒐§=fdr󰒑§=mcc§=specificity§=fnr󰒏§󰦗§§§󰔗󰱬§§=accuracy󱛐=accuracy=accuracy=accuracy=accuracy§󱛒§󰘘󱁔󱂰§=jaccard󱛑=jaccard=jaccard=jaccard=jaccard§󰎹§󰓌§󰚘󱡽§󰖽§(specificity(specificity(specificity(specificity§§§󰔨§§󱄂))
+ precision_weighted§§§󰲬󱅻§󰘘󰦖§󰑘§󰪯󱜍 has_names󱛞_named§󱢰󰯥󰫍󰳋§§󰯹§󰤏§󰤐§󰔬
)
select󱌩_score_rows§󰚙_w§§ y󱮻󰥠, coalesce󱮿, 1§§󰑘§󰴗󰟱§_challenger󱤉_challenger - challenger󱤊󱭇§󰯨󰨘󰵚§§󱧃󰓱§, min󱡉 level, max󱡉§§󱉪§󱩧󱅱) + baseline󱤋 * (baseline§ include '''''' || substr󰣏) || '''''''' ||
coalesce('' and '' || '''''''' || substr(third_label§(prevalence(prevalence(prevalence(prevalence§=npv󱅞§󱠍_mcc) / 2 * mcc_mcc§=fnr󱅟§(ks(ks(ks(ks§(earlier󰏁§=jaccard󱞡=jaccard=jaccard=jaccard=jaccard§󰏠§󰲘󰩇󰵙§󰓞§§󰐫§󰒫§=recall󱞠=recall=recall=recall=recall§§(recent󰏁§§󱅛))
+ average_precision + average_precision§󱅠))
+ balanced_accuracy󱕷§󰾪§§=npv§=fdr§󱩸󱂹󱘬 recent recent󰦐§󰞯§󰐕󱤍§§󰐕󱤑§§󰔊\~#327\)`\~#327§󰔊\~#506\)`\~#506§󱛠󰔘_source`#125§ least, predicted predicted_mcc§ challenger󱔭 - challenger challenger󱔮 - challenger§󰸞, score󰸞_r󱖖§_accuracy accuracy_accuracy§§§§󰏀) end§§§󰔯§, `#471§¶`\\
cm_references󱙯§§=fbeta (1󰔣§§󰕂§󰕂§󰕫§󰑲§§§\,
widest󱀨,
widest󰗪§󰛺), ''NULL'') || '']'') as bigint§§_move_h§§󰼷§=recall󱠼=recall=recall=recall=recall§§§󰔂.f1.f1.f1§ ((b_fn * ((b󱪁_fn * ((b󱪁§ ((c_fn * ((c󱪄_fn * ((c󱪄§§§§󱩯§=kappa=kappa=kappa=kappa=kappa§󰏜 + 0§=fbeta󱞗§§ (n󰥆`\\) / nullif󰱟`\\), 0§_value - later_value) + `min_change󱮦󱮦\\ >= cast󰪮§§§§󰑞󱤍§󰑞󱤑§󰒻§󰑝§󱉜 *, `ignore󰪕 actual§󰔌§󰓇§󰖬󱏴§󰝯§󰔮󱀣§󰝭§󰜼󰪎§󰺇󰶀󱁫󰽂§󰑸 ''pass§󰧿§_quadratic_quadratic§_quadratic§¶`#89\\
`#89󰥂`#89󰦓`#89§§󰑕§\source\¶columns󱅶§󰕝§󰓜§󰑈\\¶`\\ + 0§󰖏§󰞘§(jaccard(jaccard(jaccard(jaccard§§§󰛷§=kappa=kappa=kappa=kappa=kappa§󰕃§󱛴§_fp󰐂§§: '''''' || \place:@\\ || '''''' holds_by_\text§ baseline󱔭 - baseline baseline󱔮 - baseline§,
sum§󱉉󱉉§=lift󱣳=lift=lift=lift=lift§)`cluster§§󰣘󰠹§󱖻󰻣󰭼󰻣§󱖼󰻤󰭽󰻤§,
better, way󰠦, size, is_incomplete, is_waiting,
way * line as series§󱈵))
+ precision_macro§󱈶))
+ precision_micro§󱈷))
+ recall_weighted§󰢕󰬴󱓰§󱛛 > least_score󱡊 < most_score
then floor(fineness * ln((score_score - least󱣣) / (most§󰖠§\,
max󰐿§§ - ((lost§󰐪`\\
)§§ score󰕏§ (((b󰼱󱇗))
- ((b󰼱§ (((c󰼲󱇘))
- ((c󰼲§§_h§󱄌󰟄§󰭵§󰕛§, level§ + baseline§\ || '''''' must§󰔌§¶`\\
`cluster󱬠`\~#50`\\ as (
select§ coalesce󱣈) in (0 metric in ('''', ''precision'', ''recall'', ''f1'', ''fnr'', ''fdr'', ''prevalence'', ''selection_rate'', ''jaccard§󰞕§ *,
coalesce(sum(pos§󰿊󰖠§(((lost§`\\, sum(n󰒿§ (1§󱚠 kappa󱮒 kappa§󰝑 else '''' end\place\\¶`\\, 3), ''''), ''overall'') as segment§󰟤󱃾§󱑺§§󰟊§󰙴󱞪§) * rest§§§ kappa needs the place󱩌 '''''' || unplaced || ''''''.'' || '' List all the grades, in order, as󱘏_grade: '' || unplaced§§󰙞§, max§=lift󱧀=lift=lift=lift=lift§_challenger§) * all§§󱧕 * ((challenger) + (challenger))
/ nullif((challenger) * (challenger§\~#51󰑣§_base, 0),`\~#63󰱖󰷟§¶`\\
cm󱥺 *, max󱚣󱝼§_linear§ `#2󰹾\\answer\~#471\predicted§§.tp.tp.fp.fp.tn§=npv󱦼=npv=npv=npv=npv§=fpr󱦽=fpr=fpr=fpr=fpr§=fnr󱦾=fnr=fnr=fnr=fnr§=fdr󱦿=fdr=fdr=fdr=fdr§=mcc󱦻=mcc=mcc=mcc=mcc§󱕈§󰠹§󱍴󱚪󱮪§:listed󰧿§\~#348󱐙\~#348\~#348`\~#348󱒕§󱊘))
+ selection + selection§(fbeta(fbeta(fbeta(fbeta§§󰝏󱞀󱚙§§ || predicted)'')`predicted§󰲖󰹧󰺲󱝝§󰘔§.'' || '' To compare scores, pass metrics=["roc_auc"] (--metrics)'' || '' for their ranking, or pass threshold󱏯§(greatest((pos󱘙_total - (neg) * pos_total󱫤 * neg)) as󱮽§󰙟§_baseline§󰕋§\\
+ case󱦷󰵯§󱪍_difference󰳣_difference§\cm_`confidence\~weight󰭾, `confidence\~weight§󱋨))
+ top + top§󱨘 and brier§¶`\\
cm_sets󱮚(0, cm_every)) as 0¶by`\\ + `\\\bit§\
case󰔈§󱇑)) > everything󱇑 tn§󰤊󱙁󱓿§󱔉,
coalesce󰛛§§󰪎§󰙕§󰘩§󰼼§󱄒_fp󱘻§,
tp_tp,
tp_fn,
fn_tp,
fn_fn,
fp_fp,
fp_tn,
tn_fp,
tn_tn,
tp,
fn,
fn,
fp,
fp,
tn,
tn§§¶`\\
cm_texts *`count,
min first_subtotal`weight\\,
max(w§󰕁󱔉§󱊵 - challenger challenger§§¶`\\
cm_groups *, substr(''''¶by`\\
|| '','' || coalesce(cast(cm_`\\ as text), '''')\place\\¶`\\, 2) as,
max(rows_used§§󰖯 as interval§󱀠,
r.value󱛻󱡧§, ''^([0󰒤§󱑺§§_period§§~threshold~threshold`threshold\\
else§`\~#51󰕍§(lift(lift(lift(lift§§󰢴§=npv󱩝=npv=npv=npv=npv§=fpr󱩞=fpr=fpr=fpr=fpr§=fnr󱩟=fnr=fnr=fnr=fnr§=fdr󱩠=fdr=fdr=fdr=fdr§=mcc󱩛=mcc=mcc=mcc=mcc§󰣲§󰕄§ (pos)) * (neg))`\\
end_influences_chosen§󱝼󱠢 '''''' || unplaced || '''''', and none of those§󱠍) / 2) as mcc_mcc) / 2 mcc§\greatest§\greatest§=f1󱩜=f1=f1=f1=f1§,
cm `totals\\cm_sets`\~totals\(select§󰢳 + 1`\~#162~#278󱞪§󱄬󱡹\`#471~reference`reference󱯥`reference\\ then 1§󰟊󰫵§󱬝 *, segment_words || '': '' || finding || ''.'' || coalesce('' '' || advice, '''') as message§󱊵 - baseline baseline§§󰜺§󰺹=kappa§󰧺󰤓`\\
)§,`#471\\
case󰔈§¶`\\
cm_adjusted
least(1, max(p_value * tests_left§_gaps󱪐 * flagged󱎴§󱍓))
+ positive + positive§ || '''''' differ only by letter case.'' || '' Set ignore_case to true to merge them, or to false to keep them apart.'' || '' [case_twins§_term§󱩓󰜦§󰓚_padding§󰬼§), ''NULL'') || '''''','' || '' in a spelling󱧋 day-first or month-first.'' || '' Write󱒲.'' || '' [ambiguous§󰛱§󰚥§󰚦§§, \bit\\`+edges󰔾§§󰜄󰶓§(fnr(fnr(fnr(fnr§(npv(npv(npv(npv§(fdr(fdr(fdr(fdr§󰖬§_linear_linear§,
`cluster󰓸§󰗌§\) then§󰖡§§(r.class󰧾(r.class.class§§§§󰣲󰧎§\ || '''''', which󱊜󱁏󰿵󱑕§§§󰝭§ * cast§\\,
sum§󱗲󱕮:]+)?)?$'')
then§§§§󰪬§§§`\~#471\, actual󰕨§§=f1󱬕=f1=f1=f1=f1§󰖡§󰴰§\\,
`predicted󰗇§󰛸§§§󰼢,`confidence\\ value󱡁§󰥃§\,
sum§§󱪆_own *, rank󱙘 as own󱁻 as own_among_all§󱤥󱟈'' then floor(peak * 1e9󱆇,
level, category§, as it󱭄󱯦󰳪 ''Look at what changed§§󱍼))
+ recall_macro§󱍽))
+ recall_micro§󰣐§󱨿`count\\, min_subtotal, max_subtotal󱘂§§󰜜§󰧔§.cm_baseline󱀒_baseline.cm_challenger󱀒_challenger§))
- 2§󰕎§§\cm_`class󱚢§_number || ''''''.'' || '' Map󱝻 or, for yes and no, pass positive=1 to confusion_matrix.'' || '' [names_and_numbers§§§󰼗󰳒_padding§§󰙵§󰙶§󰜩§§󱩈󰚈§§󰥿§_high_high§§󰠀󰱻§§󰗘_padding§󱬯 * ((baseline) + (baseline))
/ nullif((baseline) * (baseline§󰹯󰱙§󰔿§=accuracy\\,
sum󰘴 accuracy§\count\`confidence~count󰘦§§󱉈\\,
sum§§§\,
sum󰔢§§󱄙§§) * own󰲻
+ (own) * ln((own)
* (own§󱤌 + baseline󱉢󱤮, challenger_fp, challenger_tn, challenger§_score_score_score§))
+ mcc_mcc mcc§󱧄§§_score - score󱣣)))
when <= coalesce(least_score, 0) then -1e9 else 1e9󱦛) as bucket§_low_low§󰕬\cm_period§󰖒§󱊰 challenger§󰩷,
coalesce󰩸§󰝤§󰝥§󰤫§󰮯§󰦽󰨅§(specificity(specificity󱏘))
+ specificity + specificity specificity§§§§󰙚§󱏨))
+ f1_weighted§`\\
case when cm_bit <> `\\ then󱝒,\place\\¶`\\ cm_family, cm_bit§󰣖=accuracy§󰩚󰥾§ - challenger challenger§)
* challenger§.precision.precision.precision.recall.recall.recall§§§ || actual§󱘕󱞃, npv, fpr, fnr, fdr, false§) as§ when󱫶 and󱨾 (''pass'', ''unclear'', ''skipped'', ''reference'', ''unjudged'')
and not in (''fail§󰘓§§§󰣮§󰙵§󰙶§󱘹󰝗§󱘺󰝗§\\ group_name = `reference\\ desc,\text\reference\`\\
case when󱭉 floor§󱊕󰡙§) then: ranking reads the source once, and it gave other rows for segment '' || cast§_base, 0),`\~#461󰱖)`#4\~#405󱘎§_influence󰲚󱖔 + neg + neg§_kappa kappa§`\\) > `max§󱬔, cm_given󱔏 > 0_class_own_scores_score§󰕝`\\
)§󰖿§󱙝󰘫§󰟅§§_padding padding󱧥󱇷§: '' || recent_unpredicted󱧐 the latest '' || recent󱆄 prediction''
when ''overdue§((challenger󱒋§§_h2§󱄅\~classes󰟽§󰟱§󰴬§󰷼§_shortfall󰩟(1§)
* predicted§󰡶󰴑§󰥼§󰥻§󰠀󰹱§󰞩§§=mcc=mcc=mcc=mcc§§§󰚞§)))) / 2.302585092994046e0§§󰖄_slope§󰛔§󰳙§ - baseline baseline§󱔏 > 0_column_numbers_value§󰙢§\~#487§󰗉_h2§󱇳) > own󱇳§:@\\r.cm_`+edges:@\\ is null asc, r󱗶:@\\ not like ''[-inf%'' asc,
try󱕯(substr(r§) > `max§\\,
((rest§ ''fbeta§§) as grade󱛁󱖕󱑶󱛂󱮶_classes§󰕙_u§󰠅§󰡉󰷤§_ruined *, 2󱩮 + gain + (2 - gain) * margin as tango_b_gains_terms
),§§󱋙) > parent󱋙§(prevalence(prevalence󱑔))
+ prevalence + prevalence prevalence§§󱏙󱢵§󱏦§󰚜󱓽§󱣞󱦎 score󱣟󱦎§§󰚞_u§§\, null󰞸§󱪋, `margin󰚿§󰟭`\\) then§ pos󰹤 neg§§(kind_kind, arg_min󱮕) as first_file, arg_max󱮕_file file, name§§󰠶§ `by = 0`\~by󱩒󰷞§󰤬§§󰶫§󰘙§ || '', '' || side_words || '' '' || bound_words || '' by '' || gap§󰗖 baseline§󰞹§󰞂§󰞭󱚼, w`confidence§\\trim `since\\)\text\since\`\~since󱜔§󱨪󰘦§)) * tp§§§§§󰗧\\¶`\~#48§󰱛§󰙆§, n󰾻, p_value, verdict§󰪅󰩡§󱞭§󰺌󰽼󰺌§󰺎󰽾󰺎§§§, class§󰞯§ || coalesce(cm_\place\\`\\ as), ''NULL'') || case󱈺(cm_\place§󰠆󱀃§󰲨,
challenger§󰦃§󰜎§󰻩§§󱡃) as,
1§󰞪󱅚§󰣐§\\,
sum§§§§ * gini_term§§󰙛§§󰜻󱎼§§ flagged󱄟 * flagged󱐜§󱅙§󰟤󱃾§§󱃼󱌐_high)))) - asin󱌐_low)))), 1e§§󰩜§((baseline󱖥§§, class§󱎱󰝓§(0.25§󱐝§󱤠 ''f1󰛲§§_gini_gini§(precision(precision󱓡))
+ precision precision§~#405~#405~#405~#405§~#406~#406~#406~#406§§§~#407~#407~#407~#407§󰙚§§󰞁\~#329\)`\~#329§󰞁\~#508\)`\~#508§ (coalesce󱭀, ''number'') <> ''number''
or󱉲󱖇])?$'')) then§ flagged_noise󱎚󱪐 * other󱎴§`\~weight\cm_`\~weight󰭾, `\~weight§) as top󱭓_share(1, steps)) as step§󰨺§󰱛󰧎§_u§§󰣙§ || ''''
else '''' end§󰪇''`\\, «item\`\\, ''NA'', ''N/A'', ''n§§󰞂§§󰘨§󰘨§_shortfall§󰢷=fbeta§~#403~#403~#403§,
n_flagged,
n§󱙥 then outside else inside end / nullif(inside + outside󱟇§`\\ join cm_names on = listed_place
),§, `\~by󱮰§󰞴§`\~#507󰘧§󱏽) > all󱏽§󰞰§`\~#328󰘧§\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then§󰡌󱃍§󰹾\\cm󱥲§¶`at\\
cm_sweep\\cm_`at\\, \place\\¶`at, threshold§,
cast󰫎\~#19§_predicted§_tp *, cell as w is_actual󱏥§_u_h󱦙§󱍻)) / (2󱍻§󰥞=mcc§󰶪󰥾§󱁓󰷚§󱒯󰝼§󱁸󰡸§ challenger§󱑹󱉑))
- (b󱑹§󱑻󱉒))
- (c󱑻§_net󱮄󱬭(neg_net neg󱬭§_any_numbered󱈻 = side - 1`\~#47󱬹§§󰼟§󱠡 <> listed_class󱑨 '''''' || listed_class󱨽§󰥄§󰢒§󰧶§§=mcc󰘓§󱉱§󰛲§(value󰘷§§§\\
when§(tp󱣂§ = min(place is󱟎_given
),§󱖍󰡜§§,`\~#48`\~#48\cm_`\~#48\, \place§󰶧,
baseline§ || '''''','' || '' shares none of them. Map󱝻.'' || '' [no_class_in_common: '' || first_actual§󱄓 ks_r󰥅_d§󰨾󱩫§§§󰳗 ''UTC'' = ''UTC'' then§󱤇_place󰼟 challenger§󱘐§\min_ratio\`confidence§󱛾󱛿§(accuracy(accuracy󱕲))
+ accuracy + accuracy accuracy§§󱖊))
+ f1_macro§󱖋))
+ f1_micro§󰜇§, sum(tn󰪴󱯊󱯋§) * ((flagged + cleared) / nullif󱒡§:fbeta§§§󱧕󰪷_fp * (challenger§ * baseline§󱋐 label else ''(not '' || label || '')'' end§ other󱄟 * other󱐜§󰱚§󱠗_metrics󰨵§§§((inside), 0)
+ (inside) * (outside((outside§󰦒§,
coalesce󰛛§󰢶§󰞧§󱃓󱩼󱒹§ baseline§§󰢷󱠘§󱟒󰾉§\~#349󱐙\~#349\~#349`\~#349§󱃴§)) * tp§§\\,
(tp󰚚§§§§§§󰞔󱛗§󰡛§§󰞰§󰚾§󰱵§󰾷󱊼󱗌§§§󰠢\~#328\)`\~#328§\
when󰦼§󰠢\~#507\)`\~#507§)))
+ (own󰿌)) * ln((own󰿌))
* (own§󱫖_weight_sq`\\
from§\,
(tp󰚚§󰥻§§󰙇_d§󱩫`weight\\,
sum(weight_sum) as weight(weight) as󱚧§(brier§§§󰜧§󱙢§󱗃󰟨§ challenger§󱔰󰬈§(accuracy_move * accuracy - accuracy accuracy(accuracy_h * accuracy§§§ value§󰟬§󰟪§󰱲§󰭍§ class§\
when󰠧§=brier\\
when ''brier§`\\
),§󱅭󱀞`\\, sum(w󱦭§(regexp_extract_all(lower(above, ''([^/]*=[^/]*/)*$'', '''')), ''([^/]*)='', 1), [\text§󱞄󱣖 npv fpr fnr fdr§((score󱝿§󱘲§(gini(gini)
/ (gini󱠞§ || '' to§_r󰰝§§ < challenger challenger -challenger_side§\,
(tp󰛔§§󰤲§§§󰴬§ *,
`edges§󰠺))
where§)))
+ (rest󰼺)) * ln((rest󰼺§󱨙§(jaccard(jaccard󱗿))
+ jaccard + jaccard jaccard§󰨴§󰝎§󱘆))
+ roc_auc + roc_auc§.7331294814403146e + 3.6502962602328966e + 8.0947443175471427e§.2287475155164018e + 2.2208725307631454e + 4.6682943961630095e§§_h2§󰛵_slope§\\,
2§§ * ks_term§\, ''^(UTC|GMT|[A-Za󱏛󰺳§󰬾§),
try󱊕§󱔰󰬈§󱈿§󰫺§\~#333)), `\~#333§\~#334)), `\~#334§\~#394)), `\~#394§\~#395)), `\~#395§\~#512)), `\~#512§\~#513)), `\~#513§, place, max(threshold󱧮§, case󱯖 false answer *, max§ a Delta table, whose files include deleted rows. Read delta_scan.'')
when list_has_any§ *,
true§󰮤§ *, root *
(((((((((2.8891968612196392e-06 * root + 3.2931878241023349e󱮗§󱅩󰥀§_d`\\,
(tp§󰢳`\~#162~#277§󰣫§󰣬§\,
max󱠡 <> spelling󱑨 '''''' || spelling twins§󰵸§󰲵󰮾§󱮮󰭳󱇐) and§󱇫§)`cluster§§󰢶§\,
sum󰜐§󰢮§󰢯§) as§󱁤§ baseline§§§, ks_h2󰥅§󰢰§󰲧󰯯§󰡊󱘃§󰬵§ weekly§), ''NULL'') || '''''','' || '' which a date time󱙄 14:30§󱅩󰥣§§§§§󱭎§󰿓󰧹§§=kappa§󰭃`\\ is null§󰱚§_short then(unanswered§§§§§§), 1󰜃§), 2󰜃§§ id󰼧󱙂_totals󱦟§\\,
sum󰜷§§§§§§§§󰦝§§󱡮§󱡯§󱡰󰠜§󰣢󱐯§󰠉󱤣§=prevalence󰨜§ -(pos󱖵((pos))) - (neg󱖵((neg§󱯐 desc󱌃󱖽(p_value§ for§§¶`cluster~confidence\\
cm`cluster_`cluster~confidence§󱊷󰥀§§(gini gini(gini) / (gini§󱤄_whole_rows󱘪 from§`\~#363\cm_`\~#363\, \place\\¶`\~#363, `\~#363§\,
least󰝨§󰨁(t, 2󱉬§:all\\cast(''`margin󰼮\`\~margin:all\cast§(gini§§§§§§󰧀󱄝§󰧁󱄝§󰜽)) + 0§,
sum󰜬§`classes\\cm_`classes\\, \place󰬎§`\~#364\cm_`\~#364\, \place\\¶`\~#364, `\~#364§`\~#366\cm_`\~#366\, \place\\¶`\~#366, `\~#366§`\~#367\cm_`\~#367\, \place\\¶`\~#367, `\~#367§`\~#369\cm_`\~#369\, \place\\¶`\~#369, `\~#369§`\~#370\cm_`\~#370\, \place\\¶`\~#370, `\~#370§`\~#372\cm_`\~#372\, \place\\¶`\~#372, `\~#372§`\~#373\cm_`\~#373\, \place\\¶`\~#373, `\~#373§󱤁󱇿§󰝎, `\\0§󰰙§󰡆󱠩§§§§󰧒§󰽩,
score§󱘳󰢔§󰠞§§󰜸) end§)
* baseline§ value§ list_reduce(
list_filter([1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1], lambda step: step§󰧔§_flagged - flagged_flagged_cleared - cleared_cleared§󱊷󰥣§󰤲§󱙶󰢝§§§=lift§§_accuracy󱡠󱔱§, 0.5) as󱖓(least(2 * (1󰯶§, or change the limit󱓂 ''More rows would tell; so would a looser limit§ then end) over (), max󱙴 () + 1, 1)
else cast󱥵§ its last rows in || '', after rows in nearly every󱪓 ''undated§(recall(recall󱚚))
+ recall recall§󰬰§§ <> `positive󰰞§§§§§§§(min = 1 then cast󱏷)
over () as§󰮺§§§§󱬯󰯵_fp * (baseline§))) / 2.302585092994046e0§)`#4󱗄§󱧬§), power§󰷜§§ + 1.0532499640528217e+01) * root + 7.3423163500844426e + 2.0869049285022561e§󰳕󰳗§) || ''8'')) = ''pm'' then 12󱦛), 2, ''0'')
|| '':'' || coalesce§), ''^(DATE|TIMESTAMP(_.*)?$)'') then󰫛§󱂪§_number§_d§ < baseline baseline -baseline_side§󱉘 difference󱏵) <= `weight§\\,
r\\,
r.fbeta§󰟆§`\~#24§§§󰠨§§§󰩋§ * grade󰦛§§\,
baseline󱧔,
challenger󱧔§󱀩 `weight\\weight_sum`\~weight\n`\\ end§§(kappa(kappa kappa§󰲜§ * neg - 2 * least󰥜 gini§§§󰮤§=mcc§󰧋󱨤\\`\\,
\place§󰵕§(trim󰞏§󰡇󱬉§󱊭󰾮§§󰢸§§󰸺󱬨 - rows < mean_rows / 2 then§§󰦝§ lift§§§󱃐󰪌§\~#331)), `\~#331§\~#510)), `\~#510§\,
baseline󱧓_accuracy,
challenger󱧓§§󱂱󰷝§ `\~#478󱂸`\\ / nullif(`\~#478󱖛`\\, 0§§󰣖§󱅹󰩘§§󰨢§§󰧚󱌸§§=prevalence§ specificity§§󰤬§󰠉§§󰸧(baseline󱖠§\~threshold\
when§ challenger_fn󰪷󱞼§ * (2󰦛§) then§󰰞\''1''`\~threshold\ as§: the latest '' || n󱧤 || '' periods still wait for labels󱞲§󰩓\\null§))))
/ nullif󰢋§󰭨󰾰§\\`\\), ''^(VARCHAR|ENUM|JSON)'') and cm_\place\\`\\ is '''''''' else '''' end§, contains(''/'' || lower(file), ''/'' || name || ''='') as in_path from󱚛§ ''specificity󰢍§§=accuracy=accuracy§󰟭) then§'')`positive'')`\~threshold\) then§§󰟎§󰹊§󱩕§§§ prevalence§§\
when󰟲§§,
value / nullif ratio§ better or worse. Watch the predictions or the labels with no_drift§§§§󱫸_others_checked󱮤
when󱫸§󰼔) / nullif󱝤 miss§§󰟈), 0§)))
- (((all󰢖§󱍮§󱂵󱬥§ = ''n/a󱊶 ''n/a''
when = ''NULL'' and§¶`\\
`\~#471`#471\\cm§=accuracy§§ precision§󱃒§~by\, null󰶷§󱨴󰦑§󱗊§'')`positive'')`predicted\\) then§󱎮\\,
r.fpr󱤫§󰼏§󰨶󱌌§+00)
/ (((((((((2.0429629443185611e-06 * root + 2.3116722548624009e󱮗 + 7§ ''precision§§=fnr\\,
sum§ / power§ * power)) + 0.5§§󰧲§.'' || '' Pass󱏠 instead󱏯: '' || predicted§_r§§§󰽫§ accuracy§§§§(cases cases§󰶼
then >= try󱤹§ in each row.'' || '' Take out the element or the field to use.'' || '' [nested_value§§§(gini(gini󱠞))
+ gini + gini gini§§§󱣱󱖤󱩊§§_up_up󱇃§󰤮§_level§󰦜§\,
(fp§󰶴 n_predicted else n§§ kappa§ jaccard§§§󱋧 * (challenger§=kappa§(floor(ln󱭑) / 2.302585092994046e0) - 1, 0§.cm_column as "column",
cast󱖨,
r.psi,
r.cm_limit as "limit",
r§ up to || '', the latest period󱧋 judged''
when ''fail§_missing󱫞_missing󱢶\0.1§§§\\¶`\\, has󰮘§󰼗󰳒§§󰷜§§§_slope󱊴§_accuracy_accuracy_accuracy_accuracy§§󰪰§))
- ((rest󰣜§󰭀§ = ''NA'' then ''NA''
when = ''N/A'' and§ = ''NULL'' then ''NULL''
when = ''null§󰥇§󱔦§ score§,
coalesce(since󱩰, coalesce(last󱩰§ recall§ gini§󰫟§󰠌_h2§󱃏󰮻§󱙤§\,
sum_h2§ recent_t recent > 2 * (earlier) then§󰿳§§󰺹§(kappa_move * kappa - kappa kappa(kappa_h * kappa§§󰳖§§_mcc_mcc_mcc_mcc§§󰥽§󱔒§󱅭󱉊§§\\ || '''''' holds§§\,
(tp§_accuracy§§§§§󰦅§ mcc§ fbeta§ brier§󱁸§=specificity󰳛§§ `\~#460\cm_sets`#460󰨣§§¶`\\
cm_reference󱤚§ as, pos, neg§󰤇§󱏜󱆰§ * neg - least󰥜§§`\~#19§ ''jaccard§§󰬺󱌛_u§§󰠝_u§§§\\greatest((inside_sq + outside((outside) * (inside§󰣱), 0))) as§§󰬾§§§§󰵺§󰣸\cm_period§=lift§¶by󱠆󱮎󱘀󱠇󱨬§󰶨, place§󰴴󱉰 1000000§\\¶weight\\¶count§󱂤§§§_cause as cause§󰡳
from§§󰣭§'' and§§§󰦒§󰮙'', ''#N/A'', ''<NA>'') then null§󱇉§ = ''N/A'' then ''N/A''
when = ''n/a§󱦡 coalesce(actual <> predicted, true) then§\,
sum§(ks§ npv§ fpr§ fnr§ fdr§󰫟§󰰻§󱇼󰮼§󰳨§\~#329󰧛)), `\~#329§\~#335)), `\~#335§\~#396)), `\~#396§\~#508󰧛)), `\~#508§\~#514)), `\~#514§ (`\~#339\partition by`\\), 1) as checks󱡿§ ''fdr§(accuracy accuracy * accuracy accuracy§󰵞§󰹱󰹽§ < score score -score_side§§§󰡻 end§§§, cases󱛣§
)§\\place\\¶scores:columns󱙞§'' and§󱘰§§󰣴§ f1§ ks§ tp§󰭹§§󱐖󱁵§_brier_brier§󰾧 < all
then§(mcc(mcc󱣒))
+ mcc + mcc mcc§§\\,
tp󰣓§󰢓), 0§§ unnest(cm_row) from (select unnest(list(cm_tally_row_tally§§§󰬉󱐋§󰦽§ baseline_fn󰯵󱤋§=mcc§\
when󰲬§󰭃 challenger§󱛺 end§~cluster_scenario, `cluster󱛴§§ + 5.7290261207536481e + 3.7502736359168742e + 1) as§§§ + predicted§_challenger_challenger󱛃§󱑟󱃿§§󱉝󰺑§§󰷶§󰣭 kappa§󰭹§󰪍§§\~#332)), `\~#332§\~#393)), `\~#393§\~#511)), `\~#511§ - pos_pos§ \number\`#471`\~#471󱩒§§§§󱌔󰾱§§§§§󱒈󰳘§§󰲠§ accuracy accuracy accuracy§§󰧷§§_place§\,
sum_h2§󱄜§ tp§§§§§󱗇_share§) + 1 as󱯐_tests_ranks
),§󰯦§󱠈󰵔§󱓧§ 0 else w end§󱁓󰷚§󰩕§󰬶§§¶`\\
cm_ids󰼜§ not (is_incomplete or) and value󱮺§󱑪󱩐 case§§), ''^(TIMESTAMP.*(ZONE|TZ))'') then󰺀§§§󱎻󱎰§󱡭󰩖§󰩅󱤣§󱖶§󱋉\\,
2§\
when󰴦§󱧝_usable󰱺 then§ > 0
else§ not judged yet, as it has under󱭄 since start''
when ''unjudged§󱂣)
/ sum(w󱂣§(positives * negatives, 0))
/ (least) * (0.5 - abs§(fpr(fpr󱢹))
+ fpr + fpr fpr§) * ((tn + fp§(fnr(fnr󱢽))
+ fnr + fnr fnr§(npv(npv󱢾))
+ npv + npv npv§(fdr(fdr󱢿))
+ fdr + fdr fdr§§󱠪,
coalesce§󰷠§,
coalesce󰦷§§_challenger_challenger󱞏§`since\\ and󱈽`\\ then§󰧸 || '')''
when§§§󰫳§§§§󰯶§`\\ as󰥐§󱋊§󰿉§󱇻󰴫§_wrong󰶱§󱃋§\~#328󰪸)), `\~#328§󱐣󱂁-09󱩶§󱁭`#460\~max§\~#507󰪸)), `\~#507§\~threshold\ then null§󰪖 where pos > 0
)§, predicted then actual else predicted§§`\~#374\cm_`\~#374\, \place\\¶`\~#374, `\~#374§`\~#375\cm_`\~#375\, \place\\¶`\~#375, `\~#375§󰹪), ''^(FLOAT)'')
then§󱅐󰶑§ + 1.0743402843799561e-02)
* root + 1.4494770900539775e + 9§󰩼\ / checks / (0§󰴝§󰣰\0§=kappa󰭯§=fbeta󰭬§󱒞''`max_missing\\
when§󰪂§§§󱣀\coalesce󱁝\\true`\\ then§󱐉󰰤§§_mcc§§§§§󱇨§§󰷿§󰩛§󱘸󱖲󱔙§~cluster§_shortfall§))))
+ (rest) * ln((rest§`weight\\,
r.weight_sum,
r.weight§󱗇_move§ cm_id reviewed asc, top asc last§(coalesce(nullif󱢼, third_label), negative_class§ - score score§󰨸§󱂳, jaccard, youden_j, lift, lr_positive§󱖎§§§§§ predicted§§§§_baseline_baseline * rest§_accuracy,
accuracy accuracy§§\\¶`\\,
`every󰪈§󰪂§§󱙫󰭳§`by§§󰥤§_fn§§¶`\\
cm_slopes((top§\~max, `cluster cluster§ be judged in || '', as it could before''
when ''small§§§(kappa kappa§§=mcc=mcc§_cases\\cast(''`min󰻀\`\~min_cases§󰹶§_kappa_kappa_kappa_kappa§󱖑󰯲§󱖞󱣰§󰲠§§_sq), 0), 0)
else󰸴§󰨂\\¶`\~#45§󰩃`confidence§󰲶󱤁§§§󱏶§§󰾇§§󱖶§: '' || undated󱆄󱪓 ''unanswered§, level§󰸼󱤥 bin asc) else§ all_above asc)
qualify row = own_above + 1
),§, fp, fn, tp_sq, fp_sq, fn_sq󱛚󱓢§§§§ (change_p < 1§󰯮§󱠈󰵔§󱥸󰭡 as§󱞝, 0󰹺 clusters§󰸫), 0󱎑§󰸯), 0󱎒§󰯩󱘯§§`\~#133`\~#133§󰲤§§󰷟󱉡§§§, class§󰥇 r§§§§§ tn_fp󰼞󱌜§\
when󰴝§§󱜂_share§§󰼒§(f1(f1󱥻))
+ f1_s)) as f1§§§§.4113056587865808e-03)
* root + 9.6927685002517888e-02) * root + 6§§§󰥟_u§`\~#49§_baseline_baseline * all§󱑷󱂴󱩦§󰸣§§=lift󰰢§󱁪§§󰪅`confidence§󱛧§󱘸§󰱸§󱃑󰾂§󱐝§󱎦󱙔§󱎧󱙔§§ n asc_number§.cases󱧪 cases.cases`\\,
r§󰰘 - predicted_place§¶`\\
(select * from read󱞇_have_nan=true, union_by§§\\¶`weight󰽕§§,
0.49󱘄, 0) + 0.49 / nullif(negatives ks§_missing󱆹§`\\ as§󰪆§§󰷦§󰷨§󰷪§󰷬§󱛍§§ u_differences󱝨󱬒§󰱝§'', -1󱍲󰼕§󰸢§ segment§§󰴱§󱎿󰶲§󱛧§󰩅§§󱉹󰺕§󰼔)) / nullif󱝤§§§(kappa kappa * kappa kappa§󱓿§§\`\\,
`\\ as§󰰘 - baseline_place§\
when󰶮§§§§§§§§󱉨§§󱁗§ tn_fp󱌜§§󱒼󱐃§󱐖§_ks_ks§󱛲§󱛲§\\ = ''highest'' as\`\~reference§󱜂_move§󰶐§(score§󱚨§§§§§§§§󰸣§󰸾§󰧝
),§ coalesce󱢼, ''(not '' || positive_label || '')'') end§§󱗅§_excess󰩟§󱜕§ fn󰪵§ fp_fp§ fp󰪶§=npv󰼪§=fdr󰼫§\,
(tp§_y > later_y and§) * ((is󰪫§))
/ nullif§§󰸟§ accuracy§§󱞁, sum󱦺, sum§§§󱖨§§󰨝_sum§=mcc󰷣(mcc§§§_kappa§§§§§󱈾󰾄§󰷽§󱇭§󱇮§󱃄§󰱭§󱆍§\), ''^(.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL)'')
then󱪥§󰷺§§`\~#47\ and w > 0`\\ then label class§󱃴§󰳑§§§§§§󰰡§󱃻§) * gini󱍪󱞀§\\,
tp󰩽§\\,
fn󰩾§ power§§§`confidence󱡙\\, \place§`\~#435_`\~#435\\¶`\~#435§`\~#459_`\~#459\\¶`\~#459§§~cluster󰫢§󰧾(r§_z
),§󰷶§
)§󰫏 earlier§§.accuracy󱌵§󱟼 (cm_bits󱝒§§§󱊭󰾮§§󰮢, predicted§_term)
/ sum(w§_slope§󰪭\ then§_class§, place§ as blocks,
coalesce(nullif(substr󱞩 when (cm§󰱢§󱫟󱫠󱃸(floor§§󱣼 * challenger_fp * challenger§\sign󰭯§ = ''null󱊶 ''null󱬄§ -1 as way_ways§_padding󰬂§) || ''-'' || substr§§§§\), ''^DECIMAL.(1󰳧§󰪊§ positives§_tp§_tn§_fn§󱂃§,
level§󱕄󱩼`+edges§ fn_tp󰪵§ fp_fp§ fp_tn󰪶§)`#4§󰼬_rate'' and is_wider then§ * (tp󱆴§§§§󰸢§§`#125§_words || '' ('' || cases_words || '' cases󱘟§󰲡§§󰰩§§󰯳§󰪯 cast§󱒓󰻑§󰶣§󱩚 (freedom - 1󱔁§󱯆`\~#45\cm_`\~#45\, \place§§󰨾
)§󰻟§\\cm_`strategy§§󰪭\
and§§󰻦§§§§§§§_excess󰬌§ fn_fn§§§§ (balanced_accuracy§ ''Keep the baseline, or give a margin that allows this drop§§󱃼󱝡§§󱊨§\\,
(tp󰬸§󱒄§)`\~weight󱭼), 0)`\\, 0§§§ / earlier§, cast(floor((last_usable - period_place) / 7e0§\\(select§󰵰§`#125~bands§_value§󱃊§󱉁§§󱘿󰸺§§=specificity§§§󰷺)) > everything_sq§`\~#367󰿉§ and_challenger§\cm_`classes\, \place󱎯§, undated󱪒󱪒_unpredicted, n_waiting§§󰽓§󰬱`count§`by§_short󱟿_shares§§§§§§󱁣󱞜§\\),
lambda passed, step: passed + if >= [\count§󰯬§󰴟§󱛇§\,
(fp§ + fp§󱇉§ / earlier§󱣃󱔨󱓝§_sized󱡛§_high§§§󱣷󱣷}'')
then§§ challenger§§)`#4~cluster󱗄§§󱭘 distinct§󰮚`\\null§§󱨱󱨱§ ''npv󰬶§§§§§§󱂵§§ * from)¶columns§,
other_unlabelled - other_usual󱩔 - greatest§_low§,
(tp§§§󰭷§󰭸§§§§§󰲺`confidence§`\~#327§`\~#362§\), ''^(ENUM)'') then󰻧§\\`\\) in󰱀§(''\number§§ fn_fn§󱬮, -1󱉠§`\~#347\
when󰴳§\positive󱠺\~#117~positive§󰱒_positive§󰱒_negative§󱅔󱠊 positives§󱅕󱠊 negatives§§§(fbeta§\number\confidence\`\~#162§(fp§(tn§§(kappa§󱈫§§~#51󰬹§_slope§\,
(tp§󱝢,
\name\actual§ coalesce, '''') in󱛔§\\cm󱩡`\~every\\name\period\`\\ as§󰶢§\
when󰮰§󱖰󰽳§§,
pos,
neg󱠭§ class_z desc§'', ''#N/A'', ''<NA>'') then§§\\¶`\\
r§󱀢§󰹆§󰼵§󱇂)`\~#52\actual§󱒧§§§§󰼸§󰼸§ critical§󱊹§󱎱§󱎲§󱎳§\), ''^(TIMESTAMP.*(ZONE|TZ))'') or§_sq§󰿶§§=prevalence§§󱒽 ''1'' when󱡨 ''0'' end§)))
+ sign & (0))) <= None§_count_label_shares󱤺
)§) / nullif§_actual - coalesce§§)'')`\~threshold§(''`min_change\min_change\`\\
then§󰴖})?$'') then§_slope§§󱘩§󱁞󱒌§󱯂§󰱞§ and§󱀕§\sign󰷣(mcc§)`metric§󰶱§§§~metric§§§ * power󰱲§§~#405§)
then§ judged_rows󱧎§§§§§_ratio󱛾_ratio󱛿_ratio§ clusters < cases - 1 then clusters else cases - 1 end§󱗲󱕮:]+)?)?$'',
chr§_missing§󱚕'') || ''''''. Set it§(`count`weight§) as§󰯫 cell§\
when§) + tn§) || ''3''), 2, ''0'')
|| '' '' || lpad§\\ and'')`\\) then§§§§§󰲞: '' || n§§󱆾§󱅙§§§§ - (earlier§§§ '''''' || \place§󰷳 * challenger§󱁞§_tp󰭷§_fn󰭸§§󱀃§§\,
sum§󱌿§󱍀§󰷷§§󰵝󱮱§ null_cast§󰺔 coalesce(ratio§§,
max§󱑟󱃿§(lift§§󱖟§󱘊=accuracy§\\,
(fn󰲛§ advice_worded_in_sentences
)§(cast(`count\\cm_count`\~count\1)) as n§󰷥󱬊§󰷧󱬊§󰷩󱬋§󰷫󱬋§=jaccard󰳚§§§󰶨§󱁤§_unlabelled§§󰿻 - challenger_place§󱩧 * baseline_fp * baseline§󰵳 predicted§󰹇§_onward󰲴§§\\¶`classes~cluster, `classes§§󱇵§§󱇥󱎐§§󱇥§,
(fn§󱌨§󰮀(r§§`confidence§󱐚§󱐛§_tp§)`#4󰵥§_tn§_fn§§_size󰿁§=precision§ (challenger_fp + challenger§ (challenger§_likeliest\¶classes§_short󱤵§`\~#365󱇭§`\~#366󱇮§`\~#370󱃄§`\~#375󱪊§󱗅§§󱊺§=lift§ () > 0
then coalesce§§󱂡§§󱢸§󱦍§) * ((tp((tp§) * ((tn((tn§§󰷙 prevalence§󱣡§§§§󱓷, score󱓷_r§ power§\,
(fn󰲛§_wrong§󰸪§󰻅§ and§(''`\~#514󰵑§) - b󱌝󱦯) * ((b§) - c󱌞󱦱) * ((c§󱠿󱤂 * better§§ || '' on the rows that have a prediction,'' || '' but§󱘼󱁪§(''`\~#335󰵏§(''`\~#396󰵐§§󱛽\,
max§§§󰷳 * baseline§ rate§\
when§§󱄪§§
)§§_sides§\
when󱅻§\
when§\
when󱅼§󱌅 () = 0
or§󰷵_sweep`\\
)§, ''f1, 2, 2§), ''NULL'') || '''''','' || '' but§󰹣+$'', '''') end§󱕰§󱢲)
/ nullif§_move,
(tn󱕰§_move,
(tn + fp§]|[2468󱝗])|([2468󱝗§§ read_csv(`\\, all_varchar=true, header=true, skip§§), ''T'', '' ''), '':[0}:00([.]0+)?$'') then substr§󱆿 jaccard lift§(fbeta(fbeta(fbeta§_h2󰰝§§(kappa(kappa(kappa§ in󱘏_listed_class: '' || unplaced§§'') and'')) then§ + \number󱛏§§§§§󰱞 and§§§ = ''NA'' and§󱉑))
- ((b§󱉒))
- ((c§󱖱󱘭§󱎝§,
`\\case󱖯§`\~#368§ place§\\2 * count󰸻§󱀜 mean§󱉭§󰻕 * challenger§\, ''NA'', ''N/A'', ''n§§_low§󱄁§󱉧§󱙠§(flagged󰵲§󱉳󱐞§󱋓, 0§󱋓§󱤚 is_judged󱫽󱪚§󱙲\
when§󱇺§`every§ abs󱦅§_unit󱬷󱬷 / nullif󱭋§)))
when current'') = ''gregorian§_scores§ (''NA'', ''N/A'', ''n§󱆮󱓢§§󱍧§󱍨§󱍤§󱍦§§󱃺󱘃§󱚣 actual§§§§§(label󰴖§\,
case󱝬§(mcc§§§§§§§󰽶§§`cluster󰶖§ substr§󱦮§§󱦮§§󱛇§§§§§(recent§, sum(cell, sum󱩭§§󰼶§§`\~#363§󱈽 then󱟆§§󱡟§󰴧§§§§󱁺§§󱁺§§§§󱎖§`confidence§󱄜§󱒯§§§§§󰱹
),§󱔙󱛫§󱎝\~#2󱡶'', -1§ brier§󱙋§§§󱣯
),§ (min (), max§)), ''Q[1󱮭(''quarter§\~#473\ = ''UTC'' then§󰽁) > 0
and sum§, ''recall'', 1󱣻󱬁§󱫒󱥵󱨞 Calendar§§󰵌 (lift§§ 0 as󱍸§§󱈰§󰼒§󰵤_slope§󱠳§_slope§󱀌§󱀍§_v󱘅§.*,
case§\,
predicted󰼨§󱅱§)) / 2§§ - earlier§), 0§\ order§§󱁹§󱄋§§󰻕 * baseline§§§󰲪_h2§§󱅿§§(other󰵲§󱊯§ challenger󱋑 challenger§󱐧§\
when§󰾀_classes_rows§󱊻󱤏`\~#461§)), ''^.{6,7󱄞(''month§''`#471\\, ''unclear''`#471\\) then§ end
when period_unit = case󱖯§_onward) > 1e-6
and max§) as steps_steps_shares§󱌅 ()
= max§) + (rest§ + tp(tp) / tp§ + fp(fp) / fp§ + tn(tn) / tn§ + fn(fn) / fn§󱥷󰿻§󱃹§ * grade§}:[0}:[0}([.][0-9]+)?(Z|[-+][0-9§) as timestamptz§,
1󱘄󱌊§\~threshold\positive󱝙~threshold§§§󱘚_chosen§(lift(lift(lift§󱮜§
)§󱏞§§§§_challenger󱟾§§\,
error󱉔§))
/ nullif§󱩍§§󱩍§§§\\,
(tp + fp§§\
else󱆳 '''''' || \text§)) + (b) * (b§)) + (c) * (c§_tp§_fn§_fp§_by§󱇰§§`\~#366§`\~#367§`\~#371§ (''''\text\\`\\, lower󱋋§󱞣󱐁§󱤬§§§§_`\~predicted󰿎§_size§§§§§§_sides§󰾀_binary_rows§\~#409§ in (''steady'', ''shifted'') then§ * (pos + neg) else least(top, (pos + neg)) end§󰵌 (lr§(3§§󰺰§\
case§,
max§,
max§§,
max§§󰾯§`\~#51󱌖§§󱆹_flagged§󰷢_slope§_size§)))
- ((all§§󱬚§~predicted\\positive󱠺\~positive§_sum end§§§§§§§§ - lag§)
+ (b§)
+ (c§§(5§󱬎, 2󱬏((case when§_judged§§§§§_as§_tested§󱠕󱬩
where showing = 1§§󱍊§󰴧, 0§󱎥󱒏§󱎥§󱏲§\,
(fp󰷭§󱔸§󱔺§󱩉§ gini§_label || '']'')`\~positive󱓲§=jaccard§ (baseline_fp + baseline§ (baseline§󱒭 c󱪈 distinct§`\~#368󱌿§`\~#369󱍀§`\~#374󱪊§)`\~#409§§󱄧.message§\~#45󱬿, `\~#45󱕇§(count(*)) over§ || '''''' was skipped§󰾨§\\,
`weight_weight󱫙§§§§_sums󱝷󱏡§󱌉§,
tp󰶔§,
fn󰶕§ incomplete§󱇅§§󱅐§§§¶`\\
cm_terms󱏬§§󰾭§§(challenger - challenger§ gini_v, gini󱁕§_linear_linear§\\,
(tp󰹴§ power(specificity(specificity§§ case§§󱄉§󱅽§,
abs§))`score󰻏§ sum§`\\, sum(n󱨲§_kinds_examples false§§\ left󰸵§: '''''' || stand§\,
2§_size
then sqrt(2 / inflation * greatest(0, 0§󰻫 classes§󱐉§§󱉡§,
(tp§\\¶`class\~#125§§) = max§󱡩§, null§󱟃 *
from (
select§`cluster\\cm_`cluster§)), ''^[^:]*$'')
then(''day§`confidence\\ + case󱍒§, as its periods have too few rows''
when ''new§ to gregorian.'' || '' [calendar: '' || current§󱭿§§: baseline§_tp§󱦅󱨙) as§󱁒󱫙§§󱮠󰿽§󱗰: the classes§§) * (rest§), ''^(TIMESTAMP.*(ZONE|TZ))'')
then§§§§\\,
(tn󰺻§\,
(tp󰹴§) * (rest§󰸭)), 0§󰸱)), 0§§§§󰸸\`max§`count§󱠱󱦯) * (b§󱠱󱦱) * (c§[6-9]|[23󱕴§§󰾁§󰼯§_predicted§`\~#369§`\~#370§ ''; interval§\\ + abs§§§󱁜§,
(tn§󱋫§§\\¶`#125§§`\~#333󰻜§`\~#334󰻝§`\~#394󰻜§`\~#395󰻝§󱆋§_size§§󰻨 period§ baseline󱋑 baseline§󱛯§󱛱§󱛯§󱛱§) * rest_size > (rest§_size - (siblings§_size - (leftover§󱩇§`\~#373󱉧§=prevalence§󱂂`\\ order by§¶`\\
cm󱬩§_fn§§󱅎§: accuracy§§󱫫§󱢸§󱦒 as not󱑎§󱕾󱏤§󱖇]+)?([eE][-+]?[0§§§\\
when§) * ((is󰽣§\
when§,
(average󱀈§ power§§ * (rest§󱑽§󱮮§=specificity\\,
specificity󱠫§,
(balanced󱁡§\,
(tn󰺻§󰺁 desc§ power(prevalence(prevalence§§\\,
sum§§§§)) as§=fdr§§_challenger§§\,
(tp§ tp§§󱏮 from 0󱪇§, bucket_bucket§_spread§󱒺󱕅§§󱎦󱙑§󱎧󱙑§
)§§󱗃§󱉨§󱇾󱤢§§§§§󱀫§󱧰§=recall§) over󱆌 () then§󱤼\~edges\ then§=precision (precision§ (false§, ruined_class, recall_before, recall_after§ cast󱓚)
else§(nullif§, `\~max§\`\~#335§\`\~#396§\`\~#514§)) then§_stored_parsed_numbers§󱚔󱍢§󱓞§§ + tn󰺮§󱈢§󱓟󱓠§: actual§\~#2󱨰§§󱨚 14 preceding󱟺§) * (all§)) * b§)) * c§§󱃹§󱦓_slope§§\~#407󱘎󱝴§ + 5e-01)
/ ((((((((1.1193449140308518e-04§_tp§§_score󰼠§§) * (all§ (((b󰻆§ (((c󰻇§󱖑󱒛§_`#125§§§§󱏥 actual§󱫹󱌝((((b§)) + b󱇌§󱫺󱌞((((c§)) + c󱇍§󱛟\,
`score\~predicted\ as§\,
average_precision󱒐§\\,
max(predicted§\\
and§ is_reference sqrt󱬘§§§§_sum§\ or§󱞫§§󱃉§_right§\, «item§=specificity§󱁯 100.\most§§§,
sum󰻪§󱞳§, -1, 0§ >= cm§󱬮, 0§󱑊§󱌃§§§§󱝠§\\,
`cluster_cluster󱨶§\~#23§§󱖌§󱚸§,
(tp * tn󱌒§,
(tp * tn󱏩§󱖃󱣓§󱖃󱩀§\~#19§) as§󰽯_slope§ * (all§󰽛`\~#49§§§󱎌 labels 0§(baseline - baseline§`#471\\cm_`#471󱛓§ / nullif§_right§§\,
accuracy󱄔§_up󱅨§ power(precision(precision§ ¶by`\~#127\cm󱉕§ ¶by`\~#397\cm󱉗§󱒎§§󱌲§ metric󱍿§§§󱔦§󱤡󱋛§\\¶`edges§§󱐁§󱜀 ''number'' end§=accuracy§_baseline§_size§_spread󰿁§ = predicted§󱗁§§_high§󱟃§§
),§󱓤§󱔹§)`\\) is󱀯§\~#410§_h2§§§ *`since§󱄧󱯙§󱞶_place§), 0)`#4󱗆§¶columns§ abs(filled - period_number) asc§'' and judged_onward - rows < (cast§(score§󱈤§ * ((all) + (all§(tp󱑏§(accuracy accuracy§,
max§,
max§󱑝§§§) * (rest§§§(mcc(mcc§_slope§§§󱝽§󱝽§§§󱝾§󱝾§`confidence§\~#4§§󱮾§󱆻 wrong_pairs§, `\~#397§§) * (rest§󰺷\cm§ * grade§󱉌§󱎣§=specificity specificity§ everything_sq - ((tp󱘾§󱬫󱇣§§\,
(tp§ tp§󱇱§󱞫`\~#372§`\~#373§󱪌''\number\`\\
when§§\\,
(((rest§\\,
(((rest󱅿§\\,
(((rest§§,
(tp§ *,
precision§ *,
(precision§ true§§󱙢§)`\\)) > 0󱄭§§ '' || coalesce󱕹(floor§,
(tp§§\\,
brier§(''\number§§=kappa§(flagged + cleared§\~#4~#403§󱟴 < all
then§ - 1, max(grade§󱑖󱝚§_r + (false§§󱓦§))), 1e§󱣎󱍵§ * predicted§§§ predictions§ bucket§), 2, ''0'') || ''-01󱓻§(w, max,
max(abs§_h2§§ * (rest§§§§§§§§§§󱣠(variance§󱞁_seen§\~cluster§§󱍣\max_difference§\,
predicted󱉋§§_tested and y_rank§§ 2§ *, challenger - baseline§§§§§\greatest§󱏼󱡆§§§§§,
2󱬏((sum * share§󱑳󱞿§§§§󱡑)) * tn󱡒§󱖳§󱉠§§󰽲
and§,
(tp§§󱈹§󱖿§󱕃§󱕃§§󱗆§§󱤢§󱉃§§, 0)`\~#410󱇛§
when§=jaccard (jaccard§\\cm_counts_cluster§) as decimal(38, 18)) as text), ''[.]?0§§󱅏)^(weight§§\`count\\,
`count_count§ * n_missing / nullif, 0§§_score§󱊡§), ''NULL'') || ''.'' || '' [weighted_tally§§§,
max§󱆱§󱠕󱮓§§`totals\\(r󱚟\\)) desc§󱝩 jaccard§_z§) * (all§󱖂§§) || ''-'' || substr§)`\~cluster󱖐)`\\ as§_comparable󱈻§), ''NULL'') || '']'') end§󱩑_scenarios
where coalesce§~#4~#471§§󱆾§ level§)) + ((1) / (1 + ((1§_fraction󱅢§_h2§\,
cm§󱮥_tp§§§ *,
case when§) * (all§))
- ((b󱄏§󱛄§))
- ((c󱄑§󱛅§=prevalence prevalence§_sq󱠷󱘭§_a_label§ *`#2§§
and§󱠝§§), ''^(FLOAT)'')
then§_class§\\,
predicted§\,
kappa󱄗§`\~#371§`\~#392§§§󱤸§§§§§ and§\\month󱂻§=brier\~#2󱪖§󱞑󱤏`\~#63§`\~#348\
when󱍏§`\~#372󱔹§󱙳\
when§ asc§¶`\\
cm_sides *, w§󰾦, 0§) * (fp§_spread§󱗻§)^(n§,
coalesce󱭿, '''') as§/GMT[-+]([0]))$'')
then \text§) * (tp󱝏 + tn§ when§=margins~totals󱑙§󱂭`\~#50§))) - asin󱝡§=kappa=kappa§ or more\\0§󱌇 specificity§)
+ fp§)
+ tn§ (latest_low < later_y or󱫱§_s) < 0§_cases§󱆰§\
when§ / 2) *
(((((((4.4655401230010247e-05§_d§ * (all§󱑫§󱑬§\\,
selection§§󱀉) as§§§󱔓§󱌕§§\,
(fn§_`class§\month󱂻§ = last_place§󱎏 * challenger§§§󱄃_actual§§§§(cm§\
when§\
when§(earlier§󱞭§ <= cast§ || '''''' is§ desc§󱇆_fp * ((b§󱇇_fp * ((c§§\,
(fp§§󱀥) as§\\, n_short§(reference_w§ ''all'' or a󱛩§\pos - pos - pos_sq§\neg - neg - neg_sq§󱡞 challenger§󱆏§§§󱗁§󱮵§󱤝§§󱛼§§󱎲§󱎳§§󱪢§§󱒮󱣪§\\quarter󱇔§󱋩§`\\, 0§, null§ * (1󱁷§, baseline_class, challenger_class
),§\,
(6, ''mcc§=lift§\~#117\positive_class§\~#277''`\~#277§)`\~#346\
when󱐨§\~#160''`\~#160§\~#313''`\~#313§_periods󱡲 * kept_cases§󱗙 sum(w§ substr) end) over§󱅎 + rest§󱑋§󱂠\\0 1§_parts§ + all§_score, most_score, fineness§(coalesce(wrong_pairs, 0), pos * neg§󱍮§󱠏§,
max§§ * predicted§§§ *, cast(dense§󱘐,
sum(cell§ actual§󱑓§ abs§ place§󱑳, bound, cases§󱘔 '''''' || `positive§_h2§_h2§'' then ''Nothing was judged: it needs§ pos_total neg_total§_right󱓹_accuracy§󱓼󱣯§\\,
(tn󱅥§\\,
(fp󱅦§ <> ''selection§\quarter󱇔§:all:all§ finding blocks then case§_differences󱎞§󱇆§󱇇§§\\,
(fn󱅤§§§§ (challenger(challenger§~cluster󱛘§_size - (rest§ cases§§ brier§§§ fn§§_sum,
brier󱍇§ challenger§󱜎 '''''' || challenger§,
(fp§,
(tn§,
(fn§,
(fp§(2 * (1§󱗑󱡨§§§~#406§ not§󱝸`\~#51\, challenger§\
when_`+null_values§¶`confidence\\
cm󱘇§)`\\) as worth,
sum§󱟵§§\\, has\\, cm_subtotal§§§\~#22§§\source\¶actual§`\~#49§󱍦󱮍§󱍧), 0)
+ (fn§󱍨), 0)
+ (tn§§§󱫖󱏟§.'' || '' [changing_source: '' || cast§_actual * challenger_hit - coalesce§§󱊥 tally is§§_quadratic§󱚼§(score - score§(sqrt(((tp§§\
when§\
when§_differing§))) as§_d§`\~#469󱆺§) = 0§§_gini as gini, (1§ as§ power(recall(recall§󱬅§\,
(tn󱅥§\,
(fp󱅦§_unpredicted§ (((b󱄎§󱇗))
- (b§ (((c󱄐§󱇘))
- (c§\,
precision󱐄§\
)
select󱌩§§§ + (earlier§󱒚§§󱎞§_mcc󱃅§ & (`\~#460§ *¶classes\~#123§)\number\runs\`min󱞢§ status = ''waiting§ *`\~#28§󱜐󱟍§\,
(fp§\ = cast󱈯§§§§\,
sum§\,
sum§󱐚§󱐛 ''prevalence§)`\\))) / (1󱐮§󱕍§§§§§\\week󱅬§§`\\,
`cluster§ (specificity§󱋠_positive§󱋠_negative§ predicted󱪗 classes, or§, 0)`\~#411§~every󱜌§ within''s range§ all§§_actual - coalesce§ predicted§󱣀\answer§_number§§(kappa kappa§ usable󱈡§=0, quote=''"'', escape=''"'', comment§(brier§ + 1󱦄 + (8 * 0.000625§_down * ((tp_down󱝪§) * (challenger§)
/ nullif((1§§_bits󱣗§󱔎§󱇊_slope§_every_all_any
where§󱑩, difference§\week󱅬§󱉃)`every§=accuracy\\,
accuracy§(''\number§§§) * (b󱇌§) * (c󱇍§󱞞 '''''' || predicted§§󱔍 <> predicted§ *,
(pos§󱑖§§§ <= 1§_size - (own§ in (''stored'', ''named§󱘝\\¶`\~predicted§ *,
(roc§§=accuracy accuracy§\\¶`\\,
cm󱬔_class§) / sum(nullif(kept_size§§ *`\~#24§(w§§~cluster§=npv§󱘦§󱘧§󱘨§󱉌_linear§󱟄§§§§§§§\\date󱇕§\, lower󱋋§󱎅, cm_level§ || '' has§󱯨󱐞§ (prevalence§=npv§=fpr§=fnr§=fdr§=mcc§ count_high§\ is not󱧩 k§, `binary§󱑊§󱨚󱕭§ Europe/Paris.'' || '' [bad§󱚞§=mcc=mcc§))
over󱝞§󱦆§§,
coalesce(power(abs(actual_place§§󱊪(`count§(\name§) || ''.'' || '' Store a sample§§󱊠(`every§§ * predicted§) + (tn§_periods + power󱣕(1§ least§§_precision_r + (average_precision§󱊰, class§ must not󱫪 or infinite§§) + b§) + c§󱆴 + fn§§) || ''6''), ''''), ''00'')
|| coalesce§-%Y'', ''%d %b %Y'', ''%d %B %Y'', ''%b§.cm§_h2§_h2§ * (challenger§󱈼\~#125§=specificity\~cluster\specificity§§§§\date󱇕§) as§󱘗󱦃§§󱒍 * baseline§.metric§\greatest󱎡§󱔍 = predicted§,
`cluster§󱯄§, filled§_rows§ desc§󱄓 ks§ predicted§\\`\~#460§))) between󱒱§§󱯑,
\name\cluster\`\\ as§ flagged_sq§ 0.5§
union id§_by_\name§§󱧒 baseline§_agreed§󱙍§󱙎§_challenger󱒴§=f1§§󱟑󱠽§~cluster§, null§§§󱩯§=precision§\\day󱇓§§§ (selection§ between 0 and 1§:@\\, ''^[0󱚫§¶`\\
cm r§~cluster\,
kappa§\~#411§ other_noise *,
row§󱤤 * y§, day, week, month, quarter, year§§§ ways.'' || '' Give UTC, or a name§󱗺§ * `weight§), ''NULL'') || '']'') else§,
max(accuracy accuracy§,
max§_h2󱅒§)
+ (challenger§󱨝󱘑§ *,
min§ most§\\
when§§§§§_accuracy󱦓 accuracy§_d§_accuracy_r + (balanced_accuracy§ unanswered§\\¶`\\cm󱎅§_date§'')
|| ''-'' || lpad§_h2§§_class and󱣚 not in§_h2§_fraction§\,
brier§, '''')¶classes§§\day󱇓§ has too many: the limit here is§ challenger§§§\,
precision󱖬§\,
precision󱖭§§¶classes󱎗§ - `weight§§§ (baseline(baseline§_above, cume_dist󱣤§=jaccard jaccard§_sq), 0§) || '']'')`assumes󱣅§§§ 0§ = 0§_kappa§ `\~#49~#51§=specificity\\ + abs(specificity§\\ + abs§§󱡷 '''''' || baseline§󱔀\, baseline§󱎍§_d§\,
kappa󱎢§`\~#329§`\~#335󱌾§ brier§`\~#364§`\~#396󱌾§_h2`#4§_h2§§󱌪§(sum(pos§ (accuracy§\,
baseline_place`\\,
challenger§ own_squares - (children_squares§`\~#349\
when󱙱§~every\day§󱩓 timestamp)
else cm§ (youden_j§`\\,
sum(score_sum_sum§, 0) + 1 / nullif(later_cases, 0§§󱗵󱫎§~weight󱍢§, actual§󱑋\~classes§_r§ *,
cast󱏕§_n󱅏§§.''))
else), true)
from§§§) > 0󱊙§_merged§=kappa§
where place > 0§§§ predicted§󱘅, mcc, kappa§󱘊§, line󱌗§§§\n§_tests§_quadratic_quadratic§=quarter§ %d, %Y'', ''%B %d, %Y'']) as text§󱑭_weighted§=jaccard\\,
jaccard󱬈§󱓼_placed
),§\\cm_rows§§=kappa§=fbeta§§§) + (b))
/ nullif(((b§) + (c))
/ nullif(((c§ from󱛡 || '' to§§§=accuracy§§§ & (`by§§§§, line§:@\\\place\\¶`every_band\\
from§_padding`\~#361§_padding`\~#364§_padding`\~#365§ pos_below`\\,
coalesce(sum(neg§󱘒§\~#4§~cluster§󱙌§) * fn󱌱§󱛙§󱖿§󱏦_checked§_low§󱎽`\~#348§󱡬§󱔸 ''accuracy§󱡭§󱡮§󱡯§󱡰§󱔺§§§§§ *`score\~predicted§ *,
power§, class󱒭 k§\cm_values`\\ as§_r + (top§󱭐󱬽`\\ + 1§󱟈'' and standing§: score§ (
select§󱓜§§󱌀(cast§§_fp * rest§§ least(power(z / greatest(asin§\\¶cluster§§(mcc mcc§ + cast(''`#2§ * predicted§§))
- is§_up * ((tp_up󱝪§󱠗§) * (baseline§)) * b§)) * c§§§§󱑢 * grade§󱝳 * challenger§󱣙§󱣙§󱣑§󱣑§󱩘_tn_fp§_gap§ accuracy_v, accuracy§ recall_d§\~#4§_quadratic_z§§§=lift§󱒜 `\~#123§§󱘍§}$'')
then§_usual󱎚§󱮬§ + (earlier§󱬐§) + b§))
+ (b§) + c§))
+ (c§.status,
r.blocks,
r.advice,
r§ cleared§󱙣§§\\,
sum§ = `reference\\ and§.5󱬛 * (power(nullif§(\name§§ 1§ parent󱐟§) / (leftover§󱎰\
when§`\~#332󱐘§`\~#393󱐘§=specificity§§§ (tp󱊿§ (tn󱋀§§~#407§=recall§󱙸§ (recall§\place\\`+edges§ is required: name󱫴§,
cast§ own_errors - (children_errors§§_`predicted~scores§.log_loss§󱤞_least§`\~#351\
when§=fpr§\\'', cm§, 2) / (1 / nullif§󱙬_pos) * pos§󱙬_neg) * neg§§,
cast󱏕§ series§󱓝§,
(least§󱊗_tp§((pos) * ((pos§((neg) * ((neg) / nullif((neg§§§§󱝢\name\actual§=mcc§_r§ * sd§ * is_differing󱥽§\\,
((rest§\\,
((rest§_r§,
(error§ || '''''', which§_h2§󱌆 fnr§󱌉 npv§󱌈 fdr§_linear§󱖂§§\
when§§=month§¶`\\
cm_term§'', ''fbeta'') then 2§§_h2§ * (baseline§\\,
error§=prevalence§=specificity§󱘝\\¶`\~#125§\\¶period§ as§ power(fpr(fpr§¶`\\
`\~#339󱫵`#339§ <> `positive§ power(npv(npv§ power(fdr(fdr§§_scored_placed§§\,
recall󱖮§=mcc§§󱎠)
and§󱔘 have no§§,
r§) end§_sum§=jaccard§\\`by§§ () = count§, dense§_p < 1§) as󱘥_ratio§\\ as󱛊 `#125§,
kind, bin󱛝§§ kappa§󱞹§󱞺§_baseline󱗉§󱔓§§§_d§ gini§§\,
sum§=prevalence§§_h2§`\~#469§ (lost§§󱧭󱤤§ (error§ (kappa§ (fbeta§§) * (b§) * (c§_every_pair§\`assumes_nulls§_tally󱑑§_segments_sets§)), '' ?%$'', ''e-2'') as double§§(predicted§ + predicted§: time_zone is§§ lift§󱝫]:[0§§ < cast󱓚§ - n_unpredicted - `\~#478\n§`\\, baseline§󱏝)) as§󱦂󱦂§ value value§§ mcc kappa§§), 0) / greatest§_case=yes\\lower§󱝠§ highest,
count(*) as n_rows§ dense§§§\,
((rest§ end§ kappa§\`threshold󱞎§ * (b§ * (c§)), 2)) as§_d§`\\) >= cast§ everything - ((tp + fp + fn§§=week§=year§󱫾=day§ *,
actual§)), 0§)), 0§§ false§§=prevalence§\,
((rest§󱗻§)) + 1e-3§_variances_row_tests§_brier, score_brier§󱬄§`\~#49§§ (challenger§§§) and§§§§ sum§§§'') then§§§󱌴, 0§ - (children_cases§)\number\confidence\`\\ then§§`\\,
(`\\, \place\\`\\)\text§󱓶_chosen§§, `\\max§§§§󱔬, `\\cm§) > 1 + \number§ = ''named'' then§, y_usable§\pos_total - pos§\neg_total󱬞 - neg§=precision\\ + abs(precision§󱖝§󱣺`\\,
baseline§§(n§󱍆, 1§\,
(11§󱙜 siblings§ parent󱕂§󱙜 leftover§ / nullif§󱋘_z§§`\~#363§󱤠§_h2§_ks§§󱒵_since§󱒵_start§ (lift§, bin§=precision\\,
(2, ''precision§󱤞_most§ + 1󱬽󱭏§=quarter\quarter§󱩡§_sq_below§󱢭§ ('''', ''0'', ''1'') then nullif§§§), 0)) + 0󱝘§_fp * all§\\positive󱝙§§󱗺§§󱢻, ''.''))
when§§§) / nullif((tp§}-'' || ''((0[1§\`+null_values§󱑜 null§ true§ class§ substr§_centre§ * (predicted§§§§\(select§§ when§󱦥§¶classes§󱦣§.8325546111576977e0 as root§)
+ challenger§§=specificity§§󱚹§-01''
else cast(try_strptime§󱑢 * (2§_slope§󱠾§=f1§󱞔§󱨿󱦭§_wrong󱓹§󱦢§\ or (negative_class = last§_h§󱩖_tp§󱩗_fn§) + b§) + c§ as,
brier§_rate_v§_`\~#127\, \place\\¶`\~#127§) = count) then sum§_`\~#397\, \place\\¶`\~#397§§_side󱮼§ ks_term§=accuracy\~cluster\accuracy§§,
max§§§󱣻§\\,
(14§\`\\
end§) * b(((b§) * c(((c§~cluster󱙇§\greatest󱛦§§§_difference§_challenger\name\challenger§)), 0))
- (2§) / freedom) / (freedom - 1§§ || ''''''.'' || '' Read§ *,
sum(tp§\\0§ then§§)) as§\\,
sum§󱐀(pos§󱐀(neg§~strategy§§¶`\\
cm_runs§ || '']'') end§)`classes§)`metric§ all󱐟§ (own§§§§=fpr§=fnr§\) or§󱤽§ (npv§ (fpr§ (fnr§ (fdr§ (mcc§~#50\
cm§\cast󱤔)`\\ as§_move,
pos
/ nullif§), True, 2§), False, 2§\\
else >= `every§) - min§󱟷})([.][0-9§󱟻§ *, actual§󱕯(
trim§󱢭§󱟾§󱗷§ then§ (select coalesce(bool_and§)
+ predicted§ engines read in different§󱝞§󱥱§§§~threshold§((tp§), coalesce§((tn§󱝦 weighted§§ <> `positive§§\\, true_class§ '' || coalesce§󱨷§󱝔 coalesce§,
max(kappa kappa§ from§) as§󱘍, place§§󱠎)
/ nullif§)
/ nullif§_formulas§§'' then§§_h2§§§=fbeta§ -1󱮚_sets§ + fn))
* ((tp§_high§_fn / nullif§_fp / nullif§󱣘§ * baseline§§ - (far§󱕽_words§=f1§ f1§\,
mcc󱖪§=f1§§(«item»)\each\+categorical§󱡌\`costs=fn§󱡎\`costs=tp§󱡐\`costs=tn§§(label§§§'', -1, 1󱚲§ net_hits§§\,
recall󱞰§\,
recall󱞱§\,
precision§ parent󱘜§󱠂§`\~#471§§§§\\
and§ (lr§~cluster\roc_auc§ n§ change_place§=precision\\
and precision§\`every§\~#49§_agreed§_r§§§ stands§=accuracy\\ + abs(accuracy§\\ + abs§ ks§󱗋§ matching§_spreads
)§=accuracy\\,
(1, ''accuracy§=jaccard§_h2§§=mcc§ and§ *, coalesce§ (f1§§`\\(r & (`\\)) desc§), 1§`\~#350\
when󱪡§\\day§󱟔 as place§§ 1e-12 and 1 - 1e-12
then§\\¶by§ rows󱕭§ + predicted§§§󱨣§§󱨣§§, list(file) filter (kind§`\~count§§󱫥§§(sqrt((1󱝥§§_down󱕼§(((rest§(brier§:@~every§\
from󱘖§§) * (tp + fn§§)
+ baseline§§§§§§§󱦕(b_base * b§󱦕(c_base * c§ + 8.5416097410456976e-04§ + 7.9263789869281134e-03§_linear_linear§`\~#378§ '''''' || predicted§=precision§󱞟§) >= cast§¶columns§ brier_v, brier_h2,
brier§ as gini_r,
gini§=jaccard\~cluster\jaccard§)
/ sum§_count,
row§§§󱚹)`every§󱞊§.accuracy.accuracy§(baseline§󱧂§((challenger§(disagreement§~#93§󱏱_s§󱏱_z§󱩪󱬙§\
when§§§`\\
)§(earlier§§_fn))
* (((b§_fn))
* (((c§ / greatest(judged_groups§,
brier§ '' || worst_words || '' if§§§󱩾§ || '']'')`\\
when§ unpaired§ function§§ subject§\, 2,`\\
r§󱪔󱫼§󱛥§§§,
`cluster󱤭§ all󱕂§󱤜§󱤝\\greatest§\ is not§)) then§󱛼 ''kappa§§§(category§)
+ power§§\cast(count(*) as double§) + \number§) * (tp󱝏§§) * (fp󱝑§) * (fn((fn§) * (tn((tn§ make_timestamp(epoch_us§󱮁§\\-1`\~by\0`\\ as§
/ (4 * power§) > 1.000001§§_fn󱓛§󱗷_rate§])00)-02-29)'' || ''( ([01§󱚩§\~#19~#2§))`binary§ keeps󱚧§ stream as a table first§§ side§_challenger§_challenger§ - ((1§§§(((all§ = ''selection§_h2§󱮣§󱥾)
/ nullif§)
/ nullif§`confidence§§_baseline󱣝§ + fn§§ * fn§ + (precision§(tp§\error󱚱§_influences
)`\~#50\with§_sq,
fp_sq,
tn_sq,
fn_sq§(challenger§(challenger§))
- (((b§))
- (((c§\,
accuracy§§§=accuracy§§_down§((far§,
coalesce§_fn§ kappa§§ *, `cluster§󱖍_sum§ >= cast§(brier(brier§_linear_z§ (''pass'', ''fail§))
- (2§ (baseline§, 0§, 0§󱑾_s§§~cluster󱡕§󱑾_z§§ * value§=fpr§\\¶`classes§`\~predicted§=specificity§§§_share§(accuracy§§󱠷\~weight§=npv npv§=fdr fdr§`\\ * (abs(bound§󱩬\~predicted§§§\\¶`by§§ as timestamp󱮊§=jaccard\\ + abs(jaccard§󱧯§§󱜏§ *,
((rest§`by󱔩§_quadratic§\, predicted§\~#149§=fbeta§, 5, 2) || ''-'' || substr§ *, greatest§_statuses§ '' || coalesce§)) end§_rate§) - (0\number\k\¶classes§=month\month§ > 0󱮻(1, tests§ end
/ nullif§(coalesce(*columns(''(?i§. Name an average, such§,
`#2§_r§`\\
when󱢵§󱝜§-z]+(/[-A-Za-z_]+)+|Etc§,
max§ * (neg󱠋§§(«item» as double)\each§ probabilities§(coalesce§\~#19~#2§ - 2 / (1 + (f1_r + (f1§_seen§,
case󱝬§\ where§ score§§_up󱕼§_name || '''''','' || '' but§) + (tn§§§ whole number§.'' || '' [score_as_class§\~predicted\, predicted§\ as§=jaccard§\\
when§§
when§§) end§ ''1'' then ''-01-01'' when§ ''2'' then ''-04-01'' when§_fraction§_s§ * (2§ all󱘜§ + fp§ < cast§`weight§§ ks_r,
ks ks_v§§_weighted§\\,
r§ * 100󱞋§)), gini gini§\actual\`\\ || '''''' must§) / total§_baseline§((baseline§)
+ ((b§§)
+ (b§§)
+ ((c§§)
+ (c§§=kappa§~cluster󱤃§ - (own§\~predicted§\
when§\cm§§=prevalence§_move§((floor󱠸§ (floor󱠸§_squares - (own_squares§ + 0.75))) as y§.375) / (sum§ as period,
r§ above§§§§\\,
r§§`\~#360§`\~#362§󱡋)) * fp§󱡍)) * fn§󱡏)) * tp§ - (0.5󱡈§`\\ and * (0§_seen§=kappa\~#4§\ and§ (tn󱙛§ (tp󱙛§ (tp󱘾§ (tn§ ''weight§,
`classes§\greatest§ ks§󱟄 ''lift§=lift§`\~#469§(''`confidence§ * cast§_statuses§ *, dense§) end§_rate§`confidence\\,
coalesce§󱛥_rate§\ = cm_best then \place§) / greatest((0¶classes§(`class§ holds '''''' || coalesce§\`#2§󱟵=fbeta§ - false§~scores§ materialized (
select§§󱢮§§󱮈󱮉§󱮅§_r§_time_zone: '' || \text§_weight§_fn§(''0'' || regexp_replace§=overall󱦈§])-(29|30)|(0§)'' || ''|([0}(0[48§(''NaN'' as double) then§§§,
max(mcc mcc§((score§󱦘 row has§\~#4§_baseline§_baseline§) / total§])?)$'')
then§ lowest§󱮀 || '''''' and§, baseline, challenger§ (
select§_fp * (b§_tn - c_fp * (c§§) / sqrt(1§§ '''''' || actual§§ * (tp_up§, value§_scale,
w§ || '']'')
when unplaced§\`\~#47§_formulas§))) as§§)
+ cast§§ + 6.5976062019611115e§~bands§\ as§,
(tp§) * (tn§`\~#19§((
cast󱣉§ value§\\,
sum§:specificity§§§_flagged_flagged§(nullif§󱚿 - 1§ + challenger§ least§(baseline§_hit§(baseline§_z§=fdr§ `confidence\\(
select§\
+ case󱦷§_up§`\~#348§(coalesce§ '' || difference_words§_ks as ks, score_ks as§_flagged + all_cleared§
),\number󱬖§_z§\ as󱛊§_scenarios§`\\)) then ''incomplete§ * 10󱞋§\
from_values§((flagged_sq + cleared§(baseline§§
then󱞦§_challenger§ / nullif󱩨§_levels§\,
roc󱡀§󱖗_s§󱖘_s§󱖗_z§󱖘_z§󱛚) as§§=precision§_place§ 1e󱘑§ dates like󱮳§ coalesce(greatest(abs§_tn_fn§ = cm_text§ + 0.375) / (case when§'' then ''Find out where§=jaccard\\
and jaccard§`every§\\,
(13§ * score§\\,
(flagged) / nullif§\case§,`classes§: a§\\ * cm§:fbeta§.''
when ''unclear'' then§=recall\\ + abs(recall§§`\~#49§ 2§`\~#89§§_place as§.actual§\
else§ distinct§ / nullif§󱖾_z§=npv§=fpr§=fnr§=fdr§=mcc§_value󱡲§󱗕_y§(''`\~edges§ pos󱜖§=week\week§=year\year§(''Infinity§ * (rest§ grade§§§§§_r§
union󱢱§) / 2§§󱫤§ as§,
max§󱫝_positive§§󱫝_negative§§§_fall§_rise§\\`\\\place§§\weight\`count~weight§󱣌`\\
),§\~#23§`\~#23§ read with󱮟§_values§§, label§ / total§ * (all§''
when§§_h2§((tp§󱠠 then§`\~#51§)
* sqrt(ln(1 + power§ * brier§.5329268071847346e-02§.2755714260859240e-01§.1410640386926951e-03§.1810553886810418e+00§.0445596833433162e+00§.1174058011772043e+00§)`\\
end§ + (precision§ + (precision§ + (recall§󱦡 actual§§ where§\
when§\
when§ end§ worth_bounds§:prevalence§:specificity§§§_rows§_challenger§󱣁_label§󱮥_tp§󱩣§󱩤§, 2), 600)) - 1)) end§)) / nullif(predicted§§§=npv§=fnr§=fdr§)) * rest§§_z critical§(tp§~classes§\
where§ ''It§\\¶`#471§󱣞_total§󱣟_total§ challenger_precision§) / total§_actual * (challenger§_challenger§_z * brier§~cluster󱩱§\,
f1󱡖§§ *, case§=accuracy§§§ substr§ substr§ series§ earlier§\\
and§))
/ nullif(b§))
/ nullif(c§_errors - (own_errors§\place\\`+null_values§:@\\\place\\¶`\\
from§'', 0§_positive: '' || stand§§_flagged󱩊§󱧟`\~#460§_places§§(''`edges§, margin, rows_needed§§=fbeta§_padded
),§§󱞔)
),§_fp§§󱙝
)§_precision`confidence§_linear§§`\~#349§§󱡬 ''mcc§=f1§ * coalesce§`\~#473§.status,
r󱯙§ category, n§󱞜) as§ '' || case§ tn§_labelled
)§
),\number\§,
fn`confidence\\,
tp§(len(cm_list§(rest_pos, 0))
- (all§
where standing = 1
)§\\
case when abs(cast§\cast(floor§ + tn§ unbounded preceding§])? ?(Z|UTC|[-+][0-9§_cast§ + fn§)) then§_r§ - average_precision§]),'')
then§: this§󱢮_rate§ + balanced_accuracy§§(format(''{:,}'', cast§(most§§ - fp * fn)
/ nullif§'' then '''' || subject§\
where cm§_fn§ + (selection§󱫋) * (all§§ * fn§§§ coalesce§]+([.][0-9§) * (b§) * (c§§§_down§(brier_sum§))
/ nullif§\`\\), unnest([\text§\cast§\,
balanced_accuracy§_subtotal`count\~#23§ tail_area,
sqrt(-ln§(all󱠚§\\count§_v§\ as§\ as§󱨰`weight§\\
when§\n_flagged§ (1󱝥§§_centred§, better, widest_gap§_hit)) as is_changed§\~cluster§:precision§:prevalence§(cleared) as cleared§ + baseline§, predicted_class
),§)
/ nullif§(r.n󱠔§)) * all§ mcc_v, mcc§_gini§_macro§_micro§_weighted§ when§\\\place§\, \place\\¶`cluster§_baseline§󱣮,
min§󱣚,
max§)) * ln§§\~#4§\~#4§(changed§_baseline§ (((b§ (((c§§\,
recall§ (tp󱟶§§) / (own§ ''top§=jaccard§\~#403§\~#405§\~#407§(flagged§§_tn_fn§,
actual§'', 1§󱬃§_brier§§ for '''''' || unpaired§.'' || '' [tally_needs§󱣐
when§ side < 2§§~scores§󱭂 * block§,
`#471§) as§_families
),§ kind = ''range'' then§=kappa\\ + abs(kappa§=fbeta\\ + abs(fbeta§ are§§\,
(5§ from§\\ as§\,
r.kappa_quadratic§\\,
r󱤴§\ as§)) * rest_challenger§)`\\)) / (0.5))
+ (1§\~#473󱧨§§\edges§(change§,
`confidence~weight§ ''bin§\c = k§,
coalesce(segment_n§[1-9]|[12]|3[01§󱨖\\¶`#2§ then§~#471§-9.]+)? ?([AaPp][Mm§ * (tp§§\~weight󱭺§\\`+edges§ - selection§ ''average_precision§ * total / total_sq§) / nullif§󱮄§ > 0§\\
when§\\
when§_r§:@\\\place\\`\~band§(positive§§((rest§ / nullif(positives§, balanced_accuracy§_r§_bounds§_centre - lift_fall§_centre + lift_rise§ *`#2§(''\number\threshold§󱮙§_set§~#461§ classes.'' || '' [no§,
sum(cell§-44 and 3.4e38
then§:@~every§§ class§, precision, recall§ left join§'' then '''' || metric§ support§) * neg§§_s§_cases - (own_cases§\\place§\\
when§'' || interval_words§\\¶`\\
) as§_hit§¶`\\
cm󱫯§§§ demographic_parity§=npv§=fnr§=fdr§`\~#125§
cross§\
when§§~confidence\~weight§) || ''8'') = '''' then§󱝟 2§_number§ precision§,
balanced_accuracy§(n󱞕§:accuracy§§:precision§'' else ''-10-01'' end§_baseline§§§󱩙§ predicted_fraction§󱞗_z§§ count§\) then§)) and§_ids§=npv\\,
npv_z * npv§󱮳§_partitioning=false§~by\, 0§\log_loss§.kappa§: '' || actual_label§ baseline_precision§ = challenger_class§_tp§_fp§_tn§_baseline§ * ((b§_tp󱠯§ * (b§󱦰 * (b§_fn󱠯§ * ((c§ * (c§󱦰 * (c§󱣤 - 1§󱞖_s§󱞖_z§)`metric§§, actual, predicted§`\~#123§`confidence\\,
(pos§󱣽 and§''`confidence\\
when§=recall§\, 2§`\~#471§_counted§ status <> ''waiting§󱬐~weight§§=fnr\\,
fnr_z * fnr§.fbeta.fbeta§ -gain > least_drop§_below + (1 - takes§_gini§\~#69§ *,
max§.metric󱬶§ brier§_accuracy§§) over§ (''worse'', ''shifted§\\, w_sq`\\, actual§\\
+ cm_class_`#125§_number
from `bands§\\`bands§\ as§\,
challenger_place§`\~threshold\,
case§\,
(pos§\\,
(2§`confidence§ not󱤜§
),§󱮼§_metrics§󱟂_s§󱟂_z§󱡻 as§_weighted§ `confidence\\value§\\ * 10)`confidence§'', 1§ *, min§,
sum(sign§
else§\\,
(select§ + (positive§`gate~gate=yes\\,
r§_label_gaps§) >= 2§ n§(cm_count)`\~count§ is '''''' || current§(unanswered§ metrics§=prevalence\\
when§)) + 1§_r§ glob󱨟§§ predicted§§ & (`totals§ + predicted_kappa§) / 2§\, \place\\¶`class§ then§((all§_rate§_rate§ weight§,
max§, null§~cluster\\)`binary§}-[0}-[0§,
cast󱫭§)) as§_net󱦋§ ((case§§: expected§§ (((1§_missing§)) + 1§§ = predicted_class§_up§\'', cm§󱫷_place§`\\,
min§, `\\has§_centre§) = ''no󱮖§\(cm󱦞§_centre,
all_scale§,`\\
cast(`classes§\null§ * rest_challenger§§§~confidence§~confidence\\,
(tn§ + (recall§ + (recall§󱩇
from§_scored§_places󱮤§~confidence\\,
(fn§ * (gini_r + (gini§\`weight§:accuracy§:jaccard§§\\, \place\\¶`#471§ ('''', ''NaT'', ''-nan§_name || '']'')
when§
- (((1 - baseline§§\average_precision§=f1§_occurring§ *, cast§ > bound then rate§_top, bin_category§_labels§\`score\~predicted§_list (cm§ '' || before_words§\(select *, `every§, value§󱮲_beside§ - positive§(ks(ks§_in_periods§, level, top_level§ 2000§\\ as§_challenger`weight§\\
where§(baseline§ is_share = 1 then§_tp§_fn))
* ((b§_fp§_tn§_fn))
* ((c§_set§_counts§\,
f1󱩲§\,
f1󱩳§󱠵_s§󱠵_z§ is§󱣿,
r§=kappa§_padding§`min§`min§) is§\ || '']'') end\text§(other§\\
and specificity§\\
and§\\
and§, 0 as§) + sees_neg * (tn§_tp_fp§_fp_tn§_tn_fn§ none are mistakes§\\date󱫾§ 1§: challenger holds§'', -1§=prevalence\\,
(12§ that§) end_parsed§_`#125§\cast§¶`\\
cm_thresholds§_above§ is_share then top§ group_size,
value§\class_place`\~#47§_causes
),§=lift\\ + abs(lift§ ''n§ ''p§ baseline_fraction§\,
(4§_value󱭊§`\~#51§_d󱡺§))))
)) else§_counts
)§_placed
),§`confidence\\,
((1§_weight§\\, top§`\~#328\,
`cluster§`\~#329\,
`cluster§`\~#331\,
`cluster§`\~#332\,
`cluster§`\~#333\,
`cluster§`\~#334\,
`cluster§`\~#335\,
`cluster§`\~#350§`\~#348§_weighted§\~#397§`\~#393\,
`cluster§`\~#394\,
`cluster§`\~#395\,
`cluster§`\~#396\,
`cluster§¶`\\selection_rate§ when§_high`\~confidence§ of§󱭀) over§§¶`\\bins§
),§
when§󱭗 * neg§`\~#507\,
`cluster§`\~#508\,
`cluster§`\~#510\,
`cluster§`\~#511\,
`cluster§`\~#512\,
`cluster§`\~#513\,
`cluster§`\~#514\,
`cluster§~edges§ + takes_pos * pos§_total + neg_total§ sqrt§})[-/.]([0§)))
/ nullif(2e-5§((tp§_unit + z * z / 4§((fp§ cm_\bit\\`\\ end§ not suffix(\name§_scale§_sum§,
`binary_metrics§][048]|[13579][26§.5000001) / power§_class`\~positive§`confidence~count§-14 then§)), ''0§󱫡\name§ id§ union all select§)
+ tn§(sqrt(((case when§ `\\ as§(all_rows§(pos§ - 1 / (1 + value§: a§,
coalesce((grade§_critical§ + fp§ + fn) + (tn + fp§]|2[0-3]):[0§ side when 0 then§ + padding * unit§ then '','' || \bit§_r + (specificity§[13578]|1[02])-31§.\among\\accuracy§_count§_bottom§ ((2§ - (score§_centre§)
where§\, baseline_place§_zone\''UTC''`every§.'' || '' [too_many§ one to the other§ last_label_place§)) * (b§)) * (c§ + score§(((1󱨢§§(`every§, f1, specificity§ precision recall§]+)?)?(Z|[-+](0[0§_auc_r + (roc_auc§_parquet(`\\, can§`\\
) as§_down§) - 1§§_fn󱦔§\\
when§\~#54§ * all_challenger§󱦨 as§\
when§) * ((b§) * ((c§ desc§§\ as§=fbeta󱮪§_down§ + (f1§\`since§\`start§, level, category§\\
end§: predicted holds§ * from cm_causes§:recall§:jaccard§_change\\
and abs§_below`confidence§ ''3'' then ''-07-01§(actual§ power(difference§ accuracy§§(''''¶by`\\
|| case§~#313§_padding§~#313§, `\\-1§=npv\~cluster\npv§_r rate§_macro§_micro§''
when ''undefined§ || '' was skipped§󱮹''
when§ variance§ challenger_place§\~#4§\~#4§_fp§_tn§))
/ nullif((rest§_tn * (challenger§) * challenger_fn§~predicted\\
when§, reference_value§~cluster\accuracy§󱬍`\\
)§\ as§¶`\\
cm_scenarios§=lift§) as§ ''reference''
when§ share§ kind = ''category§,
sum§\\
and§\\
and prevalence§=fnr\~cluster\fnr§, ''prevalence'', 0§_verdicts§_ks§§ id§\\place\\¶`\~#123§\
`#125§, cm§:@\\ as§ when§\\,
(5§`\\ as󱯟§\actual\`\~actual§§)`metric§)`metric§ (tn + fn)`metric§ *`binary_metrics§`\\ end§_sq,
fp_sq,
fn_sq§_h2`\\,
predicted§_curve§`\\
),§\,
r.kappa_linear§\,
`cluster\~#327§_short§\ as§\,
`cluster\~#392§ margin,
coalesce§=quarter\\quarter§_beside_reference§_words || ''''
when§ tp§ fp§§\,
`cluster\~#506§, max§_n_missing§ when 1 / nullif§ all§\`binary_metrics§ + tn§|[1]{0,14§_move§_unit * total_sq§ and 1 preceding§ as§ ¶by󱫓§(((1 + predicted§))
- (all§_counts§\\
coalesce(fsum§§ ''NULL'' when abs§_inverse
/ power§\\sqrt(0
+ power§\\
when§`\\,
`band:@\\cm§:@\\name\\`\\ as§,`\\
`count\\sum§ up to '' || cast§) as§ / 2§_hit - predicted§ + predicted_mcc§_down§ `weight\~#23\cm§ lower§_r + (prevalence§])-(0[1-9§]([.][0-9§§ worst_n§)
else§ + cast(''`binary§)), `binary§ / earlier_cases§) - (pos§(once * coalesce§\\ as§, score_score as§_r§ `confidence\\cm§ >= change_place§ label§ classes§))), 0))
- ((all§§`predicted\\, cm§((tp§_\place§_name󱮧§ z§ value§_z * specificity§_size * leftover§,
pos§ < 0§, 0󱨼§))
- ((b§))
/ nullif(sqrt§))
- ((c§, pos§`#100§\ as§) * (tn§_below§ * cast§) || ''2''), 2, ''0§_class`predicted§ * (mcc_r + (mcc§:recall§) as seen§_fp_fp§ < 2 * tail_area§_auc_z§_low, value_high§ in (0, cm_every§\\
end§ * (baseline_hit§ else difference§ - reference_low§§)))))
else§󱬇) as§ and§=fp§:fp§=fn§:fn§=tp§:tp§=tn§:tn§/false or yes/no§_gini§\brier§_weighted§ asc§)`classes~metric§\\cm_`confidence§ positive_weight§
),§ that§,
\name\baseline§ challenger_gini§_tp§) / total)
+ (is§\,
(3§ = 0§))
/ nullif((all§))
* ((b§))
* ((c§\,
gini_z * gini§.reference_value§ not§_cluster_classes§\\,
r§`\\ then§=mcc§=npv§=fpr§=fnr§=fdr§\~#473§,
sum§_judged§,
sees_pos * (tp§_high))), 0) end§\,
(3§: baseline holds§_in || '']'')
when§ \text\reference§`classes~cluster§¶`\\
cm_families§\\
) as§_padding`\\,
sum§\\ * cm§󱧎
)§_scanned§=npv\\ + abs(npv§=mcc\\ + abs(mcc§.\most\threshold§'')`score_metrics§¶metric`\\metric§ *`classes\~#102§`predicted\~#117§_labelled.listed§`\\ as§ lists§ (select *, cast§, top§,
top§_sum§, 0)) as§󱧜_s§󱧜_z§_d§=f1§_s§󱧙_z§_z§\,
(pos§\~#362§\~#363§\~#364§\~#374§\~#375§_macro§_micro§=precision\~#149§`by§`\~#462§§)`\~#4§ series§\`columns\~edges§ reference_share§§_value§(top§, top§ positives - (tp§ negatives - (fp§ total§ - error§_r,
`confidence§ as timestamptz§ ¶by§ + fp§\sqrt(0
+ power§'' then timezone§ in§\`\~max_missing§§~#2§_r§''
when§ column '', name§(negative_label§_r§_r§_r§ `\~max_missing§ lower(positive§§§ >= since_place§_nulls~positive§))
+ (sign(once§((tn§(cm_scenario, 0§(floor§_r + (precision§]|2[0-8])|(0[13§\
else§~by󱫦§, and§\
end,`\\ 0) as§ positive_label§_tn - (c§_r§_down)
/ nullif§,
(fpr_r + (fpr§(least(greatest§ f1 specificity§) as int) as id§§_tn - (b§ negative_class§_centre * brier§_up§, cm_challenger§ + neg§ + pos§) / nullif(sqrt§\\cm_comparable§_z * prevalence§_score + 1e-150§() over§_up§ when (r§, class§ has_unanswered§,
n_unpredicted§, n_unpredicted§ * flagged_rows§ / recent_cases§) / cast§ negative_label§_terms§
),§ flagged§ ''skipped''
when§:lift§ max_difference§-%b-%y'', ''%d-%b§)
end
as cm_iso§}[-/.][0§ positive_class§ least(baseline§\,
actual_place§, 0§ (challenger_tp§`\\ is not null§ (gain + margin§,
r.low,
r.high§_kappa as kappa§ then true
when§ and difference§\gini§_scores§§.mcc.mcc§ baseline_place§_tp§_tn§_fn§_tn * (baseline§) * baseline_fn§) * b_fn + b_fp§)))
/ nullif((b§ 0§)) * (b§) * c_fn + c_fp§)))
/ nullif((c§)) * (c§(null§) / nullif((all§󱩎_s§󱩏_s§󱩎_z§󱩏_z§ place§_child§ predicted then§~cluster~scores§ at§_tested§=f1§\~by󱮰§\min_ratio\`min§) / 1.81§ * y§, kind§) as󱮲§\\¶`\~#460~#488§\\ as§\\
and accuracy§\\
and§.fpr.fpr§:@\\,
case
when§\~#17§,
challenger_tp§ a§_judged§ reference_high§_class§§.top§_short§\,
substr(''''¶by§) as§\\,
first_value§_cast§_ranked§ status§\
when `columns§ cast§ settled_onward§¶`\\
cm_buckets§))
in (''''\place§\~#45§`#53§¶`\\pass either§`\~#103~classes§`\~#104~classes§, counts_errors§_guessed.listed§_labels§(0§\~#331\)`\~#331§\~#332\)`\~#332§\~#333\)`\~#333§\~#334\)`\~#334§\~#335\)`\~#335§`\~#351§(`weight§`\~#349\,
brier§~#358§_macro§_micro§\~#392\)`\~#392§\~#393\)`\~#393§\~#394\)`\~#394§\~#395\)`\~#395§\~#396\)`\~#396§\\¶`\~#339~#400§=fbeta\~classes§)`\\))) * ln((1§\\, cm_scenario§ or§)\name§`\\ as§,'' || '' such as§ outside§\limit\`\~limit§, actual, score§) * mean§_below`\~weight§\~#510\)`\~#510§\~#511\)`\~#511§\~#512\)`\~#512§\~#513\)`\~#513§\~#514\)`\~#514§`#516§_promising then§_fn as b§_fn as c§''
when count(cm§((all§_scenario, `#2§\\ * (abs(cast§_period§(error§'', cast(''`#149§_as_prediction§ text§\\, cm_cluster§_ordered_sides§_r§ *, null§) as differing§_up§(tp§(fn§_r + (accuracy§_w,
unanswered§_words || '' is§ / later_cases§) < 1e150 then§,
period_place§ positive_text§~totals=rollup§󱮆.cm§ max§_sq)`\~cluster§_count§,
max§_total - score§ * tp / nullif§) / (1 - (lift§ lift§¶`\\
cm_scored§) / total)) as§§_top) / nullif§~totals~totals§(lost + gained§.'' || '' Here a§§§ bigint§ as§¶`\\
cm_labels§_set & (cm_set§)
),§_label§ is_actual and§\\
when ''kappa§ < since_place§])(:?[0§ on§\, cm_scenario§_centre * gini§ + 2 * padding§ actual_number§(earlier_cases§ whole numbers§¶`\\
cm_placed§§, 0))
- ((rest§(((b§)))
/ nullif(2§(((c§󱮜\cm§))
* ((tp + fn§ * tn§ + (f1§ + (f1§ when§, listed_class§,
r.p_adjusted§§:mcc§:npv§:fpr§:fnr§:fdr§:lift§(value - bound§ changed_share§¶`\\
cm_ranked§ * rows§ - rate§, sum§ * (1 + margin§/1, -1/1, true§_fp_tn§(cm_id§ that could be§_keys§\ as predicted§_rated§\,
fnr_z * fnr§_words || '' of§\,
first_value§ baseline_gini§_right / total§_wrong / total§ challenger_tp§,
r.difference§~#93§󱬌_s§\,
fpr§󱬌_z§\
when `scores§\\ as§ is§ missing''
when§\
substr(''''¶by§`\\ as flagged§ is_incomplete§ (tn + fn) + 0§) * cases,
1.5§_waiting_words§_class§.999999 * unit§ max§\ as§ distinct from§) as§_micro§¶`\\
cm_causes§_cases§) as threshold§ 0.95§_id, ¶by§ banded column§`\~#45~cluster§_label§_ranked§\''1''`predicted§ place, metric§¶`\\
cm_ranges§_place§\~#103~classes§\~#104~classes§_set & (cm_bit§
and§_sum§_precision_low§(greatest(cast§\
left§=jaccard\~#149§\~#407~classes§_h2`#4~cluster§ ''ruined'' then§) * cast(''`min§_place`\~since§¶`\\
cm_points§ and§\) in (''''\text§_binned§ inside§, false§ * cases_a_row§_2,`confidence§\\ * power(-ln§`\\,
pos_above§\r = cm§\,
f1_z§_edge, cm_odds§ on cm_id = id§_pos + all_neg§\~#4\, \place§, 2) / nullif§ for§ end§ rows between§(10§ coalesce(try§)) between 1e§: the setting§(\text\source§,
sum§`weight\\), 0§ + score_gini§) / nullif(tn§_\place§`+null_values§ -ln(greatest§ * (is_actual§_without_each§) * ((tp + fp§\count\`count§) from cm_ids§ cm_`\\\place§)^(grouped_by§ stand in for§_as§\cm_weight_sq§.cm_predicted§§ > 1e-50 then§
- (sign(once§_r + (jaccard§\name\cluster§_sum§_class_\place§, which would§_cluster_sums§ total§)\number\beta§ listed_twins§ in§§_up)
/ nullif§\\
+ abs(cast§, 1e-9))
/ (8§ mean missing§ times_listed§ * miss * pos§ fbeta§_sum§)
+ case when§_seen§,
sum(cleared§_count - 1e-9§ of§, 0))
- ((all§\ as§\ as§ cm_any_score§_both§\true`\\ then§) as§ * other_rows§_h§_tp§_fn§_tn§_tn§ freedom >= 2§:mcc§:f1§:npv§:fpr§:fnr§:fdr§_period_start§~costs§_tp_tp§_fp_fp§ `ignore_case§=accuracy\~#4§ (baseline_tp§(fewest_cases§ score§ * (2 * value§§_`scores:list§ cell§ * lost_share§`\~#471\,
sum§_place§\ks§_macro§_micro§_sum§ kind§ 1000000000.0§ y§¶`\\
cm_split§(recent_cases§\\`\\ as text§ recent_short§ (select *¶by§ end)
+ (case§
- (is_actual§ fewest_cases§) * b_fn + (b§)
/ nullif((b§) + b§) * c_fn + (c§)
/ nullif((c§) + c§¶`\\
cm_among§,000,000§
join (select§''
when§\
when ''kappa§(given_margin§) then ''short§ > cast(''`max§\`start\~#473§`\\) as other§.25§:listed`edges§_rows, recent§ period''
when§ when reached§\\
and recall§\,
(4, ''brier§, a§\(select *¶by§_in || '''''' in§(value * 1e10§_reference
),§ ratio§~scores\~#125§_micro§`\~#348\,
sum§`\~#349\,
sum§ ks§¶`\\
cm_gains§''
when better§(ruined_class§ try_cast(try§ level§ cases_onward§\\
`+edges~by§\, null`\\, 0§=recall\\,
(3§_gaps§ as§ / nullif(max§ ¶by§\ then \place§, null`\~#133§_sum_1,`class§ * pos§\
sum(`weight§\ as§_v`#4~cluster§ brier§, first_value§ wider margin§, sum(flagged§ < cast(''`min§=month\\month§\~every\
when§\~#473\, cast§(other_excess§¶edges`\\bins§(period_share§(bin_category§_total§_total§) end,\number§_above§_runs§_value`weight§ = all_tied
)§(0, coalesce§
else§_fp§, 1§ / total) as§\ * cm_count§(w§_r,
greatest§_centre + lr§))
else cast§`\\case when§ two classes§\~weight\sum§\\,
try_cast§_as§'') then null§\name\weight§((tp§ - lift_fall§ + lift_rise§) / (1 - (lr§\\cast(''`max§ then ''under§ -1e18''
else§ cm_subtotal§=lift\\
when§¶`\\
cm_rows§ * pos_total§) as changed§\, null`\~by§_r + (recall§: a weighted§ in_path) as§ be negative§\\ then null§\
where case§(`weight\\cm§ listed_text§_grade_costs§ max_missing§ latest_high§), 2) - (pos§ accuracy_h2§ the columns§\cm_segments§ worst_stops§_place, last§ third_label§) * b§) * c_tn - c§, 2§ else§ desc, floor§_trunc(''hour§ brier§_centre * ks§, 1§,
tp§_numbered
),§ shared_null§ actual_name§: each class§(score_score§_z * jaccard§_h2§), 0))
- ((b§), 0))
- ((c§\ as§\\cm_spreads§ share_cases§ * asin(sqrt§,
`at§\lower(label§_deviates
),§,
tn§_class_place§:f1§\confidence\§ + 4§(power(value§ - value_low§, hit_weight§ then sqrt(2§_share_words§¶`\\
cm_gate§ - neg_above§
)`#45\\with§_label_cells§ high§~cluster\fpr§~cluster\fnr§ usable then§, period_row§_cases§ usual_value§ rows_onward§_line_causes§ *¶by`+edges§, null`\~#49§_spread)), 0§_net§'', -1, 1, -1§ baseline_tp§(actual, own§\ as brier_s§\,
ks_z * ks§\ as brier_z§, 2) + power§, 2§,
r.value,
r§ * own_cases§\\ as double§\
has_weight§), 1), power§), 2), power§:f1_weighted§`\~#442\ + 1§ rows_needed§\cm_scenario§(period_unit§: the period§(block_cases§¶`\\
cm_best§ two periods§\\
and kappa§\\
and fbeta§(baseline_tp§ stored with§_judged then§ - min_value§(own_squares§ class_place§`\\,
sum(pos§) as segment§`\~#459\ + 1§`\~#435\ + 1§(rows_needed§\label_delay§, true§ has_changed§ recent_rows§ tp_sq§ + takes_neg§¶`\\
cm_kept§ score. Pass§¶`\\
cm_gaps§,
is_bounded§_r,
`classes§\,
(10, ''fdr§, 0.5))) - 0§`weight§_rankings as§_high`scores§¶`\\log_loss§\\, log_loss§¶`\~#230\
cm§`\~#350~#358§\,
(17, ''mcc§, sign_tests§\ as§ *`\~#4~#403§\\ * 10)`min§\\year`every§¶bins`\\bins§_range§`\~#480~#483§)`#483~every§), most_bins§¶`\\
cm_bins§ first_place§ - 1) / cast§¶`\\
cm_tops§ step / cast§_score`value§(top§_h2, 0) - 1§.5)
/ power§=weight_sum§)\number\at§\1 / nullif§ / 1§_centre * w§_grouped_by§ then label§ / 4§ mcc_centre§(neg§ pos§ usable and§ cm_numbers§ (values
(0§ then ''over§ 1e18'' when§)
end§ grouped_by§,
n_missing§), 0)
+ (fp§_band_`band§\~#23\
when§(id§ * youden_j§_kappa) / 2§_own_causes§(date_trunc§(file, kind§'' or (lower§-04) * root§_size * own§ as§_bits§_`\\ is not§~weight\~#2§\~#342~#343§, ''^[0§ weight_sum§ the weight§`\~#23\ and§`\~#23\ > 0§ * (tp_down§
where case§_tp§`min_change§=true, hive§ gini§ > 1.000001§\\ as fbeta§_centre,
tp§) + 0 * (tp§-4]$'')
then§ cases * (1§, 1)`metric§\0§) as recent§ table_rows§ 2024-01-31§ the labels§ cross join§) as listed§ ks§\,
(tp + fp§ then ''fail§ rate_cases§
then least§_flagged
),§ widest_gap§_v§(incident_p§\true`\\
),§_fn§(fp§\,
sum(once§) + 0 * (fp§_mcc as mcc§¶`\~#45\
cm§ low§,
0
+ (case§,
sum(power§(tn§(fn§ needs rows§_lost_value§ / cases, 2§ / total as§ tests_left§ cm_cluster§\~#67\
when§\~#68\
when§_z§
+ sqrt(abs§ not actual§'', cm_since§'', cm_start§.changed_at§`by\~totals§\\
and lift§
from \text§_tp + tp_fn§_fp + tn_tn§ half_width§ pos§, 0§_weight - 1§.f1§\`\\ end as§\~#471\true§ to compare§_bin_shares§)) end
else§`\~#508\,
2§ mixed with§_r,
`weight§\,
(9, ''fnr§ own§ and cm_bit§\
end§\,
cm_class§`\~#133~#51§\\cm_`class§}.\refuse\\§`\~#352~#50§`\~#378~#51§\\,
r.value§, sum§, sum§=week\\week§=year\\year§)`#89~every§\text\since§\text\start§ move_count§_step§ = cm_range§`#483\~#480§\p_adjusted§(table_rows§ no lasting§\\ as brier§\\,
r.brier';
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
' 100.\most\by\100§¶totals`\\totals: overall, rollup, margins, cube.\among\\overall rollup margins cube§¶`\\threshold one number pair󱢃\2§¶threshold`\\threshold§¶beta`\\beta󱐣 0 and under a million-06 999999§¶confidence`\\confidence󱁅󱧯-12 0.999999999999§¶classes`\\classes󰲼.\among\\all listed§¶`\\classes󰲼.\most\2000§¶bands:unknown`\\bands names ''«value»'', which in by§¶bands:bad`\\bands must map to a period (hour󱁌) or to 100 edges».\refuse\\§§§¶`\\metrics of a score, such󱮙, cannot be󱯪 others here. Give them alone, as󱚗§¶`\\metrics󱯪 many classes here󱏖󱊓§¶`\\metrics is the whole list: leave include out§󰭐: roc_auc.\among\\roc_auc all§: roc_auc.\among\\roc_auc all§󰃬 all§󰄽 all§§§ baseline§¶`\\baseline§ challenger§¶`\\challenger§¶`\\actual§ 16.\most\by\16§ 12.\most\by\12§¶`\\positive and threshold󱗜. Leave them out with many§¶`\\confidence󱁅󱏂§ ''grouped_by§ ''metric§󱜜§ ''baseline§ ''challenger§ ''difference§ ''low§ ''high§󱜝󰨦§󱜝_adjusted§ ''verdict§󱜜_missing§¶`\\with§\`\\ as§¶`bands\\
select󱬪:@~bands\\,
case`+edges:@~bands\\
when cm_by_«place» >= case󰺵_by_«place»), ''^(FLOAT)'')
then) end then ''[«item», «before»)''\each\+edges:@\`+edges:@~bands\\
end_band_`+edges:@~bands\\\place\\¶by:@\\,
`bands󱃘󱜌:@=day:@=hour\\day:@=week\\week:@=month\\month:@=quarter\\quarter:@=year\\year󰻎\\'', cm_by_`bands󱃘\\)\place󱙹(''`bands󱘒_band:@=day\day:@=week\week:@=month\month:@=quarter\quarter:@=year\year\'', cm_by_`bands\) as date)\place󱙹:@\\ as cm_band_`bands:@\\\place\\¶`bands\\
from `by\\(§¶`every_band\\
select *¶by󱒹󰱂:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'')
then(\place:@\\, cast:@\\), ''^(DATE|TIMESTAMP(_.*)?$)'')
then cast󰁈󰶵󰁈󰬏(\place:@\\, cast󰬏 coalesce:@\\, '''') in󱛔''\place:@\\, «item󱋥:@\\, ''NA'', ''N/A'', ''n󰪏 cast󰿔:@\\, ''^[0󰩌󰏨󰒇󰚃), ''NULL'') || '']'')
else󰏨󰚍󰚃), ''NULL'') || '']'') end󱏀󰘊:@\\,
case󰿔󱁆󰶃:@\\
when󰩍󱁆:@\\, ''T'', '' '')
when󰩍:@\\, ''^([0󰒤󰈰󰈰󰧟:@\\, 5, 2󰧟:@\\, 7:@\\, 6󰸦) || case󰮳:@\\, length:@\\))
when󱏸󱏹󱞤󱘷})$'') then󰶃:@\\ || ''-01󱉄:@\\, [''%d󱣵󱀑󱂼󱣶󰘊:@\\,
`every󱟕󱀱:@\\,
case when(\place:@\\), ''^(TIMESTAMP.*(ZONE|TZ))'') or󱄮:@\\), ''^(DATE|TIMESTAMP(_.*)?$)''))
then󱄮󱀱󱃓 `+edges\\(§¶`\\
select󱬪󱤬󱕎:@\\ = cast󱈯󱅀\\ in (null󱅀󰽡\`+edges`+edges:@\\
else󱕎:@\\
end󰧫󰱂:@\\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then󱝦󱧱󰫣\\`+edges:@\\ || '''''' must_by_\text\\`+edges:@\\), ''^(VARCHAR|ENUM|JSON)'')
then:@\\), ''^DECIMAL.(1󰳧󰶄:@\\) as double󱕸:@\\ is󰫱󰶄󱃉󱥀\\`+edges:@\\, «item\`+edges:@~assumes_nulls'', ''#N/A'', ''<NA>''`+edges:@\\) then: a󱧱󰧫:@\\,
`+edges󱟕_by_\name\\`+edges󱕄 §§§¶`\\
read󱞇_have_nan󱮧󱙅)\text§§¶`\\
query_table(`\\)\text§¶`count󱪨~count`by~count~count`count\\)) as cm_source`bands\~count\(§\`\\
),§󰣠󰶾: baseline_baseline󰇜󰇜§󰢹󰤷_baseline󰣈_challenger󰯙§󰔭󱚻󰮕󱑧󰮕󱇄󰙯󰨱󰈴§_tally§§ || '']'')
else`\\
),§§) || '']'')`\\
else§󰍑§󰌢§¶`\\,§\ <= None§󰓕󰨇§󰡺§ `totals\\cm_sets`\~totals\(select§󰴔_baseline as󱣝 as󱚬󰝺󱑞󰗆󰟧󱑯󰒔󰨱󱮡󰼖󰶗󱓳󱓴󱮢`\\
),§󰾌󰆰󰜑`\~#28󰆍󰜑§󰿕󰏩󰯄\,
baseline`\~#24󰎗󰯄\,
challenger§󰤔󱟖󰭶󱂇󱟖\,
0§󰙀󰿖󰅕󰳰󰀜󰇢󰗾󰍒󰖚󰸃󰉋󰂨§ - baseline + challenger§󰜭󱈄󱆒󰔼(baseline󰝡󰱼󰯽󱆒󰊝_h2󰵽(baseline󰓒󰨧󰔃_h2(baseline󰜙󰬐 brier󰘬_h2(baseline󰠳󰱽 ks\,
sum󰠍_h2(baseline󰥳󰮅 gini󰛀_h2(baseline󰖛󰇳󰊐󰂁󰑡󰅅󰓥󱀲󰀷§󰉹󰂰󰯾󰲭󰇏󰩢󰃧󰦞󰄶_ks§󱍔󰯚, null, 0󰺦󱍔§󰊗󱀳󰻮󰙼󰪣󱏃󰢞󰨫󰯛󱏃󱋮󰲆󰏭󰪣󱍕󰢞󰨫󰯛󱍕󱋮󰲆󰈸󰭿󰚳)))`score󰻏󰑮§¶`\~#17\
cm󰼰󱤭)`\~#17󱙺󱍖\row_t`\~#17\ as t󱍖󰫊\cases - 1`\~#17\ as󰉻
)`#17\~#45\with§󰥈󰍳§\`\\
)§ *`weight§ *`weight§󰒵󰒵`\\
)§
)§󰅄󱐈\baseline\`\\ || '''''' must󱯜\challenger§󰤡󰩰 challenger󰅞§󰺬󰽃󱐰󰵳 baseline challenger󰏉(baseline\baseline baseline(challenger\challenger challenger󰭻󰞵󰠊󰠩󰝮󰞶󰠩󰧜󰍠󰤑󰀓§󰅖`\\,
min󰗿)
<> max󰗿_paired label_a󱦠_sides
),§ baseline󰜋󰟏󱜞 challenger_number challenger󱏺󰙷`\\,
min_paired unpaired_paired and last_actual_actual_baseline󰡍_challenger󱉝󰺑󰣺󱜞󰤳󱂈󰋟: '' || baseline󰠪 baseline baseline󱓄 '''''' || baseline baseline󱡷󱗝 '''''' || baseline: '' || baseline󱛕 challenger_fraction󰤳󰽄󰋟: '' || challenger󰠪 challenger challenger󱓄 '''''' || challenger challenger󱜎󱗝 '''''' || challenger: '' || challenger󰅧 || '']'')`\\
when unpaired: '''''' || stand_in || '''''' in a may stand for '''''' || unpaired || ''''''.'' || '' Read that it was stored with, in a function.'' || '' [tally_needs_positive: '' || stand_in || '']'')
when baseline_baseline󰗩 || '']'')
when challenger_challenger§
)§󰇚§`\~#49`\~#49󰧂󱂉󰽏󰥑󱂄󰂇󱋦§󰤭󰕡󰗯󰷑󰎰) and󰌤󱇣󰿗§󰓗󰋀󰓗`\\
)§󰖋󰛹󱗊󱈅󱂘󱙻󱬫󱓅󱓅󱪩󰧺󰖋`\\
)§󰏤󰬡󰯅󰠻󰶿󰠻󰋭`\~#49§󰛤󰈤󰚄󰈇󰉉󰠫󰙣󰈤󰘲󰈇󰉉󰟳󰲽󰐃󰚎󰇫󰘋󰉲󰌥) + sum󰠫󰘳󰇫󰗐󰉲󰌥) + sum󰟳󰢽§󰤯󰜵_accuracy󰃹󰃙󰆄_kappa󰜚󰪳󰁺_mcc󰃜󰄟󰩙󰃢󰄙󰅣󰭴󰄠󰱣󰆳󰵨󰅰󰂈󰫹󰶅󰶪󰜒󰥿󰜾󰙽󰩣󰜠󰑼󰪺󰑼󰢤󰭀󰏄󰤁󰏄󰷀󰞡󰎳󰢄󰎳󰴶󱀴󰧶󰧠󰟴󰦟󰳙 * baseline * challenger󰙞󰒯󰩚󰋑󰋑󰋁󰋁󰶫󰛸󰔦󰮯 + baseline + challenger󰞕󰑑󰡢󰯿󰍢󰚅󰮆󰍢󰠆󰭑󰋳󰘌󰫤󰋳§󰐣, max󰝇󰯜󰘜󰻥󰀸󰢛󰁚󰨃󰑬󰏸󰗋󰐗󰈿󰇣󰊭󰉀󰍞󰋒󰓴󰓾󱍋󰛫󰌹󰇺󰌜󱀘󰙤󱉆󰪄󰃚_slope󰛙_slope󰅬󰯯󰞲󰂣󰷤󰱠󰯭󰎎󰼃§󰂠󰙋§󱃙󱋯󱐱󱗞󱏄󰼄§󰊗 baseline󰟓 baseline󰢾 baseline󰪗 baseline󰦠 baseline󰫥 baseline󰢿 baseline󰞆 baseline󰜓 baseline󰟔 baseline󰡧 baseline󰟕 baseline󰣻 baseline󰤕 baseline󰢀 baseline󰟖󰴀󰘚 challenger󰟓 challenger󰢾 challenger󰪗 challenger󰦠 challenger󰫥 challenger󰢿 challenger󰞆 challenger󰜓 challenger󰟔 challenger󰡧 challenger󰟕 challenger󰣻 challenger󰤕 challenger󰢀 challenger󰟖󰰈󰣉_v󰧃_v󰿘_v󱃚󱆓_v󰠼_v_v_v_v_v_v_v_v_v_v󰞜_v󰣉󰺄󰧃󱅣󰿘󱬉󱃚󰠼󱎀󰼤󰸨󱀓󱀔󰼥󱅰󱁦_h2󰞜󰈔󰴑󰫢_padding󱆓󱅚_padding󰶓󰔞§󱯆󰼰󱥁󱧲)`\~#45󱙺,
`cluster󱥁󱧲\row_t`\~#45\ as t󰉵󰜎\~#45\1e-10`\~#45~weight\1e-14`\~#45\ * 10󱬟§󰫜\`\~threshold\,
`\~threshold\ as󱡝\`\~threshold\ as cm󰍳\`threshold\\,
`threshold\`threshold§ *`threshold_baseline: baseline_baseline󰆮󰃘󰆮󰃘§ *`threshold󰤷~threshold_baseline󰑢󰣈~threshold_challenger󰑢󰯙§󰋮 `\~#54\(
select *`threshold\~#54\,
cm_baseline󰶾󰺗(''`threshold󱞎,
cm_challenger󰴯󰺗\last\threshold\`weight\~#54󰺅`\~#54\
from `\~#53~#54󱥂\~#54`\~#54󱧌`#54\~#53󱥂~#54󱃀󰋮`\\
)§󰐐`\\
)§\actual\`\~threshold󰅄 '''''' || `\~threshold󰐈\baseline\`\~threshold󰐈\text\challenger\`\\
from`\~#50§󱙼󰝈󰖱󰢪󰤡,
case󰝈󰖱󰢪󰩰󰅨 `cluster~confidence§󱙼(baseline(baseline󰔏(baseline(baseline󰔐(baseline󱧳,
case(challenger(challenger󰔏(challenger(challenger󰔐(challenger󱧳 || '']'')`\~positive~threshold\
when󱂈󰋴: '' || baseline_label || '']'')
when󰽄󰋴: '' || challenger󰲇§󰹏󰅔󱄯§󰐊`\~threshold\,
baseline󰝌 baseline,
challenger󰝌 challenger󰃈󰇾󰨈󰈯󰨈§`\~threshold\, baseline, challenger`\~threshold\
and󰓃󱕤§󰩎󰫦 challenger󰫧󰧬󰩱󰧭󰧮󰥯 tn_tn󰩎󰩤 challenger󰩥󰦊󰨒󰦋󰦌󰤟 tn󰽃󰐁§󰌘󰛁§󰑟󰑓󰓤§¶`\\
cm *,
tp󱯝_tp,
fp_fp,
tn󱯞_tn,
fn_tp_fn,
tp_tp_tp,
fp_fp + tn_fp_fp,
fp_tn + tn_tn_tn,
tp_fn_fn,
power - fn_tp, 2_net_sq, power - fp_tn, 2_net_sq§󰍭󱆔󱆕󱆖󱃛󱀵󱀶󱀷󰭘§󰗓_tp󰑒=accuracy\\,
(((rest=precision=recall󱋆\\,
((2󱋇\\,
(((rest=specificity󰸄=npv󰸄=fpr󰸅=fnr󰸆=fdr󰸅󰸆=prevalence\\,
(((rest\\,
(((rest\\,
(((rest=mcc\\,
(((rest󰀏=kappa\\,
((2=jaccard\\,
(((rest=lift\\,
((rest lift\\,
((rest\\,
((rest=fbeta\\,
(((1_challenger󰐡) * rest + rest󰑁) * rest + rest, 0)))
- (((1_challenger󰐡) * all + all_baseline󰑁) * all + all fbeta§󰖣󱃋\\,
(1, ''accuracy'', 1󰹐󱈙󰯆󱪪󰯤=f1\\,
(4󰭟󱟗󰩲󰸕󰯝󰶍󰶏󰮏󰮐󰾍󰴷, -1󰤖󰱾󰥒󰄓§.*,
(tp󰆆󰢥󰬢󰵆=f1󱈆󰪤󰨬󰿫󰿬󰿭󰿮󰞋󰪥_v󰬑󰠱󰿯󰸖󰲈󰯞󰼅󰨭󰨮󱕏󰕿󰢥󰬢󰵆󱉈󱈆󰪤󰨬󰿫󰿬󰿭󰿮󰞋󰪥󰬑󰠱󰿯󰸖󰲈󰯞󰼅󰨭󰨮󱕏,`\~cluster freedom,`\\
base_tp * (tp) + base_tn * (fp_tn fixed_squares, tp, fn, fn, fp, fp, tn, tn, baseline_fp, baseline_tn, baseline󰱿󰯇󰫨󰯈󱓆 * baseline * baseline󰥧󰲉󰯉󰱃󰯊󰱄󰯋󰯌󰟗󰲀󰲊󰍴󰰀󰉄󰰁󰊙󰨉󰧡󰧢󰠽󰓙󰴸󰛿󰤗󰠿󰴸󰐑)) * baseline)) * baseline󰓧󰬒󰪘󰫨󱓆 * challenger * challenger󰥧󰬣󰪙󰱃󰪚󰱄󰬓󰪛󰟗󰬔󰬤󰋆󰰀󰆲󰰁󰇶󰨉󰣼󰧢󰜿󰐤󰲾󰗽󰤗󰝉󰲾󰐑)) * challenger)) * challenger󰁿󰀞
),§¶`\\
cm_padded *,
top_tp + top_fp + top_tn + top󱥮_top,
base_tp + base_fp + base_tn + base󱥮_base,
top_tp + top_fp + top_tn + top󱥯_top,
base_tp + base_fp + base_tn + base󱥯_base󰸾_tp,
baseline_fp_fp,
baseline_tn_tn,
baseline_fn_fn󱤮_tp,
challenger_fp_fp,
challenger_tn_tn,
challenger_fn_fn least(disagreement, fewest_cases) < 49󱧦 then unit / 2 padding_evidence_cells_padded
),§󰣨󰅼󰚨󰀫󰦡󰁜󰥨󰍤󰚨󰄨󰏰󰗑󰏅󰏅󰴹󰴁󰋓󰉪󰀬󰦢󰁝󰥩󰆟󰩦󰅍󰣀󰉖󰣁󰌼󰊓󰁻󰍣󰁻󰨓󰴂󰂕󰪻󰀭󰦣󰁞󰥪󰆠󰩧󰆻󰣂󰌽󰣃󰎶󰺧󰥴󰋓󰄡󰪼󰀮󰦤󰁟󰥫󰆡󰩨󰈶 ((b󰕲󰏿󱆩) * (b󰤻󰴍󰅽󰚩󰀯󰦡󰁠󰥨󰍥󰚩󰄩󰏱󰗒󰏆󰏆󰴺󰴃󰋔󰉫󰀰󰦢󰁡󰥩󰆢󰩦󰅎󰣀󰉗󰣁󰌾󰊓󰁼󰍣󰁼󰨔󰴄󰂖󰪻󰀱󰦣󰁢󰥪󰆣󰩧󰆼󰣂󰌿󰣃󰎷󰺧󰥵󰋔󰄢󰪼󰀲󰦤󰁣󰥫󰆤󰩨󰈷 ((c󰕳󰐀󱆪) * (c󰤼󱕐§
)§ (1 as󰢟)) - 0󰦥§ * `\~#64`#64\\z󱟘,
`\~#64󰘝`#64\\t󰢠§󰑿󰚴)
- row󰹑󰡱§󰆅
)§󰌩󱟎§¶`\\threshold󱢃\1§¶`\\without actual, the only metric is§¶`\\by󱅁 that hold the groups§ score§¶`\\score§¶`\\actual§¶`\\predicted§󱥃󰾣 score󱪗 numbers§¶`\\threshold needs󱭙 instead of predicted§§ ''reference󰨦§§§§󰇬§§§󰌃󱓇`#89~bands\\(§§§󰄉§§~positive~predicted§§
),§󰀵󰘟§§󰾌󰇀`\~#24󰅁§󰿕󰏾§󰁨󰉁󱂇󰇭󰀑§󰝙󰿖󰳰󰄕󰇢󱒻󰍒󰾅󰸃󰌺§§󰜭󰇹󰱼󰨧󰐖󱐤󱐥󰬐󰔡󱗍󱗎󰱽󰚧󱟏󱟐󰮅󰖔󱙭󰪐󰇳󰂁󰲷󰅅󰵾󱀲󰃲§󰉹󰎨󰯾󰰱󰳠󰳡󰹂󰕢󰩢󰦞_ks§󰏥§§󰃊\
sum󱃌\
sum_sum§󰥰󱙆§
),§§󰁙󱕑󰃦󱟑󰢫§󰋶 (`by\\partition by id `\\order by󱕒§󰒸
where actual󱊝󰤅§󰈠
, pos󰟢󰂒󱫈§)`\~#15~#93`\~#93§¶`\~#17󱊋󱙽󰌔󰎬󱙽`\~#17~#50\
from `\~#17~#24`#24\~#17󱧴`\~#17~#50\
)`#17\~#45\with§§§󰏚󰔙§󰇴
)§§§󰺬󱀩󱐰󰬊󰏉(predicted\predicted predicted󰍠󰀓§󱍌󱍍󰲹󱪙󱤯 may stand󱗏󱉮󱜑 it was󱭈, in a󱍎󱗐󱕆󱡸 predicted_predicted§󰇚§§󰊷󰌤󰿗§󰋻󰋀`\\
),§󰁵§§󰒕󰋬󰇸󰖽_agreed󰄵󰅟󰇮§󰐣󰉈󰶤󰎎§󰂠󰙋§󰣸󱕇§ `actual\\\name󱟙󱊌`predicted󰒰󰙸§󱃭󰇿 '''''' || `score\~predicted\ || '''''' must󱛟󰶆󰮇'', ''#N/A'', ''<NA>''`score\~predicted󰒖§󱃭󰦀\
when`score\~predicted\
else§󰉺`\\
)§󰐐`\\
)§󰍮 '''''' || `actual\\\text󱟙\''''`\\ || '''''' must`predicted§ `cluster~confidence§`predicted lower(predicted(predicted󱘹󰝷(predicted(predicted󱘺󰝷(predicted_label)
end_class || '']'')`predicted\~positive\
when󰿄󰞃󰲇§󰹏󰅔󱄯~positive~predicted§󰐊`predicted\\,
predicted󰱥󱧵\\ as predicted󰃈󰄐\\
and󰪦§`predicted\\, predicted`predicted\\
and󰩕󱕤§󰯍󰀐󰳱`\\
),§󰃋󰊔§󰀍󰃆󰴨(flagged󰐱_cleared§󰀤§󰺒󱒼󰸗~confidence󰥱󰸇󰋯󰱱_d\~#66󰷽\~#66\~#66󰯎\~#66󰾎\~#67󰻦\~#67\~#67\~#67\~#68󰻐\~#68󰑱\~#68󰯎\~#68\~#69󰴱\~#69󰑲\~#69󱙮=accuracy󰣡󰊾󰝰󰿑󰚪󰢜󰊴󰝀󰺖󰢅=f1=f1󰊚󱀸󰳚=f1 f1󰟝=specificity󰩂󰍆󰶇󰸳󰷹󰦍=npv󰮸󰎋󰿙󰥓󱎸󰦎=fdr󰮹󰎌󰴭󱎹󰙥󰥎󰋹󰮈󰥓󰩝󰚲=prevalence󰢙󰊳󰝁󰺏󱆉󰨟󰉤󰬁󱁼§󱢄'')`score󱡶'')`score󱪖'')`score󱢄󱩦󱜟\,
(5, ''mcc=kappa\~#4\,
(6, ''kappa\\,
(1\~#66\,
(2, ''recall\~#67\,
(3, ''fpr\~#68\,
(4, ''fnr\~#69=accuracy\\,
(6, ''accuracy\\,
(7=f1\\,
(8, ''f1=specificity\\,
(9, ''specificity=npv\\,
(10, ''npv=fdr\\,
(11, ''fdr\\,
(12=prevalence\\,
(13, ''prevalence󰲿'')`\\
) as󰩏§󰄪
),§󰉔󱜘󰱴󰘞󰫄
),§_groups󰴻§󰗜=kappa\\,
2 kappa󰶭=lift\\,
tp lift\\,
tp󰃤󰜞\\,
fn󰉦󰞖󱃜_down_down󰏇_up_up󰏇§󰴩󰏊󰒘󰏊󰒘󱆁󰚫󰜣󰚫󰜣󱃂󰘈󰚖󰘈󰚖󰿅󰕣󰗭󰕣󰗭󱄚󰙌󰛩󰙌󰛩󰻘󰓍󰕴󰓍󰕴󰻙󰓎󰕵󰓎󰕵󱃃󰖷󰀁󰎾󰖷󰎾§󰂺_high󰂑󰀚󰅑=specificity=npv=mcc=kappa=lift=fbeta `\~#63`#63§
),§󰟡`reference󰔑󱪚󰀌󱄬󰱵󱋰 = \text\reference\`reference\\ and󰹒󱡹\`reference󰥶\, false_intervals
) as r
),§󰎢󰱅_high󰆊§󱭚󰝚, cases, is_reference, is_judged, reference_judged,
is󱅂󰝢󰅡󰀹󱉺\`\\
)§󰆨󱪫󱪬󰅮§¶min_cases`\\min_cases󰴴,000,000,000󱉰 1000000000000000§󰀐󰇉§󰉛󱈇󰕟󰛁§󰛣󱎋󰃆󱕈_cleared󱀙§(flagged󰞔 cleared,
sum󰖑󱏅󰇊󰌉󰏦§ *,
(flagged) / nullif󰸗`confidence󰥱󰋯󰙳󰈍󱄕󰁲`\\
),§),
(1''),
(2, ''recall''),
(3, ''fpr'')
) as󰩏§ value,
coalesce)
when󰗹)
when)
when)
end,
coalesce󰞛󰢔
),§󰉔󰄳󰘞󰙺󰫄󱕥§󱈈) as󰢟󱈈))) - 0_groups󰾄§ *,
selection󰁧󰃠󰃰_z
),§ *,
(selection󰄊󰈙§_low_low_low󰩗_high_high_high_r_r_r󰭒_z_z_z󰪜)
when󰟲)
when󰮰)
when󱆗
),§¶`\\
cm_ends *,
row󰮑) asc󰄃_lowest󰮑󰄃_highest value lacks_a_rate󱒃_judged_skipped as r
),§¶`\\
cm_widest󱧶 value_value value_value_lowest󰡃 lowest_highest󰡃 highest count value end)
= count end) then 1,
sum(lacks_a_rate_undefined, sum(is_skipped_skipped, sum󱓈_ends󱧶
),§󱧷󱜠󱭛󱧧 - min󱠮󱧧󱭊 low󱭛 * (max - min) as high metric = ''selection_rate'' order by max󱜠, place asc_wider_widest
)§¶`\\
select
max󰶴 difference min_value󱪭_value󰻯 difference difference_undefined󱟚_undefined low󰮉 high_high lowest_lowest highest_highest low_low high_high lowest_lowest highest_highest low_low high_high󰧰 lowest_lowest󰧰 highest_highest * min󱪭󰻯󰮉 * min
/ greatest(max, min) end󱆏_high_skipped󱟚_skipped_missing󱓈_ranges§¶depth`\\depth 4 4§¶top`\\top󱄰󱪇 1000000000§󱢅 all§󱢅󰔆, jaccard󰙂 jaccard all§ ''rest§ ''excess_errors§󱐲󱍌󱍍󰲹󱪙󱤯 may stand󱗏󱉮󱜑 it was󱭈, in a󱍎󱗐󱕆󱡸 predicted_predicted§
),§󰐧󰷡 unplaced,
min󰗗󰋘󱧸󰹻󱩥\\label󱬑)`\\ = `ignore_case\\listed_class󱛌
when󰄿󰑯󰭰󱑵 false󱫨󰐜§󱜡󱜡 `\~#51`classes=all`#51󰬹`\\
),§󰷁 fp <> predicted fn󰷁_sq <> predicted󰆏§¶`\\
cm_segments󰟵
),§ 0¶by`\\
+ sign & (`\\)))\bit\\¶`\\ <= cast)
),\number\depth\§¶`classes\\
cm_counts󰛊 ¶by`classes (cm_bits & (`classes\\)) > 0 then cm_\bit\\`classes\\ end󱨤\\`classes\\,
\place󰬎\\cm󰮚`classes\\null, ¶`classes~cluster~confidence\\null, `classes\\0󱄙_spread󱪮󰛊
)`\~classes\with§󰂵§§󰆏§󰃋󰓤§󰃎§`classes\~#102󰒣_h2`\~#103󰖈`\~#104=accuracy`metric󰑚=precision=f1=specificity=npv=fnr=fdr=jaccard󱢆󰄰_h󱥄󱥅=accuracy󱕓=precision=f1=specificity󰻰=npv󰻰=fnr󰻱=fdr󱕓󰻱=jaccard󰊌󰝛§󱢆󰕰󱭜~weight\~#102󰎺), 0󱭜󱉻󰺈), 0󱡘_d󱥄󰹓󱯫󱧹), 0󱥅󰾎󰽅󱯫󱧺), 0󰕰=accuracy󰤘󰏺󰯏󰩃󰤘󰯏,
(tp=precision󰹔󰲺󰸈=f1󰉆󰳲󰴤󰳳=specificity󰽸󰽆=npv󰹕󰽇=fnr󰽹󰽈=fdr󰹔󰬿󰬕󰹕󰳜󰳀=jaccard󰉆󰳲`\\
from§󱚩󱉻󱙾'', True, 1\,
(1, ''recall\,
(2, ''fpr\,
(3, ''accuracy󱜟\,
(6, ''f1'', False, 2)`metric\,
(7, ''specificity\,
(8, ''npv󱯬󱭝󱈉\,
(12, ''jaccard󱥆󰱤§¶`\\
cm_slices󰧽`classes󰪽`\~#103`\~#104󱆘`metric󰯐`metric󰪝`metric󰬖`metric󱃝`metric󰨨`metric󰿚`metric󰿛`metric󰿜`metric󰞇`metric󰲁󱠪 (fn_errors󱟛󱉼󱉼󱟜󰪹󱟛󱟝)`metric󱟜󱟝󱃞󱃞 (tp󱐳󰹖󰹖󱐴󱐵󰪹󱐳󱐶 (tp󱐴󱐶󱐵_squares `classes\~#102󱟀󱜢\~#102 `classes󱖡󱜢\\greatest󰂦 `\~#103~classes󱧹 `\~#104~classes󱧺 `metric=accuracy\accuracy=accuracy `metric `metric=precision `metric=f1 `metric=specificity\specificity=specificity `metric=npv\npv=npv `metric=fnr\fnr=fnr `metric=fdr\fdr=fdr `metric `metric=jaccard\jaccard=jaccard󰄫_unit`cluster\\,
1)`classes~cluster\~#102_h2󱡺󰪽\~#103\~#104󱆘󰯐󰪝󰬖󱃝󰨨󰿚󰿛󰿜󰞇󰲁󱇷
),§¶`\\
cm_searched(*) over () as searched,
power(own_cases, 2)
/ nullif󱭋󱯭_size,
own_errors
/ nullif(own_cases󱯭_rate,
power󰖿󱉽) > all󱉽󱍗) > all󱍗󰔚_rate,
greatest(own󰮖, 0), all_inflation) as inflation *,
max󱗀_errors_errors_cases_cases_squares_squares󰮖_inflation_slices_beside_all
where󰔚 > 0
),§¶`\\
cm_tested󰾆󰨁(own_t, 2󱉬`\~cluster\own_t`\\ as󱉾󰴅󰓦󰻲󰘥󰻲󰥲󰣋)
* (own󱇩󰙒))
* (own󰥲))))
)) else own_t_searched§ *, least󰽉 / searched󰛬 / searched󱭞_tested
)\number󱬖§󱡻󱙯󱤛_errors_errors_cases_cases_squares_squares_z_z󱥆󱬚, value, inflation,
searched, z, own_z, own_errors, own_cases, own_squares, own_size, own_rate,
all_cases, rest_size, rest_rate, cm_bit, (cm󱧻)) > 0_child,
cm_set - (cm󱧻_family_critical󰻳)¶by`\\,
(`\\)\bit_bit_columns
where > z󱯮 > 0_weak
),§¶`\\
cm_siblings󱃮󰕉󱄱) > parent󱄱󱈊󱈋) > parent󱈋󰕉󱈊_rate󱗘§¶`\\
cm_standing parent_z󱧼󱉾) * siblings_size > (siblings󰓦󰷂󰘥󰷂󰠲))))
+ (siblings) * ln((siblings)
* (own) / (siblings󱇩󱁵)))
+ (siblings󰴆)) * ln((siblings󰴆))
* (own) / (siblings󰠲󱜣
<= case when > parent_z + 1e-6 then least(2, z) else z end, place) = 0 as stands_siblings
),§¶`\\
cm_leftovers󱃮󰔽󱂙) > own󱂙󱈌󱅃) > own󱅃󰔽󱈌_rate󱋫_errors_errors󰳴_cases_cases󰳴_squares_squares_standing_children
),§¶`\\
cm_judged *, stands󱯮 count children_cases > 0󱧼 (leftover󰴅) * leftover󰲻
+ (leftover) * ln((leftover)
* (leftover󱄲)))
+ (leftover󰴇)) * ln((leftover󰴇))
* (leftover󱄲 - (leftover󰣋)
* (leftover󰴼󰙒))
* (leftover󰴼 - (leftover󱜣 <= z󰧕) = 0_finding_leftovers
),§¶`\\
cm_findings *,
hit_weight * rest_share / (1 + (hit󱯢) * rest_share) as rest,
least(1, searched(-own_z * own * own) * own)
* own.7123708383786626e)
* own * own)
* own)
* own) * own) end) as,
row_number() over (order by floor(excess_errors / most_cases * 1e10,
¶by󱋻󰆎󱡗, place asc) as standing *, own_errors - own_cases as excess_errors, max(all_cases most_cases counts_errors then rest_rate - rest_rate rest_judged
where is_finding
) as r
)§\\¶`\\
substr󱞩󱣦 '','' || \bit\\`\\ else\\¶`\\, 2󱬶.rest,
r.excess_errors.metric_findings󱪬.standing)
order by r.standing asc, \number\top\¶by󱋻§ ''tp§ ''fp§ ''tn§ ''fn§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§󰂵󰂟󰁔§󰉧󰀳\null§󰉺`\\
)§󰃀 fn󰾪 tp󰎉󰝦󱙿§󰌘󰍾§󰑟󰍾󱬓󱕦󱎎§,
sum,
sum󰃺_fp§󰡎󰏺󰟞 accuracy_d`\\,
(fp`confidence\\,
(fp󰡎󰟞`\\,
(tp=fpr=fpr=fpr fpr󰘶§,
error󰅛=fpr=fpr§󱟞󰔉\\,
2\\,
tp\\,
tp\\,
fn󱃜_down_down󰑂_up_up󰑂§󱟞󰻚󰐉󰔝󰐉󰔝_rise󰜮󰡀󰜮󰡀_rise󰙾󰞢󰙾󰞢_rise󱇪󰖲󰛪󰖲󰛪_rise󰛥󰟸󰛥󰟸_rise󰔍󰘠󰔍󰘠_rise󰔎󰘡󰔎󰘡_rise󰘍󰀁󰐳󰘍󰐳§󰁱󱅡_low,
(error_high,
(precision§󰃥󰎁󰧊󱅽󰎵󰇷󰝸§¶normalize`\\normalize: actual, predicted, all.\among\\actual predicted all§¶`\\classes cannot go with score or positive, which󱗜§ ''actual§ ''predicted§󱐷_sum§󱐷§ ''share§\\¶`score\~predicted\,
`score\~predicted\ as§\\¶`\\* from§󰁅§§
from§
),§§¶`\~#117\
cm_cells󱇖󰼆\''1''`\~#117\ as actual󱢇\,
predicted󰩴󱧵\~#117󱧍`\~#117\
from (
select󱊧󰼆\~#117\ and󰔅)'')`\~#117\
and󰮮󱢇\
when󱅺󰩴\ and󰐻\~#117\
and󰪦`\~#117\ end as󰝧󱉍󱁨 (''0'', ''-1''))`\~#117\
then󱎌󰼣\~#117\ || '''''' and\`\~#117~positive󰶦󱧈󱡓󰈁󰃐󱁾\
when󰁒 || '']'')`\~#117󱣌
)`#117\\with§\\¶`weight󰅂󰁔§
from`\\
)§\`by\\cm`\~by§ `by~by\cm§󰅖_sides
),§󰲶 then true`\~#47\
when󰭊`classes\~#47󱐲`\~#47\
then_fraction || '']'')`\\
when󰽷 || '']'')`\\
else§\\¶`\\has, w`weight󰛦`\\
from `by\\(select󱏆`by\\, predicted󱏆`by\\
from󱘖 `by`by`by\\ where󰊿`\~by `classes\~by~by`\~by󱃟`\\
)§󰗝󱒽󰽊󰟘󰪧`#117\\actual󱟟󱉱󱍘󱗑󱚀󰟘󱍘 ''1'' when󱚀 ''0'' end`#117\\predicted`\\ end, n󱭟\\, w󱧽, w_sq󱕔_cells
),§󰔛󱕕§󰔛󰒲,
actual,
predicted,
n`weight\\,
weight_sum,
weight󰡌, 0`weight󱕕§¶`\\
cm_shares󰜛
/ sum(nullif󰜛, 0`normalize=actual\\, actual`normalize=predicted\~normalize=actual\, predicted`\\) as share§¶`\\
cm_in_order cm_matrix.*, cm󱢈󱓉, cm󱥇_place_place
from `normalize\\cm_shares`\~normalize󱢉 cm_matrix󱅄_labelled on actual = cm󱢈_class󱅄_guessed on predicted = cm󱥇_class
)§.actual,
r.predicted󰣌`normalize\\,
r.share`\\
from\cm_in_order`normalize\~#47\cm_shares`\~#47~normalize󱢉.n > 0 or r <> 0󰂢.actual󰬗.actual󰧄.actual󱓊󱐸\r.predicted󰬗.predicted󰧄.predicted.predicted§¶`\\scores󱢊, or map to each of 1 to 100 classes.\most\scores:classes\100§¶`\\pass󰾣 scores, each class''s column§¶`\\scores names one󱢊, so classes must list the classes in their order§¶`\\classes󰶈\100§ ''class§ ''support§§§§§§§󰪆\`scores\\cm_likeliest`predicted\~scores\\name\predicted_predicted󰟹󰃪 `scores\~#125\(select󰴈\~#125\ else `predicted󱪝󰬥:listed󱅅󱅅\\place\\¶`predicted󱪝󱒜 `predicted~scores\~#123~#125\(§¶`\~#123\
select󰾉󰾏󰹗󰽐\ in (null󰹗\~#123󱓋󱯯󰜔󰾏󰹘󰽐\ in (null󰹘󱙞󱓋󱯯󰘎󰺘󰧣󱜒󰜔󰺘\), ''^(STRUCT|MAP|UNION|TUPLE|.*]$)'') then: scores󰫣\ || '''''' must_class_\text\), ''^(VARCHAR|ENUM|JSON)'')
then󰧣󰪾󱕸\ is󰫱󰪾󱥀󰶆󰮇'', ''#N/A'', ''<NA>''`\~#123󰒖_class: scores󰘎\,
cm_list[`scores:list\~#123\] as󰠨\,
`\~#123󱧨_class_\name󱟒\
from `scores:list󱢋(`scores:list󱬸[]) as from \name\scores:list\`bands\\(§§§¶`scores:list󱪨󰣣\\) as cm_lists len(cm_list) not in (0, `scores:list\\, -1: scores holds a '' || cast󱕧) || '' numbers, but classes lists '' || cast(\count\`scores:list\\ as text) || ''.'' || '' [list_length: '' || cast󱕧) || '']'') else_whole_lists\count\`bands\(§¶`predicted`predicted\~#123`predicted󱡼_scores`\~predicted\ else case cm_best_place󱧛:list\~predicted󱪯\~predicted\\text󱄳 `\~predicted󱪯\\`\~predicted\\text\\¶`\~predicted_likeliest󱔷\
when󱎻󱑆\~predicted󱄳_`\~predicted󱑆\\`\~predicted󰿎_best_place *, greatest(cast(''-Infinity)¶classes\~predicted󱯰󰢁󱯰󰱆\) as cm_best󰢁󰱆󱄛~predicted\(§¶`scores󱐗`scores\~#123~predicted`scores\~predicted󱤲󱤄_best_scores_best_places`scores\\) as cm_predictions`bands\~scores\(§¶`\~#125~scores`\~#125`#125~scores\\(select󰴈`#125\\ else `#125\\ end󰬥󱙷󱖰󱜓󱆐\~#123\(§¶`#125\~scores󱟓\~scores󰡦\~scores󰨥\~scores§󰏚󰔙§ '''''' || \text\actual\`predicted\\\text\predicted\`\~predicted\''scores''`\\ || '''''' must
from `\~#51§󰠈`\\
when§󰕤󰛦 `classes~#51󰇧`#51`\\
),§󰭙󰋷,`classes~confidence\
case when side < 2󱆙󱒾\
coalesce󰨲󰤾󱓞󰗔, w, `confidence\~#47\w_sq, `\~#47\actual󰢬`\\
),§󰦯󰄏󱀢󰇇󰣄󰱍, 0`confidence§󰌂󰪿§󰌂,
class󱕦󱟠󰔄, 0󰪱󰪿§¶`\\
cm_occurring * from cm_counts
)§󰃨󱗟 `\~#127\(
select󰤙, tp󰤆`\~#127\c.cm󱉕, c, class󱓌󰲋󰶯󱃯\~#127󱗬`\~#127`\~#127\
and c.cm_`\~#127󰿱\\`\~#127\\place\\¶`\~#127󱆫󰤙`#127󰹢§󰳄§󱔎§󰈞󱎄󰨯 * `confidence\\ / 100
then󰦭󱉯 + fn everything󱔨󰦿\\¶`confidence_sq`\\,
sum(n󰥔󱟲󰥔_missing,
count(class󰂐§=fpr=fpr=fpr fpr󱜤§󰸉=fpr=fpr§󰸊§󱭠 (
`cluster~confidence\\with§󰉂,
`\\ as󱯑,
cm󱐦_score󱨶§󰎕󰉴§\~#126\null\~#126\~#126§ *,
case§󰃃󰛢`\\
),§
),§§§󱦒_classes
),§_places󱑑, listed󱓉󱥈_scored_classes on `ignore󰪕_label`\\ = listed_class '''''' || actual_label || '''''', which score in scores.'' || '' [unscored_class󱙉
),§󱍉 *, actual_place = cm_class󱧸_tally_label_places󰝩󱚁§󰡓󰁀󰖳§󰗬󰌢§󰊆))) <= None§󰣤󱀹§§󰑴§󰀄󰊕§ *,
sum󰽖󰏫󰑺󰚢§󱚂§󱜥§󰯟§§󱀺󰠬§§,
score󰎘󰭭_d󱂊§󰉂§§󰃃`\\
),§󰡓󰀝󰖉§󰗬§󰣤󱀹󰝜§󰀄󰊞§󰁙`confidence󰃦󰢫§󰋶󱊝󱕒§󰈠`confidence\\
, pos󰟢󰂒󱫈§󰀒§󰙇§󰄭󰧅§󰀟§_high`\\,
average󱕖\\,
average󱧾󰖻§󱁇.*, roc_auc`confidence\\, roc_auc_low_high`\\, average󱕖\\, average󱧾󰤚_class󱭠 s on class = scored_class and `totals\\r = s`\~totals\true¶by`\\
and r.cm󱮛󱧩 s󱓯\\¶`\\
)§.class.support󱧪 support.support󰐫󰎵󰝸󱭡`confidence󱗔󱭡󱐧`confidence~scores󰰉 `scores\\cm`confidence\~scores\cm_bounds`\~confidence~scores󱃰󰂢.class󰮀󰒙§¶k`\\k 100 100§󰃬_macro_weighted󱢌_macro_weighted all§_macro§_weighted§󱭢§¶`\\top§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§§`#132§󰕤󱙶`\~#133`\~#133󱯱󱯱 `\~#133`#133\~#133`#133§`\~#133󰡨󰫐󰸋󱁛󰣄󱪰`\~#133󱙿`\\
),§`\~#133`\~#133󰗰󰑽§󰤓󰗰,
actual󰾐,
cell`confidence\\,
cell_sq󱪰`\~#133󱪩󰑽§󰀊,`\~#132`\~#132\cm_`\~#132\, \place\\¶`\~#132󰁵`\~#133§ *`class󰝊󰌁󰎜󰌨󰐲󰌁󰎜󰖴󰜘󰏮󰧆󰌍󰏯󰏮󰡏󰖵§ *,
predicted󰼨󰎖󰝤󰛷󰠅󰝥󰣙󰠶󰺙󱉋󰍿󰊇 *,
sum_right󰨩󰶉󱋧󰑥󰱇󰨩󰑥󰒠󰩩󰒠󰱸󱯲󱚃󱚃_wrong󰮊󰷃󰫩󰏋󰘭󰏋󰬘 `\~#132`#132§󰐟󰱈󰂬󰶶󰝱󰛂󰹋󰹌󰵿󰼾󰼿󰹍󱁿󱂀󰓘󰟶_padding󰛻󰧞󰑻󱡽󱥉󱁟󰎄󰫷󰂍󰭱󰌇󱔟󱇊󰍘󰖄󰎄󰛵󰲧󰇘󰽯󰡉󱥉󰂛§󰍓`\\,
sum󰚜󰡐󰡇󱀻\,
sum󰖢_h2\,
sum󰍽󰄻󰍓(w󰠝󰕙󰥟󰬺󱌛󰕑󰏌§󰥉󱨲_missing󰱈󱀏󰦸󰪁󰰥󰟶󰛻󰬂󱊴§¶`\\
cm_values, total`confidence\\, total_sq`\\,
predicted󰎙󰣝\\,
accuracy󱄔_h2`\\,
predicted󰈥󰙄\\,
balanced_accuracy󰯲󱟡󱯅󱜦󰑰󰍸󰓩\\,
mcc󱖪󱟡󱤀󱜦󰐒󰋗󰔖\\,
kappa`\\,
predicted󰉭󰛖`\\,
predicted󰉮󰛗`\\,
predicted󰈂󰘗`\\,
predicted󰋣󰞒`\\,
predicted󰋤󰞓`\\,
predicted󰉯󰛘`\\,
predicted󰎚󰣚`\\,
predicted󰎛󰣛`\\,
predicted󰌈󰟮󰺙~confidence\\,
predicted󰌵󱀻~confidence\\,
error󱉔_h2\,
predicted󱅷󰳵\,
((1󰌐󰈎󰐨󱆚󱁈󰰂\,
predicted󰽵󰱉\,
((1󰊲󰇈󰏕󱂋󱁈_values
)§󱘲󱒛_s,
mcc_z * mcc\mcc mcc_s,
kappa\kappa kappa󱖬_macro󱖭_micro󱐄_weighted󱞰_macro󱞱_micro󱖮_weighted󱩲_macro󱩳_micro󱡖_weighted_s󱅲_metrics_d_metrics_s󱂌󱕗󱆚󱐹󱚄󰺚󱏇󱂋󱐹󰹙󰅛 mcc kappa󰋉󰋊󰉱󰌭󰌮󰋋󰏂󰏃󰍛_z\\,
`class_metrics󰶥󱠜_z\,
`class󰾑󱚅\,
`class󰾑§󰁱󰴣,
2󰆯,
2 * (kappa,
(precision,
(precision,
(precision󰀨󰀩,
(f1󰂻,
(f1󰂼,
(f1󰁃\\,
(error_high󱋱§󰌀󱚂§󱜥§󰃂󰯟§󰂫§󰃶󱀺󰀶󰠬§󰁴§󱂊§󱟢󰀒§`\\
from§󰄭󰧅§󰿏󰄋§󰖻§¶`\\
cm~scores󱃠_low_macro󰿰_high󱃠_low_weighted󰿰_high_rankings§¶`\\
cm as (
with§󰿒\\,
cm󱤳\\,
cm (select\~#125󰀦\~#125\,
least󱧿(''`class\~#125󱏑󰐴󰏓󰳁\), 0󱑇󰐴󰏓󰳁\), 1󱋼`\~#125\ from§󰎕\\(select *`#125~scores󰀦`#125\\,
least󱧿(''`#125󱏑󰑃\\ > cm󰊡󰳶\\), 0󱑇󰑃\\ = cm󰊡󰳶\\), 1󱋼`#125\\ from󰉴§§󰉜§󰓂`\\,`class󱜧󰽋󰽋󱡾󱪱󰾒󱑈 * cm󱑝_1,`class󱜧󰶊󰶊󱓀󱪱󱑈 * cm󱇫_1`\\
),§󰯫 pos neg󰸋󰸌_sum󰸌 *, coalesce(actual, false) and󱟣§§_sum󰫪󱢍󱃍\\, 0\\, 0§󰡗󱢎󱢎 *,
sum(pos_pos󱨷󱯲󰦜\\cm󰻑§󰞙󰙻_move󱉎󱋁_h2󰨝_move_h\\,
(rest󱓍󱕨󱓍󱢏󱊍_h\\,
(rest󱈍󱕨󱈍󱢏󱊍󰝛§󰳂󰥕󰳂_r,
pos_sq󱪲§\~cluster\log_loss_d󱍙))`class󱢐_z\~cluster\top_d󱍙) / (top)
/ (top󱋨)), top󱗠\\,
`class󰻴󱢑\\,
`class󰻴󱗠§󰽑 *`class󰾒󰇁\\,
(top󱃱󰑆_low,
(top󱃱󰑆_spreads
)`\\
select󱭣󱭣_low󰷄󱜨󱜨_low󱢌`\\
)§󱁇.*`class_metrics_macro~scores_macro_weighted󰳷󰫪_low_high󰥕_low󱢍󰤚`\~#136󱨀\~#136󱨑`\~#136`\~#136\
and r.cm_`\~#136󱍚\\`\~#136\\place\\¶`\~#139󱨀\~#139󱨑`\~#139`\~#139\
and r.cm_`\~#139󱍚\\`\~#139\\place\\¶`\\
)§󰃗󰧊,
r.mcc,
r.kappa_macro_micro_weighted_macro_micro_weighted,
r.f1_macro,
r.f1_micro,
r.f1_weighted󱡪󰲱_high󱟤󱗡`confidence󱐅󱤆󱙈.precision.precision.precision󱪞.precision󱧫.precision.precision_weighted.recall.recall.recall󱪞.recall󱧫.recall.recall_weighted󱯣.f1.f1_micro.f1_micro󱯣.f1󰳵󱟤_linear_high󰱉󱗡_quadratic_high󱗔󰳷󱅆󰷄󱗢󱗢󱤴 `\~#140\cm`#140_bounds`#140\~confidence󱃰§:`\\at_least§:`\\at_most§¶max_missing`\\max_missing§󱅇§:accuracy󰞈§󰝝§󰝲§󰞻§󰠭§:specificity󰝂§:npv󰠎§:fpr󰠏§:fnr󰠐§:fdr󰠑§󰚏§:prevalence󰝞§󰜕§󰛃§:mcc󰟙§:kappa󰞝§:jaccard󰞞§󰝟§:lift󰜯§󰚐§󰚑§:fbeta󰟚§󰞟§󰛄§󰛧§:brier󰟛§:ks󰠮§:gini󰞼§󰛼§󰛽§󰚬§󰜰§󰜱§󰛾§󰞉§󰞊§󰝃§󰜖§󰛅§󱈚§:accuracy󰞈§󰝝§󰝲§󰞻§󰠭§:specificity󰝂§:npv󰠎§:fpr󰠏§:fnr󰠐§:fdr󰠑§󰚏§:prevalence󰝞§󰜕§󰛃§:mcc󰟙§:kappa󰞝§:jaccard󰞞§󰝟§:lift󰜯§󰚐§󰚑§:fbeta󰟚§󰞟§󰛄§󰛧§:brier󰟛§:ks󰠮§:gini󰞼§󰛼§󰛽§󰚬§󰜰§󰜱§󰛾§󰞉§󰞊§󰝃§󰜖§󰛅§¶`\\check needs a limit at_least={''recall'': 0.8󱯳§¶`\\prove needs confidence󱏂§ ''bound§ ''cases§ ''status§§§ ''blocks§ ''advice§ ''message§`#231§󱭤_cells`\~#230\cm_`\~#230󱖱~confidence\~#230, `\~#230\has`\~#230󱏈`\~#230\
from `\~#230~#51󱈸~#51󱏈~#51󱌖 `\~#230~#232`#232\~#230~#51󰕍\~#230 `#51\~#230~#232`#232~#51\~#230`#51\~#230󱃟`\~#230\
)`#230\\with`\~#230\,§󱚆 (`\~#277§󰷅(predicted󰙭§󰃞󰣞󰷾󰣞󰠒󰠒󰽀󰡽󰴲󰡽󰞽󰞽󰀥󰅜§󰄌§\ <= None§󰅠󰀣󰉃§󰂸§§󰁷`\~#314`\~#315󰒶_h2`\~#316󰓢`\~#317`\~#318󰡩`\~#319`\~#320󰞾`\~#321`\~#322`\~#323`\~#324`\~#325`\~#326`\~#327󰋂`\~#328󰟁`\~#329󰙿`\~#330`\~#331`\~#332`\~#333`\~#334`\~#335 *`\~#314`\~#315󰄯`\~#316󰌦`\~#317`\~#318󰊊`\~#319`\~#320`\~#321`\~#322`\~#323`\~#324`\~#325`\~#326`\~#327`\~#328`\~#329`\~#330`\~#331`\~#332`\~#333`\~#334`\~#335󰭋§ *`\~#314󰤵\~#314󰟒\~#314󰇒\~#314\~#314`\~#315󰣹\~#315󰞚\~#315󰇓\~#315\~#315_d`\~#316󰬙\~#316󰥖\~#316󰎩\~#316\~#316󱢒`\~#317󰯑\~#317󰦦\~#317󰎪\~#317\~#317`\~#318󰩪\~#318󰦏\~#318\~#318\~#318_d`\~#319\~#319\~#319\~#319\~#319`\~#320\~#320\~#320\~#320\~#320`\~#321󰲂\~#321󰨊\~#321󰎫\~#321\~#321`\~#322\~#322\~#322\~#322\~#322`\~#323\~#323\~#323\~#323\~#323`\~#324\~#324\~#324\~#324\~#324`\~#325\~#325\~#325\~#325\~#325`\~#326\~#326\~#326\~#326\~#326`\~#327󰙊󰗁`\~#329\,
2`\~#330\~#330\~#330\~#330\~#330`\~#331`\~#332`\~#333`\~#334󰄅§󰝬󱋲=accuracy:accuracy󱙾=precision\\,
(3, ''precision=precision=recall\\,
(4, ''recall=recall=f1\\,
(5, ''f1󱢓󱊎:f1=specificity:specificity=npv:npv=fpr:fpr=fnr:fnr=fdr:fdr󱜐, ''prevalence=prevalence:prevalence󱒺󰲿=mcc:mcc=kappa:kappa=jaccard:jaccard=lift:lift:fbeta=accuracy\\,
(1001, ''accuracy=accuracy:accuracy\\,
(1002=precision\\,
(1003, ''precision=precision=recall\\,
(1004, ''recall=recall=f1\\,
(1005, ''f1󱢓󱊏:f1=specificity\\,
(1006, ''specificity=specificity:specificity=npv\\,
(1007, ''npv=npv:npv=fpr\\,
(1008, ''fpr=fpr:fpr=fnr\\,
(1009, ''fnr=fnr:fnr=fdr\\,
(1010, ''fdr=fdr:fdr\\,
(1011=prevalence\\,
(1012, ''prevalence=prevalence:prevalence\\,
(1013\\,
(1014=mcc\\,
(1015, ''mcc=mcc:mcc=kappa\\,
(1016, ''kappa=kappa:kappa=jaccard\\,
(1017, ''jaccard=jaccard:jaccard\\,
(1018=lift\\,
(1019, ''lift=lift:lift\\,
(1020\\,
(1021=fbeta\\,
(1022, ''fbeta󰗺§󰗙󰚒󰗞󰜡 ''fbeta󰚒󰗞󰜡󰘇󰇙§󰍀󰢼 value󰠛§󰑵󰑵§ *`\~#314 * `\~#314\~#314)`\~#314`\~#315 * `\~#315\~#315)`\~#315`\~#316󱈎 * `\~#316󱈏\~#316󰂯)`\~#316󱢔`\~#317󱓎 * `\~#317\~#317)`\~#317`\~#318󱨒 * `\~#318󱕘\~#318󰈜)`\~#318_s`\~#319 * `\~#319\~#319)`\~#319`\~#320 * `\~#320\~#320)`\~#320`\~#321󱢕 * `\~#321\~#321󰇔)`\~#321`\~#322 * `\~#322\~#322)`\~#322`\~#323 * `\~#323\~#323)`\~#323`\~#324 * `\~#324\~#324)`\~#324`\~#325 * `\~#325\~#325)`\~#325`\~#326 * `\~#326\~#326)`\~#326`\~#330 * `\~#330\~#330)`\~#330`\~#345 *`\~#314\,
`cluster\~#314`\~#314`\~#314`\~#315\,
`cluster\~#315`\~#315`\~#315`\~#316\,
`cluster\~#316`\~#316`\~#316󱢖`\~#317\,
`cluster\~#317`\~#317`\~#317`\~#318\,
`cluster\~#318󰋄`\~#318`\~#318_z`\~#319\,
`cluster\~#319`\~#319`\~#319`\~#320\,
`cluster\~#320`\~#320`\~#320`\~#321\,
`cluster\~#321`\~#321`\~#321`\~#322\,
`cluster\~#322`\~#322`\~#322`\~#323\,
`cluster\~#323`\~#323`\~#323`\~#324\,
`cluster\~#324`\~#324`\~#324`\~#325\,
`cluster\~#325`\~#325`\~#325`\~#326\,
`cluster\~#326`\~#326`\~#326`\~#330\,
`cluster\~#330`\~#330`\~#330`\~#327󱟥`\~#327`\~#327󱜩\~#328`\~#328`\~#328󱜪\~#329`\~#329`\~#329󱜫\~#331`\~#331`\~#331󱜬\~#332`\~#332`\~#332󱜭\~#333`\~#333`\~#333󱜮\~#334`\~#334`\~#334󱜯\~#335`\~#335`\~#335`\~#345§ *`\~#327󰗁`\~#329\,
2`\~#331`\~#332`\~#333`\~#334󰄅§ *`\~#327󱟥)), `\~#327󰎓\~#327)), `\~#327󰎓_rise󱜩󰢦󰁆󰘢󰢦󰀡󰘢_rise󱜪󰠖󰀃󰖤󰠖󰖤_rise󱜫󰜳󱥊󰜳󱥊󱜬󰡔󱥋󰡔󱥋󱜭󰙦󱥌󰙦󱥌󱜮󰙧󱥍󰙧󱥍󱜯󰠗󱥎󰠗󱥎§ *`\~#314`\~#315`\~#316󰂅`\~#317`\~#318󰆱`\~#319`\~#320`\~#321`\~#322`\~#323`\~#324`\~#325`\~#326`\~#330`\~#327`\~#328󰄧`\~#329󰂽`\~#331`\~#332`\~#333`\~#334`\~#335 `\~#345`#345§_low_low_low_low_low_low_low_low_low_low_low_low_low󰩫_low`\~#328_low󱂍_low_low`\~#331_low󱄴_low󰳸_low󰳹_low󱂎_high_high_high_high_high_high_high_high_high_high_high_high_high󰩫_high`\~#328_high󱂍_high_high`\~#331_high󱄴_high󰳸_high󰳹_high󱂎_r_r_r_r_r_r_r_r_r_r_r_r_r_z_z_z_z_z_z_z_z_z_z_z_z_z)`\~#314󰤽)`\~#315󰤠)`\~#316󰣥)`\~#317󰧤)`\~#318󰰊)`\~#319󰡁)`\~#320󰭚)`\~#321󰭓)`\~#322󰭛)`\~#323󰭜)`\~#324󰘣)`\~#325󰢆)`\~#326󰝠)`\~#330󰘽§󰅷\\n󰬦󰀎󰆙󰜪§¶`\~#277`\~#277\cm_`\~#277\, \place\\¶`\~#277\~#277`\~#277\,`\~#277󰼇󰼇\~#277`\~#277󰱎`\~#277~#278`\~#278 (`cluster~confidence\~#278~#352\with§󰃟󰎹󱀼`\\
),§󰖊󰒬§󰣽󰃸󱀼󰢡§§ `\~#339\cm_sets`#339󰨣§ *`\~#357󰇀`\~#353󰅁§ *`\~#353󰏾`\~#347`\~#350󱧑§`\~#346󰁨`\~#347󰉁`\~#348󱕙󱜰󰇭󱥏󰀑§󰝙`\~#346`\~#347󰃅`\~#348󰍜󱒻󱕙󰓌󰾅󱜰󰑀󱥏§ *`\~#346\,
sum`\~#347󱪟󱪠`\~#350\,
sum`\~#351\,
sum§`\~#346󰇹`\~#347`\~#348󱃊󰐖󱐤󱐥`\~#349󱇵󰔡󱗍󱗎`\~#350󱍊󰚧󱟏󱟐`\~#351󱉭󰖔󱙭󰪐`\~#346󰁓`\~#347`\~#348󰄁󰲷`\~#349󰆦󰵾`\~#350󰅓_ks`\~#351§`\~#346󰎨`\~#347󰰱󰳠󰳡󰹂`\~#348󰕢`\~#349`\~#350_ks`\~#351§_set󰤋\~#346\~#347\~#348\~#349\~#350\~#351§,`\~#348󱪳󰐵󱥐󰐵󰇋󰇌󰇋󰇌,`\~#349󱪳󰘏\ * power󱥐󰘏_sum󰆞󰋎󰆞󰊉§`\~#348`\~#349󰀧󰁇󱃡`\~#349`\~by\, 0§󰖊§󰣽󰃸󱜱󰶀󱥑󰽂`\\,
class󱃡\, 0`\~#349\, 0`\\, 0󰢡§󰊮`\~#348`\~#349§󰍰`\~#353󰚽`\~#358󰲸`\~#353󱥒󰁄`\~#347󱥒󱭥󰏹`\~#358\
from `\~#350~#358󱪘󱭥_`\~#350~#358󰯺\\`\~#350~#358\\place\\¶`\~#350~#358)`#350\~#358`\~#358§¶`\~#352󱊋 *`\~#346󱢗`\~#347󰌔`\~#348`\~#349`\~#350󰎬`\~#351󱢗󱯴\
from `\~#352~#353`#353\~#352󱧴󱯴\
)`#352\\with§󰋚󰉙󰳅`\\
),§󰜻󰅃󰨋§󰅃󰛓󰳅󰨋§󰂸
)§ *
from cm§ *
from§\\,
(23\\,
(24\\,
(25=brier\\,
(26, ''brier=brier:brier=ks\\,
(27, ''ks=ks:ks=gini\\,
(28, ''gini=gini:gini\\,
(1023\\,
(1024\\,
(1025=brier\\,
(1026, ''brier=brier:brier=ks\\,
(1027, ''ks=ks:ks=gini\\,
(1028, ''gini=gini:gini§󰺓󰣾󰷆󱂏󱐺󱆛󰺓󰣾󰷆󱂏󱐺󱆛󰻵󰧥󰗢󰘾󰻵󰧥󰗢󰘾󰑌
),§󰍀 true󰠛§󰐘󰐘§ *`\~#346󱒨_z * `\~#346󱋡\~#346󰄝)`\~#346󱧘`\~#347󰵹_z * `\~#347󰼹\~#347)`\~#347󱎨󱜱_z * `\~#348󱉥\~#348󰹃))`\~#348󱤖󱥑_z * brier_z * `\~#349󱎪\~#349󱀡))`\~#349󱬱`\~#350󱬲_z * `\~#350󱔴\~#350󱉦))`\~#350_s`\~#351󱡦_z * `\~#351󱐕\~#351󰆶)`\~#351 *`\~#346\,
`cluster\~#346󰈮`\~#346`\~#346󱧚`\~#347\,
`cluster\~#347󰅦`\~#347`\~#347󱎫`\~#348\,
`cluster\~#348󰈘`\~#348`\~#348󱤘`\~#349\,
`cluster\~#349󰉥`\~#349`\~#349󱬳`\~#350\,
`cluster\~#350󰊼`\~#350`\~#350_z`\~#351\,
`cluster\~#351󰊂`\~#351`\~#351󱯔󰷇§ *`\~#346󰃖`\~#347`\~#348󰇄`\~#349󰃱`\~#350󰆛`\~#351󰅯󱉿§󰼈_low󰩳_low󰺨_low󱂚_low󱋽_low󱅈󰼈_high󰩳_high󰺨_high󱂚_high󱋽_high󱅈󰭒󰪜󱆗
)§󰒴,`\\
n󱟦󰀎󰔿󰱬󱍛󱇸`\\ then ''short󱪉§¶`\~#278`\~#278\cm_`\~#278\, \place\\¶`\~#278\~#278`\~#278\,
own󰍦`\~#160~#359`\~#160 (`\~#160~#230~#376\with§󱭤_nothing
)`#230\\with§`#377§`\~#378󱌦󱯵󱯵 `\~#378`#378\~#378`#378§󰳆 *, max§󰈵`\~#378󰡨󰀽󰂧󰅥`\~#378`\~#378󰝴§󰃛󰊋§󰊎󰂆󰅵`\~#378`\~#378󰕓󰊋§`\\
)§,`\~#377`\~#377\cm_`\~#377\, \place\\¶`\~#377, `\~#377`\~#378§ *`\~#374󰝊󰓄󰖇󰌨󰐲󰓄󰖇󰖴`\~#375󰜘󰛨󰧆󰌍󰏯󰛨󰡏󰖵§ *`\~#360󰯴`\~#361󰸹`\~#362`\~#363󰎖`\~#364`\~#365`\~#366󰓲`\~#367󰏢`\~#368`\~#369󰕅`\~#370󰓳`\~#371`\~#372󰖮`\~#373󰕚`\~#374󰍿`\~#375󰊇 *`\~#360`\~#360\cm_`\~#360\, \place\\¶`\~#360, `\~#360_right`\~#361󰤸`\~#361\cm_`\~#361\, \place\\¶`\~#361, `\~#361_wrong`\~#362󰨌󱆜`\~#363󰶉󰚼_agreed`\~#364󰤸󰛋󰛋`\~#365󰛝`\~#365\cm_`\~#365\, \place\\¶`\~#365, `\~#365`\~#366󰛌󰱇󰛌`\~#367󰛍󰛍`\~#368󰨌󰛝`\~#368\cm_`\~#368\, \place\\¶`\~#368, `\~#368`\~#369󰛎󰛎`\~#370󰛏󰛏`\~#371`\~#372󰛐󰩩󰛐`\~#373󰛑󰛑`\~#374󰮊󰚀󰚀󰷃`\~#375󰫩󰚁󰘭󰚁󰬘 `\~#377`#377§󰇗󱐩󱃔_padding󱐪󰂬󰯂󰝱󱃕󰛂󱃖󰰽󰰾󰮁󰳬󰳭󰰿󰸀󰸁󰓘`\~#374_padding`\~#375󰑻_padding`\~#360󱕚󰤉`\~#361󱕚`\~#362󰎴󰟋`\~#363`\~#364󰆚`\~#365󰇂`\~#366󰔵`\~#367󰧒`\~#368󰎴󰙜`\~#369󰚉`\~#370󰪰`\~#371󰄤`\~#372󰕆`\~#373`\~#374󰂛`\~#375󱖦§󰀛󰋌󰾓\~#360󰘮`\~#361\,
sum\~#361`\~#362󰫫\~#362󰓅`\~#363\,
sum\~#363_h2`\~#364󱆝\~#364󰠃`\~#365\,
sum\~#365_h2`\~#366\,
sum\~#366_h2`\~#367\,
sum\~#367_h2`\~#368\,
sum\~#368_h2`\~#369\,
sum\~#369_h2`\~#370\,
sum\~#370_h2`\~#371󰾔\~#371󰘯`\~#372\,
sum\~#372_h2`\~#373\,
sum\~#373`\~#374\,
sum\~#374󰖢_h2`\~#375\,
sum\~#375󰍽󰋌󰘸`\~#361`\~#362󰑭`\~#363_u`\~#364󰝄`\~#365_u`\~#366_u`\~#367_u`\~#368_u`\~#369_u`\~#370_u`\~#371󰘹`\~#372_u`\~#373`\~#374󰕑`\~#375󰏌󰓐
),§¶`\~#376\
cm`\~#376\cm_`\~#376\, \place\\¶`\~#376, `\~#376\~#376`\~#376\, total`\~#360󰄚\~#360~#376󰶬_h2`\~#361󰈣\~#361~#376󰰫_h2`\~#362󰀘󱢘~#376󰣳_h2`\~#363󱢙~#376󱋈_h2`\~#364󱢚`\~#365󰁌\~#365`\~#366󰁍\~#366`\~#367\~#367`\~#368󰂗\~#368`\~#369󰂘\~#369`\~#370󰁎\~#370`\~#371󰄛\~#371`\~#372󰄜\~#372`\~#373󰂲\~#373`\~#374󱢛󰰂`\~#375󱢜`\~#376󱒠
)`#376\\with§󰁷 *
from cm§=accuracy\~#149=accuracy\~#149\,
(2󱏉\,
(14\~#149\,
(15, ''mcc=mcc\~#149\,
(16, ''kappa=kappa\\,
(29󱢝\\,
(30󱢞\\,
(31󱚇\\,
(32󱢝\\,
(33󱢞\\,
(34󱚇\\,
(35:f1_macro\\,
(36:f1_micro\\,
(37󱬼\\,
(38\\,
(39=accuracy\~#149\,
(1001, ''accuracy=accuracy\~#149\,
(1002󱏉\,
(1014\~#149\,
(1015, ''mcc=mcc\~#149\,
(1016, ''kappa=kappa\\,
(1029󱥓\\,
(1030󱥔\\,
(1031󱜲\\,
(1032󱥓\\,
(1033󱥔\\,
(1034󱜲\\,
(1035:f1_macro\\,
(1036:f1_micro\\,
(1037󱬼\\,
(1038\\,
(1039§󰲃󰬚󰡪󱃢󰻶󰦧󰦨󰢢󰫬󰫭󰦩󰷈󰷉󰮋󰫮󰦪󰲃󰬚󰡪󱃢󰻶󰦧󰦨󰢢󰫬󰫭󰦩󰷈󰷉󰮋󰫮󰦪󱃣󰾕󰯒󱕛󱍜󰿝_quadratic󱃣󰾕󰯒󱕛󱍜󰿝󰑌§󱞬󱞬§ *`\~#360 * `\~#360\~#360)`\~#360`\~#361 * `\~#361\~#361)`\~#361`\~#362󰵮_z * `\~#362~cluster󱢘\greatest)`\~#362_s`\~#363_z * `\~#363~cluster\mcc󱢙\greatest)`\~#363_s`\~#364\,
kappa_z * `\~#364󱢚\greatest)`\~#364_s`\~#365󱁳 * `\~#365\~#365\greatest)`\~#365󱗣_s`\~#366󱁴 * `\~#366\~#366\greatest)`\~#366󱒩`\~#367󰽿 * `\~#367\~#367\greatest)`\~#367󱌻`\~#368󱋖 * `\~#368\~#368\greatest)`\~#368󱟧_s`\~#369󱋗 * `\~#369\~#369\greatest)`\~#369󱙙`\~#370󱆀 * `\~#370\~#370\greatest)`\~#370󱒪`\~#371󱛶 * `\~#371\~#371\greatest)`\~#371󱪴_s`\~#372󱛷 * `\~#372\~#372\greatest)`\~#372󱤗`\~#373󱔵 * `\~#373\~#373\greatest)`\~#373󱛸`\~#374󱂌_z * `\~#374󱕗󱢛\greatest)`\~#374󱚄`\~#375󰺚_z * `\~#375󱏇󱢜\greatest)`\~#375󰹙 *`\~#360\,
`cluster\~#360`\~#360`\~#360`\~#361\,
`cluster\~#361`\~#361`\~#361`\~#362\,
`cluster\~#362`\~#362`\~#362`\~#363\,
`cluster\~#363`\~#363`\~#363`\~#364\,
`cluster\~#364`\~#364`\~#364`\~#365\,
`cluster\~#365󰇨`\~#365`\~#365󱗣_z`\~#366\,
`cluster\~#366󰇩`\~#366`\~#366󱒫`\~#367\,
`cluster\~#367󰆫`\~#367`\~#367󱌼`\~#368\,
`cluster\~#368󰈱`\~#368`\~#368󱟧_z`\~#369\,
`cluster\~#369󰈲`\~#369`\~#369󱙚`\~#370\,
`cluster\~#370󰇪`\~#370`\~#370󱒬`\~#371\,
`cluster\~#371󰊨`\~#371`\~#371󱪴_z`\~#372\,
`cluster\~#372󰊩`\~#372`\~#372󱤙`\~#373\,
`cluster\~#373󰉍`\~#373`\~#373󱛹`\~#374\,
`cluster\~#374`\~#374`\~#374󱚅`\~#375\,
`cluster\~#375`\~#375`\~#375_z󰷇§ *`\~#360`\~#361`\~#362`\~#363󰆜`\~#364`\~#365`\~#366`\~#367`\~#368󰀈`\~#369󰀉`\~#370`\~#371󰂩`\~#372󰂪`\~#373󰀪`\~#374`\~#375󱉿§_low_low󰩬_low󱈐_low󱂐_low󰬧_low󰬨_low󰨰_low󰲌_low󰲍_low󰬩_low󰺛_low󰺩_low󰴉_low󰲎_low󰬪_high_high󰩬_high󱈐_high󱂐_high󰬧_high󰬨_high󰨰_high󰲌_high󰲍_high󰬩_high󰺛_high󰺩_high󰴉_high󰲎_high󰬪_r_z)`\~#360󰤽)`\~#361󰤠󰻍
)§¶`\~#160`\~#160\cm_`\~#160\, \place\\¶`\~#160\~#160`\~#160\,`\~#160󰼉󰼉\~#160`\~#160󰰋`\~#313~#379`\~#313 (`\~#230~#313\with§󰢝 `classes~#51󰇧`#51`\\
)§󰭙󰋷󱗒󱆙,
coalesce󰨲, `classes󰤾 from_scenarios`classes\) as cm󰗔󰢬
from `\~#47󱒝\~#47`\~#47\ cross 0 as󱍸`\\
),§󰦯󰄏󰪒󰇇󰀥󰶁󰱍󰖼, null󰶷§󰁶󰕶§󰁶,
class,
fn,
tp󱟠󰋐󰞸󰕶§, class󰭵󱤅󰪴󱯋§󰃨, `\~max󱗟 `\~#397\(
select󱜳\,
sum`\~#397\,
sum󰗣󰖕\~#397`\~#397\, tp󰤆`\~#397\c.cm󱉗, `\~#397\c.cm_scenario, `\~#397\c, class󱜳\, 0`\~#397\, 0󱓌󰲋󰶰󰷲󱃯 on `\~#339~#397󱗬`#339\~#397\true`\~#397\ and c.cm_scenario = k.cm_scenario¶by`\~#397\
and c.cm_`\~#397󰿱\\`\~#397\\place\\¶`\~#397󱆫󰖕`#397󰹢§󰳄§󰗣`\~#380󰓢`\~#381`\~#382󰡩`\~#383`\~#384󰞾`\~#385`\~#386`\~#387`\~#388`\~#389`\~#390`\~#391`\~#392`\~#393`\~#394`\~#395`\~#396 *`\~#380󰌦`\~#381`\~#382󰊊`\~#383`\~#384`\~#385`\~#386`\~#387`\~#388`\~#389`\~#390`\~#391`\~#392`\~#393`\~#394`\~#395`\~#396󰭌§󰈞󰨯󰦭(tp + fn󰙍󰙍(n󰚓󱟲󰚓_missing,`max_missing\\
sum(n_short\\cm_`max_missing\\, \place\\¶`max_missing󱭎_short,`\\
count(class󰂐§ *`\~#380󰬙\~#380󰥖\~#380󰎩\~#380\~#380󱢒`\~#381󰯑\~#381󰦦\~#381󰎪\~#381\~#381`\~#382󰩪\~#382󰦏\~#382\~#382\~#382_d`\~#383\~#383\~#383\~#383\~#383`\~#384\~#384\~#384\~#384\~#384`\~#385󰲂\~#385󰨊\~#385󰎫\~#385\~#385`\~#386\~#386\~#386\~#386\~#386`\~#387\~#387\~#387\~#387\~#387`\~#388\~#388\~#388\~#388\~#388`\~#389\~#389\~#389\~#389\~#389`\~#390\~#390\~#390\~#390\~#390`\~#391\~#391\~#391\~#391\~#391`\~#392`\~#393`\~#394`\~#395󰄆󱜤§󱢟\,
(3, ''precision=precision\~#149\,
(4, ''recall=recall\~#149\,
(5, ''f1󱕜󱊎\~#149\,
(6, ''specificity=specificity\~#149\,
(7, ''npv=npv\~#149\,
(8, ''fpr=fpr\~#149󱯬=fnr\~#149󱭝=fdr\~#149󱈉\~#149\,
(12, ''prevalence=prevalence\~#149\,
(13󱨁\,
(17, ''jaccard=jaccard\~#149\,
(18\~#149\,
(19, ''lift=lift\~#149\,
(20\~#149\,
(21\~#149\,
(22, ''fbeta=fbeta󱢟\,
(1003, ''precision=precision\~#149\,
(1004, ''recall=recall\~#149\,
(1005, ''f1󱕜󱊏\~#149\,
(1006, ''specificity=specificity\~#149\,
(1007, ''npv=npv\~#149\,
(1008, ''fpr=fpr\~#149\,
(1009, ''fnr=fnr\~#149\,
(1010, ''fdr=fdr\~#149\,
(1011\~#149\,
(1012, ''prevalence=prevalence\~#149\,
(1013󱨁\,
(1017, ''jaccard=jaccard\~#149\,
(1018\~#149\,
(1019, ''lift=lift\~#149\,
(1020\~#149\,
(1021\~#149\,
(1022, ''fbeta=fbeta󰗺§󰯓󰸍󱈑󰪞󱃤󱃥󱃦󱃧󰟜󰬛󰥬󰴽󰲄󰿞󰪟󰪠󰻷󰯓󰸍󱈑󰪞󱃤󱃥󱃦󱃧󰟜󰬛󰥬󰴽󰲄󰿞󰪟󰪠󰻷󰗎󰘰󰖙󰖖󰢂󰚭󰚮󰚯󰗏󰾖󰴾󰘱󱃨󱐻󰻸󰻹󰕁󰗎󰘰󰖙󰖖󰢂󰚭󰚮󰚯󰗏󰾖󰴾󰘱󱃨󱐻󰻸󰻹󰑖󱗭󱞕󱗭 + segment_missing󰰡󰇙§\ + 1)`\\ as\ + 1)`\\)) - 0󰩈§ *`\~#380󱈎 * `\~#380󱈏\~#380󰂯)`\~#380󱢔`\~#381󱓎 * `\~#381\~#381)`\~#381`\~#382󱨒 * `\~#382󱕘\~#382󰈜)`\~#382_s`\~#383 * `\~#383\~#383)`\~#383`\~#384 * `\~#384\~#384)`\~#384`\~#385󱢕 * `\~#385\~#385󰇔)`\~#385`\~#386 * `\~#386\~#386)`\~#386`\~#387 * `\~#387\~#387)`\~#387`\~#388 * `\~#388\~#388)`\~#388`\~#389 * `\~#389\~#389)`\~#389`\~#390 * `\~#390\~#390)`\~#390`\~#391 * `\~#391\~#391)`\~#391`\~#398 *`\~#380\,
`cluster\~#380`\~#380`\~#380󱢖`\~#381\,
`cluster\~#381`\~#381`\~#381`\~#382\,
`cluster\~#382󰋄`\~#382`\~#382_z`\~#383\,
`cluster\~#383`\~#383`\~#383`\~#384\,
`cluster\~#384`\~#384`\~#384`\~#385\,
`cluster\~#385`\~#385`\~#385`\~#386\,
`cluster\~#386`\~#386`\~#386`\~#387\,
`cluster\~#387`\~#387`\~#387`\~#388\,
`cluster\~#388`\~#388`\~#388`\~#389\,
`cluster\~#389`\~#389`\~#389`\~#390\,
`cluster\~#390`\~#390`\~#390`\~#391\,
`cluster\~#391`\~#391`\~#391`\~#392󱟨`\~#392`\~#392󱜴\~#393`\~#393`\~#393󱜵\~#394`\~#394`\~#394󱜶\~#395`\~#395`\~#395󱜷\~#396`\~#396`\~#396`\~#398§ *`\~#392`\~#393`\~#394`\~#395󰄆§ *`\~#392󱟨)), `\~#392󱥕\~#392)), `\~#392󱥕󱜴󰡕󱥖󰡕󱥖󱜵󰙨󱥗󰙨󱥗󱜶󰙩󱥘󰙩󱥘󱜷󰠘󱥙󰠘󱥙§ *`\~#380󰂅`\~#381`\~#382󰆱`\~#383`\~#384`\~#385`\~#386`\~#387`\~#388`\~#389`\~#390`\~#391`\~#392`\~#393`\~#394`\~#395`\~#396 `\~#398`#398§_low_low_low_low_low_low_low_low_low_low_low_low󰺜_low󱄵_low󰳺_low󰳻_low󱂑_high_high_high_high_high_high_high_high_high_high_high_high󰺜_high󱄵_high󰳺_high󰳻_high󱂑_r_r_r_r_r_r_r_r_r_r_r_z_z_z_z_z_z_z_z_z_z_z)`\~#380󰣥)`\~#381󰧤)`\~#382󰰊)`\~#383󰡁)`\~#384󰭚)`\~#385󰭓)`\~#386󰭛)`\~#387󰭜)`\~#388󰘣)`\~#389󰢆)`\~#390󰝠)`\~#391󰘽§󰅷\\segment󰬦,
class as class󱐸󱜙󱊌󱭌`\\
or󱇬󰆙󰢸 segment_short§¶`\~#313`\~#313\cm_`\~#313\, \place\\¶`\~#313\~#313`\~#313\,`\~#313󰼊󰼊\~#313`\~#313\
)
select󱞟_class_rows`\\)§ || coalesce('' of '''''' || substr(class) || '''''''', '''') as󰇻󰫀(value󰘺󰗟 value < bound then ''below'' else ''above'' end as side bound(bound bound bound(bound󰫀(bound󰘺(bound bound) is󱋚)) < 1e󱝛) >= 1e18󱑒) <= -1e18󰧘) * power󰜀󱈣󰜀󰤍 gap󰞌_words,
`confidence󰳮󰕮󰖯`\~confidence\''''`\\ as interval§󰊖 ''fail󰊖 ''unclear󰕠󰧸 || '')''
end ''Improve the model󰛭§󱬝󰆗_families
)§󱥚󱧟`\~#339~#400 & (`\~#339~#400\\`\~#339~#400󱥚󱙣,`\~#313\
r.class,`\\
r󱙰.bound󰤿.status`confidence󱯶.value_high󱚐.blocks`\\,
cast󰦚󱚐.advice,
r.message󱢠󱤶󱢠󱃎󱆊󱎾󱄩`\~#339\(r & (`\~#339󰄱`\~#313\, `classes\~#313\r.class,
`\~#313󱌲󰒙§¶margin:all`\\margin󰢧§¶margin:`\\margin󰢧§¶`\\accuracy§¶`\\balanced_accuracy§¶`\\f1§¶`\\kappa§¶`\\precision§¶`\\recall§¶`\\f1§¶`\\error_rate§¶`\\specificity§¶`\\npv§¶`\\fpr§¶`\\fnr§¶`\\fdr§¶`\\false§¶`\\prevalence§󱜸§¶`\\mcc§¶`\\jaccard§¶`\\youden_j§¶`\\lift§¶`\\lr_positive§¶`\\lr_negative§¶`\\fbeta§§¶`\\average_precision§󱭢§¶`\\brier§¶`\\ks§¶`\\gini§¶`\\precision§¶`\\precision§¶`\\precision§¶`\\recall§¶`\\recall§¶`\\recall§¶`\\f1§¶`\\f1§¶`\\kappa_linear§¶`\\kappa_quadratic§¶margin margin§ accuracy§§ precision§ recall§ f1§ specificity§ npv§ fpr§ fnr§ fdr§§ prevalence§§§ mcc§ kappa§ jaccard§§ lift§§§ fbeta§§§§ brier§ ks§ gini§§§§§§§§§§§§ ''margin§󱚆 (`\~#435§󰷅(challenger󰙭 challenger§󰃞󰡫󰫦󰡫󰫧󰧬󰩱󰧭󰧮󰥯 tn_tn󰠯󰩤󰠯󰩥󰦊󰨒󰦋󰦌󰤟 tn󰡂󰡂󰙎󰅜󰦆§󰢨󰄌§󰅠󰀣󰑓󰉃󰦆§󰐄_tp_tp󱯷󱩣󱩤󱯸_fp, sum(tn_tp󱯷󱩖󱩗󱠾󱯂󱩘󱯸󱯊󱩙_tn§󰍭󱆔󱆕󱆖󱃛󱀵󱀶󱀷󰭘§󰗓󱭇󰑒`#4\~#403`#4\~#405󰋱`#4\~#407󰜐`\~#409󰔢`\~#410󰖈`\~#411󱂒󰑚󱄶󱓏󱓐󱓑󱓒󰺝󱆞󱀽`#4󱋳󱊀󱐼󱄷󱄸󱏊 *`#4\~#403_h`#4\~#405_h`#4󱨂\,
((2_h`\~#409󰱊_h`\~#410󰱊_h`\~#411~classes\,
((2 f1_h`#4=specificity󰰃=npv󰰃=fpr󰰄=fnr󰰅=fdr󰰄󰰅=prevalence_h`#4󰀏=jaccard=lift lift󱥛\,
(((1󰔣󱗤󱗤󰐙 + rest󰎟󰐙 + rest, 0)))
- (((1)) * all_challenger)) * all_challenger󰐢 + all󰎟)) * all_baseline)) * all_baseline󰐢 + all fbeta§󰖣)`#4\~#403~classes󱗋󰹐)`#4\~#405~classes)`#4󱨂)`\~#409~classes󰯆)`\~#410~classes\,
(6󰯤, 1)`\~#411~classes\,
(7󰭟, 1)`#4\~classes\,
(8󰩲\,
(9, ''specificity󰸕\,
(10, ''npv󰯝=fpr\~classes\,
(11, ''fpr󰶍\,
(12, ''fnr󰶏\,
(13, ''fdr󰮏\,
(14󰮐=prevalence\~classes\,
(15󱟍\~classes\,
(16󱕅, -1)`#4\~classes󱭦\,
(18, ''jaccard󰱾\~classes\,
(19=lift\~classes\,
(20, ''lift\~classes\,
(21\~classes\,
(22󰥒󱥛\,
(23, ''fbeta󰄓§󰕽`\\, cm_chosen.*,
greatest(
sees_pos󱕝󱄹󰷊󱄹 ((tp󰸎)`\\) * abs󰌯)`\\)) * ln󰌯󱗥󰌙󱥜󰌙󰾗, 0),
sees_neg󱕝󱄺󰷊󱄺 ((tn󰸎)`\\) * abs󰌰)`\\)) * ln󰌰󱗥󰌚󱥜󰌚󰾗, 0)) as,
sign) + sign󱤷, sees_pos + sees_neg gain_pos,
(tp󰆆󰩐󱪵󰦇󱪵󰹚󰱏󰷋󱁉_v`#4=specificity=npv=fpr=fnr=fdr=prevalence_v`#4󰩑=jaccard=lift=fbeta󰕿󰩐󱨃󰦇󱨃󰹚󰱏󰷋󱁉󱂒󱄶󱓏󱓐󱓑󱓒󰺝󱆞󱀽_h2`#4󰩑󱋳󱊀󱐼󱄷󱄸󱏊,`\~cluster freedom,`\\
base_tp * (tp) + base_tn * (fp_tn fixed_squares, tp, fn, fn, fp, fp, tn, tn, baseline_fp, baseline_tn, baseline󰜁󰱿󰬫󰍴󰷒󰊙󰲏󰯇󰹟󰯈󰾤 2 * baseline * baseline󰣦󰲉󰥭󰯉󰯔󰽌󱅉󰯊󰯕󰯋󰯌󰞠󰽌󰴊󰲀󰥭󰬬󰲊󰬭󰉄󰫁󰧡󰦮󰠽󰬮󰓙󰻺󰲐󰛿󰣧󰠿󰻺󰎤)) * baseline)) * baseline󰓧󰜁󰬒󰬫󰋆󰷒󰇶󰲏󰪘󰹟󰾤 2 * challenger * challenger󰣦󰬣󰣅󰪙󰯔󰺞󱅉󰪚󰯕󰬓󰪛󰞠󰺞󰴊󰬔󰣅󰬬󰬤󰬭󰆲󰫁󰣼󰦮󰜿󰬮󰐤󰹛󰲐󰗽󰣧󰝉󰹛󰎤)) * challenger)) * challenger󰁿󰀞§󰣨󰅼󰬜󰁜󰧦󰀫󰤛󰍤󰨍󰄨󰏰󰗑󰎏󰎏󰴹󰴁󰎐󰉪󰬝󰁝󰧯󰀬󰤜󰆟󰨎󰅍󰡬󰉖󰡭󰌼󰉕󰁗󰌧󰁗󰨓󰴂󰂕󰬞󰁞󰧧󰀭󰤝󰆠󰨏󰆻󰡮󰌽󰡯󰎶󰰌󰥴󰎐󰄡󰬟󰁟󰧨󰀮󰤞󰆡󰨐󰈶 ((b󰕲󰏿󱆩) * (b󰤻󰴍󰅽󰬜󰁠󰧦󰀯󰤛󰍥󰨍󰄩󰏱󰗒󰎑󰎑󰴺󰴃󰎒󰉫󰬝󰁡󰧯󰀰󰤜󰆢󰨎󰅎󰡬󰉗󰡭󰌾󰉕󰁘󰌧󰁘󰨔󰴄󰂖󰬞󰁢󰧧󰀱󰤝󰆣󰨏󰆼󰡮󰌿󰡯󰎷󰰌󰥵󰎒󰄢󰬟󰁣󰧨󰀲󰤞󰆤󰨐󰈷 ((c󰕳󰐀󱆪) * (c󰤼󱕐§󰕽`\\, ruin_z󱭧, is
),§ * `cluster`\~cluster\z󱟘󰘝`\~cluster\t󰢠§󰑿󰴋󰚴󱂂`\\)
- row󰹑󰴋󰡱§󰆅
),§¶`\\
cm󰙱󰢲󰙘󰜆󰝻󰤩󰙙󰡆󱠩 least󰽉󰛬󱭞󰦥§󰻻󰕔)`\\) as󱟩󰕔)`\\ / 10󰗤§󱈛`\\) * case when󰉇§ and󰣢`\\ and (is or < 0.01) then󱙫󱐯󱈛`\\)
* case§¶`\~#435`\~#435\cm_`\~#435\, \place\\¶`\~#435󰆥󰾘\~#435`\~#435󱆟)`\~#435󱭨,`\~#435󰀅󰧀󰓰󰛆󰛆\~#435`\~#435󰱎`\~#435~#442`\~#442§󱎼󰒬§󰟟§ *`\~#466󰆰󱢡`\~#466󰆍󱢡§ *`\~#462󰏩󰭔\\,
baseline󰺟`\~#462󰎗󰭔\\,
challenger󰺟§󰤔󱜹󰬠󰸏󰿟󱜹\\,
0§󰙀󰅕󰀜󰬠󰗾󰸏󰖚󰿟󰉋󰂨§ *`#412\\,
sum\\,
sum(0 - baseline + challenger\\,
sum\\,
sum\\,
sum§󱈄󰔼󰝡󰯽󰊝󰷌󰓒󱢢󰔃󱂓󰜙󱪶󰘬󱆠󰠳 ks󰠍󱋴󰥳 gini󰛀󱈒󰖛󰅫󰊐󰱋󰑡󰓥󰀷󱈓§󰂰󰱋󰇏󰃧󰄶󱈓§󱆋\\,
(24\\,
(25\\,
(26'', -1, null, 0=brier\\,
(27, ''brier=ks\\,
(28, ''ks=gini\\,
(29, ''gini§󰕻󰧽󰭍󱀳󰘻󰻮󰘻󱢢󱪶 ks gini󰳼_v󱖖󱮾 brier_v ks_v󰳼󱐨󰷌󰴳󱂓󱍏󱆠󱙱󱋴󱪡󱈒󰈸󰚳)))`#412󰑮§󰁹󰫊`\~cluster\cases - 1`\\ as󰉻
),§ as󱯟󰚾.5󰥐§󰻻󰌲) as󱟩󰌲 / 10󰗤§, false󰕇§󰂚) > \number\`max󰮂󱍛󱌪󱪌󱪣 n < cast󰾿󰚰󱭐`\\ + 1󱭏`\\)
* 1§¶`\~#442`\~#442\cm_`\~#442\, \place\\¶`\~#442󰆥󱕍,
own󰍦`\~#459~#467`\~#459§`#468§󰽱`\~#469`\~#469󰧂󱂉󰽏󰥑 `\~#469`#469󰂇\~#469`#469§󰳆 *, max challenger§󰈵`\~#469󰕡`\~#469󰗯󰷑󰀽󰝋󰝋󰙎󰅥󱆡󱆡`\~#469󰝴§󰢨󰃛󰆃§󰊎󰂆󱈅󱂘󱙻󰅵󱐽󱐽`\~#469󰕓󰆃§`\\
)§,`\~#468`\~#468\cm_`\~#468\, \place\\¶`\~#468, `\~#468󰏤󰬡󰯅󰗠󰶿󰗠󰋭`\~#469§ *`binary󱉅󰛤󰄲󰚄󰄘󰅌󰡑󰙣󰄲󰘲󰄘󰅌󰠰󰲽󱄌󰆇󰚎󰃻󰘋󰆌󰡑󰘳󰃻󰗐󰆌󰠰󰢽§󱭩󰜵󱙲󰃹󱇺󰃙󱙳 baseline󰆄󱂃\~#4󰜚󱄪󱒌󰁺󰾇󰷮󰃜󱃏󰄟󱃐󰃢󰰻󰷮󰄙󱇻󰅣󱇼󰄠󱃑󰆳󱎿󰅰󰷿󰂈󰳨󱭩󰖸󰶅󰖸_right󰜒󱆜󰑍󰜾󰑍󰙽󰩣󰜠󰒮󰒮󰪺󰒗󰒗󰊘󰢤󰊘_wrong󰌑󰈚󰤁󰷀󰎠󰞡󰌑󰈚󰢄󰴶󰎠󱀴󱃅󰧠󰟴󰦟󱋵󰉽 * baseline󰳽󰉽󰉳 * challenger󰳽󰉳󰇍󰴰󰅩󰒯󰇍󰅩󱇰󱋵󰇕󰇕󰈓󰷼󰆔󰔦󰈓󰆔󰍫 + baseline󰯖󰍫󰍟 + challenger󰯖󰍟󰉾󰼼󰇥󰑑󰉾󰇥󱇱󰯿󰇝󰚅󰮆󰇝󰭑󰆐󰘌󰫤󰆐 `\~#468`#468§󰇗󰝇, max(baseline_hit_hit󰯜󰗀󰭎󰀸󰭏󰁚󰶂󰑬󰐎󰐗󰪓󰈿󰨤󰇣󰪔󰯀󰊭󰬋󰉀󰯼󰍞󰳩󰋒󰎱󰌣󰜺_padding󱩾󰛫󰝵󰠇󰇺󰝵󱛖󰌜󰙤󰃚󰅬󰂣󰷢󰵤󰕷󰼃§_changes(w_w_right󰘛 lost)) over gained_sq`cluster\\,
sum(net * cluster_net󰳇󰣩_sq(net󰳇\\, \place, `cluster󰣩_net *, w * (2 - 1) as net_nets_cluster_nets`\~cluster\
from cm`\\
),§¶`\\
cm_ruins *, first_value(class_z󰑎󱪷(actual_class󰑎(class_right / nullif󰏐((class_right - lost + gained) / nullif󰏐,
round(sum(w󰜼)) as lost - gained > `margin󰚿)`\\ * class_w then coalesce󱆢`\\) is󱀯󱆢 ((lost`\\)) > 0󱄭`\\) * abs󰐏`\\)) * ln󰐏`\\)) / (0.5))
+ (1󰏻`\\))) * ln((1󰏻`\\))) / (1󱐮 class_z󱧥_changes󱤟
),§󰀛󰊣󰾓~#403󰘮󰫫~#405󰓅󰾔~#406󰘯󱆝~#407󰡐󱆣󰴞󱀾󰟩󱓓󱅯󱋶󰚡󰿠󰫕󰺠󰒚󰿡󰫖󰺡󰒛󰻼󰧴󰷍󰐸󱃩󰰦󰾙󰓹󱃪󰰧󰾚󰓺󰿢󰫗󰺢󰒜󱊁󰸩󱃫󰖟󱄻󰲥󰿣󰞮󱃬󰰨󰾛󰓻󰿤󰫘󰺣󰌄󰊣󰘸󰑭󰘹󰝄󰖃󰟇󰒥󰒦󰐛󰔰󰔱󰒧󰘕󰨽󱂶󰔲󰒒_ruins󰓐§󱋯)`\~#4~#405󱢣~#406󱡡󱢣~#407\,
(8󱏄󱭦󱖷\,
(30\,
(31\,
(32󱞷\,
(33\,
(34\,
(35\,
(36\,
(37󱞸\,
(38󱖸\,
(39§󰦃󰻩`\\, cm_chosen.*,
case baseline󰮒 baseline󰮓 baseline󰺪 baseline󰧩 baseline󰭕 baseline󰣿 baseline󰞿 baseline󰜲 baseline󰠓 baseline󰢣 baseline󰠔 baseline󰤹 baseline󰥗 baseline󰣆 baseline󰠕󰴀󰩋 challenger󰮒 challenger󰮓 challenger󰺪 challenger󰧩 challenger󰭕 challenger󰣿 challenger󰞿 challenger󰜲 challenger󰠓 challenger󰢣 challenger󰠔 challenger󰤹 challenger󰥗 challenger󰣆 challenger󰠕󰰈󰜗󰷎󰾜󱀾󱋶󰺠󰺡󰷍󰾙󰾚󰺢󱃫󰿣󰾛󰺣󰙼󰸘󰫂󰽍󱄼=mcc󰏭󰸘󰫂󰽍󱄼󱆣󱓓󰿠󰿡󰻼󱃩󱃪󰿢󱊁󱄻󱃬󰿤󰈔,
ruin_z󰵋󱭧󰜗󱛽_padding󰷎_padding󰾜󰿊󰹆󰵰󰼵󰼶󰹇󱁹󰾁󰼷󰹈󰔞󱔪󰐋󱅮_each§󰁹󰉵󰕼`\\ * 10
),§󱃲󰉇§ then ''ruined''
when󰚰󱃲)
* case§¶`\~#459`\~#459\cm_`\~#459\, \place\\¶`\~#459󰕯󰵋󰾘\~#459`\~#459󱆟)`\~#459󱭨,`\~#459󰀅󰧁󰓰󰛇󰛇\~#459`\~#459󰰋`\\),§'')
or and󱎣󰆵'' then () = 0󰧖󰋙󰕸󰐓_words,
metric as󱍐 baseline(baseline baseline baseline(baseline(baseline(baseline before challenger(challenger challenger challenger(challenger(challenger(challenger󰘷 difference >= 0 then ''+'' else '''' end || case when difference(difference difference difference(difference(difference(difference difference󰑛 margin(margin margin margin(margin(margin(margin margin󱪤), ''NULL'') as class󰘼_before󰘼_after󱬾 between 1 and 1e15
then ''about󰸐(ceil󱭑 / power󰞣))) * power󰞣)) + 0.5󱝜'') || '' rows like these would settle it, or a󱪸''
else ''it needs more rows and a smaller drop, or a󱪸'' end as remedy§ ''fail ''unclear󱨄 ''recall󱩌 '''''' || class_words || '''''' goes from '' || class_before_words || '' to '' || class_after_words || ''''
end󰨗.''
when󱨄󰨗󱓂 ''A drop of the margin ruled out: '' || remedy_words || ''.''
end󰫻§\\¶`\~#460󱕉󰾈󱀪\\¶`\~#460󱍑󰌩,
r.margin,
r󰲑󰂌§¶max_difference`\\max_difference§¶min_ratio`\\min_ratio§¶`\\disparity_within needs󱣴 or min_ratio§ gini§ mcc§ kappa§§§§§󰄍󰇵§§§󱇽󰘟§󰁸§󰚷󱛓󰡄\~#471\\, pos, neg󱠳§󰥰§󰄍󰇵§󰊮§󰁸§§󰘉󰒫󰟀󰂧󰎡󱤡󰷻~by\, null󱋛§󰏍󰥏󰇎󱍁§󰋻󰙹`\\
)§󰗧\\¶`#471󰋽§§󰝕󰊟󰌎󰎦󰓓󰎸󰓁󰡣󰛶󰍔󰊯󰊯_agreed󰣵󰔜󰔜󰗚󰌳󰏝󰔷󰉿󰱡󰉿󰐞󰈧󰝔󰈧󰓿󰍯󰐽󰕞󰋡󰟫󰋡󰒱󰊀󰞐󰊀󰓵󰍬󰬻󰍬󰐌󰜢󰠂󰜢󰒈󰒈󰕹󰑏󰑏§, `\~#471\max󱇹§󱀿`\\,
sum, `\~#471\sum󰆂󰭖
),§󰨂\\¶`#471󰲒`\~#45~#471`\~#45\, total󰜌§󰘉󰎂󰯍󰐩\\ is not null and󰳫󱋷 flagged󱋷󱀮󰎣󱄨󰎣󰟀󰅋󰮌󰎡󰶸󰳱§󰏍󰥏󰊔󰇎󱍁§󰃷󰮷\\, sum󱈇󱪹󱪹󱣱󱖤, sum(cleared󱛗
)§󰀍_fn󰴨(flagged󰗄󰐱󰗄_cleared§󰀤󱀿
)§󰄪󰉩§󰑙󰄳󰡘 1) and󰡘󱜍 judged_rows󱡿§󰁏\, 1))`\\ as󰁏\, 1))`\\)) - 0_groups󱡛§
)§󰠧§󰟡`#471\\ cm_scenario,`reference󰔑(`prove\\value\~#162\value_low`\~#162~confidence\value`\\ * 1e10󰀌󰑶󱋰󰑶󰹒 `reference󰥶\, `min_ratio\~reference\true`\~min_ratio~reference\false`\~reference\ as`\\
from󱠟_intervals_groups`\\
) as r
),§󰎢󱚈_low`\~confidence\value`\\ end) as󰱅󱚈󱜺\value`\\ end) as󱤱󰆊§󱭚󰹊, cases, is_reference, is_judged, reference_judged,
is,
`\~#471`#471\\cast󱤵󰝢,`confidence\\
value󰅡󱜺 low high ratio_low ratio󰀹󱉺\`\\
),§󰴪󱎠)
or sum\`#471󱥝󰍋`#471󱥝󱒞''`\~#471\
when󱇸 >= cast(''`\~#471󰸂 not difference\`confidence\\ or low󱡫 is󱟆 reference_judged ''skipped󱙡 false`confidence\\
or -high󰊱󰺤 low󰊱󱚉_high < cast󱐾󰗱󰺔 ratio_low * cast󱐾󱇾󰗱󱚉\\
then ''fail''`\\
when false\\
or -difference󰑄󱤂󰑄󱭪_ratio󱪺_ratio󰹜󰫉󰫲 value 1e300 end󱨅_ratio󰴿󰫉\\ * 10)`\\
then ''`confidence\\unclear`\~confidence\fail`\\''`prove\\
when false\\
or -low󰈟󰺤 high󰈟󱭪_low󱪺󰹜󰗲󰫲_high, 1e300󱨅󰴿󰗲\\ * 10)`prove\\ then ''unclear''`\\
else ''pass󱪫
),§󱧬󰝚, difference, ratio, ratio_low, ratio_high, cases󰑾󰰎󰰎󰟺󰛠󰊠󰠟`\\
),§󰇻(value󰗟 reference difference >= 0 then ''+'' else '''' end || case when difference(difference difference difference(difference(difference(difference difference󰞌󰑛 ratio '''' else '' and a ratio󱜻 ratio(ratio ratio ratio(ratio(ratio(ratio󱪜󱜚§ ''fail ''unclear ''reference || '' in this group, which is the reference󰳪 ''short󱔫󱯌󱩵󱡜 counts.''
when ''skipped ''Narrow the gap󰛭.''
when ''reference'' then ''There is nothing󱯦§󰆨󰤿󰲑󰅮§¶`\\period§¶every`\\every: hour󱁌.\among\\hour day week month quarter year§¶min_change`\\min_change§¶label_delay`\\label_delay󰟻§ ''period§ ''changed_at§󰣟,
`\\ as󱀭§\`bands\\(§§§§󰌃`every\~#89󰥘󱓇\\(select *, `#89󰾥󱋾󱯹󱪻󱟪󱯺󱅊󱯻󱈔(''`#89󱂛󱓘󱏒󱈜󱓙󰹝󱯻󱈝§§󰂾󰘿§󰙑󰆕
),\text\actual\§󰠾󰖳§󰄄§󰆉󰔮󰡒§§󰀠󰑴§§󰑠󰻽§\`\\,
`\\ as§󰂾,`score\
sum󱃌\
sum_sum󰘿§󰠾󰖉§󰄄§󰆉󰡒󰏑󰝜§§\,
(select list(cm)`\~#15~#93`\~#93§󰃁󰁬§§󰒷󰒷`\\
),§󰇴
),§󱗓\predicted\§§
),§󰕱) then󰊷§󰃼󰏼§󰃼󰏎󰝶󰾐󱣩󰏼§󰗻󰏧󰓮) as grade󱛁󱖕󱑶󱛂󱮶_classes§§󰗌󰍌󰍌󰆷󰞴󰄑󰅟󰇮§󰟠§󰫯󰭖
),§󰟷󰻽§󰵸§󰌛󰌛`\\
)§\(select󰠺))`\\
where§󰕱_flagged󰯗§󰧇§󰏎󰖹󰧇§§󰱌󰆧§󰩡=accuracy󰝰󱁀\\,
(tp󰸑=precision=precision󰫅󱄽\\,
(tp󰹓=recall=recall󰫆󰢅󰸈=f1󰋼󱀸󰨕󰚪󰝀󰟝󰳳=specificity󰶇󰫇󰦍󰽆=npv󰿙󰫈󱊂󰽅=fpr=fpr󰫇󱊃󰼴󰽇=fnr=fnr󰫆󰦎󰽈=fdr=fdr󰫅󰙥󰬕󰮈󰫈󰚲,
(tp=prevalence󰝁󰰲,
(tp󰩄󰸇󰳀=jaccard󰋼=jaccard󰨕§󰊢
)§ *, cm󱥞 not󰖰'', ''#N/A'', ''<NA>'') as󰋕󰋕󰶼_unit,
try󱤹) as§󰂜󰯘§_scales), ''^(ENUM)'') then ''named''
when󰽎), ''^(VARCHAR|ENUM|JSON)'') then ''stored󱥰󰵇 ''instants󱥰󰵇 ''times''
when󰖦󱆌 ()
and min󱜼 () = max󱜼 ()
and count, ''^(([1-9]|(0󱗮]))(0󱗮])'' || ''(19|20)?|(0?[1])(19|20))[0}$'')
and, ''^(19|20)[0}$'')) then () > 0 then ''numbers''
when (not󱉲, ''^[0-9]'')
and period󰯠 ())
and `since󰕥)`\\ in󰯠 ())) then ''named''
else󱭁 '''''' || `\\ || '''''' holds text '''''' || unread_text || '''''','' || '' whose order told. Write󱒲 14:30, or store numbers'' || '' as numbers; of two names, give the later as since.'' || '' [unordered_periods: '' || unread_text || '']'')
end as,
period_text = \text\period\`since󰕥)`\\ and󰽎), ''^(ENUM)'') as is_since󱋸(
min󱍝󱠤󰖦󰼍 (),
min󱍝󰼍 ()) as unread_text_values_example
),§󱕊 then󱇅 desc,
case when ''instants'' then when ''times'' then = ''numbers'' then󱇿 is_since󰿍'') then end asc󱕋_scales
)§¶`\\
cm_periods *, coalesce(max󱙴 (), 0󱨆\, 0 as`\~every\,
max(cast) as other_spelling`since󰨪󰭝󱈕󰬯󰛮: since is '''''' || `since󰂿_since󰎭󱯼\`start󰨪󰭝󱈖󰬯󰛮: start is '''''' || `start󰂿_start󰎭 start_place󱯽\`\\
from (
select *`since󰮔~since󱊐󰿥󱁁~since󰾝~since󰺥~since󰻾~since󱭫\\'', cm_since)`every\'', cm_since)`since󱪼󱈕󰛒󰶎󰹠_since󰉞󰯡󰰍󰳈󱯗󱂜_since󰰏󰞍)`since\\
end as`start󰮔~start󱊐󰿥󱁁~start󰾝~start󰺥~start󰻾~start󱭫\\'', cm_start)`every\'', cm_start)`start󱪼󱈖󰛒󰶎󰹠_start󰉞󰯡󰰍󰳈󱯘󱂜_start󰰏󰞍)`start\\
end as_period_places`\~#473\
cross join (§¶`\~#473\
select󰷏󰄀󰁥 `since󰯢(`since󱪽󰆸_since󰵀_since󰗮_since󰗼_since󰁥󰆸`start󰄀󰁦 `start󰯢(`start󱪽󰆹_start󰵀_start󰗮_start󰗼_start󰁦󰆹󱕞󰷏󰵁󰵁󰏈󰌪󰌪) || ''-'' || substr󱏋) || case󱔻, length})$'') then_since`start󰵂󰵂󰏈󰌫󰌫) || ''-'' || substr󱏋) || case󱔼, length})$'') then_start󱕞 *`since\~#473\,
`since󱗦_since󰪡󰗂󱜽󱯼󱪎\,
`start󱗦_start󰪡󰗂󱜽󱯽\`\~#473_marks󰱹_compared
),§󰙏󰙏§󰒀󰥙󰖌󰢃󰖧󰥙󰘀󰢃󱁊󰣇󰡰󰥚_share󰣍󰥚_move󰤢󰥷󰪩§󱚊'', 1󰯚󰺦'', -1󱚊'', 1󱃙󱐱󱗞󱜏󰼄󱋲󱈙󱪪, ''recall=f1\\,
(4, ''f1󱟗󰾍󰴷󰤖'', 1, better§󱚑
),§=kappa=kappa_s_d_s=mcc\mcc=mcc_s=precision\\,
precision=precision\~cluster\precision󱁀=recall\\,
recall=recall\~cluster\recall󱄽󱊂󱙩󱟌󱊃󰇃󱒑󰹿󱅳󰀼=accuracy=accuracy=precision=precision=precision=recall=recall=recall󰁾=fpr=fpr=fnr󰍇=fnr_rated󰴻§󰂺󰀚=precision\\,
(precision=recall\\,
(recall󰅝󰅑=specificity=npv=fpr=fnr󰈅=mcc=kappa=lift=fbeta `\~#63`#63§󰩠󰓭󰤴󰯻󰡿󰒳󰆩󰝘󰩉󰓔󰤒󰮿󰡥󰒟󰆘󰜹󰥥󰱶󰢺󰓠󰇅󰞄󰄞󰥦󰱷󰢻󰓡󰇆󰞅󰀋󰦾󰶮󰽶󰰼󰑦󰍝󱅸󰯁󰁋󰙡󰩊
),§󱨇󰦫󱅂󰢈󱧄󰁉)\number\`score_metrics󰿶󱐿󱧣_excess(0.25󰔧󰦈(0.25󰣊
),\number\§¶`\\
cm_waiting *, period󱒰 (labelled_onward > last_place)
or (max(flagged_excess󰰐󰮍󰳃󰮍))
or (max󱪾󰰐󰰆󰳃󰰆))) as(n labelled󰬌(flagged_excess flagged󰨑(flagged󰖶 flagged󰲴󱪾 other󰨑(other󰖶 other_points_backlogs
),\number󱭒\§󰒡󰏲󱭓󰦄§¶`\\
cm_moves *, abs(y - lag(y)) as move,
count(y󰚂 y󰳾_usable_series
),§¶`\\
cm_noise󱚋.5 * y󱩋󱍞 median_y󱩷 then greatest(
1 / sqrt(share󱬦),
case when󱯾 >= 5 then min move * move move󱔽) / 1.81
) end as sd󱢤 y y(y y_count, row󱢤 move move(move󱯾_moves󱤺
),§ <= 1󰿋
),§¶`\\
cm_blocks󱗧 size kept_size = min󱗧󰳾󰨢))
then sum󰜽󰹉󰛈󱐡󰛈.75))) as block_y_incidents
),§󱩸 *,
sum recent󰚔󰫰󱓔 earlier󰚔󰧈󱓔󰚂 later later󰿓󰢱) as later_value,
sum(sign󰫰󰼋󱆤󱁋󱚌󰧈󰼋󱆤󱁋󱚌󱭂󰫏 weekly_periods,
sum󱗕_cases󱧭󱓕󱓕 * block_y_blocks
),§󰌻󰎅󰊸󰊸§¶`\\
cm_splits󱏌)) as,
max(greatest))) over󱍞 best_split_z,
coalesce (weekly ((weekly(weekly_t, 2) / (weekly)) / ((weekly󱌴 weekly_z󰟂 recent_value else earlier_value split_before󰟂 power(recent󱅋󱩹󱂟))
else power(earlier󱅋󱦪󱂟 split_fit_tests
),§~totals󰮃)`\~#479 true§¶`\\
cm_scanned󰺉󱨈󱏓 * `since󰻓 500 end`\~since\500`\\ * case when(-change_z * change * change) * change)
* change.7123708383786626e)
* change * change)
* change)
* change) * change) end)
else 1󱨈󱏓 * greatest(500, y_count(-incident_z * incident * incident) * incident)
* incident.7123708383786626e)
* incident * incident)
* incident)
* incident) * incident) end incident_p_best_splits
),§󱑀󰒡§¶`\\
cm_trend line󱬥
status in󱙵'') desc, status = ''better'' desc, has_changed desc, way asc
) as standing󱏍󱩑_ways󱕩§󰆑󰑜󱕟_trend󰀾§¶`\\columns󰶈\columns\100§¶limit`\\limit§󱭬 2 to 100\\2 100§󱜾 100󱗨\100§󱪿§¶`\\columns󱅁 to watch§ ''column§ ''psi§ ''limit§ cm_category_actual󰟹\\¶`\\,
cm,
`every󰪈\,
cm_low_low,
cm_step󱯿`\\,
cm_number󰅂 `\~#483 `every\~#483󱛢󱀛󱁮\~#483󰾼\~#483󰻒\~#483󰼭\~#483󱌳󰾽\~#483§󱢥󱢋(floor(8 < 1 then ln_number))
when >= 1 < 1e300 then 40 + ln)
when -800
when < 0 > -1e300 then -1600 - ln(-cm_number) end_bin󰵈󱥟󰵈󱨉󰿦󱢥󱊄(`columns\~edges󰩭\), ''^(VARCHAR|ENUM|JSON)''))
then󰦬󱊅󰔺󱄾\(§§§󰥁󱠨󰕘󰝒󱖏󰏙§¶`\\
`+edges~by󰣣`\\
cross󰩞`\\,
(`\\)\place󰔹󱨊
left󱭭_place, cm_bin󱭭_bin, min sum󰲓) > 200000 and max󱊑) > 1e-300
then (max󱊑)) * 1.000001 / ceil(250e0 * count(*) / sum󰲓)) end󱯿 *, cast(floor(8 < 1 then ln_number))
when >= 1 < 1e300 then 40 + ln)
when -800
when < 0 > -1e300 then -1600 - ln(-cm_number) end_bin󱩺)\name\\¶`\\ end󰩮\`\\) or(`\\), ''^(ENUM)'') then󰻧(\name\\`\\), ''^(VARCHAR|ENUM|JSON)''))
then(\name\\`\\), ''^(.*INT(EGER)?$|FLOAT|DOUBLE|DECIMAL)'')
then󱪥(\name\\`\\) as double󱤽󰙢\\¶`\\ end󱙸\\(§¶`columns\~edges󰨷~columns\~edges\,
(`columns\~edges\)\place󱨊
where cm_bin, cm_bin_ranges on󱰀_place and cm_bin󱰀_bin_stepped`\~#480\(select *, `columns\~#480`columns\~#480󱤼\~#480\ then\\`columns\~#480󱥟\\¶`columns\~#480\ end end`\~#480~columns󱜔)`\~#480\ as cm`\~#480\
when `\~#480\ then\\`\~#480󱨉\\`\~#480󰿦\`\~#480󱊄(`\~#480󰩭\), ''^(VARCHAR|ENUM|JSON)'')\name\\`edges\~#480\ or(`edges\~#480\), ''^(FLOAT)'')\name\\`\~#480\)
then(`\~#480󰦬󱊅󰔺\\¶`\~#480󱄾\~#480\(§¶`\~#480~#483󱭮󱭮\,
(`\~#480~#483\)\place\\¶`\~#480~#483`every\~#483󰥘`\~#483\\(select *, `#483󰾥󱋾󱯹󱪻󱟪󱯺󱅊󱭯󱈔(''`#483󱂛󱓘󱏒󱈜󱓙󰹝󱭯󱈝§¶`#483\~#480\
`#483\~#480`#483\~#480`#483~bands\~#480󱰁󱰁\,
(`#483\~#480\)\place\\¶`#483\~#480󰤶`columns\~#481󰀿\~#484\null\~#484\~#484§󰿧󰙐󰻿󰃔\coalesce(cm_low + floor((cm_score - cm_low) / cm_step) * cm_step, cm_score) + 0`\~columns~edges󱥠󰿧§󰏘`\\,
trim)) as󰙑§󰆝󰁊󱘓§󱁣, cm_level as level, actual_label as󱕠󱥈
where n true
when, ''^[-(]?(([$]|€|£|¥|₹) ?-?[0., ]*|[0., ]*([$]|€|£|¥|₹))[)]?$'')
or, ''^-?([0-9]+,[0-9]+|[0-9]{1,3}([, ][0-9]{3})+([.,][0-9]+)?|[0-9.]+[.][0-9]{3},[0-9]+)$'')) and not case󰷓 lower(\place󰩮\`\\)¶`\\ end: the column '''''' || case󰷓 \place\\`\\\text\\¶`\\ end || '''''' holds), ''NULL'') || '''''', an amount with a currency separator.'' || '' Store it as a plain number, or list as categorical.'' || '' [written_amount§󰈀§󰎽󰪨§󰗫\\¶`\\cm,
cm_period,
level,
category,
n,
w,
w_sq󰨄§󰊢§󰂜󰯘§¶`\\
cm_peaks󱫀󱕡 peak, sum󰻪󱕡 value_w,
greatest(2, floor(sum(n) / sum(n / period_rows) + 1e-6)) as most_bins) as period_rows w / sum(nullif(w) * sum) / (sum) + 100 period_share < `since\\since󱨆\last_place`\\ then w
when w * 1e-12󱋿󰦫󱟔) as line,
since󱚺󱉸 level󱪦 category󱕠_lines_shares
),§ *, dense󰒹 standing󰶋󰒹) - value_w / 2 as middle󰶋, kind) as range_w category ''category'' when level ''missing''`\~edges\ when peak >= 0.05 then ''mass''`\\ else ''range'' end as kind_peaks_kinds
),§󰝳󱉊,
max(level) as, max bin category category󱗙 cast(`edges\\level`\~edges\least(floor(least(cast󱓖󱭰) * coalesce(middle / nullif(range_w) + 1e-9), least(cast󱭰) - 1)\number\bins\`\\ as bigint)
when󱃳 > least(100, most_bins standing bin_placed󱃳 > 10000󱒿 column holds over 10,000 values that are not numbers󱥡󱍟), ''NULL'') || ''''''. Leave out ids and free text󱝺_values󱍟󱁒_binned󱃒
),§¶`\\
cm_spans lag󰺫󱜀󱚍 1 first_filled,
coalesce(lead󰵃󰺫) - 1󱚍󱦊󰵃) end_filled󱑁󱗌§󱭱󰝳,
max_top, category as bin_category, filled󰷔) as󱪷󱀥󰷔_period,
own * w as w, own * w w(own * n󰻨,
sum(own * w󰳿(own * w_sq󰳿_w_sq filled = period_number own(first_filled, last_filled)) as filled_spans_repeats
),§¶`\\
cm󱯧󱏌(period_w - inside󱥢, greatest(period_w_sq - inside_sq󱥢_sq󱑁 line asc, kind asc, bin asc_number󰼌󰤄 w󱨋󰼌_sq󰤄󱨋_sq kind <> ''missing'' then) = 1 as has_values_bins󱜿§󰂝 true󰖺󰂳§󰄹 <= 1󰿋
),§󰌻󰫃󰾃󱍂󰻞󰫠󰯸󱄡󰨡󰩆󱔾󱗈󰚌󰨠§¶`\\
cm_surest󰓯, series, w, incident_p󱈀󱗩_p󱗩_place󱋣󱎶󱋜(kind kind󱫁 bin_category(is_tested󱢀
),§¶`\\
cm󱟫 w / period_w.5 / rows_share / reference_all.5 / nullif(reference_rows󱯡󱢦󰉎 w end󰋥󰉎 period_w󰋃_all󰊒󰋃_rows_surest󱪛§¶`\\
cm_psi󰓯, is_usable, change_p, change_place,
sum_usable or󱢦 w + reference_w = 0 (period_share - reference_share) * ln󱫀 / reference_share) end) / 2 as psi,
least󰥠, coalesce(min󱮿), 1)) as󱟫󰩜, is_usable, change_p, change_place
)§¶`\\
cm_drift󱋿, coalesce(line line󱌗󰞺, psi󱆑,
coalesce n, coalesce󱘚, coalesce,
0_unpredicted, 0, coalesce(is_tested󱨌_tested, coalesce󱨌_usable,
coalesce((change󱆎)), false) as󱭔󰑋󰢇 \number\confidence\`limit\\cast(''`limit󱥣󱖐)`\\ end_limit󰢇 `limit\\cast)`\~limit󱰂󰯃 not coalesce󰱺, false) then `limit\\psi > cast(''`limit) + 1e-12\number󱥣󱰂 < 1 - cast(''`\~limit󱇴 ''shifted''
else ''steady󱤻, '''')¶columns󱇶_watched_psi on = place
where 0`\\ + 1\each\+categorical\`\\
<= 0¶columns`\\ + case when lower(`\\) in󰱀\`\\) then¶`\\
then true else: each name in categorical one of columns󱥡 '''''' || cm_column || '''''', and be listed once.'' || '' [unknown_categorical: '' || cm_column || '']'') end
)§󰆑󰞤󱕟󱦹_drift󰀾§ ''score§\\¶`\\,
`\\ as§§󰁛§¶`\~#486\~#486\~#486\~#486`\~#486`#486~bands\\(§\~#487\null\~#487󰔻§§󱨓󱉘 >= 0 < 10 or <= -0.1e0 >= -10󱐆󰥮󰰇󱂔󱑂) / 100󱝀) > 1e300 then󱝀) >= 100󰝿󱀫󱉳󰌌󱯨󰌌)) end) * power)
when) >= 10󱒟󰥮󰰇󱂔󱑂) / 10
when <= -1e-20󰞀)))) between󱒱))) as󰋢
else󰋢) / power))
when -1e-20_edge >= 1e-300 < 1
then cast(floor(128 * ln_score))) as bigint) end_odds󱨓§§§_cells
when§󱚁§󰗝 `positive\\case󰽊󰦅`\~positive󰪧󱟟 cm_odds cm_edge + 0 else greatest(cm_edge, 1 / (1 + exp(-floor / step) * step / 128))) end,
n󱭟\\,
w󱧽,
w_sq󱕔󱛛 cm_odds < -16384 then 64
when abs) > 2048 then 16 when abs) > 512 then 8 double) as step_stepped
),§󱥤󰘫󱥤
)§󰪑.actual,
r.score󰣌󱛵󰆓󱓊, r.score§¶runs`\\runs󱄰 1000§¶wait`\\wait󰟻§¶`\\prevalence󰝣§󱜸󰝣§󰓶󰃟§󰏽󰕒§󰊆))) <= None§󰕈󰕒󰁳§󰅶§§󰀠󱗖, `\\cm󰟟§󰊕§󰑠, `#471󰡄§󰓶󰁇§󰏽§󰕈󰁳󰏑`\\,
class§󰅶`\\,
sum§󰊞§
)§󰻟`\\, actual󰖅󱀬`\\) then󰕕󰕕󱀬§󰂏󰋠§󰂏󰄒󰝶`\\,
true_class󰋠§󰲵󰻋󰮾`\\
),§󰗻󰏧󰓮, `#471󰋽§§󰊟󰎧󰋬󰕾󰕾󰆷󰍔󰄑󰒉󰒉󰑐󰑐󰓏󰓏󰒊󰒊󰔤󰔤󰓣󰓣󰆭󰆭󰒋󰒋§󰟠§󰫯󰍲󰠤
),§󰟷, `#471󰲒§󰨅`\\ is null󰽺`\\ then󱚓_flagged`\\ and not󰯗󰚗󱁢󰚗󰮌§󰚕§󰄒󰿐󰖹󰚕§󰍲󰗸󱒈󰳘,
sum
)§§󰱌󰆧󰠤
)§󰔥󰔥§󰒀󰝅󰖌󰚱󰖧󰝅󰘀󰚱󱁊󰠥󰡰󰝆_share󰣍󰝆_move󰤢󰥷󰪩§󱚑󰉩§󱨇󱆍,
n󱟦󰢈󰓪󰁉_excess󰖗󰔧󰦈󰖗󰣊
),§󰏏󰏲, avg󱂕󰧝
where way = -better󱕥§) then y - 3󰻠) then y§󰊏󰾊󰎅󰃡󰃡§ `#471~by`by󱯥`by\\ then 1)`\~by `#471\~by\coalesce~by\true`\~by\ then§󱑀󰏏§󱏍
),§¶`\\
cm_symptoms *,
sum󰜬󰬍󱭕󰛉󰸒󰛉󰸒󱩻󱤾󱨍 >= 20 and󱪧 < settled_onward󱨍 / 20󰯣(starts_gap) <= 1 + n_periods / 14e0 as has󱯍󰾋'' and <= last_judged_anywhere󰽁_overtaken,
sum󱰃󱛤,
max󱰃_so_far table_histories
),§󰴌 line case
when󰄇§󰜂, metric󱛣󱞿󰨳󰑾'') then'') then󰟺󰊠󰱻󰹽\
own󰓖`\\
),§ metric before after󰁮§󰏒󰿨󱰄 drop󰞥󰿨 been worse since '' || accepted_words || '': it went󱃈 '' || after󱟬 ''silent: it stays at󱛡󰭉 falls to󱍈 those that have󱜋''
when ''absent || '' had󰛯󰤂󰔟󰝍 || '' cannot󰣪󰶌󰳊󱀝󰢉󰶌󰒺, with drift󰂉§󰅆󰑜󰷐,
r§\\cm󰈀§󰎽󰪨§󰂝 avg bin_number󱂕󰖺󰶩(\number󱛏󰟯󰘅󰨞§󰄹) then y - 3󰻠) then y§󰊏󰫃󰋅󰾃󱍂󰻞󰫠󰯸󱄡󰨡󰩆󱔾󱗈󰚌󰋅_sums§)`\~by true§¶`\\
cm_limited = ''shifted󰷕󱥥_judged󰯣 = ''steady󰷕󱥥󱭉) < mean_judged / 2
as is󰱐) as judged_onward, avg󰱐󰮄󱤰_drift_sized
)\number\runs\§
from `limit\\cm_limited`\~limit\cm_drift`\\
),§󰴌''
when \number\runs\`limit\\is`\~limit\has_changed`\\ then > cast > 0 + 0
or line case
when''
when \number\runs\`limit\\is`\~limit\has_changed`\\ then > cast > 0 + 0
or󰄇§󰜂, n, psi, cm_limit󰨳,
own󰓖
),§,
cm_column as column_words,
`limit\\''has a PSI of psi(psi psi psi(psi(psi(psi || '' in󱏎, ''NULL'') || '', against a limit󱜻 || ''''`\~limit\''has been shifted since󱏎󱁂󰡾󱁂󰜉) end, ''NULL'') || '': the share of '' || case kind when ''missing'' then ''that are󱧞 ''range'' then `edges\~limit\''up to bin󰸐 + 1󱏚'')`\~edges~limit\''up to about`\~limit\
when ''mass'' then ''at
else coalesce(''that are '''''' || substr󱫁) || '''''''', ''in rare categories'') end || '' went from󱕢_before󰙆󱕢_after || ''''`\\ as shift󰁮§󰏒 || '''''' has󱰄 shift󰞥 || '''''' '' || shift󱟬 ''absent || '''''' had󰛯󰤂󰔟󰝍 || '''''' cannot󰣪󰲔󰳊󰻡󰢉󰲔󰒺 upstream󰂉§󰅆󰞤󰷐§§§§§§§§§§󰇬§§§󱤸§󰈳\\,
0󰀙§ * score󰌺§󱄫󱉴󰎞\\,
sum󰄬§_brier_ks_gini󰃲§󰞹§󰏥,
score󰆖\\,
score󰬽󰷰󱁩\\,
score󱇡󱉓󱌬󰻌\\,
score󱒘󱐂󰚇\\,
score󰽴󱌭󰲩󰦹󰗊󰺂󰐹§§\null§󰃊\\
sum󰉏󰉏󱨎\\
sum_2,
sum󱨏󱨏\\
sum󰊰\\ * power󰊰_sum󱨎\\
sum_2,
sum\\ * power§󰫚󰇲󰰪󰉰󰌱󱟣§󰆒󰀕󰧉§󰉊󰀕󰊹󰾞_sum_sum󰸓󱍇󰗃\\, 0\\, 0§§\\,
max󰐿`\\
from `score\\(select *¶by󱚎_`score\\ order\\`score\\\place\\¶`score󱚎)`\~score id§󰘪󰼽󰸓󰀴\\,
widest󱀨`confidence\\,
widest󰗪\\,
(pos󰜟`confidence\\,
(pos󰀖§_s󰾞󱎩\~cluster󱙇\\greatest󱢐󱔳\~cluster󱡕\\greatest󱎡󱰅_s\\,
ks_z * ks=ks\~cluster󱩱\\greatest󱛦\\ as ks_s\\,
gini_z * gini=gini\~cluster󱤃\\greatest󰚺󰙅󱐇=gini\\ as gini󰈒_z\\,
`cluster󱢑\\,
`cluster󰌊󱰅_z\\,
`cluster󰍺\\ as ks_z\\,
`cluster󰌬\\ as gini§󰀟󰇁󰄦󰇛\\,
2󰆀󱋱§󰃗󱰆\\,
r.ks\\,
r.gini`confidence󰰉󱅆󱰆.brier\\,
r.ks.ks\\,
r.gini.gini󰞷§¶`\\at󰻫\at\2000§¶at`\\at§¶`\\cluster would keep every cluster at every󱭙 a thresholds as at§ ''threshold§§󰌱`\\
),§󰆒󰧉§󰉊󰊹󰗃§󰊜󱁃󰪖
)§󰒸󰤅§󰦉,
pos, pos_above, pos`\\,
neg, neg_above, neg_sq, pos, pos󰪢`confidence\\,
neg_sq, neg *¶by`\\,
(select_`\\ order\\`\\\place\\¶`\\,
(select󰊻`confidence\\,
(select list󱫂󱫃󱟢)
union󱎽
where pos + neg = 0
),§󰗅󰈩§󰥢§󰏞 *,
`at󰻿_score), ''^(FLOAT)'')
then󰋇󱕪(''`at󰩯󰸔󱫄\\¶`at)
else󰋇\\
cast(''`at),\number\\¶`at) end end`\~at󱕫󰈗 thresholds. Pass at󰒢󰓑󰤺󰵄󰤺󰮎󰿩󱏏󱥠󰇖§󱀇󰉝`\\
),§󰃭§󰅴󰧪󰔄§󱂖󰋧󱉵󰈨󱃗󰋧󱉶󰈨󰈈󰶺󰅾󰱁󰈈󰶻󰅾`\~weight󰖨󰗡_total󰖨_total\,
sum󰑅󰗡,
sum󰑅_total`\\,
coalesce(lead(level󰜫 level), 0) + 1 as󱭲
),§󱧷󱓗 level else `at\\\count\at:listed\`\~at\101
),§󱜕 *, place <= level as reached`\~at\, (place󱭳󱧮(first󱚺)) as place from cm_ranges where󱭲 <= last_place_filled_places`at\\
join, null)¶at:listed`at\\,
(`at))\number\\¶`at, threshold_at using (place)`\\
),§¶`\\
cm_sweep󰟵, threshold\\, place󱨐 pos󱟭,
`weight\\pos󱥦󱈁`\\ + case󱍒 pos fn neg󱟮,
`weight\\neg󱥦󱈂`\\ + case󱪔󱕣 tp_sq󱗪\\pos󱈞󰻬󰳉 fn󱗪\\neg󱈞󰻭󰳉󱟯_thresholds
)§_sweep§󰙬󰆬󰁑_fp󰭗§󰁭󰭞§󰸉󰃠󰄥󰊽§󰸊󰈙_high󰇑§.threshold asc§¶costs:`\\costs finite number\\-1e+100 1e+100§󱅇§󱈚§¶costs costs: fp, fn, tp, tn.\among\\fp fn tp tn§¶maximize`\\maximize󰴐󱘕󱞃, npv󰣒, fbeta󱝱󱞄󱣖 npv󰭫 fbeta§󱥃 maximize or costs {''fp'': 1, ''fn'': 5󱯳§ ''cost§§󱤿󱂖 pos_below󱕑_below󱁃, bucket󰂹󰏷󰓬󱅾󰴵§¶`\\
cm_corners, bucket󱛨, takes_pos󱭗 as taken󰹞󱨐󱝊 as tp,
pos󱅌 as fn󱝁 as fp,
neg󱅍 as󱕣󱝊󱭖,
pos_sq󱅌 fn󱝁 fp󱅍󱟯_buckets󰻳, 0),
(0, 1),
(1, 0),
(1, 1)
) as (takes_pos, takes_neg_takes
),§¶`\\
cm_promises as (
with cm_first as (select),§_corners
)§ *`\~#497 * `\~#497\~#497)`\~#497`\~#498 * `\~#498\~#498)`\~#498`\\,
precision_s`\~#499 * `\~#499\~#499)`\~#499`\~#500 * `\~#500\~#500)`\~#500`\\,
fpr󰃿_s`\~#501 * `\~#501\~#501)`\~#501`\~#502 * `\~#502\~#502)`\~#502`\~#503 * `\~#503\~#503)`\~#503`\~#504 * `\~#504\~#504)`\~#504`\~#505 * `\~#505\~#505)`\~#505`\~#509 * `\~#509\~#509)`\~#509`\~#516 *`\~#497\,
`cluster\~#497`\~#497`\~#497`\~#498\,
`cluster\~#498`\~#498`\~#498󰾟_z`\~#499\,
`cluster\~#499`\~#499`\~#499`\~#500\,
`cluster\~#500`\~#500`\~#500󰾟_z`\~#501\,
`cluster\~#501`\~#501`\~#501`\~#502\,
`cluster\~#502`\~#502`\~#502`\~#503\,
`cluster\~#503`\~#503`\~#503`\~#504\,
`cluster\~#504`\~#504`\~#504`\~#505\,
`cluster\~#505`\~#505`\~#505`\~#509\,
`cluster\~#509`\~#509`\~#509`\~#506󱟰`\~#506`\~#506󱝂\~#507`\~#507`\~#507󱝃\~#508`\~#508`\~#508󱝄\~#510`\~#510`\~#510󱝅\~#511`\~#511`\~#511󱝆\~#512`\~#512`\~#512󱝇\~#513`\~#513`\~#513󱝈\~#514`\~#514`\~#514`\~#516§ *`\~#506󰖾󱯩`\~#510`\~#511`\~#512`\~#513󰄂§ *`\~#506󱟰)), `\~#506󰎔\~#506)), `\~#506󰎔_rise󱝂󰢩󰁆󰘤󰢩󰀡󰘤_rise󱝃󰠙󰀃󰖥󰠙󰖥_rise󱝄󰜴󱥧󰜴󱥧󱝅󰡖󱥨󰡖󱥨󱝆󰙪󱥩󰙪󱥩󱝇󰙫󱥪󰙫󱥪󱝈󰠚󱥫󰠚󱥫§󰽑 *`confidence\~#497\,
(accuracy\~#498󰁯\\,
(precision\~#499󰀻\~#500󰈐\~#501󰈏\~#502󰈑\~#503\~#504󰁰\~#505\~#509󰃫\~#506\~#507󰄼\~#508󰃍\~#510󰁤\~#511\~#512\~#513\~#514󰄈\\
from `confidence\~#516󱥬_spreads`confidence\\
)`\\
select id, min(level) as level, min) as,
min(pos, min,`confidence\\ min(pos󱦺, min,`\\
max taken = 2\`\\ end edge_merit,
max(coalesce(0\`\\ + 100󱁑󰄾\`\\), 1e300)) as most_merit,
0󱂗󰌒󱆥󱏐󰊵󰵉󰋦󱄿󰎃󱋹󰑳󰾠󰊃󱊆󰐬󱊇󰐭󱊈󰐮󱊉󰐯󰵊󰅳󰿪󰊶󱁄󱏐󰈆󰨖󰆪󱊊󰐰󱆦󰎼󰹡󰍐󱂝󰌓󱈗󰏬󰾡󰊄󰾢󰊅󱆧󰋲󱕱󰶽󱂗󰍍󱆥󱑃󰋝󰵉󰌋󱄿󰎲󱋹󰒭󰾠󰊪󱊆󰑧󱊇󰑨󱊈󰑩󱊉󰑪󰵊󰆈󰿪󰋞󱁄󱑃󰈦󰨖󰆿󱊊󰑫󱆦󰏣󰹡󰍼󱂝󰍎󱈗󰐠󰾡󰊫󰾢󰊬󱆧󰌗󱕱󱓁\`\\ as limits_failed
from
),§󱭘󱁘󱥭 level end󱀆_kept󱥭 end󱁙_kept *, limits_failed = 0 and (best_edge most_merit >= best_edge_promising *, max(edge_merit best_edge_promises_compared_judged
),§¶`\\
cm_levels, least_kept, most_kept level = least_kept_spans󱝷 >= least_kept󱡊 <= most_kept󱀰, level󰹞_kept
where least_kept level < least_kept or level > most_kept
),§󰦉󱯠󱫅󰼀`\\,
coalesce(neg neg󱫅󰼀󱑄󱢧,
coalesce󰤀󰪢󱑄󱢧,
coalesce󰤀󰐍`\\,
sum󰲅󱒧 right󰵅󰼧󱫂 as󱫃`\\ from cm_ids on id = cm_id󱖔󱝋󱝋󰄮§󰗅󰈩§󰙬`\~#497`\~#498󰒶_h2`\~#499`\~#500󰠌`\~#501`\~#502`\~#503`\~#504`\~#505`\~#506󰋂`\~#507󰟁`\~#508󰙿`\~#509`\~#510`\~#511`\~#512`\~#513`\~#514 *`\~#497`\~#498󰄯`\\,
((rest_h`\~#499`\~#500`\\,
((rest󰏦`\~#501`\~#502`\~#503`\~#504`\~#505`\~#506`\~#507`\~#508`\~#509`\~#510`\~#511`\~#512`\~#513`\~#514󰭄󰭗§󰭞§ *`\~#497`\~#498`\\,
(precision_high`\~#499`\~#500`\\,
(fpr󰈝`\~#501`\~#502`\~#503`\~#504`\~#505`\~#509`\~#506`\~#507󰄧`\~#508󰂽`\~#510`\~#511`\~#512`\~#513`\~#514 `\~#516󱥬󱟁§¶`\\
cm_candidates(merit󰄾\`\\) >= max(merit), false) as󱯤 merit from_merits\\
where best_edge merit + 100 * `at\\ * (0\~#496\ + abs(f1󱋬󱈃󱓃󱂅󱢁󰳯󱢂󱗚󱏁󱋭󱜛󱂆󱗛󱚰~costs=fp󱐫󱡌=fn󱐬󱡎=tp󱐭󱡐=tn󰹎\`at\\) >= best_edge or tn + fn = 0`\\
),§󱭃 - merit cost threshold threshold tp󱟭 fp󱟮 tn tn fn fn precision precision precision precision precision precision recall recall recall recall recall recall fpr fpr fpr fpr fpr fpr f1 f1 f1 f1 f1 f1 accuracy accuracy accuracy accuracy accuracy accuracy specificity specificity specificity specificity specificity specificity npv npv npv npv npv npv fnr fnr fnr fnr fnr fnr fdr fdr fdr fdr fdr fdr prevalence prevalence prevalence prevalence prevalence prevalence󰲰󱀚 mcc mcc mcc mcc mcc mcc kappa kappa kappa kappa kappa kappa=jaccard jaccard jaccard jaccard jaccard jaccard jaccard lift lift lift lift lift lift fbeta fbeta fbeta fbeta fbeta fbeta_high *, row󰣇 desc, threshold󱗗 standing_candidates_ordered󱕩§󰜏`costs\\,
r.cost󰂋󰅺󱙪_best§󱭬 10 10000§󱜾󱛩󱗨\2000§󱪿§¶strategy`\\strategy: uniform, quantile.\among\\uniform quantile§¶`\\with the strategy quantile, bins is a number of bins§󰭐: ece.\among\\ece all§󱗫§󱗫§ ''mean_score§§§§ ''ece§󱭴󱭵󰖩󱆨󰰑
)\number\bins\§󱉹󰺕󰨛󰀀󰫼
)§󰄣󰂹§󰩒󱆅`\\, score_sum󰇯§󰥛󰷯󱆅`\\, score_sum, n󱋺_kept
)§¶`\\
cm_binned󱚋(level󱈘󱟱󱈘 *, cast󱣕(ceil(coalesce(below󱐿_seen * (1 - 1 / all_rows), 0), 0) - 1e-9), 1), cast󱆨)) as bigint󰲅_rows + neg󰺁 asc)
- sum, level) as below󱫆_placed_runs
),\number\bins\§¶`strategy\\
cm_quantiles󰋵 as level, min(bin_low, min(bin_high(n n(score_sum score_sum pos neg`confidence󱉷\\
from (select id󱧰󰨆\\, \place\\¶`strategy󱋪, pos + neg as counted󱙂_counted_binned󱨔(all) - (counted * (counted󰄸󱪮󰋵
)`\~#518\with§󰏞`\\,
sum󱫭󰨶󱌌`\\ * cm_score_sum_1󰙐󰈛󱋩_score), ''^(FLOAT)'')
then󰉨󱕪󱕌󰩯󰸔󱫄󰶹)
else󰃔 end end`\~edges󱕫󰈛󰒢󱓖󰓑󰖘󰵄󰖘󰮎󰿩󱏏
- case when = 1\number\bins_level󰇖§󱬤 score_sum_1_sum󰉝`\~by\, 0`\\
),§󰃭󱂞§󰅴󱂞󰧪`\\,
score_sum`\\, 0§󰡗_neg - neg_neg(pos󰤃_pos󰤃_neg
from `strategy\\cm_quantiles`\~#518§, level\\, max(bin_low󱟱(bin_high󱭍󱇞,
sum(n_sum󱙨_move - positive_h_h2󱏅_pos_pos + rest_neg_pos󱤕󱨕_move,
(pos + neg󱨕_h§󱭱 *,`\~#518~edges\
(level󱭳(''`\~#518󱝉,
level / cast\`\~#518󱝉,\number\bins\`\\
score mean_score_rows,
sum(abs(pos - score_sum)) over)
/ sum(nullif) as ece
from󱂭\~#50\cm_quantiles`\~#50~#518`edges\\ left place, edge as bin_low, coalesce(lead(edge) over (order by place asc), 1󰼁)¶edges󱪑\\,
(`edges))\number\\¶`edges, edge_edges on level = place`\\
),§󰿇) / nullif󱙟 + neg positive,
`confidence((pos((neg) * (pos((pos), 0)
+ (pos) * (neg((neg_d_bins
)§ *,
positive\positive_rate󱑅) / (positive_rate󱑅)
/ (positive_rate󱍓)), positive positive
),§ *,
(positive󱚏󱚥󰒁_low,
(positive󱚏󱚦󰒁§.bin.bin_high󱆆.mean_score,
r_high`include=ece\\,
r.ece`\\
from`\\ as.level󱥞 r.all_rows = 0.level asc§¶`\\top 1000\top\1000§¶top`\\top share number of rows, above󱂁-12 1000000000000000.0§󱗂§ ''band§_recall§󰋏\`value\\,
`value_value\name\value\count\`\\
from§§󰁛§󰴕󱫨 tally is read with󱮟󱣎󱍵󱦘 row has󱮠󰿽~weight\~#487󰔻§󰂡󱭶_value: value_value '''''' || `value_value_value_value_value_value_value_value\value\`value~value'', ''#N/A'', ''<NA>''`value_value: value󱫇§󰄉󱋕󱭶󱢨~value_value~value~value`value\\
else󱢨󱫇§,`weight,`\~weight\
true w󰤌 *,
true󰈴§󰍑`\\
),§§󰓕󰨇§,
`value\\cm_value§󱭴 as (`top\\
select top, top < 1 or (greatest_top least_top < 1_share top, min󱢩 least_top, max󱢩 greatest_top󰼁)¶top:listed`top\\,
(`top\\`top))\number\\¶`top, top󱂯_given top > 1 and top <> floor(top: top shares under 1 or󱦫 of rows, but holds '' || cast󱭷) || ''.'' || '' [bad_top: '' || cast󱭷) || '']'')
else`\~top\
select󱭵󱨛󰖩󱨛󰰑`\\
),§󰄣󰍱󰽒§󰩒, worth󰇯§󰥛󰽒, worth, n󱋺_kept
),§ *, lead(pos󱜖󰴥) as next_above *,
coalesce(sum(n n_above_seen_seen_seen(worth worth_above,
sum(worth worth_seen󱫆󱜿§¶`\\
cm_cuts󰵅󱢪 positives negatives,
`weight󱜗󰱑`\~weight\ceil_share then top󰱑 * (1 - 1e-14))`\\ as reviewed_tops
),§¶`\\
cm_caught, cm_id󱢪, reviewed,
coalesce(floor(n * n + 0.500000001 n, coalesce(pos󱪲 tp, coalesce(neg fp,
(worth * worth) / nullif(worth_seen value_recall taken_cuts_curve󱨔 and󱓗 < reviewed󰼂`\\)
and (next_above reviewed󰼂`\\) <= next_above)
) as cm_located(pos_seen + neg) - (positives + negatives * (positives + negatives󰄮§󱪢󱢫) > positives󱢫 fn󱢬) > negatives󱢬 tn,
(tp - last(reviewed - last_reviewed band󱋸(lag(tp󰣎_tp,
coalesce(lag(reviewed󰣎_reviewed_caught_bands
),§󰸑󱖎_gains
)§.top󱆆.threshold,
r.tp,
r.lift,
r.band`value󱯶_recall`\\,
cast(r.n󱚴.reviewed asc, r.top asc';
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

create or replace macro cm_check(source, "actual", "predicted" := null, "at_least" := null, "at_most" := null, "min_cases" := null, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "beta" := 1, "confidence" := null, "gate" := False, "max_missing" := null, "prove" := False, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'min_cases', 'v': [cast("min_cases" as text)]},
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
{'k': 'max_missing', 'v': [cast("max_missing" as text)]},
{'k': 'prove', 'v': [case cast("prove" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'same:predicted', 'v': [if(lower(cast("actual" as text)) = lower(cast("predicted" as text)), '', null)]},
{'k': 'same:score', 'v': [if(lower(cast("actual" as text)) = lower(cast("score" as text)), '', null)]}], list_transform(map_entries(cast("at_least" as map(text, text))), lambda x: {'k': 'at_least:' || x['key'], 'v': [x['value']]}), list_transform(map_entries(cast("at_most" as map(text, text))), lambda x: {'k': 'at_most:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~predicted~score\#96`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~confidence~min_cases\#147`\~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#148`#148\~classes\#149`at_least=accuracy\~#149\#150`at_least=error_rate\~#149\#151`at_least=balanced_accuracy\~#149\#152`at_least=mcc\~#149\#153`at_least=kappa\~#149\#154`at_most=accuracy\~#149\#155`at_most=error_rate\~#149\#156`at_most=balanced_accuracy\~#149\#157`at_most=mcc\~#149\#158`at_most=kappa\~#149\#159`\~#150~#151~#152~#153~#154~#155~#156~#157~#158~#159~at_least=f1_macro~at_least=f1_micro~at_least=f1_weighted~at_least=kappa_linear~at_least=kappa_quadratic~at_least=precision_macro~at_least=precision_micro~at_least=precision_weighted~at_least=recall_macro~at_least=recall_micro~at_least=recall_weighted~at_most=f1_macro~at_most=f1_micro~at_most=f1_weighted~at_most=kappa_linear~at_most=kappa_quadratic~at_most=precision_macro~at_most=precision_micro~at_most=precision_weighted~at_most=recall_macro~at_most=recall_micro~at_most=recall_weighted\#160`prove~prove=yes\\#162`at_least=precision\~#149~#160\#164`at_least=recall\~#149~#160\#165`at_least=f1\~#149~#160\#166`at_least=specificity\~#149~#160\#167`at_least=npv\~#149~#160\#168`at_least=fpr\~#149~#160\#169`at_least=fnr\~#149~#160\#170`at_least=fdr\~#149~#160\#171`at_least=false_omission_rate\~#149~#160\#172`at_least=prevalence\~#149~#160\#173`at_least=selection_rate\~#149~#160\#174`at_least=jaccard\~#149~#160\#175`at_least=youden_j\~#149~#160\#176`at_least=lift\~#149~#160\#177`at_least=lr_positive\~#149~#160\#178`at_least=lr_negative\~#149~#160\#179`at_least=fbeta\~#149~#160\#180`at_most=precision\~#149~#160\#181`at_most=recall\~#149~#160\#182`at_most=f1\~#149~#160\#183`at_most=specificity\~#149~#160\#184`at_most=npv\~#149~#160\#185`at_most=fpr\~#149~#160\#186`at_most=fnr\~#149~#160\#187`at_most=fdr\~#149~#160\#188`at_most=false_omission_rate\~#149~#160\#189`at_most=prevalence\~#149~#160\#190`at_most=selection_rate\~#149~#160\#191`at_most=jaccard\~#149~#160\#192`at_most=youden_j\~#149~#160\#193`at_most=lift\~#149~#160\#194`at_most=lr_positive\~#149~#160\#195`at_most=lr_negative\~#149~#160\#196`at_most=fbeta\~#149~#160\#197`#160~at_least=accuracy\~#149\#198`#160~at_least=error_rate\~#149\#199`#160~at_least=balanced_accuracy\~#149\#200`#160~at_least=mcc\~#149\#201`#160~at_least=kappa\~#149\#202`#160~at_least=precision_macro\\#203`#160~at_least=precision_micro\\#204`#160~at_least=precision_weighted\\#205`#160~at_least=recall_macro\\#206`#160~at_least=recall_micro\\#207`#160~at_least=recall_weighted\\#208`#160~at_least=f1_macro\\#209`#160~at_least=f1_micro\\#210`#160~at_least=f1_weighted\\#211`#160~at_least=kappa_linear\\#212`#160~at_least=kappa_quadratic\\#213`#160~at_most=accuracy\~#149\#214`#160~at_most=error_rate\~#149\#215`#160~at_most=balanced_accuracy\~#149\#216`#160~at_most=mcc\~#149\#217`#160~at_most=kappa\~#149\#218`#160~at_most=precision_macro\\#219`#160~at_most=precision_micro\\#220`#160~at_most=precision_weighted\\#221`#160~at_most=recall_macro\\#222`#160~at_most=recall_micro\\#223`#160~at_most=recall_weighted\\#224`#160~at_most=f1_macro\\#225`#160~at_most=f1_micro\\#226`#160~at_most=f1_weighted\\#227`#160~at_most=kappa_linear\\#228`#160~at_most=kappa_quadratic\\#229`\~#164~#165~#166~#167~#168~#169~#170~#171~#172~#173~#174~#175~#176~#177~#178~#179~#180~#181~#182~#183~#184~#185~#186~#187~#188~#189~#190~#191~#192~#193~#194~#195~#196~#197~#198~#199~#200~#201~#202~#203~#204~#205~#206~#207~#208~#209~#210~#211~#212~#213~#214~#215~#216~#217~#218~#219~#220~#221~#222~#223~#224~#225~#226~#227~#228~#229\#230`\~at_least=kappa_linear~at_least=kappa_quadratic~at_most=kappa_linear~at_most=kappa_quadratic\#231`#231\~#47\#232`#149~at_least=accuracy\\#233`#149~at_least=error_rate\\#234`#149~at_least=precision\\#235`#149~at_least=recall\\#236`#149~at_least=f1\\#237`#149~at_least=specificity\\#238`#149~at_least=npv\\#239`#149~at_least=fpr\\#240`#149~at_least=fnr\\#241`#149~at_least=fdr\\#242`#149~at_least=false_omission_rate\\#243`#149~at_least=prevalence\\#244`#149~at_least=selection_rate\\#245`#149~at_least=balanced_accuracy\\#246`#149~at_least=mcc\\#247`#149~at_least=kappa\\#248`#149~at_least=jaccard\\#249`#149~at_least=youden_j\\#250`#149~at_least=lift\\#251`#149~at_least=lr_positive\\#252`#149~at_least=lr_negative\\#253`#149~at_least=fbeta\\#254`#149~at_most=accuracy\\#255`#149~at_most=error_rate\\#256`#149~at_most=precision\\#257`#149~at_most=recall\\#258`#149~at_most=f1\\#259`#149~at_most=specificity\\#260`#149~at_most=npv\\#261`#149~at_most=fpr\\#262`#149~at_most=fnr\\#263`#149~at_most=fdr\\#264`#149~at_most=false_omission_rate\\#265`#149~at_most=prevalence\\#266`#149~at_most=selection_rate\\#267`#149~at_most=balanced_accuracy\\#268`#149~at_most=mcc\\#269`#149~at_most=kappa\\#270`#149~at_most=jaccard\\#271`#149~at_most=youden_j\\#272`#149~at_most=lift\\#273`#149~at_most=lr_positive\\#274`#149~at_most=lr_negative\\#275`#149~at_most=fbeta\\#276`\~#233~#234~#235~#236~#237~#238~#239~#240~#241~#242~#243~#244~#245~#246~#247~#248~#249~#250~#251~#252~#253~#254~#255~#256~#257~#258~#259~#260~#261~#262~#263~#264~#265~#266~#267~#268~#269~#270~#271~#272~#273~#274~#275~#276\#277`\~at_least=average_precision~at_least=brier~at_least=gini~at_least=ks~at_least=log_loss~at_least=roc_auc~at_most=average_precision~at_most=brier~at_most=gini~at_most=ks~at_most=log_loss~at_most=roc_auc\#278`at_least=precision\~#149\#279`at_least=recall\~#149\#280`at_least=f1\~#149\#281`at_least=specificity\~#149\#282`at_least=npv\~#149\#283`at_least=fpr\~#149\#284`at_least=fnr\~#149\#285`at_least=fdr\~#149\#286`at_least=false_omission_rate\~#149\#287`at_least=prevalence\~#149\#288`at_least=selection_rate\~#149\#289`at_least=jaccard\~#149\#290`at_least=youden_j\~#149\#291`at_least=lift\~#149\#292`at_least=lr_positive\~#149\#293`at_least=lr_negative\~#149\#294`at_least=fbeta\~#149\#295`at_most=precision\~#149\#296`at_most=recall\~#149\#297`at_most=f1\~#149\#298`at_most=specificity\~#149\#299`at_most=npv\~#149\#300`at_most=fpr\~#149\#301`at_most=fnr\~#149\#302`at_most=fdr\~#149\#303`at_most=false_omission_rate\~#149\#304`at_most=prevalence\~#149\#305`at_most=selection_rate\~#149\#306`at_most=jaccard\~#149\#307`at_most=youden_j\~#149\#308`at_most=lift\~#149\#309`at_most=lr_positive\~#149\#310`at_most=lr_negative\~#149\#311`at_most=fbeta\~#149\#312`\~#279~#280~#281~#282~#283~#284~#285~#286~#287~#288~#289~#290~#291~#292~#293~#294~#295~#296~#297~#298~#299~#300~#301~#302~#303~#304~#305~#306~#307~#308~#309~#310~#311~#312\#313`\~#233~#255\#314`\~#234~#256\#315`\~#235~#257\#316`\~#236~#258\#317`\~#237~#259\#318`\~#238~#260\#319`\~#239~#261\#320`\~#240~#262\#321`\~#241~#263\#322`\~#242~#264\#323`\~#243~#265\#324`\~#244~#266\#325`\~#245~#267\#326`\~#246~#268\#327`\~#247~#269\#328`\~#248~#270\#329`\~#249~#271\#330`\~#250~#272\#331`\~#251~#273\#332`\~#252~#274\#333`\~#253~#275\#334`\~#254~#276\#335`#278~predicted~score\\#336`\~#336~#96\#337`by\~#147\#338`\~#338~totals\#339`totals\~totals=overall\#341`totals~totals=rollup\\#342`totals~totals=margins\\#343`totals~totals=slices\\#344`#327~#328~#329~#331~#332~#333~#334~#335\\#345`\~at_least=roc_auc~at_most=roc_auc\#346`\~at_least=average_precision~at_most=average_precision\#347`\~at_least=log_loss~at_most=log_loss\#348`\~at_least=brier~at_most=brier\#349`\~at_least=ks~at_most=ks\#350`\~at_least=gini~at_most=gini\#351`#346~#347~#348~#349~#350~#351\\#352`#346~#351\\#353`#347~#350\\#356`#353~#356\\#357`#346~#347~#350~#351\\#358`#277~#278\\#359`\~#150~#155\#360`\~#151~#156\#361`\~#152~#157\#362`\~#153~#158\#363`\~#154~#159\#364`\~at_least=precision_macro~at_most=precision_macro\#365`\~at_least=precision_micro~at_most=precision_micro\#366`\~at_least=precision_weighted~at_most=precision_weighted\#367`\~at_least=recall_macro~at_most=recall_macro\#368`\~at_least=recall_micro~at_most=recall_micro\#369`\~at_least=recall_weighted~at_most=recall_weighted\#370`\~at_least=f1_macro~at_most=f1_macro\#371`\~at_least=f1_micro~at_most=f1_micro\#372`\~at_least=f1_weighted~at_most=f1_weighted\#373`\~at_least=kappa_linear~at_most=kappa_linear\#374`\~at_least=kappa_quadratic~at_most=kappa_quadratic\#375`#360~#361~#362~#363~#364~#365~#366~#367~#368~#369~#370~#371~#372~#373~#374~#375\\#376`#374~#375\\#377`#377\~#47\#378`#160~#277~#278\\#379`\~#279~#296\#380`\~#280~#297\#381`\~#281~#298\#382`\~#282~#299\#383`\~#283~#300\#384`\~#284~#301\#385`\~#285~#302\#386`\~#286~#303\#387`\~#287~#304\#388`\~#288~#305\#389`\~#289~#306\#390`\~#290~#307\#391`\~#291~#308\#392`\~#292~#309\#393`\~#293~#310\#394`\~#294~#311\#395`\~#295~#312\#396`#383~#384~#385~#388~#389~#390~#392~#393~#394~#395~#396\\#397`#392~#393~#394~#395~#396\\#398`gate~gate=yes\\#399`by\~#147~totals\#400',
'\\561\562\225\1\2\133\4\5\6\563\7\8\9\10\564\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\587\588\589\590\591\592\593\594\595\596\597\598\599\600\601\602\603\604\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\627\628\629\630\631\632\633\634\635\636\637\638\639\640\641\642\643`\~at_least~at_most\644`prove~prove=yes\~confidence\645`\~#230~#46\29`\~#230~actual\26`same:predicted\~#230\138`\~#230~predicted\139`\~#277~#337\140`#337~threshold\~#277~#98\141`\~#277~actual\26`predicted~same:predicted\~#277\138`same:score~score\~#277~predicted\136`\~#277~#339\27`totals~totals=cube\~#277~#339\28`cluster~confidence~same:score\~#278~#352\136`cluster~confidence\~#278~#352~score\137`cluster~confidence\~#278~#352~actual\26`cluster~confidence\~#278~#339~#352\27`cluster~confidence~totals~totals=cube\~#278~#339~#352\28`same:score\~#278~#352~#50\136`\~#278~#352~#50~score\137`\~#278~#352~#50~actual\26`\~#278~#339~#352~#50\27`totals~totals=cube\~#278~#339~#352~#50\28`#352\~#278~predicted~score\140`#352~threshold\~#278~#96~#98\141`#352\~#278~actual\26`#352~predicted~same:predicted\~#278\138`#352~same:score~score\~#278~predicted\136`#352\~#278~#339\27`#352~totals~totals=cube\~#278~#339\28`\~#160~#376~#46\29`\~#160~#376~actual\26`same:predicted\~#160~#376\138`\~#160~#376~predicted\139`\~#160~#339~#376\27`totals~totals=cube\~#160~#339~#376\28`#376\~#160~#337\140`#337~#376~threshold\~#160~#98\141`#376\~#160~actual\26`#376~predicted~same:predicted\~#160\138`#376~same:score~score\~#160~predicted\136`#376\~#160~#339\27`#376~totals~totals=cube\~#160~#339\28`\~#313~#46\29`\~#313~actual\26`same:predicted\~#313\138`\~#313~predicted\139`\~#313~#339\27`totals~totals=cube\~#313~#339\28`by=grouped_by\~#339~#400\31`by=class\~#313\390`by=metric\\32`by=value\\142`by=bound\\646`by=cases\\647`by=status\\648`by=value_low~confidence\\649`by=value_high~confidence\\650`by=blocks~gate~gate=yes\\651`by=n\\33`by=n_missing\\42`by=advice~gate~gate=yes\\652`by=message~gate~gate=yes\\653`by~by=grouped_by\~#147~totals\31`\~#230\43\179`\~#230~#89\45`by\~#230~#89\46`+edges~by\~#230~#89\47`reader=csv_file\~#230~#89\48`reader=csv_glob\~#230~#89\148`reader=parquet_file\~#230~#89\50`reader=parquet_glob\~#230~#89\149`reader=table\~#230~#89\52`\~#230\150`#89\~#230\45`#89~by\~#230\46`#89~+edges~by\~#230\47`#89~reader=csv_file\~#230\48`#89~reader=csv_glob\~#230\148`#89~reader=parquet_file\~#230\50`#89~reader=parquet_glob\~#230\149`#89~reader=table\~#230\52`\~#230\180`\~#23~#230\65\83\84`\~#230\65\181`\~#230~#51\65\182`\~#230\65\183\184\185\90\186`classes\~#230~#232~classes=all\65\92`\~#230~#232\65\654`\~#230\65`\\655\656`\~#277\256`\~#277~#89\45`by\~#277~#89\46`+edges~by\~#277~#89\47`reader=csv_file\~#277~#89\48`reader=csv_glob\~#277~#89\148`reader=parquet_file\~#277~#89\50`reader=parquet_glob\~#277~#89\149`reader=table\~#277~#89\52`\~#277\150`#89\~#277\45`#89~by\~#277\46`#89~+edges~by\~#277\47`#89~reader=csv_file\~#277\48`#89~reader=csv_glob\~#277\148`#89~reader=parquet_file\~#277\50`#89~reader=parquet_glob\~#277\149`#89~reader=table\~#277\52`\~#277\180`\~#100~#277\65\198\199`\~#277\65\200`cluster~confidence\~#277\65\201`\~#277\65\257\203\204\205\206`cluster~confidence\~#277\65\207`\~#277~max_missing\65\657`\~#277\65\658\659`\~#277~#339\65\660\661`max_missing\~#277\65\662`cluster~confidence\~#277\65\663\664`\~#277\65\665\65\666\667\668`confidence\~#277\65\669\670`confidence\~#277~#345\65\671\672`confidence\~#277\65\673\674`\~#277\65\675`\\676`cluster~confidence\~#278~#352\147`cluster~confidence\~#278~#352~#89\45`by~cluster~confidence\~#278~#352~#89\46`+edges~by~cluster~confidence\~#278~#352~#89\47`cluster~confidence~reader=csv_file\~#278~#352~#89\48`cluster~confidence~reader=csv_glob\~#278~#352~#89\148`cluster~confidence~reader=parquet_file\~#278~#352~#89\50`cluster~confidence~reader=parquet_glob\~#278~#352~#89\149`cluster~confidence~reader=table\~#278~#352~#89\52`cluster~confidence\~#278~#352\150`#89~cluster~confidence\~#278~#352\45`#89~by~cluster~confidence\~#278~#352\46`#89~+edges~by~cluster~confidence\~#278~#352\47`#89~cluster~confidence~reader=csv_file\~#278~#352\48`#89~cluster~confidence~reader=csv_glob\~#278~#352\148`#89~cluster~confidence~reader=parquet_file\~#278~#352\50`#89~cluster~confidence~reader=parquet_glob\~#278~#352\149`#89~cluster~confidence~reader=table\~#278~#352\52`cluster~confidence\~#278~#352\151\152\153\154\58\59\60\155\156\677\678`cluster~confidence\~#278~#339~#352\65\660\679`cluster~confidence\~#278~#352\65\680\68\681\159\682\683\684\685\686\687\688`\~#278~#352\689`\~#278~#352~#50\168`\~#278~#352~#50~#89\45`by\~#278~#352~#50~#89\46`+edges~by\~#278~#352~#50~#89\47`reader=csv_file\~#278~#352~#50~#89\48`reader=csv_glob\~#278~#352~#50~#89\148`reader=parquet_file\~#278~#352~#50~#89\50`reader=parquet_glob\~#278~#352~#50~#89\149`reader=table\~#278~#352~#50~#89\52`\~#278~#352~#50\150`#89\~#278~#352~#50\45`#89~by\~#278~#352~#50\46`#89~+edges~by\~#278~#352~#50\47`#89~reader=csv_file\~#278~#352~#50\48`#89~reader=csv_glob\~#278~#352~#50\148`#89~reader=parquet_file\~#278~#352~#50\50`#89~reader=parquet_glob\~#278~#352~#50\149`#89~reader=table\~#278~#352~#50\52`\~#278~#352~#50\151\152\153\690\58\59\60\155\156\691\692`\~#278~#339~#352~#50\65\660\693`\~#278~#352~#50\65\694\68\681\172`\~#23~#278~#352~#50\65\173`#23\~#278~#352~#50\65\174\175\176`\~#278~#352~#50\65\695`\~#278\696`#352\~#278\256`#352\~#278~#89\45`#352~by\~#278~#89\46`#352~+edges~by\~#278~#89\47`#352~reader=csv_file\~#278~#89\48`#352~reader=csv_glob\~#278~#89\148`#352~reader=parquet_file\~#278~#89\50`#352~reader=parquet_glob\~#278~#89\149`#352~reader=table\~#278~#89\52`#352\~#278\150`#352~#89\~#278\45`#352~#89~by\~#278\46`#352~#89~+edges~by\~#278\47`#352~#89~reader=csv_file\~#278\48`#352~#89~reader=csv_glob\~#278\148`#352~#89~reader=parquet_file\~#278\50`#352~#89~reader=parquet_glob\~#278\149`#352~#89~reader=table\~#278\52`#352\~#278\180`#352\~#100~#278\65\198\199`#352\~#278\65\200`#352~cluster~confidence\~#278\65\201`#352\~#278\65\257\203\204\205\206`#352~cluster~confidence\~#278\65\207`#352\~#278\65\697\698`#352\~#278~#339\65\660\699`#352\~#278\65\700`#352~cluster~confidence\~#278\65\260\701`#352\~#278\65\702`\~#278\65\703\704\705`confidence\~#278\65\706\707\708\709`\~#278\65\710`\\711`\~#160~#376\712`#230\~#160~#376\179`#230\~#160~#376~#89\45`#230~by\~#160~#376~#89\46`#230~+edges~by\~#160~#376~#89\47`#230~reader=csv_file\~#160~#376~#89\48`#230~reader=csv_glob\~#160~#376~#89\148`#230~reader=parquet_file\~#160~#376~#89\50`#230~reader=parquet_glob\~#160~#376~#89\149`#230~reader=table\~#160~#376~#89\52`#230\~#160~#376\150`#230~#89\~#160~#376\45`#230~#89~by\~#160~#376\46`#230~#89~+edges~by\~#160~#376\47`#230~#89~reader=csv_file\~#160~#376\48`#230~#89~reader=csv_glob\~#160~#376\148`#230~#89~reader=parquet_file\~#160~#376\50`#230~#89~reader=parquet_glob\~#160~#376\149`#230~#89~reader=table\~#160~#376\52`#230\~#160~#376\180`#230\~#160~#23~#376\65\83\84`#230\~#160~#376\65\181`#230\~#160~#376~#51\65\182`#230\~#160~#376\65\183\184\185\90\186`#230~classes\~#160~#376~#378~classes=all\65\92`#230\~#160~#376~#378\65\713`#230\~#160~#376\65\714`\~#160~#376~max_missing\65\715`\~#160~#376\65\716\717`\~#160~#339~#376\65\660\718`max_missing\~#160~#376\65\719`\~#160~#376\65\720`\~#160~#376~#377\65\721`\~#160~#376\65\722\65\723\724`\~#160\725`#376\~#160\256`#376\~#160~#89\45`#376~by\~#160~#89\46`#376~+edges~by\~#160~#89\47`#376~reader=csv_file\~#160~#89\48`#376~reader=csv_glob\~#160~#89\148`#376~reader=parquet_file\~#160~#89\50`#376~reader=parquet_glob\~#160~#89\149`#376~reader=table\~#160~#89\52`#376\~#160\150`#376~#89\~#160\45`#376~#89~by\~#160\46`#376~#89~+edges~by\~#160\47`#376~#89~reader=csv_file\~#160\48`#376~#89~reader=csv_glob\~#160\148`#376~#89~reader=parquet_file\~#160\50`#376~#89~reader=parquet_glob\~#160\149`#376~#89~reader=table\~#160\52`#376\~#160\180`#376\~#100~#160\65\198\199`#376\~#160\65\200`#376~cluster~confidence\~#160\65\201`#376\~#160\65\257\203\204\205\206`#376~cluster~confidence\~#160\65\207`#376\~#160~max_missing\65\657`#376\~#160\65\658\659`#376\~#160~#339\65\660\661`#376~max_missing\~#160\65\662`#376~cluster~confidence\~#160\65\663\726`#376\~#160\65\702`\~#160\65\727\728\668`confidence\~#160\65\729\730\731\732`\~#160\65\675`\\733`\~#313\712`#230\~#313\179`#230\~#313~#89\45`#230~by\~#313~#89\46`#230~+edges~by\~#313~#89\47`#230~reader=csv_file\~#313~#89\48`#230~reader=csv_glob\~#313~#89\148`#230~reader=parquet_file\~#313~#89\50`#230~reader=parquet_glob\~#313~#89\149`#230~reader=table\~#313~#89\52`#230\~#313\150`#230~#89\~#313\45`#230~#89~by\~#313\46`#230~#89~+edges~by\~#313\47`#230~#89~reader=csv_file\~#313\48`#230~#89~reader=csv_glob\~#313\148`#230~#89~reader=parquet_file\~#313\50`#230~#89~reader=parquet_glob\~#313\149`#230~#89~reader=table\~#313\52`#230\~#313\180`#230\~#23~#313\65\83\84`#230\~#313\65\181`#230\~#313~#51\65\182`#230\~#313\65\183\184\185\90\186`#230~classes\~#313~classes=all\65\249\250`#230\~#313\65\734`\~#313~max_missing\65\715`\~#313\65\735\736\737`\~#313~#339\65\660\738`max_missing\~#313\65\739`cluster~confidence\~#313~#397\65\415`cluster~confidence\~#313\65\740\741\742`\~#313\65\743\744\65\745\746\668`confidence\~#313\65\747\748`confidence\~#313~#398\65\749\750`confidence\~#313\65\751\752`\~#313\65\753`\\754`gate~gate=yes\\65\755\756`\~#399\65\757`\\758'));
comment on macro table cm_check is 'Whether each segment meets each limit.';

create or replace macro cm_no_regression(source, "actual", "baseline", "challenger", "by" := null, "totals" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "margin" := null, "min_cases" := 0, "max_missing" := null, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'margin:all', 'v': [if(try_cast("margin" as map(text, text)) is null, cast("margin" as text), null)]},
{'k': 'margin', 'v': map_keys(cast(try_cast("margin" as map(text, text)) as map(text, text)))},
{'k': 'margin:', 'v': list_transform(map_values(cast(try_cast("margin" as map(text, text)) as map(text, text))), lambda x: coalesce(x, 'NULL'))},
{'k': 'min_cases', 'v': [coalesce(cast("min_cases" as text), 'NULL')]},
{'k': 'max_missing', 'v': [cast("max_missing" as text)]},
{'k': 'cluster', 'v': [cast("cluster" as text)]},
{'k': 'classes', 'v': [if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, 'listed', cast("classes" as text))]},
{'k': 'classes:listed', 'v': list_transform(if(typeof("classes") like '%]' and len(_cm_sql_texts("classes")) > 0, _cm_sql_texts("classes"), null), lambda x: coalesce(x, ''))},
{'k': 'ignore_case', 'v': [case cast("ignore_case" as boolean) when true then 'yes' when false then 'no' end]},
{'k': 'time_zone', 'v': [list_aggr(_cm_sql_texts("time_zone"), 'string_agg', ',')]},
{'k': '+null_values', 'v': list_transform(_cm_sql_texts("null_values"), lambda x: chr(39) || replace(x, chr(39), chr(39) || chr(39)) || chr(39))},
{'k': 'binary_metrics', 'v': list_transform([coalesce(_cm_sql_texts("metrics"), list_concat([], _cm_sql_texts("include")))], lambda x: if(list_contains(x, 'all'), string_split('accuracy error_rate precision recall f1 specificity npv fpr fnr fdr false_omission_rate prevalence selection_rate balanced_accuracy mcc kappa jaccard youden_j lift lr_positive lr_negative fbeta roc_auc average_precision log_loss brier ks gini precision_macro precision_micro precision_weighted recall_macro recall_micro recall_weighted f1_macro f1_micro f1_weighted kappa_linear kappa_quadratic', ' '), x))[1]},
{'k': 'same:baseline', 'v': [if(lower(cast("actual" as text)) = lower(cast("baseline" as text)), '', null)]},
{'k': 'same:challenger', 'v': [if(lower(cast("actual" as text)) = lower(cast("challenger" as text)), '', null)]}], list_transform(map_entries(cast(try_cast("margin" as map(text, text)) as map(text, text))), lambda x: {'k': 'margin:' || x['key'], 'v': [x['value']]}), _cm_sql_bands(cast("bands" as map(text, text)), _cm_sql_texts("by"))]),
'\\`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~positive~threshold\#46`classes\~classes=all\#47`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`\~count~threshold~weight\#53`\~threshold~weight\#54`totals\~totals=overall\#341`totals~totals=rollup\\#342`totals~totals=margins\\#343`totals~totals=slices\\#344`metrics\~binary_metrics=accuracy\#403`\~#4~metrics\#404`\~#404~binary_metrics=balanced_accuracy\#405`\~#404~binary_metrics=f1_macro\#406`\~#404~binary_metrics=kappa\#407`#4\~metrics\#408`\~#408~binary_metrics=precision\#409`\~#408~binary_metrics=recall\#410`\~#408~binary_metrics=f1\#411`\~include=all~metrics=all\#412`#4\~#403~classes\#413`#4\~#405~classes\#414`#4\~#407~classes\#415`\~#409~classes\#416`\~#410~classes\#417`\~#411~classes\#418`#4~binary_metrics=error_rate\~classes\#419`binary_metrics=specificity\~classes\#420`binary_metrics=npv\~classes\#421`binary_metrics=fpr\~classes\#422`binary_metrics=fnr\~classes\#423`binary_metrics=fdr\~classes\#424`binary_metrics=false_omission_rate\~classes\#425`binary_metrics=prevalence\~classes\#426`binary_metrics=selection_rate\~classes\#427`#4~binary_metrics=mcc\~classes\#428`binary_metrics=jaccard\~classes\#429`binary_metrics=youden_j\~classes\#430`binary_metrics=lift\~classes\#431`binary_metrics=lr_positive\~classes\#432`binary_metrics=lr_negative\~classes\#433`binary_metrics=fbeta\~classes\#434`\~#413~#414~#415~#416~#417~#418~#419~#420~#421~#422~#423~#424~#425~#426~#427~#428~#429~#430~#431~#432~#433~#434\#435`#412~binary_metrics=roc_auc\\#436`#412~binary_metrics=average_precision\\#437`#412~binary_metrics=log_loss\\#438`#412~binary_metrics=brier\\#439`#412~binary_metrics=ks\\#440`#412~binary_metrics=gini\\#441`\~#436~#437~#438~#439~#440~#441\#442`\~#4~#403\#443`\~#4~#405\#444`\~#4~#406\#445`\~#4~#407\#446`binary_metrics=error_rate\~#4\#447`binary_metrics=mcc\~#4\#448`binary_metrics=precision_macro\~#4\#449`binary_metrics=precision_micro\~#4\#450`binary_metrics=precision_weighted\~#4\#451`binary_metrics=recall_macro\~#4\#452`binary_metrics=recall_micro\~#4\#453`binary_metrics=recall_weighted\~#4\#454`binary_metrics=f1_micro\~#4\#455`binary_metrics=f1_weighted\~#4\#456`binary_metrics=kappa_linear\~#4\#457`binary_metrics=kappa_quadratic\~#4\#458`\~#443~#444~#445~#446~#447~#448~#449~#450~#451~#452~#453~#454~#455~#456~#457~#458\#459`\~by~totals\#460`\~#414~#415~#428~#430~#431~#432~#433~#434\#461`\~#436~#441\#462`\~#437~#440\#465`#462~#465\\#466`#435~#442\\#467`\~#457~#458\#468`#468\~#47\#469',
'\\1\2\3\4\5\6\759\760\225\563\7\8\9\10`include~metrics\\15`\\12\11`#4~#412~classes\~#403\761`#4~#412~classes\~#405\762`#4~#412~classes\~#406\763`#4~#412~classes\~#407\764`#412~classes\~#409\765`#412~classes\~#410\766`#412~classes\~#411\767`#4~#412~binary_metrics=error_rate~classes\\768`#412~binary_metrics=specificity~classes\\769`#412~binary_metrics=npv~classes\\770`#412~binary_metrics=fpr~classes\\771`#412~binary_metrics=fnr~classes\\772`#412~binary_metrics=fdr~classes\\773`#412~binary_metrics=false_omission_rate~classes\\774`#412~binary_metrics=prevalence~classes\\775`#412~binary_metrics=selection_rate~classes\\776`#4~#412~binary_metrics=mcc~classes\\777`#412~binary_metrics=jaccard~classes\\778`#412~binary_metrics=youden_j~classes\\779`#412~binary_metrics=lift~classes\\780`#412~binary_metrics=lr_positive~classes\\781`#412~binary_metrics=lr_negative~classes\\782`#412~binary_metrics=fbeta~classes\\783`#412~binary_metrics=roc_auc~classes\\784`#412~binary_metrics=average_precision~classes\\785`#412~binary_metrics=log_loss~classes\\786`#412~binary_metrics=brier~classes\\787`#412~binary_metrics=ks~classes\\788`#412~binary_metrics=gini~classes\\789`#4~#412~binary_metrics=precision_macro~classes\\790`#4~#412~binary_metrics=precision_micro~classes\\791`#4~#412~binary_metrics=precision_weighted~classes\\792`#4~#412~binary_metrics=recall_macro~classes\\793`#4~#412~binary_metrics=recall_micro~classes\\794`#4~#412~binary_metrics=recall_weighted~classes\\795`#4~#412~binary_metrics=f1_micro~classes\\796`#4~#412~binary_metrics=f1_weighted~classes\\797`#4~#412~binary_metrics=kappa_linear~classes\\798`#4~#412~binary_metrics=kappa_quadratic~classes\\799`\\800`#403~margin=accuracy\\801`margin=error_rate\~binary_metrics=error_rate\802`#409~margin=precision\\803`#410~margin=recall\\804`#411~margin=f1\\805`margin=specificity\~binary_metrics=specificity\806`margin=npv\~binary_metrics=npv\807`margin=fpr\~binary_metrics=fpr\808`margin=fnr\~binary_metrics=fnr\809`margin=fdr\~binary_metrics=fdr\810`margin=false_omission_rate\~binary_metrics=false_omission_rate\811`margin=prevalence\~binary_metrics=prevalence\812`margin=selection_rate\~binary_metrics=selection_rate\813`#405~margin=balanced_accuracy\\814`margin=mcc\~binary_metrics=mcc\815`#407~margin=kappa\\816`margin=jaccard\~binary_metrics=jaccard\817`margin=youden_j\~binary_metrics=youden_j\818`margin=lift\~binary_metrics=lift\819`margin=lr_positive\~binary_metrics=lr_positive\820`margin=lr_negative\~binary_metrics=lr_negative\821`margin=fbeta\~binary_metrics=fbeta\822`margin=roc_auc\~binary_metrics=roc_auc\823`margin=average_precision\~binary_metrics=average_precision\824`margin=log_loss\~binary_metrics=log_loss\825`margin=brier\~binary_metrics=brier\826`margin=ks\~binary_metrics=ks\827`margin=gini\~binary_metrics=gini\828`margin=precision_macro\~binary_metrics=precision_macro\829`margin=precision_micro\~binary_metrics=precision_micro\830`margin=precision_weighted\~binary_metrics=precision_weighted\831`margin=recall_macro\~binary_metrics=recall_macro\832`margin=recall_micro\~binary_metrics=recall_micro\833`margin=recall_weighted\~binary_metrics=recall_weighted\834`#406~margin=f1_macro\\835`margin=f1_micro\~binary_metrics=f1_micro\836`margin=f1_weighted\~binary_metrics=f1_weighted\837`margin=kappa_linear\~binary_metrics=kappa_linear\838`margin=kappa_quadratic\~binary_metrics=kappa_quadratic\839`same:baseline\~#435\22`\~#435~baseline\23`same:challenger\~#435\24`\~#435~challenger\25`\~#435~actual\26`\~#435~#460\27`totals~totals=cube\~#435~#460\28`\~#435~confidence\30`\~#435\800`same:baseline\~#442\22`\~#442~baseline\23`same:challenger\~#442\24`\~#442~challenger\25`\~#442~actual\26`\~#442~#460\27`totals~totals=cube\~#442~#460\28`\~#442~confidence\30`\~#442\800`\~#459~#46\29`\~#459~actual\26`same:baseline\~#459\22`\~#459~baseline\23`same:challenger\~#459\24`\~#459~challenger\25`\~#459~#460\27`totals~totals=cube\~#459~#460\28`\~#459~confidence\30`\~#459\800`by=grouped_by\~#460\31`by=metric\\32`by=n\\33`by=baseline\\34`by=challenger\\35`by=difference\\36`by=low\\37`by=high\\38`by=p_value\\39`by=p_adjusted\\40`by=verdict\\41`by=n_missing\\42`by=margin\\840`by=status\\648`by=blocks\\651`by=advice\\652`by=message\\653`\\43\841`\~#435\106`count\~#435\45`by~count\~#435\46`+edges~by~count\~#435\47`count~reader=csv_file\~#435\48`count~reader=csv_glob\~#435\49`count~reader=parquet_file\~#435\50`count~reader=parquet_glob\~#435\51`count~reader=table\~#435\52`\~#435\53`\~#435~count\45`by\~#435~count\46`+edges~by\~#435~count\47`reader=csv_file\~#435~count\48`reader=csv_glob\~#435~count\49`reader=parquet_file\~#435~count\50`reader=parquet_glob\~#435~count\51`reader=table\~#435~count\52`\~#435\82`\~#435~#53\65\107\108`\~#435\65\109`cluster~confidence\~#435\65\110`\~#435\65\111\112\113\114\115`cluster~confidence\~#435\65\116`\~#435~max_missing\65\842`\~#435\65\843\844`\~#435~#460\65\660\845`max_missing\~#435\65\846`\~#435\65\120`cluster~confidence\~#435\65\847\848`\~#435\65\849\850\125\851\852\128\853\854\855\856\857\858\859`\\860`\~#442\44`count\~#442\45`by~count\~#442\46`+edges~by~count\~#442\47`count~reader=csv_file\~#442\48`count~reader=csv_glob\~#442\49`count~reader=parquet_file\~#442\50`count~reader=parquet_glob\~#442\51`count~reader=table\~#442\52`\~#442\53`\~#442~count\45`by\~#442~count\46`+edges~by\~#442~count\47`reader=csv_file\~#442~count\48`reader=csv_glob\~#442~count\49`reader=parquet_file\~#442~count\50`reader=parquet_glob\~#442~count\51`reader=table\~#442~count\52`\~#442\54\55\56\57\58\59\60\61\62\677\861`\~#442~#460\65\660\679`\~#442\65\680\68\862\70\863\864\865\866\867\868\869\65\870\871\872\128\873\130\855\856\874\875\876`\\877`\~#459\81`count\~#459\45`by~count\~#459\46`+edges~by~count\~#459\47`count~reader=csv_file\~#459\48`count~reader=csv_glob\~#459\49`count~reader=parquet_file\~#459\50`count~reader=parquet_glob\~#459\51`count~reader=table\~#459\52`\~#459\53`\~#459~count\45`by\~#459~count\46`+edges~by\~#459~count\47`reader=csv_file\~#459~count\48`reader=csv_glob\~#459~count\49`reader=parquet_file\~#459~count\50`reader=parquet_glob\~#459~count\51`reader=table\~#459~count\52`\~#459\82`\~#23~#459\65\83\84`\~#459\65\85`\~#459~#51\65\86`\~#459\65\87\88\89\90\91`classes\~#459~#469~classes=all\65\92`\~#459~#469\65\878`\~#459\65\879`\~#459~max_missing\65\880`\~#459\65\881\882`\~#459~#460\65\660\883`max_missing\~#459\65\884`\~#459\65\885`\~#459~#468\65\886`\~#459\65\887\65\888\889\890\891\65\892\893\894\128\853\854\855\856\857\895\896`\\897\898\899\900'));
comment on macro table cm_no_regression is 'Whether a challenger may replace the baseline.';

create or replace macro cm_disparity_within(source, "actual" := null, "predicted" := null, "by" := null, "max_difference" := null, "min_ratio" := null, "reference" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "metrics" := null, "include" := null, "confidence" := 0.95, "min_cases" := 0, "max_missing" := null, "prove" := False, "cluster" := null, "beta" := 1, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'max_missing', 'v': [cast("max_missing" as text)]},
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
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`\~#50~by\#51`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`actual\~metrics\#65`\~#65~binary_metrics=recall\#66`\~#65~binary_metrics=fpr\#67`\~#65~binary_metrics=fnr\#68`\~#65~binary_metrics=precision\#69`#2~#4\~#66\#70`#2~#4\~#67\#71`#2~#4\~#68\#72`#2~#4\~#69\#73`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`\~#11~#12~#13~#14~#15~#16~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44~#55~#56~#57~#58~#59~#60~#61~#62~#70~#71~#72~#73~#74~#75~#76~#77~#78~#79~#80~#81~#82\#83`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`prove~prove=yes\\#162`#17~max_missing\\#470`#17\~#470\#471',
'\\1\901\902\133\4\6\225\563\5\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`\~#83~actual\134`\~max_difference~min_ratio\903`min_ratio~score_metrics=gini\~#2\904`#2~class_metrics=mcc~min_ratio\~#4\905`#2~class_metrics=kappa~min_ratio\~#4\906`#2~class_metrics=kappa_linear~min_ratio\~#4\907`#2~class_metrics=kappa_quadratic~min_ratio\~#4\908`#2~#4~binary_metrics=mcc~min_ratio\\905`#2~#4~binary_metrics=kappa~min_ratio\\906`#2~#4~binary_metrics=youden_j~min_ratio\\909`prove~prove=yes\~confidence\645`\~by\135`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`by=metric\\32`by=value\\142`by=reference_value\\143`by=difference\\36`by=low\\37`by=high\\38`by=ratio\\144`by=ratio_low\\145`by=ratio_high\\146`by=n\\33`by=n_missing\\42`by=cases\\647`by=status\\648`by=blocks\\651`by=advice\\652`by=message\\653`cluster~confidence\~#17\43\147`cluster~confidence\~#17~#89\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\48`cluster~confidence~reader=csv_glob\~#17~#89\148`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\149`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\150`#89~cluster~confidence\~#17\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\48`#89~cluster~confidence~reader=csv_glob\~#17\148`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\149`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\151\152\153\154\58\59\60\155\156\910\911`cluster~confidence\~#17~#471\65\912`cluster~confidence\~#17\65\913\914\915\160\161\162\163\164\165\166`\~#17\916`\~#17~#50\168`\~#17~#50~#89\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\48`reader=csv_glob\~#17~#50~#89\148`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\149`reader=table\~#17~#50~#89\52`\~#17~#50\150`#89\~#17~#50\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\48`#89~reader=csv_glob\~#17~#50\148`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\149`#89~reader=table\~#17~#50\52`\~#17~#50\151\152\153\169\58\59\60\155\156\917\918`\~#17~#471~#50\65\919`\~#17~#50\65\913\914\920`\~#17~#23~#50\65\173`#23\~#17~#50\65\174\175\176`\~#17~#50\65\177`\\178`#17\~#45\179`#17\~#45~#89\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\48`#17~reader=csv_glob\~#45~#89\148`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\149`#17~reader=table\~#45~#89\52`#17\~#45\150`#17~#89\~#45\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\48`#17~#89~reader=csv_glob\~#45\148`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\149`#17~#89~reader=table\~#45\52`#17\~#45\180`#17\~#23~#45\65\83\84`#17\~#45\65\181`#17\~#45~#51\65\182`#17\~#45\65\183\184\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\921`#17~#471\~#45\65\715`#17\~#45\65\922\923`#17\~#45~#471\65\924`#17\~#45\65\925`#17\~#45~#48\65\926`#17\~#45\65\927\65\928\929`#17\\930`#17~#45\\197`#17~#45\~#89\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\48`#17~#45~reader=csv_glob\~#89\148`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\149`#17~#45~reader=table\~#89\52`#17~#45\\150`#17~#45~#89\\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\48`#17~#45~#89~reader=csv_glob\\148`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\149`#17~#45~#89~reader=table\\52`#17~#45\\180`#17~#45\~#100\65\198\199`#17~#45\\65\200`#17~#45~cluster~confidence\\65\201`#17~#45\\65\202\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45~#471\\65\657`#17~#45\\65\931\932`#17~#45\~#471\65\933`#17~#45~cluster~confidence\\65\934\935`#17~#45\\65\212`\\65\213\936\937`confidence\\65\938\939`confidence\~#63\65\217\218`confidence\\65\219\940`\\65\941\942\943\944\945\946\947\948'));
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
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`\~since~start\#473`#2~#4~binary_metrics=precision\\#474`#2~#4~binary_metrics=recall\\#475`#2~#4~binary_metrics=fpr\\#476`#2~#4~binary_metrics=fnr\\#477`\~#474~#475~#476~#477~#55~#56~#57~#58~#59~#60~#61~#62~#74~#75~#76~#77~#78~#79~#80~#81~#82~#94\#478`by~totals\\#479',
'\~period\949`\\950\951\952\1\2\133\4\5\6\563\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`cluster~confidence~totals\~#17\27`cluster~confidence~totals~totals=cube\~#17\28`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`totals\~#17~#50\27`totals~totals=cube\~#17~#50\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17~totals\~#45\27`#17~totals~totals=cube\~#45\28`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45\~actual\26`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`#17~#45~totals\\27`#17~#45~totals~totals=cube\\28`\~confidence\30`by=grouped_by~totals\\31`by=period\\953`by=metric\\32`by=n\\33`by=n_missing\\42`by=value\\142`by=low\\37`by=high\\38`by=reference_value\\143`by=p_adjusted\\40`by=status\\648`by=changed_at\\954`cluster~confidence\~#17\43\955`cluster~confidence\~#17~#89\956\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\957`cluster~confidence~reader=csv_glob\~#17~#89\958`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\959`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\960`#89~cluster~confidence\~#17\956\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\957`#89~cluster~confidence~reader=csv_glob\~#17\958`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\959`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\961\152\153\962\963\59\60\155\156\964\965`cluster~confidence~totals\~#17\65\437\966`cluster~confidence\~#17\65\967\968\969\160\161\162\163\164\165\166`\~#17\970`\~#17~#50\971`\~#17~#50~#89\956\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\957`reader=csv_glob\~#17~#50~#89\958`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\959`reader=table\~#17~#50~#89\52`\~#17~#50\960`#89\~#17~#50\956\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\957`#89~reader=csv_glob\~#17~#50\958`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\959`#89~reader=table\~#17~#50\52`\~#17~#50\961\152\153\972\963\59\60\155\156\973\974`totals\~#17~#50\65\437\975`\~#17~#50\65\967\968\976`\~#17~#23~#50\65\173`#23\~#17~#50\65\458\175\176`\~#17~#50\65\977`\\178`#17\~#45\978`#17\~#45~#89\956\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\957`#17~reader=csv_glob\~#45~#89\958`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\959`#17~reader=table\~#45~#89\52`#17\~#45\960`#17~#89\~#45\956\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\957`#17~#89~reader=csv_glob\~#45\958`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\959`#17~#89~reader=table\~#45\52`#17\~#45\979`#17\~#23~#45\65\83\84`#17\~#45\65\980\981\982\983\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\984\985\986`#17~totals\~#45\65\437\987`#17\~#45\65\988`#17\~#45~#48\65\989`#17\~#45\65\990\65\991\992`#17\\993`#17~#45\\994`#17~#45\~#89\956\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\957`#17~#45~reader=csv_glob\~#89\958`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\959`#17~#45~reader=table\~#89\52`#17~#45\\960`#17~#45~#89\\956\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\957`#17~#45~#89~reader=csv_glob\\958`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\959`#17~#45~#89~reader=table\\52`#17~#45\\979`#17~#45\~#100\65\198\199`#17~#45\\65\995`#17~#45~cluster~confidence\\65\201`#17~#45\\65\996\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45\\65\997\998`#17~#45~totals\\65\437\999`#17~#45~cluster~confidence\\65\1000\1001`#17~#45\\65\1002`every\\65\1003`\~every\65\1004\1005\1006\1007`\\65\1008\1009\1010\1011\65\1012\1013\128\1014`\~#63\65\217\218`\\65\1015\1016\1017\1018\1019\1020\1021\1022\1023\1024\1025\1026\1027\1028\1029\1030\1031'));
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
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`\~since~start\#473`by~totals\\#479`columns\~edges\#480`\~columns=predicted~columns=score\#481`columns\~#481\#482`\~#482~count\#483`columns\~#481~count\#484',
'\\1032`\~period\949`\\950\1\2\1033\1034\1035\1036\6\9\10`\~columns\1037`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=period\\953`by=column\\1038`by=n\\33`by=psi\\1039`by=limit\\1040`by=status\\648`by=changed_at\\954`by=p_adjusted\\40`\\43\1041`\~#483\1042`columns\~#483~edges\45`by~columns\~#483~edges\46`+edges~by~columns\~#483~edges\47`columns~reader=csv_file\~#483~edges\1043`columns~reader=csv_glob\~#483~edges\1044`columns~reader=parquet_file\~#483~edges\50`columns~reader=parquet_glob\~#483~edges\1045`columns~reader=table\~#483~edges\52`columns\~#483~edges\1046\45`by~columns\~#483~edges\46`+edges~by~columns\~#483~edges\47`columns~reader=csv_file\~#483~edges\1043`columns~reader=csv_glob\~#483~edges\1044`columns~reader=parquet_file\~#483~edges\50`columns~reader=parquet_glob\~#483~edges\1045`columns~reader=table\~#483~edges\52`\~#483\1047`\~#480~#483\45`by\~#480~#483\46`+edges~by\~#480~#483\47`reader=csv_file\~#480~#483\1043`reader=csv_glob\~#480~#483\1044`reader=parquet_file\~#480~#483\50`reader=parquet_glob\~#480~#483\1045`reader=table\~#480~#483\52`\\1048`#483\\1042`#483~columns\~edges\45`#483~by~columns\~edges\46`#483~+edges~by~columns\~edges\47`#483~columns~reader=csv_file\~edges\1043`#483~columns~reader=csv_glob\~edges\1044`#483~columns~reader=parquet_file\~edges\50`#483~columns~reader=parquet_glob\~edges\1045`#483~columns~reader=table\~edges\52`#483~columns\~edges\1046\45`#483~by~columns\~edges\46`#483~+edges~by~columns\~edges\47`#483~columns~reader=csv_file\~edges\1043`#483~columns~reader=csv_glob\~edges\1044`#483~columns~reader=parquet_file\~edges\50`#483~columns~reader=parquet_glob\~edges\1045`#483~columns~reader=table\~edges\52`#483\\1047`#483\~#480\45`#483~by\~#480\46`#483~+edges~by\~#480\47`#483~reader=csv_file\~#480\1043`#483~reader=csv_glob\~#480\1044`#483~reader=parquet_file\~#480\50`#483~reader=parquet_glob\~#480\1045`#483~reader=table\~#480\52`\\1049\548\549\1050\1051\1052\1053\1054`totals\\65\1055\1056`every\\65\1057`\~every\65\1004\1058\1006\1007`\\65\1008\1009\1059\1060\1061\1062\1063\1064\1065\1020\1021\1066\1023\1024\1067\1026\1027\1028\1068\1069\1070\65\1071\1072'));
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
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487',
'\\1\9\10`same:score\\136`\~score\137`\~actual\26`by=actual\\360`by=score\\1073`by=n\\33`by=weight_sum~weight\\362`by=weight_square_sum~weight\\363`\\43\1074`\~#486\45`by\~#486\46`+edges~by\~#486\47`reader=csv_file\~#486\366`reader=csv_glob\~#486\1075`reader=parquet_file\~#486\50`reader=parquet_glob\~#486\1076`reader=table\~#486\52`\\1077`#486\\45`#486~by\\46`#486~+edges~by\\47`#486~reader=csv_file\\366`#486~reader=csv_glob\\1075`#486~reader=parquet_file\\50`#486~reader=parquet_glob\\1076`#486~reader=table\\52`\\1078\1079\549\1080\429\1081\1082\60\61\1083\1084\1085\1086\1087'));
comment on macro table cm_score_tally is 'Scores in fixed bins, to store and add up.';

create or replace macro cm_no_drop(source, "actual", "predicted" := null, "period" := null, "every" := null, "since" := null, "start" := null, "metrics" := null, "min_change" := null, "label_delay" := 0, "runs" := 1, "wait" := 30, "min_cases" := 0, "by" := null, "totals" := null, "score" := null, "threshold" := null, "positive" := null, "weight" := null, "count" := null, "include" := null, "beta" := 1, "confidence" := 0.95, "max_missing" := null, "cluster" := null, "classes" := null, "ignore_case" := null, "bands" := null, "time_zone" := null, "null_values" := null) as table 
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
{'k': 'max_missing', 'v': [cast("max_missing" as text)]},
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
'\\`\~include=average_precision~include=brier~include=gini~include=ks~include=log_loss~include=roc_auc~metrics=average_precision~metrics=brier~metrics=gini~metrics=ks~metrics=log_loss~metrics=roc_auc\#2`\~include=f1_macro~include=f1_micro~include=f1_weighted~include=kappa_linear~include=kappa_quadratic~include=precision_macro~include=precision_micro~include=precision_weighted~include=recall_macro~include=recall_micro~include=recall_weighted~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=kappa_linear~metrics=kappa_quadratic~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted\#3`#3\~classes\#4`metrics\~classes\#5`\~include=accuracy~include=balanced_accuracy~include=error_rate~include=f1~include=f1_macro~include=f1_micro~include=f1_weighted~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=kappa~include=kappa_linear~include=kappa_quadratic~include=lift~include=lr_negative~include=lr_positive~include=mcc~include=npv~include=precision~include=precision_macro~include=precision_micro~include=precision_weighted~include=prevalence~include=recall~include=recall_macro~include=recall_micro~include=recall_weighted~include=selection_rate~include=specificity~include=youden_j~metrics=accuracy~metrics=balanced_accuracy~metrics=error_rate~metrics=f1~metrics=f1_macro~metrics=f1_micro~metrics=f1_weighted~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=kappa~metrics=kappa_linear~metrics=kappa_quadratic~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=mcc~metrics=npv~metrics=precision~metrics=precision_macro~metrics=precision_micro~metrics=precision_weighted~metrics=prevalence~metrics=recall~metrics=recall_macro~metrics=recall_micro~metrics=recall_weighted~metrics=selection_rate~metrics=specificity~metrics=youden_j\#6`#5~#6\\#7`\~#2~#7\#8`\~include=f1~include=false_omission_rate~include=fbeta~include=fdr~include=fnr~include=fpr~include=jaccard~include=lift~include=lr_negative~include=lr_positive~include=npv~include=precision~include=prevalence~include=recall~include=selection_rate~include=specificity~include=youden_j~metrics=f1~metrics=false_omission_rate~metrics=fbeta~metrics=fdr~metrics=fnr~metrics=fpr~metrics=jaccard~metrics=lift~metrics=lr_negative~metrics=lr_positive~metrics=npv~metrics=precision~metrics=prevalence~metrics=recall~metrics=selection_rate~metrics=specificity~metrics=youden_j\#9`score_metrics=roc_auc\~#2\#11`score_metrics=average_precision\~#2\#12`score_metrics=log_loss\~#2\#13`score_metrics=brier\~#2\#14`score_metrics=ks\~#2\#15`score_metrics=gini\~#2\#16`\~#11~#12~#13~#14~#15~#16\#17`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`\~#11~#16\#24`\~#12~#15\#27`#24~#27\\#28`#2~class_metrics=accuracy\~#4\#29`#2~class_metrics=balanced_accuracy\~#4\#30`#2~class_metrics=f1_macro\~#4\#31`#2~class_metrics=kappa\~#4\#32`#2~class_metrics=error_rate\~#4\#33`#2~class_metrics=mcc\~#4\#34`#2~class_metrics=precision_macro\~#4\#35`#2~class_metrics=precision_micro\~#4\#36`#2~class_metrics=precision_weighted\~#4\#37`#2~class_metrics=recall_macro\~#4\#38`#2~class_metrics=recall_micro\~#4\#39`#2~class_metrics=recall_weighted\~#4\#40`#2~class_metrics=f1_micro\~#4\#41`#2~class_metrics=f1_weighted\~#4\#42`#2~class_metrics=kappa_linear\~#4\#43`#2~class_metrics=kappa_quadratic\~#4\#44`\~#29~#30~#31~#32~#33~#34~#35~#36~#37~#38~#39~#40~#41~#42~#43~#44\#45`\~positive~threshold\#46`classes\~classes=all\#47`\~#43~#44\#48`#48\~#47\#49`cluster~confidence\\#50`ignore_case~ignore_case=yes\\#52`#2~#4~binary_metrics=balanced_accuracy\\#55`#2~#4~binary_metrics=mcc\\#56`#2~#4~binary_metrics=kappa\\#57`#2~#4~binary_metrics=youden_j\\#58`#2~#4~binary_metrics=lift\\#59`#2~#4~binary_metrics=lr_positive\\#60`#2~#4~binary_metrics=lr_negative\\#61`#2~#4~binary_metrics=fbeta\\#62`\~#55~#56~#57~#58~#59~#60~#61~#62\#63`#2~#4~binary_metrics=accuracy\\#74`#2~#4~binary_metrics=error_rate\\#75`#2~#4~binary_metrics=f1\\#76`#2~#4~binary_metrics=specificity\\#77`#2~#4~binary_metrics=npv\\#78`#2~#4~binary_metrics=fdr\\#79`#2~#4~binary_metrics=false_omission_rate\\#80`#2~#4~binary_metrics=prevalence\\#81`#2~#4~binary_metrics=jaccard\\#82`predicted~predicted=predicted\\#85`score~score=score\\#86`\~#85~#86\#87`actual~actual=actual\~#87\#88`\~#88~count\#89`actual~actual=actual\~#87~count\#90`\~#11~#12~#15~#16\#93`#2~#4~binary_metrics=selection_rate\\#94`predicted~score\\#95`\~predicted~score\#96`\~#95~#96\#97`score\~predicted\#98`\~#98~count~weight\#100`\~#98~weight\#101`totals\~totals=overall\#341`totals~totals=rollup\\#342`totals~totals=margins\\#343`totals~totals=slices\\#344`\~by~totals\#460`#17~max_missing\\#470`#17\~#470\#471`\~since~start\#473`#2~#4~binary_metrics=precision\\#474`#2~#4~binary_metrics=recall\\#475`#2~#4~binary_metrics=fpr\\#476`#2~#4~binary_metrics=fnr\\#477`\~#474~#475~#476~#477~#55~#56~#57~#58~#59~#60~#61~#62~#74~#75~#76~#77~#78~#79~#80~#81~#82~#94\#478`by\~totals\#488',
'\~period\949`\\950\951\952\1088\1089\225\1\2\133\4\5\6\563\7\8\9\10\11\12`\~#2~#7\13`\~#4~#8~#9\14`include~metrics\~#2\15`\~#2\16\17`#2~include~metrics\~#4\15`#2\~#4\18\19`#2~#4~include~metrics\\15`#2~#4\\20\21`#2~#4~binary_metrics=prevalence\\1090`#2~#4~binary_metrics=selection_rate\\1091`cluster~confidence~same:score\~#17\136`cluster~confidence\~#17~score\137`cluster~confidence\~#17~actual\26`cluster~confidence\~#17~#460\27`cluster~confidence~totals~totals=cube\~#17~#460\28`same:score\~#17~#50\136`\~#17~#50~score\137`\~#17~#50~actual\26`\~#17~#460~#50\27`totals~totals=cube\~#17~#460~#50\28`#17\~#45~#46\29`#17\~#45~actual\26`#17~same:predicted\~#45\138`#17\~#45~predicted\139`#17\~#45~#460\27`#17~totals~totals=cube\~#45~#460\28`#17~#45\~#97\140`#17~#45~#97~threshold\~#98\141`#17~#45\~actual\26`#17~#45~predicted~same:predicted\\138`#17~#45~same:score~score\~predicted\136`#17~#45\~#460\27`#17~#45~totals~totals=cube\~#460\28`\~confidence\30`by=grouped_by\~#460~#488\31`by=period\\953`by=metric\\32`by=n\\33`by=n_missing\\42`by=value\\142`by=low\\37`by=high\\38`by=reference_value\\143`by=p_adjusted\\40`by=status\\648`by=blocks\\651`by=advice\\652`by=changed_at\\954`by=message\\653`by~by=grouped_by\~totals\31`cluster~confidence\~#17\43\955`cluster~confidence\~#17~#89\956\45`by~cluster~confidence\~#17~#89\46`+edges~by~cluster~confidence\~#17~#89\47`cluster~confidence~reader=csv_file\~#17~#89\957`cluster~confidence~reader=csv_glob\~#17~#89\958`cluster~confidence~reader=parquet_file\~#17~#89\50`cluster~confidence~reader=parquet_glob\~#17~#89\959`cluster~confidence~reader=table\~#17~#89\52`cluster~confidence\~#17\960`#89~cluster~confidence\~#17\956\45`#89~by~cluster~confidence\~#17\46`#89~+edges~by~cluster~confidence\~#17\47`#89~cluster~confidence~reader=csv_file\~#17\957`#89~cluster~confidence~reader=csv_glob\~#17\958`#89~cluster~confidence~reader=parquet_file\~#17\50`#89~cluster~confidence~reader=parquet_glob\~#17\959`#89~cluster~confidence~reader=table\~#17\52`cluster~confidence\~#17\961\152\153\962\963\59\60\155\156\1092\1093`cluster~confidence\~#17~#460\65\1094\1095`cluster~confidence\~#17\65\1096\1097\1098\1099\160\161\162\163\164\165\166`\~#17\1100`\~#17~#50\971`\~#17~#50~#89\956\45`by\~#17~#50~#89\46`+edges~by\~#17~#50~#89\47`reader=csv_file\~#17~#50~#89\957`reader=csv_glob\~#17~#50~#89\958`reader=parquet_file\~#17~#50~#89\50`reader=parquet_glob\~#17~#50~#89\959`reader=table\~#17~#50~#89\52`\~#17~#50\960`#89\~#17~#50\956\45`#89~by\~#17~#50\46`#89~+edges~by\~#17~#50\47`#89~reader=csv_file\~#17~#50\957`#89~reader=csv_glob\~#17~#50\958`#89~reader=parquet_file\~#17~#50\50`#89~reader=parquet_glob\~#17~#50\959`#89~reader=table\~#17~#50\52`\~#17~#50\961\152\153\972\963\59\60\155\156\1101\1102`\~#17~#460~#50\65\1094\1103`\~#17~#50\65\1104\1097\1098\1105`\~#17~#23~#50\65\173`#23\~#17~#50\65\458\175\176`\~#17~#50\65\977`\\178`#17\~#45\978`#17\~#45~#89\956\45`#17~by\~#45~#89\46`#17~+edges~by\~#45~#89\47`#17~reader=csv_file\~#45~#89\957`#17~reader=csv_glob\~#45~#89\958`#17~reader=parquet_file\~#45~#89\50`#17~reader=parquet_glob\~#45~#89\959`#17~reader=table\~#45~#89\52`#17\~#45\960`#17~#89\~#45\956\45`#17~#89~by\~#45\46`#17~#89~+edges~by\~#45\47`#17~#89~reader=csv_file\~#45\957`#17~#89~reader=csv_glob\~#45\958`#17~#89~reader=parquet_file\~#45\50`#17~#89~reader=parquet_glob\~#45\959`#17~#89~reader=table\~#45\52`#17\~#45\979`#17\~#23~#45\65\83\84`#17\~#45\65\980\981\982\983\185\90\186`#17~classes\~#45~#49~classes=all\65\92`#17\~#45~#49\65\187`#17\~#45\65\1106`#17~#471\~#45\65\715`#17\~#45\65\1107\1108`#17\~#45~#460\65\1094\1109`#17\~#45\65\1110\1111`#17\~#45~#48\65\1112`#17\~#45\65\1113\65\1114\1115`#17\\1116`#17~#45\\994`#17~#45\~#89\956\45`#17~#45~by\~#89\46`#17~#45~+edges~by\~#89\47`#17~#45~reader=csv_file\~#89\957`#17~#45~reader=csv_glob\~#89\958`#17~#45~reader=parquet_file\~#89\50`#17~#45~reader=parquet_glob\~#89\959`#17~#45~reader=table\~#89\52`#17~#45\\960`#17~#45~#89\\956\45`#17~#45~#89~by\\46`#17~#45~#89~+edges~by\\47`#17~#45~#89~reader=csv_file\\957`#17~#45~#89~reader=csv_glob\\958`#17~#45~#89~reader=parquet_file\\50`#17~#45~#89~reader=parquet_glob\\959`#17~#45~#89~reader=table\\52`#17~#45\\979`#17~#45\~#100\65\198\199`#17~#45\\65\995`#17~#45~cluster~confidence\\65\201`#17~#45\\65\996\203\204\205\206`#17~#45~cluster~confidence\\65\207`#17~#45~#471\\65\657`#17~#45\\65\1117\1118`#17~#45\~#460\65\1094\1119`#17~#45\\65\1120`#17~#45~cluster~confidence\\65\1121\1122`#17~#45\\65\1002`every\\65\1003`\~every\65\1004\1005\1006\1007`\\65\1008\1009\1123\1124\65\1012\1125\128\1014`\~#63\65\217\218`\\65\1015\1016\1126\1018\1127\1020\1021\1128\1023\1024\1129\1026\1130\1028\1131\1132\1133\1134\1135\1136\1137\1138'));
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
'\\`count~weight=weight_sum\\#22`\~count~weight\#23`totals\~totals=overall\#341`totals~totals=rollup\\#342`totals~totals=margins\\#343`totals~totals=slices\\#344`\~by~totals\#460`\~since~start\#473`columns\~edges\#480`\~columns=predicted~columns=score\#481`columns\~#481\#482`\~#482~count\#483`columns\~#481~count\#484`by\~totals\#488',
'\\1032`\~period\949`\\950\1088\225\563\1\2\1033\1034\1035\1036\6\9\10`\~columns\1037`\~#460\27`totals~totals=cube\~#460\28`by=grouped_by\~#460~#488\31`by=period\\953`by=column\\1038`by=n\\33`by=psi\\1039`by=limit\\1040`by=status\\648`by=blocks\\651`by=advice\\652`by=changed_at\\954`by=p_adjusted\\40`by=message\\653`by~by=grouped_by\~totals\31`\\43\1041`\~#483\1042`columns\~#483~edges\45`by~columns\~#483~edges\46`+edges~by~columns\~#483~edges\47`columns~reader=csv_file\~#483~edges\1043`columns~reader=csv_glob\~#483~edges\1044`columns~reader=parquet_file\~#483~edges\50`columns~reader=parquet_glob\~#483~edges\1045`columns~reader=table\~#483~edges\52`columns\~#483~edges\1046\45`by~columns\~#483~edges\46`+edges~by~columns\~#483~edges\47`columns~reader=csv_file\~#483~edges\1043`columns~reader=csv_glob\~#483~edges\1044`columns~reader=parquet_file\~#483~edges\50`columns~reader=parquet_glob\~#483~edges\1045`columns~reader=table\~#483~edges\52`\~#483\1047`\~#480~#483\45`by\~#480~#483\46`+edges~by\~#480~#483\47`reader=csv_file\~#480~#483\1043`reader=csv_glob\~#480~#483\1044`reader=parquet_file\~#480~#483\50`reader=parquet_glob\~#480~#483\1045`reader=table\~#480~#483\52`\\1048`#483\\1042`#483~columns\~edges\45`#483~by~columns\~edges\46`#483~+edges~by~columns\~edges\47`#483~columns~reader=csv_file\~edges\1043`#483~columns~reader=csv_glob\~edges\1044`#483~columns~reader=parquet_file\~edges\50`#483~columns~reader=parquet_glob\~edges\1045`#483~columns~reader=table\~edges\52`#483~columns\~edges\1046\45`#483~by~columns\~edges\46`#483~+edges~by~columns\~edges\47`#483~columns~reader=csv_file\~edges\1043`#483~columns~reader=csv_glob\~edges\1044`#483~columns~reader=parquet_file\~edges\50`#483~columns~reader=parquet_glob\~edges\1045`#483~columns~reader=table\~edges\52`#483\\1047`#483\~#480\45`#483~by\~#480\46`#483~+edges~by\~#480\47`#483~reader=csv_file\~#480\1043`#483~reader=csv_glob\~#480\1044`#483~reader=parquet_file\~#480\50`#483~reader=parquet_glob\~#480\1045`#483~reader=table\~#480\52`\\1049\548\549\1050\1051\1052\1053\1139`\~#460\65\1140\1056`every\\65\1057`\~every\65\1004\1058\1006\1007`\\65\1008\1009\1059\1060\1061\1062\1063\1064\1141\1020\1021\1142\1023\1024\1143\1026\1144\1028\1068\1069\1070\65\1071`limit\\65\1145`\\65\1146\1133\1147\1148\1149\1150\1151'));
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
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487',
'\\1\2\6\9\10\16`cluster~confidence~same:score\\136`cluster~confidence\~score\137`cluster~confidence\~actual\26`cluster~confidence~totals\\27`cluster~confidence~totals~totals=cube\\28`same:score\~#50\136`\~#50~score\137`\~#50~actual\26`totals\~#50\27`totals~totals=cube\~#50\28`by=grouped_by~totals\\31`by=n\\33`by=n_missing\\42`by=roc_auc\\392`by=roc_auc_low~confidence\\393`by=roc_auc_high~confidence\\394`by=average_precision\\395`by=log_loss~score_metrics=log_loss\\512`by=brier~score_metrics=brier\\1152`by=ks~score_metrics=ks\\1153`by=gini~score_metrics=gini\\1154`by=average_precision_low~confidence\\396`by=average_precision_high~confidence\\397`by=log_loss_low~confidence~score_metrics=log_loss\\513`by=log_loss_high~confidence~score_metrics=log_loss\\514`by=brier_low~confidence~score_metrics=brier\\1155`by=brier_high~confidence~score_metrics=brier\\1156`by=ks_low~confidence~score_metrics=ks\\1157`by=ks_high~confidence~score_metrics=ks\\1158`by=gini_low~confidence~score_metrics=gini\\1159`by=gini_high~confidence~score_metrics=gini\\1160`cluster~confidence\\43\1161`cluster~confidence\~#486\45`by~cluster~confidence\~#486\46`+edges~by~cluster~confidence\~#486\47`cluster~confidence~reader=csv_file\~#486\48`cluster~confidence~reader=csv_glob\~#486\1162`cluster~confidence~reader=parquet_file\~#486\50`cluster~confidence~reader=parquet_glob\~#486\1163`cluster~confidence~reader=table\~#486\52`cluster~confidence\\1077`#486~cluster~confidence\\45`#486~by~cluster~confidence\\46`#486~+edges~by~cluster~confidence\\47`#486~cluster~confidence~reader=csv_file\\48`#486~cluster~confidence~reader=csv_glob\\1162`#486~cluster~confidence~reader=parquet_file\\50`#486~cluster~confidence~reader=parquet_glob\\1163`#486~cluster~confidence~reader=table\\52`cluster~confidence\\1078\152\153\154\58\59\60\61\62\63\64`cluster~confidence~totals\\65\66\67`cluster~confidence\\65\68\69\159\442\1164\1165\1166\1167\1168\1169`\\1170`\~#50\1171`\~#486~#50\45`by\~#486~#50\46`+edges~by\~#486~#50\47`reader=csv_file\~#486~#50\48`reader=csv_glob\~#486~#50\1162`reader=parquet_file\~#486~#50\50`reader=parquet_glob\~#486~#50\1163`reader=table\~#486~#50\52`\~#50\1077`#486\~#50\45`#486~by\~#50\46`#486~+edges~by\~#50\47`#486~reader=csv_file\~#50\48`#486~reader=csv_glob\~#50\1162`#486~reader=parquet_file\~#50\50`#486~reader=parquet_glob\~#50\1163`#486~reader=table\~#50\52`\~#50\1172\152\153\1173\58\59\60\61\62\1174\1175`totals\~#50\65\66\1176`\~#50\65\68\69\1177`\~#23~#50\65\457`#23\~#50\65\174\175\459`\~#50\65\1178\1179`confidence\\65\128\1180\1181`\\1182'));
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
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`\~binary_metrics=balanced_accuracy~binary_metrics=fbeta~binary_metrics=kappa~binary_metrics=lift~binary_metrics=lr_negative~binary_metrics=lr_positive~binary_metrics=mcc~binary_metrics=youden_j\#108`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487`at~at=all\\#494',
'\\1183`\~at=all\1184`\\1\2\5\6\9\10\20`at~at=all~cluster~confidence\\1185`at~at=all~same:score\\136`at~at=all\~score\137`at~at=all\~actual\26`at~at=all~totals\\27`at~at=all~totals~totals=cube\\28`same:score\~#494\136`\~#494~score\137`\~#494~actual\26`totals\~#494\27`totals~totals=cube\~#494\28`by=grouped_by~totals\\31`by=threshold\\1186`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=fpr\\300`by=fpr_low~confidence\\301`by=fpr_high~confidence\\302`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=accuracy~by=accuracy\\279`binary_metrics=accuracy~by=accuracy_low~confidence\\280`binary_metrics=accuracy~by=accuracy_high~confidence\\281`binary_metrics=error_rate~by=error_rate\\282`binary_metrics=error_rate~by=error_rate_low~confidence\\283`binary_metrics=error_rate~by=error_rate_high~confidence\\284`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`at~at=all\\43\1171`at~at=all\~#486\45`at~at=all~by\~#486\46`+edges~at~at=all~by\~#486\47`at~at=all~reader=csv_file\~#486\48`at~at=all~reader=csv_glob\~#486\1162`at~at=all~reader=parquet_file\~#486\50`at~at=all~reader=parquet_glob\~#486\1163`at~at=all~reader=table\~#486\52`at~at=all\\1077`#486~at~at=all\\45`#486~at~at=all~by\\46`#486~+edges~at~at=all~by\\47`#486~at~at=all~reader=csv_file\\48`#486~at~at=all~reader=csv_glob\\1162`#486~at~at=all~reader=parquet_file\\50`#486~at~at=all~reader=parquet_glob\\1163`#486~at~at=all~reader=table\\52`at~at=all\\1172\152\153\1187\58\59\60\61\62\1188\1189`at~at=all~totals\\65\66\1190`at~at=all\\65\68\69\1177`at~at=all\~#23\65\1191`#23~at~at=all\\65\174\1192\459`at~at=all\\65\1193`\\1194`\~#494\1195`\~#486~#494\45`by\~#486~#494\46`+edges~by\~#486~#494\47`reader=csv_file\~#486~#494\48`reader=csv_glob\~#486~#494\1162`reader=parquet_file\~#486~#494\50`reader=parquet_glob\~#486~#494\1163`reader=table\~#486~#494\52`\~#494\1077`#486\~#494\45`#486~by\~#494\46`#486~+edges~by\~#494\47`#486~reader=csv_file\~#494\48`#486~reader=csv_glob\~#494\1162`#486~reader=parquet_file\~#494\50`#486~reader=parquet_glob\~#494\1163`#486~reader=table\~#494\52`\~#494\1172\1079\549\1196\429\1081\1082\60\61\1083\1084\1197\1198`totals\~#494\65\66\1199`\~#494\65\1200\1201\1202\1203`cluster~confidence\~#494\65\1204\1205`\\65\1206`confidence\\65\128\1207`confidence\~#108\65\354\355`confidence\\65\1208`\\1209'));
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
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487`at~at=all\\#494`\~costs~maximize\#495`\~#495~maximize=f1\#496`\~at_least=accuracy~at_most=accuracy~binary_metrics=accuracy~maximize=accuracy\#497`\~at_least=error_rate~at_most=error_rate~binary_metrics=error_rate\#498`\~at_least=specificity~at_most=specificity~binary_metrics=specificity~maximize=specificity\#499`\~at_least=npv~at_most=npv~binary_metrics=npv~maximize=npv\#500`\~at_least=fnr~at_most=fnr~binary_metrics=fnr\#501`\~at_least=fdr~at_most=fdr~binary_metrics=fdr\#502`\~at_least=false_omission_rate~at_most=false_omission_rate~binary_metrics=false_omission_rate\#503`\~at_least=prevalence~at_most=prevalence~binary_metrics=prevalence\#504`\~at_least=selection_rate~at_most=selection_rate~binary_metrics=selection_rate\#505`\~at_least=balanced_accuracy~at_most=balanced_accuracy~binary_metrics=balanced_accuracy~maximize=balanced_accuracy\#506`\~at_least=mcc~at_most=mcc~binary_metrics=mcc~maximize=mcc\#507`\~at_least=kappa~at_most=kappa~binary_metrics=kappa~maximize=kappa\#508`\~at_least=jaccard~at_most=jaccard~binary_metrics=jaccard~maximize=jaccard\#509`\~at_least=youden_j~at_most=youden_j~binary_metrics=youden_j~maximize=youden_j\#510`\~at_least=lift~at_most=lift~binary_metrics=lift~maximize=lift\#511`\~at_least=lr_positive~at_most=lr_positive~binary_metrics=lr_positive~maximize=lr_positive\#512`\~at_least=lr_negative~at_most=lr_negative~binary_metrics=lr_negative\#513`\~at_least=fbeta~at_most=fbeta~binary_metrics=fbeta~maximize=fbeta\#514`#506~#507~#508~#510~#511~#512~#513~#514\\#516',
'\\561\562\1210\1183`\~at=all\1184`\\1\2\5\6\9\10\20\1211\565\566\567\568\569\570\571\572\573\574\575\576\577\578\579\580\581\582\583\584\585\586\1212\605\606\607\608\609\610\611\612\613\614\615\616\617\618\619\620\621\622\623\624\625\626\1213\1214`costs~maximize\\1215`at~at=all~cluster~confidence\\1185`at~at=all~same:score\\136`at~at=all\~score\137`at~at=all\~actual\26`at~at=all~totals\\27`at~at=all~totals~totals=cube\\28`same:score\~#494\136`\~#494~score\137`\~#494~actual\26`totals\~#494\27`totals~totals=cube\~#494\28`by=grouped_by~totals\\31`by=threshold\\1186`by=tp\\275`by=fp\\276`by=tn\\277`by=fn\\278`by=precision\\285`by=precision_low~confidence\\286`by=precision_high~confidence\\287`by=recall\\288`by=recall_low~confidence\\289`by=recall_high~confidence\\290`by=fpr\\300`by=fpr_low~confidence\\301`by=fpr_high~confidence\\302`by=f1\\291`by=f1_low~confidence\\292`by=f1_high~confidence\\293`binary_metrics=accuracy~by=accuracy\\279`binary_metrics=accuracy~by=accuracy_low~confidence\\280`binary_metrics=accuracy~by=accuracy_high~confidence\\281`binary_metrics=error_rate~by=error_rate\\282`binary_metrics=error_rate~by=error_rate_low~confidence\\283`binary_metrics=error_rate~by=error_rate_high~confidence\\284`binary_metrics=specificity~by=specificity\\294`binary_metrics=specificity~by=specificity_low~confidence\\295`binary_metrics=specificity~by=specificity_high~confidence\\296`binary_metrics=npv~by=npv\\297`binary_metrics=npv~by=npv_low~confidence\\298`binary_metrics=npv~by=npv_high~confidence\\299`binary_metrics=fnr~by=fnr\\303`binary_metrics=fnr~by=fnr_low~confidence\\304`binary_metrics=fnr~by=fnr_high~confidence\\305`binary_metrics=fdr~by=fdr\\306`binary_metrics=fdr~by=fdr_low~confidence\\307`binary_metrics=fdr~by=fdr_high~confidence\\308`binary_metrics=false_omission_rate~by=false_omission_rate\\309`binary_metrics=false_omission_rate~by=false_omission_rate_low~confidence\\310`binary_metrics=false_omission_rate~by=false_omission_rate_high~confidence\\311`binary_metrics=prevalence~by=prevalence\\312`binary_metrics=prevalence~by=prevalence_low~confidence\\313`binary_metrics=prevalence~by=prevalence_high~confidence\\314`binary_metrics=selection_rate~by=selection_rate\\315`binary_metrics=selection_rate~by=selection_rate_low~confidence\\316`binary_metrics=selection_rate~by=selection_rate_high~confidence\\317`binary_metrics=balanced_accuracy~by=balanced_accuracy\\318`binary_metrics=mcc~by=mcc\\319`binary_metrics=kappa~by=kappa\\320`binary_metrics=jaccard~by=jaccard\\321`binary_metrics=jaccard~by=jaccard_low~confidence\\322`binary_metrics=jaccard~by=jaccard_high~confidence\\323`binary_metrics=youden_j~by=youden_j\\324`binary_metrics=lift~by=lift\\325`binary_metrics=lr_positive~by=lr_positive\\326`binary_metrics=lr_negative~by=lr_negative\\327`binary_metrics=fbeta~by=fbeta\\328`by=cost~costs\\1216`binary_metrics=balanced_accuracy~by=balanced_accuracy_low~confidence\\329`binary_metrics=balanced_accuracy~by=balanced_accuracy_high~confidence\\330`binary_metrics=mcc~by=mcc_low~confidence\\331`binary_metrics=mcc~by=mcc_high~confidence\\332`binary_metrics=kappa~by=kappa_low~confidence\\333`binary_metrics=kappa~by=kappa_high~confidence\\334`binary_metrics=youden_j~by=youden_j_low~confidence\\335`binary_metrics=youden_j~by=youden_j_high~confidence\\336`binary_metrics=lift~by=lift_low~confidence\\337`binary_metrics=lift~by=lift_high~confidence\\338`binary_metrics=lr_positive~by=lr_positive_low~confidence\\339`binary_metrics=lr_positive~by=lr_positive_high~confidence\\340`binary_metrics=lr_negative~by=lr_negative_low~confidence\\341`binary_metrics=lr_negative~by=lr_negative_high~confidence\\342`binary_metrics=fbeta~by=fbeta_low~confidence\\343`binary_metrics=fbeta~by=fbeta_high~confidence\\344`at~at=all\\43\1171`at~at=all\~#486\45`at~at=all~by\~#486\46`+edges~at~at=all~by\~#486\47`at~at=all~reader=csv_file\~#486\48`at~at=all~reader=csv_glob\~#486\1162`at~at=all~reader=parquet_file\~#486\50`at~at=all~reader=parquet_glob\~#486\1163`at~at=all~reader=table\~#486\52`at~at=all\\1077`#486~at~at=all\\45`#486~at~at=all~by\\46`#486~+edges~at~at=all~by\\47`#486~at~at=all~reader=csv_file\\48`#486~at~at=all~reader=csv_glob\\1162`#486~at~at=all~reader=parquet_file\\50`#486~at~at=all~reader=parquet_glob\\1163`#486~at~at=all~reader=table\\52`at~at=all\\1172\152\153\1187\58\59\60\61\62\1188\1189`at~at=all~totals\\65\66\1190`at~at=all\\65\68\69\1217\1218\1219\1220\1221`at~at=all~confidence\\65\128\1222`at~at=all~confidence\~#516\65\1223\1224`at~at=all~confidence\\65`at~at=all\\1225\1226\1227\1228`\\1229`\~#494\1195`\~#486~#494\45`by\~#486~#494\46`+edges~by\~#486~#494\47`reader=csv_file\~#486~#494\48`reader=csv_glob\~#486~#494\1162`reader=parquet_file\~#486~#494\50`reader=parquet_glob\~#486~#494\1163`reader=table\~#486~#494\52`\~#494\1077`#486\~#494\45`#486~by\~#494\46`#486~+edges~by\~#494\47`#486~reader=csv_file\~#494\48`#486~reader=csv_glob\~#494\1162`#486~reader=parquet_file\~#494\50`#486~reader=parquet_glob\~#494\1163`#486~reader=table\~#494\52`\~#494\1172\1079\549\1196\429\1081\1082\60\61\1083\1084\1197\1198`totals\~#494\65\66\1199`\~#494\65\1200\1201\1202\1203`cluster~confidence\~#494\65\1204\1230`\\65\1231`confidence\\65\128\1222`confidence\~#516\65\1223\1224`confidence\\65\1232`\\65\1233\1234\1235'));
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
'\\`count~weight~weight=weight_sum\\#19`count~weight=weight_sum\\#22`\~count~weight\#23`cluster~confidence\\#50`weight=weight_sum\~confidence\#106`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487`strategy~strategy=quantile\\#518',
'\\1236\1237\1238\1\2\6\1239\9\10`edges~strategy~strategy=quantile\\1240`same:score~strategy~strategy=quantile\\136`strategy~strategy=quantile\~score\137`strategy~strategy=quantile\~actual\26`strategy~strategy=quantile~totals\\27`strategy~strategy=quantile~totals~totals=cube\\28`same:score\~#518\136`\~#518~score\137`\~#518~actual\26`totals\~#518\27`totals~totals=cube\~#518\28`\\1241`by=grouped_by~totals\\31`by=bin_low\\1242`by=bin_high\\1243`by=n\\33`by=mean_score\\1244`by=positive_rate\\1245`by=positive_rate_low~confidence\\1246`by=positive_rate_high~confidence\\1247`by=ece~include=ece\\1248`strategy~strategy=quantile\\43\1171`strategy~strategy=quantile\~#486\45`by~strategy~strategy=quantile\~#486\46`+edges~by~strategy~strategy=quantile\~#486\47`reader=csv_file~strategy~strategy=quantile\~#486\48`reader=csv_glob~strategy~strategy=quantile\~#486\1162`reader=parquet_file~strategy~strategy=quantile\~#486\50`reader=parquet_glob~strategy~strategy=quantile\~#486\1163`reader=table~strategy~strategy=quantile\~#486\52`strategy~strategy=quantile\\1077`#486~strategy~strategy=quantile\\45`#486~by~strategy~strategy=quantile\\46`#486~+edges~by~strategy~strategy=quantile\\47`#486~reader=csv_file~strategy~strategy=quantile\\48`#486~reader=csv_glob~strategy~strategy=quantile\\1162`#486~reader=parquet_file~strategy~strategy=quantile\\50`#486~reader=parquet_glob~strategy~strategy=quantile\\1163`#486~reader=table~strategy~strategy=quantile\\52`strategy~strategy=quantile\\1172\152\153\1187\58\59\60\61\62\1188\1189`strategy~strategy=quantile~totals\\65\66\1190`strategy~strategy=quantile\\65\68\69\1217\1249`cluster~confidence~strategy~strategy=quantile\\65\1250`strategy~strategy=quantile\~#50\65\1251\1252\1253`strategy~strategy=quantile\\65\1254`\\1255`\~#518\1195`\~#486~#518\45`by\~#486~#518\46`+edges~by\~#486~#518\47`reader=csv_file\~#486~#518\48`reader=csv_glob\~#486~#518\1162`reader=parquet_file\~#486~#518\50`reader=parquet_glob\~#486~#518\1163`reader=table\~#486~#518\52`\~#518\1077`#486\~#518\45`#486~by\~#518\46`#486~+edges~by\~#518\47`#486~reader=csv_file\~#518\48`#486~reader=csv_glob\~#518\1162`#486~reader=parquet_file\~#518\50`#486~reader=parquet_glob\~#518\1163`#486~reader=table\~#518\52`\~#518\1172\1079\549\1256\429\1081\1082\60\61\1083\1084\1257\1258`totals\~#518\65\66\1259`cluster~confidence\\65\1260\1261`\\65\1262\1263`confidence\\65\128\1264\1265`\\1266'));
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
'\\`\~count~weight\#23`actual~actual=actual~score~score=score\\#485`\~#485~count\#486`actual~actual=actual~score~score=score\~count\#487',
'\\1267\1268\1\2\9\10`same:score\\136`\~score\137`\~actual\26`totals\\27`totals~totals=cube\\28`by=grouped_by~totals\\31`by=top\\1269`by=n\\33`by=threshold\\1186`by=tp\\275`by=precision\\285`by=recall\\288`by=lift\\325`by=band_positive_rate\\1270`by=value_recall~value\\1271`by=n_missing\\42`\\43\1272`\~#486\45`by\~#486\46`+edges~by\~#486\47`reader=csv_file\~#486\366`reader=csv_glob\~#486\1273`reader=parquet_file\~#486\50`reader=parquet_glob\~#486\1274`reader=table\~#486\52`\\1077`#486\\45`#486~by\\46`#486~+edges~by\\47`#486~reader=csv_file\\366`#486~reader=csv_glob\\1273`#486~reader=parquet_file\\50`#486~reader=parquet_glob\\1274`#486~reader=table\\52`\\1275\1276\1277\1278\58\59\60\61\62\1279\1280`totals\\65\66\1281`\\65\68\69\1282\1283\1284\1285\1286\1287\1288\1289\1290\1291\1292'));
comment on macro table cm_gains is 'What a review of the highest scores catches.';
