models:
  - name: labelled
    columns:
      - name: id
        data_tests: [unique]
      - name: scored_on
        data_tests: [not_null]
    data_tests:
      - cm_sql.no_regression:
          name: new_model_is_no_worse
          arguments:
            actual: label
            baseline: prediction
            challenger: new_prediction
            by: plan
            metrics: [accuracy, precision]

  - name: daily_tally
    data_tests:
      - cm_sql.no_drop:
          name: no_plan_has_got_worse
          arguments:
            actual: actual
            predicted: predicted
            count: n
            period: scored_on
            by: plan
            metrics: [precision, recall]
            wait: 3  # No longer than lookback_days, or the labels would come too late to count.
            start: "{{ var('model_start') }}"

  - name: recent_tally
    data_tests:
      - cm_sql.metric_bounds:
          name: recall_holds_in_every_plan
          arguments:
            actual: actual
            predicted: predicted
            count: n
            by: plan
            at_least: {recall: 0.9}
            min_cases: 100
            confidence: 0.95
      - cm_sql.disparity_within:
          name: plans_are_served_alike
          arguments:
            actual: actual
            predicted: predicted
            count: n
            by: plan
            metrics: [recall]
            max_difference: 0.1

  - name: daily_scores
    data_tests:
      - cm_sql.no_drift:
          name: scores_have_not_shifted
          arguments:
            columns: score
            count: n
            period: scored_on
            by: plan
            start: "{{ var('model_start') }}"
