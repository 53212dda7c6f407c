{{ cm_sql.trend(ref('daily_tally'), 'actual', 'predicted', count='n', period='scored_on', by='plan', start=var('model_start')) }}
