#pragma once

#include "canvas/context.h"
#include "world/open_world.h"

#include <QDialog>
#include <list>

class QCheckBox;
class QComboBox;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace world {

class FieldEditor;

/// Asks for a kind of entity: its name, its looks and its fields. Or only for the fields, if it is that of levels.
class KindDialog : public QDialog {
    Q_OBJECT

public:
    /// It is a new one if the world has none of that name.
    KindDialog(const canvas::ArtContext& context, std::shared_ptr<const World> world, const EntityKind& kind,
               QWidget* parent);

    EntityKind kind() const;
    /// As for WorldEditor::setKind().
    std::map<std::string, std::string> oldFields() const;

private:
    struct Row {
        std::string oldName;
        QWidget* line;
        QLineEdit* name;
        QComboBox* type;
        QLineEdit* choices;
        FieldEditor* usual;
        QToolButton* remove;
    };

    QLayout* makeLooks(const canvas::ArtContext& context);
    QLayout* makeFields();
    void addRow(const assets::KindField& field, bool isNew);
    void showUsual(Row& row, const std::string& value);
    static assets::KindField fieldOf(const Row& row);
    QString refusal() const;
    void check();

    std::shared_ptr<const World> m_world;
    EntityKind m_before;
    QLineEdit* m_name;
    QSpinBox *m_width, *m_height;
    QCheckBox* m_isPlayer;
    int m_sprite;
    QBoxLayout* m_lines = nullptr;
    std::list<Row> m_rows;
    QLabel* m_refusal;
    QPushButton* m_done = nullptr;
};

} // namespace world
