#pragma once

#include "code/pickers/picker.h"
#include "lang/literals/number_list.h"

class QLabel;

namespace code {

/// A table that is given to pal().
class PalettePicker : public Picker {
    Q_OBJECT

public:
    PalettePicker(CodeModel& model, const Chip& chip, QWidget* parent);

private:
    void refresh();

    lang::NumberList m_list;
    bool m_isForScreen;
    cart::ColourTable m_colours{};
    canvas::ColourGrid *m_entries, *m_choices;
    QLabel* m_preview;
};

} // namespace code
