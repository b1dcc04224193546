# Shared by the scripts that update and check the translations.

# extract_texts TEMPLATE: writes every text to translate into a template, and fails on a warning.
extract_texts() {
    local warnings
    warnings=$(build-aux/list-translatable |
        xgettext --files-from=- --output="$1" --package-name=oxbow --from-code=UTF-8 \
            --add-comments=Translators --add-location=file --no-wrap \
            --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
            --keyword=g_dngettext:2,3 --keyword=g_dpgettext2:2c,3 2>&1) && [[ -z $warnings ]] && return
    echo "$warnings" >&2
    return 1
}
