#pragma once

#include "lang/savings/budget.h"
#include "lang/savings/savings.h"

#include <QCoreApplication>

namespace meter {

/// Which of PICO-8's three limits.
enum class Measure { Tokens, Characters, Bytes };

inline constexpr std::array allMeasures{Measure::Tokens, Measure::Characters, Measure::Bytes};

int amountOf(const lang::CodeSize& size, Measure measure);

/// The words that the meter's pages share.
class MeterTexts {
    Q_DECLARE_TR_FUNCTIONS(meter::MeterTexts)

public:
    static QString nameOf(Measure measure);
    static QString nameOf(const lang::Budget::Part& part);
    static QString nameOf(lang::Saving::Kind kind);
    static QString nameOf(lang::Saving::Verdict verdict);
    static QString explain(lang::Saving::Kind kind);
    static QString explain(lang::Saving::Verdict verdict);

    /// Such as "1 token" or "40 characters"; with `isChange`, "+1 token".
    static QString amount(int count, Measure measure, bool isChange = false);
    /// All three measures.
    static QString amounts(const lang::CodeSize& size, bool isChange = false);
    /// With its sign, unless it is 0.
    static QString change(int count);
};

/// P8SCII as widgets show it.
QString shownCode(std::string_view p8scii);
QString placeText(const lang::Source& source, size_t offset);

} // namespace meter
