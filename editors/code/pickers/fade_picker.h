#pragma once

#include "code/pickers/picker.h"
#include "lang/literals/fades.h"

class QCheckBox;
class QLabel;
class QSpinBox;

namespace code {

/// Makes a fade from the colour that it ends in, and lets each colour of each step be changed.
class FadePicker : public Picker {
    Q_OBJECT

public:
    FadePicker(CodeModel& model, const Chip& chip, QWidget* parent);

private:
    void generate();
    void commit();
    void refresh();

    lang::Fade m_fade;
    std::vector<cart::ColourTable> m_steps;
    /// Its first step is the one that has faded.
    bool m_isReversed = false;
    canvas::ColourGrid *m_target = nullptr, *m_cells = nullptr, *m_choices = nullptr;
    QSpinBox* m_count;
    QCheckBox* m_hidden;
    QLabel* m_preview;
};

} // namespace code
