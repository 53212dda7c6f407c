-- The latest days whose labels are in. A floor over all time would hide a new fault, and never forget an old one.
with labelled_days as (
    select scored_on
    from {{ ref('daily_tally') }}
    group by scored_on
    having sum(case when actual is null then n else 0 end) <= 0.1 * sum(n)
    order by scored_on desc
    limit {{ var('window_days') }}
)

select * from {{ ref('daily_tally') }} where scored_on in (select scored_on from labelled_days)
