#pragma once

#include "world/open_world.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QScrollArea;
class QToolButton;

namespace world {

class EntityTool;
class FieldEditor;

/// The fields of the selected entities, or else of the level.
class EntityInspector : public QWidget {
    Q_OBJECT

public:
    /// The canvas gets the keyboard back.
    EntityInspector(OpenWorld& world, EntityTool& tool, QWidget* canvas);

signals:
    /// The user wants to change which fields it has.
    void kindWanted(const std::string& kind);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        assets::KindField field;
        QLabel* name;
        FieldEditor* editor;
        /// The first is null unless the value is picked on the canvas.
        QToolButton *pick, *reset;
    };

    void refresh();
    void makeRows(const EntityKind* kind, bool hasBox);
    Row makeRow(const assets::KindField& field);
    void showValues();
    /// Typing in one control is one step.
    document::Step stepFor(const QObject* control, const QString& name, bool isTyped);
    void setValue(const assets::KindField& field, const std::optional<std::string>& value, const document::Step& step);
    void setBox();

    OpenWorld& m_world;
    EntityTool& m_tool;
    QWidget* m_canvas;
    QLabel* m_title;
    QAction* m_editKind;
    QScrollArea* m_scroll;
    std::vector<Row> m_rows;
    /// x, y, width and height; or none.
    std::vector<QDoubleSpinBox*> m_box;
    /// What the rows were made for: the kind, whether it is one entity, and the world's list of levels.
    std::tuple<std::optional<EntityKind>, bool, assets::SharedText> m_layout;
    /// What was last typed in, for which entities, and its gesture.
    std::tuple<const QObject*, std::vector<int>, int> m_typing;
};

} // namespace world
