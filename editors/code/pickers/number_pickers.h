#pragma once

#include "code/pickers/picker.h"

namespace canvas {
class SheetPicker;
}

/// The pickers of a single numeral.
namespace code {

class ColourPicker : public Picker {
    Q_OBJECT

public:
    ColourPicker(CodeModel& model, const Chip& chip, QWidget* parent);
};

/// In a call of spr() with plain numerals, a drag sets the size too.
class SpritePicker : public Picker {
    Q_OBJECT

public:
    SpritePicker(CodeModel& model, const Chip& chip, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    canvas::SheetPicker* m_sheet = nullptr;
};

/// Of one flag, or of several as bits.
class FlagPicker : public Picker {
    Q_OBJECT

public:
    FlagPicker(CodeModel& model, const Chip& chip, QWidget* parent);
};

} // namespace code
