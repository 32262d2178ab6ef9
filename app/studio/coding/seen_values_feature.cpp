#include "studio/coding/seen_values_feature.h"

#include "code/model/code_model.h"
#include "code/pane/code_pane.h"
#include "studio/shell/running_carts.h"

#include <QTimer>

namespace studio {

void addSeenValues(const Parts& parts) {
    using player::Player;
    constexpr int millisecondsApart = 700;
    code::CodeModel* model = &parts.code.model();
    const auto look = [&player = parts.player, &running = parts.runningCarts, model] {
        player.ask(player::request::SurveyHeap{}, model, [&running, model](const auto& answer) {
            if (document::OpenCart* cart = answer.second ? running.cartNamed(answer.first) : nullptr)
                model->setSeen(cart->buffer().name(), answer.second);
        });
    };
    auto* timer = new QTimer(model);
    QObject::connect(timer, &QTimer::timeout, model, look);
    QObject::connect(&parts.player, &Player::started, model, &code::CodeModel::forgetSeen);
    // Where it has stopped or failed, the variables of its calls are there to be seen too.
    QObject::connect(&parts.player, &Player::debugStopChanged, model, look);
    QObject::connect(&parts.player, &Player::stateChanged, model, [timer, look](Player::State state) {
        if (state == Player::State::Running)
            return timer->start(millisecondsApart);
        timer->stop();
        look();
    });
}

} // namespace studio
