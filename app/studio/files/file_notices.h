#pragma once

#include <QObject>

namespace studio {

/// How those who look after the files speak to the user. Both are plain text.
class FileNotices : public QObject {
    Q_OBJECT

signals:
    /// For the status bar.
    void noticed(const QString& text);
    /// For the console.
    void warned(const QString& text);
};

} // namespace studio
