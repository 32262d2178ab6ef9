#pragma once

#include "code/pickers/picker.h"
#include "lang/literals/fonts.h"

class QLabel;
class QLineEdit;

namespace code {

/// A string with control codes, drawn as print() will.
class TextPicker : public Picker {
    Q_OBJECT

public:
    /// The literal is a string in quotes.
    TextPicker(CodeModel& model, const Chip& chip, QWidget* parent);

private:
    void addStyles();
    void addColourCodes();
    /// Around the selection, or at the cursor.
    void insert(const QString& on, const QString& off);
    void commit();
    void display(std::string_view literal);

    char m_quote;
    /// The cart's first.
    std::optional<lang::FontSnippet> m_font;
    uint8_t m_pen = 6;
    QLabel *m_preview, *m_problem;
    QLineEdit* m_field;
};

} // namespace code
