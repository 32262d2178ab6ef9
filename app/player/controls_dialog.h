#pragma once

#include "player/key_bindings.h"

#include <QDialog>

class QPushButton;

namespace player {

/// Rebinds the game's keys: click a button, then press its key.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(KeyBindings bindings, QWidget* parent);

    const KeyBindings& bindings() const { return m_bindings; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addCell(KeyBindings::Target target);
    void showKeys();

    KeyBindings m_bindings;
    std::map<QPushButton*, KeyBindings::Target> m_cells;
};

} // namespace player
