#include "player/player.h"

#include "common/glyph_text.h"
#include "player/audio_output.h"
#include "player/session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace player {

Player::Player() : m_thread(m_sound, [this] { QMetaObject::invokeMethod(this, &Player::readReport); }) {}

Player::~Player() = default;

common::Condition Player::whileLoaded() const {
    return {*this, &Player::stateChanged, [this] { return m_state != State::Idle; }};
}

common::Condition Player::whileAlive() const {
    return {*this, &Player::stateChanged, [this] { return m_state == State::Running || m_state == State::Paused; }};
}

void Player::run(Launch launch) {
    if (!m_audio)
        m_audio = std::make_unique<AudioOutput>(m_sound);
    m_cartName = m_runningCart = launch.game.name;
    emit aboutToStart();
    std::deque<Command> commands;
    for (const auto& [type, command] : m_standing)
        commands.push_back(command);
    if (launch.pauses)
        commands.push_back(commandOf(request::Pause{true}));
    if (launch.runTo)
        commands.push_back(commandOf(request::RunTo{*launch.runTo}));
    ++m_game;

    m_thread.restart(std::move(launch), std::move(commands));
    setStop(nullptr);
    emit titleChanged({});
    emit started();
    setState(State::Running);
}

void Player::pursue(const std::shared_ptr<past::Search>& search, QObject* receiver,
                    const std::function<bool(std::optional<double>)>& use) {
    ask(request::Pursue{search}, receiver, [this, search, receiver, use](std::optional<double> progress) {
        if (use(progress) && progress)
            pursue(search, receiver, use);
    });
}

void Player::setStop(std::shared_ptr<const debug::Stop> stop) {
    if (stop == m_stop)
        return;
    m_stop = std::move(stop);
    emit debugStopChanged();
}

void Player::addInput(console::Input input) {
    const bool isPress = input.buttons != console::Input().buttons || input.keys.any() || input.mouse.buttons;
    send(request::AddInput{std::move(input)});
    if (isPress)
        emit played();
}

void Player::setPaused(bool paused) {
    if (!paused)
        emit aboutToPlayOn();
    send(request::Pause{paused});
}

void Player::stop() {
    ++m_game;
    m_thread.restart(std::nullopt);
    setStop(nullptr);
    m_frame.reset();
    m_progress = {};
    emit progressed();
    emit titleChanged({});
    setState(State::Idle);
}

void Player::setState(State state) {
    m_state = state;
    emit stateChanged(state);
}

void Player::readReport() {
    const Report report = m_thread.takeReport();
    if (report.cart && std::exchange(m_runningCart, *report.cart) != *report.cart)
        emit runningCartChanged();
    if (!report.writes.empty())
        emit wrote(report.writes);
    if (report.frame) {
        m_frame = report.frame;
        emit frameChanged();
    }
    if (report.cost)
        emit frameCosted(*report.cost);
    if (!report.output.empty())
        emit printed(report.output, report.outputCut);
    if (!report.logs.empty())
        emit logged(report.logs, report.logsCut);
    for (const cart::Message& warning : report.warnings)
        emit warned(warning);
    if (report.clipboard)
        QGuiApplication::clipboard()->setText(QString::fromStdString(*report.clipboard));
    if (report.title)
        emit titleChanged(common::toShown(*report.title));
    if (report.label)
        emit labelCaptured(*report.label);
    if (report.progress) {
        m_progress = *report.progress;
        emit progressed();
    }
    if (report.state && report.state != m_state)
        setState(*report.state);
    if (report.stop)
        setStop(*report.stop);
    if (report.profile)
        emit profiled(report.profile);
    if (report.edit)
        emit edited(*report.edit);
    if (report.fault)
        emit failed(*report.fault);
    if (report.breakdown) {
        stop();
        emit brokeDown(QString::fromStdString(*report.breakdown));
    }
}

} // namespace player
