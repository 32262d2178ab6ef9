#pragma once

#include "lang/syntax/measure.h"

#include <QLabel>

namespace meter {

class CostReporter;

/// For the status bar: what the selected code costs, or else what the last edit did.
class CostLabel : public QLabel {
    Q_OBJECT

public:
    explicit CostLabel(const CostReporter& reporter);

    /// `step` is the place in the undo history. While it stays the same, changes add up, as typing does.
    void showSize(const lang::CodeSize& size, int step);
    /// For when another cart is opened.
    void forget();
    void showSelection(const lang::Position& from, const lang::Position& to);

private:
    std::optional<lang::CodeSize> selectedSize() const;
    void refresh();

    const CostReporter& m_reporter;
    lang::Position m_from, m_to;
    /// Now, and before the last edit.
    std::optional<lang::CodeSize> m_size, m_before;
    int m_step = -1;
};

} // namespace meter
