#pragma once

#include "code/code_view.h"
#include "document/document.h"

#include <functional>

namespace code {

/// Edits one tab of code. It reports each change as the bytes that it replaces and no others, so that the rest keeps
/// its spelling. Offsets count bytes from the start of the tab.
class TabEditor : public CodeView {
    Q_OBJECT

public:
    explicit TabEditor(const Syntax& syntax);

    /// Shows `bytes`, leaving cursor and scrolling alone as far as the text is the same.
    void follow(std::string_view bytes);
    void moveToOffset(size_t offset);
    size_t cursorOffset() const { return m_offsets[textCursor().position()]; }

    void type(const QString& shown);
    void cutSelection();
    void indent();
    void unindent();
    void toggleComment();

signals:
    /// `name` is that of the undo step, and empty for a keystroke.
    void edited(const document::CodeEdit& edit, const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void reportChange();
    int positionOf(size_t offset) const;
    std::string_view lineBeforeCursor() const;
    void breakLine();
    void alignBlockEnd();
    void changeLines(const QString& name, const std::function<std::string(std::string_view)>& change);

    /// What is on show, and the bytes behind each QChar of it.
    std::string m_bytes;
    QString m_shown;
    std::vector<size_t> m_offsets{0};
    /// Where the text first changed since it was last reported.
    int m_firstChange = 0;
    QString m_stepName;
    bool m_following = false;
};

} // namespace code
