#pragma once

#include "code/model/chips.h"
#include "document/rewrite.h"

#include <QFrame>

class QBoxLayout;

namespace canvas {
class ColourGrid;
}

namespace code {

class CodeModel;

/// A pop-up that rewrites a literal with each change, as one undo step. Esc takes that back. It deletes itself when it
/// closes.
class Picker : public QFrame {
    Q_OBJECT

public:
    /// `chip` is of the model's analysis as it is now. `range` is what is rewritten.
    Picker(CodeModel& model, const Chip& chip, lang::Range range, QWidget* parent);

signals:
    void rewritten();
    /// The user wants that sprite in its editor.
    void editorWanted(int sprite);

protected:
    document::Document& document() const { return m_document; }
    /// As they were when it opened.
    const lang::Analysis& analysis() const { return *m_analysis; }
    const cart::ColourTable& screenPalette() const { return m_screen; }
    std::string_view original() const { return m_analysis->tree().text(m_range); }
    QBoxLayout* column() const { return m_column; }

    /// P8SCII.
    void write(std::string_view code);
    /// Under a caption: the console's 32 colours; or else the 16 to draw with, as the screen shows them.
    canvas::ColourGrid* addColours(const QString& caption, bool isForScreen, int columns = 16);
    void keyPressEvent(QKeyEvent* event) override;

private:
    document::Document& m_document;
    document::SharedAnalysis m_analysis;
    cart::ColourTable m_screen;
    lang::Range m_range;
    document::Rewrite m_rewrite;
    QBoxLayout* m_column;
    bool m_isWriting = false;
};

/// One for a chip that has one.
Picker* newPicker(CodeModel& model, const Chip& chip, QWidget* parent);

/// The cart's sprites in those colours.
QImage sheetIn(const cart::Data& data, const cart::ColourTable& colours);

} // namespace code
