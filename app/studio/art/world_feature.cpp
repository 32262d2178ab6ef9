#include "studio/art/world_feature.h"

#include "cart/model/p8scii.h"
#include "document/project.h"
#include "player/player.h"
#include "studio/shell/level_steps.h"
#include "world/level_page.h"

#include <QTimer>

namespace studio {

void followGameInLevels(const Parts& parts, world::LevelPage& page) {
    player::Player& player = parts.player;
    world::Trails& trails = page.trails();
    trails.keyOf = [](const std::string& world, const std::string& level) {
        return vm::LevelStep::keyOf(world, cart::toP8scii(level));
    };
    const auto showGame = [&player, &page] {
        const player::Frame* const frame = player.frame().get();
        page.setGame(frame ? frame->level : 0, frame && frame->mapView
                                                   ? std::optional(QPoint(frame->mapView->x, frame->mapView->y))
                                                   : std::nullopt);
    };
    QObject::connect(&player, &player::Player::frameChanged, &page, showGame);
    QObject::connect(&player, &player::Player::stateChanged, &page, showGame);

    auto* due = new QTimer(&page);
    due->setSingleShot(true);
    due->setInterval(200);
    QObject::connect(&player, &player::Player::progressed, due, [due, &page] {
        if (page.isOfUse() && !due->isActive())
            due->start();
    });
    QObject::connect(due, &QTimer::timeout, &trails, [&player, &trails] {
        if (player.state() == player::State::Idle)
            return;
        player.ask(player::request::ReadSteps{}, &trails, [&trails](const std::vector<vm::LevelStep>& steps) {
            // The last path stays until there is a new one.
            if (steps.size() > 1)
                trails.setPlay(pointsOf(steps));
        });
    });
    QObject::connect(&parts.links, &document::Links::playtestReached, &trails, &world::Trails::setPlaytest);
    QObject::connect(&parts.document.project(), &document::Project::restarted, &trails, [&trails] {
        trails.setPlay({});
        trails.setPlaytest({});
    });
}

} // namespace studio
