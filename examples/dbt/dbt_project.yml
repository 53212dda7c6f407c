name: model_audit
profile: model_audit

vars:
  predictions_file: ../../sample_data/visits.csv
  # A label that arrives within this many days of the newest tallied day is picked up.
  lookback_days: 3
  window_days: 7
  # The monitors' history begins here. Move it at a retrain, or to accept a change.
  model_start: "2026-01-01"

models:
  model_audit:
    +materialized: table

data_tests:
  +store_failures: true
