#include "panels/meter/meter_texts.h"

#include "cart/model/p8scii.h"
#include "common/glyph_text.h"
#include "panels/console/place_text.h"

namespace meter {

using Kind = lang::Saving::Kind;
using Verdict = lang::Saving::Verdict;

int amountOf(const lang::CodeSize& size, Measure measure) {
    return measure == Measure::Tokens ? size.tokens : measure == Measure::Characters ? size.chars : size.compressed;
}

QString MeterTexts::nameOf(Measure measure) {
    return measure == Measure::Tokens       ? tr("Tokens")
           : measure == Measure::Characters ? tr("Characters")
                                            : tr("Compressed");
}

QString MeterTexts::nameOf(const lang::Budget::Part& part) {
    using PartKind = lang::Budget::Part::Kind;
    QString name = common::toShown(std::string_view(part.name).substr(0, 200));
    if (part.kind == PartKind::Whole)
        return tr("Whole cart");
    if (part.kind == PartKind::Tab)
        return name.isEmpty() ? tr("Tab %1").arg(part.tab) : tr("Tab %1: %2").arg(part.tab).arg(name);
    return name;
}

QString MeterTexts::nameOf(Kind kind) {
    switch (kind) {
    case Kind::Unused: return tr("Remove what is never used");
    case Kind::MergedAssignments: return tr("Merge assignments");
    case Kind::BareCall: return tr("Call without brackets");
    case Kind::CompoundOperator: return tr("Use a compound operator");
    case Kind::SplitTable: return tr("Split a string into a table");
    case Kind::UnpackedConstants: return tr("Unpack constants from a string");
    case Kind::RepeatedField: return tr("Keep a repeated field in a local");
    case Kind::SpareBrackets: return tr("Drop spare brackets");
    case Kind::SpareNil: return tr("Leave out nil");
    case Kind::FloorDivision: return tr("Divide with \\ instead of flr");
    case Kind::ConstantArithmetic: return tr("Work out constant arithmetic");
    }
    return {};
}

QString MeterTexts::explain(Kind kind) {
    switch (kind) {
    case Kind::Unused: return tr("No code reads this name, and setting it does nothing else.");
    case Kind::MergedAssignments: return tr("Commas are free, so one = can serve several assignments.");
    case Kind::BareCall: return tr("A call with one string or table needs no brackets.");
    case Kind::CompoundOperator: return tr("a+=b names its target once, where a=a+b names it twice.");
    case Kind::SplitTable: return tr("A string is one token however long it is, and split makes a table of it.");
    case Kind::UnpackedConstants: return tr("unpack(split\"…\") gives any number of constants for four tokens.");
    case Kind::RepeatedField: return tr("A local is one token, and quicker to read than a field.");
    case Kind::SpareBrackets: return tr("The operators already group this way.");
    case Kind::SpareNil: return tr("What gets no value is nil anyway.");
    case Kind::FloorDivision: return tr("a\\b is flr(a/b).");
    case Kind::ConstantArithmetic: return tr("The result is the same to the last bit.");
    }
    return {};
}

QString MeterTexts::nameOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Safe: return tr("Safe");
    case Verdict::SavesCpu: return tr("Saves CPU too");
    case Verdict::CostsCpu: return tr("Costs CPU");
    case Verdict::Doubtful: return tr("Check first");
    }
    return {};
}

QString MeterTexts::explain(Verdict verdict) {
    switch (verdict) {
    case Verdict::Safe: return tr("The game does the same, and takes the same CPU once it has started.");
    case Verdict::SavesCpu: return tr("The game does the same in fewer cycles, so long work may end a frame sooner.");
    case Verdict::CostsCpu: return tr("The game does the same, but takes more cycles each time this code runs.");
    case Verdict::Doubtful: return tr("The code alone does not show that the game would do the same. Each says why.");
    }
    return {};
}

QString MeterTexts::amount(int count, Measure measure, bool isChange) {
    const bool isOne = std::abs(count) == 1;
    const QString figure = isChange ? change(count) : QString::number(count);
    if (measure == Measure::Tokens)
        return (isOne ? tr("%1 token") : tr("%1 tokens")).arg(figure);
    if (measure == Measure::Characters)
        return (isOne ? tr("%1 character") : tr("%1 characters")).arg(figure);
    return (isOne ? tr("%1 byte") : tr("%1 bytes")).arg(figure);
}

QString MeterTexts::amounts(const lang::CodeSize& size, bool isChange) {
    QStringList parts;
    for (const Measure measure : allMeasures)
        parts << amount(amountOf(size, measure), measure, isChange);
    return parts.join(QStringLiteral(" · "));
}

QString MeterTexts::change(int count) {
    return (count > 0   ? QStringLiteral("+")
            : count < 0 ? QStringLiteral("−")
                        : QString()) +
           QString::number(std::abs(count));
}

QString placeText(const lang::Source& source, size_t offset) {
    return panels::placeText(source.position(offset), &source);
}

QString shownCode(std::string_view p8scii) {
    return common::toShown(cart::toUtf8(p8scii));
}

} // namespace meter
