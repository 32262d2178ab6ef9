#pragma once

#include <QTextBrowser>

namespace manual {

/// One page of the manual in the studio's look. It does not follow links itself.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    PageView();

    /// `address` is a page, perhaps with the anchor of a heading. Each of `words` is marked.
    void showAt(const QString& address, const QStringList& words);
    const QString& page() const { return m_page; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void typeset();
    void fitPictures();
    void mark(const QStringList& words);

    QString m_page;
};

} // namespace manual
