#pragma once

#include "code/pickers/picker.h"

class QCheckBox;
class QLabel;

namespace code {

/// The 4×4 pattern of fillp(), and its switches.
class FillPicker : public Picker {
    Q_OBJECT

public:
    FillPicker(CodeModel& model, const Chip& chip, QWidget* parent);

private:
    void addPresets();
    void change(uint32_t pattern);
    void refresh();

    uint32_t m_pattern;
    canvas::ColourGrid* m_cells;
    QLabel* m_preview;
    /// By the bit that each sets.
    QMap<uint32_t, QCheckBox*> m_switches;
};

} // namespace code
