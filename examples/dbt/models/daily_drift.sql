{{ cm_sql.drift(ref('daily_scores'), 'score', count='n', period='scored_on', by='plan', start=var('model_start')) }}
