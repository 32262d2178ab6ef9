#pragma once

#include "world/open_world.h"

#include <QWidget>

class QDoubleSpinBox;

namespace world {

/// The control for one value of a field, whatever its type. Values are spelled as in Tiled's files.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The world has the levels that it offers.
    FieldEditor(const assets::KindField& field, const World& world);

    /// `level` has the entities that it may name, and may be null.
    void setValue(const std::string& value, const Level* level);
    std::string value() const;

signals:
    /// By the user. `isTyped` says that more of the same edit may follow.
    void edited(bool isTyped);

private:
    assets::FieldType m_type;
    QWidget* m_control = nullptr;
    /// Of those that are only shown here.
    std::string m_value;
};

/// For a number that PICO-8 can hold, without needless zeros.
QDoubleSpinBox* numberBox(const QString& name);

} // namespace world
