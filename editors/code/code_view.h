#pragma once

#include <QPlainTextEdit>

namespace code {

class Syntax;

/// How code looks: colours, line numbers, the current line, search matches and an error. It holds shown text (see
/// common/glyph_text.h), and gives the clipboard Unicode.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeView(const Syntax& syntax);

    void setPixelSize(int size);
    /// As in lang::Position. A place past the end of a line, or of the text, is that end.
    void goTo(int line, int column);

    /// The mark stays with its line as lines are added above it.
    void markError(int line, const QString& message);
    void clearError();
    /// 0 if there is no mark.
    int errorLine() const;

    void markMatches(const QString& text);

signals:
    void zoomRequested(int steps);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    QRectF rectOf(const QTextBlock& block) const;
    void layOutGutter();
    void paintGutter();
    void paintMatches(QPainter& painter, const QTextBlock& block) const;
    void paintErrorMessage(QPainter& painter) const;

    const Syntax& m_syntax;
    QWidget* m_gutter;
    QTextCursor m_error;
    QString m_errorMessage;
    QString m_match;
    int m_wheel = 0;
};

} // namespace code
