#pragma once

#include "studio/keys/key_map.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QPushButton;

namespace code {
class ItemList;
}

namespace studio {

/// Lists every action with its keys, and changes them at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(KeyMap& keys, QWidget* parent);

signals:
    /// The user chose it here.
    void presetChosen(studio::KeyMap::Preset preset);

private:
    QLayout* makeHeader();
    QLayout* makeEditor();
    /// Null if the list is empty.
    QAction* current() const;
    void refresh();
    void showCurrent();
    void checkKey();
    void assign(bool keepsOthers);

    KeyMap& m_keys;
    QLineEdit* m_search;
    code::ItemList* m_list;
    QKeySequenceEdit* m_key;
    QPushButton* m_assign;
    QPushButton* m_add;
    QPushButton* m_remove;
    QPushButton* m_reset;
    QPushButton* m_resetAll;
    QLabel* m_note;
};

} // namespace studio
