#pragma once

#include <QWidget>

class QBoxLayout;

namespace canvas {
struct ArtContext;
}

namespace sprite {

/// Shows the cart's label, and imports and exports it. Its actions have the ids "label.NAME".
class LabelPage : public QWidget {
    Q_OBJECT

public:
    explicit LabelPage(const canvas::ArtContext& context);

    /// As for canvas::ArtPage.
    void setSwitch(QWidget* control);
    /// The action that takes the label from the running game.
    void setCapture(QAction* capture);
    void importFile(const QString& path);

signals:
    void wanted();
    void noticed(const QString& text);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    void addButton(QAction* action, const QString& text);

    const canvas::ArtContext& m_context;
    QBoxLayout* m_options;
};

} // namespace sprite
