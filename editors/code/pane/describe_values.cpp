#include "code/pane/describe_values.h"

#include "code/pane/code_pane.h"
#include "code/popups/card.h"
#include "common/theme.h"
#include "lang/assist/shape_text.h"

namespace code {
namespace {

constexpr size_t mostSignatures = 3, mostFieldRows = 10, mostOtherFields = 30;
constexpr qsizetype longestType = 28;

QString typeHtml(const std::string& type, bool keepsToOneLine = false) {
    QString shown = shownName(type).replace("...", "…").replace("->", "→");
    if (keepsToOneLine)
        shown.replace(' ', QChar::Nbsp);
    return mutedHtml(codeHtml(plainHtml(shown)));
}

/// Empty for what was not seen.
QString seenHtml(bool isSeen, const std::string& values) {
    const QString text = values.empty() ? plainHtml(CodePane::tr("seen"))
                                        : plainHtml(CodePane::tr("seen: %1").arg(shownName(values).left(longestType)));
    return isSeen ? colouredHtml(text, common::Theme::current().success) : QString();
}

QString fieldRow(const lang::Shapes& shapes, const lang::FieldSummary& field) {
    std::string type = lang::typeText(shapes, field.values);
    if (std::ssize(type) > longestType)
        type = type.substr(0, longestType) + "...";
    return "<tr><td style='padding:0 12px'>" + codeHtml(plainHtml(shownName(field.name) + (field.isInAll ? "" : "?"))) +
           "</td><td style='padding-right:12px'>" + typeHtml(type, true) + "</td><td>" +
           seenHtml(field.isOnlySeen || !field.seen.empty(), field.seen) + "</td></tr>";
}

QString fieldsHtml(const lang::Shapes& shapes, std::vector<lang::FieldSummary> fields) {
    std::ranges::stable_sort(fields, {}, [&](const lang::FieldSummary& field) {
        return std::pair(!field.isInAll, !shapes.functionsIn(field.values).empty());
    });
    QString rows;
    for (const lang::FieldSummary& field : fields | std::views::take(mostFieldRows))
        rows += fieldRow(shapes, field);
    QStringList others;
    for (const lang::FieldSummary& field : fields | std::views::drop(mostFieldRows) | std::views::take(mostOtherFields))
        others << shownName(field.name);
    if (fields.size() > mostFieldRows + mostOtherFields)
        others << CodePane::tr("and %1 more").arg(fields.size() - mostFieldRows - mostOtherFields);
    if (!others.isEmpty())
        rows += "<tr><td colspan='3' style='padding:2px 0 0 12px'>" + mutedHtml(plainHtml(others.join(", "))) +
                "</td></tr>";
    return "<table cellspacing='0'>" + rows + "</table>";
}

} // namespace

QString describeValues(const lang::Shapes& shapes, const lang::NameAt& name) {
    const lang::Node& node = shapes.analysis().nodeOf(shapes.analysis().tokenFrom(name.range.begin));
    const lang::ValueSet values = shapes.valuesNamedBy(node);
    const QString title = "<b>" + plainHtml(shownName(name.symbol->name)) + "</b>";
    const std::vector<int> functions = shapes.functionsIn(values);
    std::vector<lang::FieldSummary> fields = lang::fieldsOf(shapes, shapes.tablesIn(values));
    if (!functions.empty() && fields.empty()) {
        QStringList signatures;
        for (const int function : functions | std::views::take(4 * mostSignatures))
            signatures << codeHtml(title) + typeHtml(lang::signatureText(shapes, function));
        signatures.removeDuplicates();
        return signatures.mid(0, mostSignatures).join("<br>");
    }
    const std::string type = lang::typeText(shapes, values);
    if (type.empty())
        return {};
    if (!fields.empty())
        return codeHtml(title) + typeHtml(type.starts_with("{{") || !type.starts_with('{') ? ": " + type : ": table") +
               fieldsHtml(shapes, std::move(fields));
    const std::string seen = lang::seenText(shapes, node);
    return codeHtml(title) + typeHtml(": " + type) + "&nbsp; " + seenHtml(!seen.empty(), seen);
}

} // namespace code
