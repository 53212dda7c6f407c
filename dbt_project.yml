name: cm_sql
version: "0.2.0"
config-version: 2
require-dbt-version: [">=1.10.8", "<1.13.0"]

macro-paths: [macros]

# A package's tests would otherwise be loaded into the project that installs it.
test-paths: [no_tests]
