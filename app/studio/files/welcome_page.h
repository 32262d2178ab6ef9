#pragma once

#include "studio/files/examples.h"

#include <QFrame>

class QPushButton;
class QVBoxLayout;

namespace common {
class ActionRegistry;
}

namespace studio {

/// What the window shows while no cart is open.
class WelcomePage : public QFrame {
    Q_OBJECT

public:
    explicit WelcomePage(const common::ActionRegistry& actions);

    void setRecent(const QStringList& paths);

signals:
    void openRequested(const QString& path);
    void exampleRequested(const studio::Example& example);

private:
    QLayout* exampleColumn(const Example& example, QPushButton* play);
    QLayout* starterRow(const QList<Example>& starters);

    QVBoxLayout* m_recent;
};

} // namespace studio
