#pragma once

#include "lang/analysis/analysis.h"

#include <QPlainTextEdit>

namespace meter {

/// The lines that some edits would change, before and after.
class ChangePreview : public QPlainTextEdit {
    Q_OBJECT

public:
    ChangePreview();

    /// `edits` are in the order of the code. It shows as many as a person would read, and counts the rest.
    void showEdits(const lang::Analysis& analysis, std::span<const lang::TextEdit> edits);

private:
    /// `changes` are ranges of `text`.
    void addLines(std::string_view text, std::span<const lang::Range> changes, bool isNew);
    void addNote(const QString& text);
    QTextCursor newLine(const QColor& background);
};

} // namespace meter
