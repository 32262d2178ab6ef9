#pragma once

#include "lang/syntax/source.h"
#include "vm/runtime/fault.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace panels {

/// What the cart prints, with the studio's own notes and the cart's errors in between. A row that names a place in
/// the code is a link, for a click or Enter.
class ConsolePanel : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Tone { Output, Note, Warning, Error, Link };

    using LogLink = std::pair<QString, std::function<void()>>;

    static constexpr int mostRows = 2000;

    ConsolePanel();

    /// UTF-8 that need not end with a line. It appears in batches, of which a flood leaves only the newest rows.
    void print(std::string_view text, bool cut);
    /// Plain text, on a row of its own. It may lead to a place, or do something when it is clicked.
    void say(const QString& text, Tone tone, const lang::Position& link = {});
    void offer(const QString& text, std::function<void()> act);
    /// Rows of a log, each with what a click on it does. They appear in batches, as print() does.
    void log(std::vector<LogLink> rows, bool cut);
    /// Likewise all at once, however many they are.
    void logAll(const std::vector<LogLink>& rows);
    /// `source` is the code of the fault's cart, or null if the project does not have it. `isLoaded` says that it is
    /// not the cart that was started.
    void showFault(const vm::Fault& fault, const lang::Source* source, bool isLoaded);
    void clearAll();
    /// Goes under the text.
    void setPrompt(QWidget* prompt);

    QSize sizeHint() const override;

signals:
    void cleared();
    void placeActivated(const lang::Position& position);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    static QString floodText();
    void flush();
    void flushOutput();
    void addRow(const QString& text, Tone tone, const lang::Position& link = {});
    void activate(const QTextCursor& cursor);

    std::string m_pending;
    bool m_cut = false;
    /// They come after m_pending.
    std::vector<LogLink> m_pendingLog;
    bool m_isLogCut = false;
    /// The last row is output that has not ended its line.
    bool m_lineOpen = false;
    QTimer m_flush;
    QWidget* m_prompt = nullptr;
};

} // namespace panels
