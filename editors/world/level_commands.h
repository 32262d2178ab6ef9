#pragma once

#include "world/open_world.h"

#include <QPoint>

class QWidget;

namespace world {

/// What is done to whole levels of the open world. Each is one undo step.
class LevelCommands : public QObject {
    Q_OBJECT

public:
    /// `window` gets the dialogs.
    LevelCommands(OpenWorld& world, QWidget* window) : m_world(world), m_window(window) {}

    /// At that pixel of the world, or else beside the open level. False if the user cancels.
    bool add(std::optional<QPoint> place = {});
    void duplicate();
    /// Its name and its size.
    void change();
    void remove();
    /// To the place before or after it in the list, by which the code numbers it.
    void reorder(int way);

private:
    /// Right of the open level, where there is room for that size.
    QPoint freePlace(tiled::MapSize size) const;
    std::string pathFor(const std::string& name, const std::string& beside) const;
    QString refusalOf(const std::string& name, const std::string& beside) const;
    std::string freeName(std::string stem) const;
    void sayWhatIsCutOff(const Level& before, const Level& after);

    OpenWorld& m_world;
    QWidget* m_window;
};

} // namespace world
