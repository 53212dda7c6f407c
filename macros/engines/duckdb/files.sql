{# How a native macro reads a file or a glob. DuckDB's own guesses would round a CSV's scores, retype its
   segments, and cast every Parquet file to the types of the first. Parquet statistics can hide NaN.
   `path` is a text constant, and `columns` a list of the names in use. #}

{% macro duckdb_csv_file(path) -%}
    read_csv({{ path }}, all_varchar=true, header=true, skip=0, quote='"', escape='"', comment='',
        hive_partitioning=false)
{%- endmacro %}

{% macro duckdb_parquet_file(path) -%}
    read_parquet({{ path }}, can_have_nan=true, hive_partitioning=false)
{%- endmacro %}

{% macro duckdb_csv_glob(path, columns) -%}
    (select * from read_csv({{ path }}, all_varchar=true, header=true, skip=0, quote='"', escape='"', comment='',
        hive_types_autocast=false)
    where {{ cm_sql.duckdb_glob_guard(path, columns) }})
{%- endmacro %}

{% macro duckdb_parquet_glob(path, columns) -%}
    (select * from read_parquet({{ path }}, can_have_nan=true, union_by_name=true, hive_types_autocast=false)
    where {{ cm_sql.duckdb_glob_guard(path, columns) }} and {{ cm_sql.duckdb_types_guard(path, columns) }})
{%- endmacro %}


{# A segment in a text file, without the spaces around it, which nobody can see. Testing is faster than trimming. #}
{% macro duckdb_trimmed_cell(cell) -%}
    case when {{ cell }} >= '!' and {{ cell }} < chr(127) and not suffix({{ cell }}, ' ')
        and not suffix({{ cell }}, chr(160)) then {{ cell }} else nullif(trim({{ cell }}), '') end
{%- endmacro %}


{# SQL cannot leave files out of a glob, so one that takes in the wrong ones is an error. #}
{% macro duckdb_glob_guard(path, columns) -%}
    (select coalesce(bool_and(case
        when regexp_matches(below, '(^|/)([.]|_[^/=]*(/|$))')
            then error(concat('cm_sql: ', file, ' is hidden or temporary. Narrow the glob, or read it from Python.'))
        when exists (from glob(regexp_replace({{ path }}, '[^/]*([=*?[].*)?$', '') || '_delta_log/*'))
            then error('cm_sql: this is a Delta table, whose files include deleted rows. Read it with delta_scan.')
        when list_has_any(
            regexp_extract_all(lower(regexp_replace(above, '([^/]*=[^/]*/)*$', '')), '([^/]*)=', 1), {{ columns }})
            then error(concat('cm_sql: a folder in ', above,
                ' would stand in for a column. Give a path from below it.'))
        else true end), true)
    from (select file, regexp_replace({{ path }}, '[^/]*[*?[].*', '') as above, file[length(above) + 1:] as below
        from glob({{ path }})))
{%- endmacro %}


{# A union would take a missing column for NULLs, 32-bit floats for doubles, and numbers for text. #}
{% macro duckdb_types_guard(path, columns) -%}
    (select coalesce(bool_and(case
        when len(lacking) > 0
            then error(concat('cm_sql: ', lacking[1], ' has no column ', name, '.'))
        when len(overridden) > 0
            then error(concat('cm_sql: a folder of ', overridden[1], ' would stand in for its column ', name, '.'))
        when first_kind <> last_kind
            then error(concat('cm_sql: the column ', name, ' has types in ', first_file, ' and ', last_file,
                ' whose values cannot be matched. Store it in one type, or read the files from Python.'))
        else true end), true)
    from (
        select name,
            list(file) filter (kind is null and not in_path) as lacking,
            list(file) filter (kind is not null and in_path) as overridden,
            min(kind) as first_kind, max(kind) as last_kind,
            arg_min(file, kind) as first_file, arg_max(file, kind) as last_file
        from (
            select file, name, contains('/' || lower(file), '/' || name || '=') as in_path
            from glob({{ path }}), unnest({{ columns }}) as used (name)
        )
        left join (
            select file_name as file, lower(name) as name, if(type in ('FLOAT', 'BYTE_ARRAY'), type, 'other') as kind
            from parquet_schema({{ path }})
        ) using (file, name)
        group by name))
{%- endmacro %}
