#!/bin/sh
# Makes the PDF and Word samples from the texts in this folder, which were written for these tests.
# Each producer stores right-to-left text in its own way, so all three are sampled.
# Needs Debian's libreoffice-writer, chromium, pango1.0-tools and fonts-dejavu-core.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

office() { # format, source, result
    soffice "-env:UserInstallation=file://$work/office" --headless --infilter="HTML (StarWriter)" \
        --convert-to "$1" --outdir "$work/out" "$2"
    mv "$work"/out/* "$3"
}
browser() { # source, result. It prints a running head and foot. Root needs --no-sandbox.
    chromium --headless --no-sandbox --user-data-dir="$work/browser" --print-to-pdf="$2" "$1"
}

for language in hebrew arabic; do
    page="$work/$language.html"
    echo '<meta charset="utf-8"><body dir="rtl" style="font-family: DejaVu Sans">' >"$page"
    sed -e '1s|.*|<h1 dir="rtl">&</h1>|' -e '2,$s|..*|<p dir="rtl">&</p>|' "$language.txt" >>"$page"
    office pdf "$page" "$language-libreoffice.pdf"
    browser "$page" "$language-chromium.pdf"
    pango-view -q --font="DejaVu Sans 11" --width=420 --margin=60 -o "$language-pango.pdf" "$language.txt"
done
cp report.html "$work"
office docx report.html report.docx
office pdf report.html report-libreoffice.pdf
browser "$work/report.html" report-chromium.pdf
office 'pdf:writer_pdf_Export:{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"sample"}}' \
    "$work/hebrew.html" encrypted.pdf
