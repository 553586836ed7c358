// libbulletml, by shinichiro.h, through its public headers. It only interprets; this is the least
// host that moves what it fires.
extern "C" {
#include "engines/engine.h"
#include "support.h"
}

#include <bulletml/bulletmlparser.h> // which the next one needs

#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

namespace {

// Degrees from up, clockwise, with y down.
double wrapped(double direction) {
    double rest = direction >= 0 && direction < 360 ? direction : std::fmod(direction, 360);
    return rest < 0 ? rest + 360 : rest;
}

struct object {
    double x = 0, y = 0, direction = 180, speed = 0, extra_x = 0, extra_y = 0;
    bool has_vanished = false;
    std::unique_ptr<BulletMLRunner> runner;
};

struct host {
    emitter_spec spec{};
    std::unique_ptr<BulletMLParserTinyXML> parser;
    object emitter;
    std::vector<std::unique_ptr<object>> bullets;
    uint64_t fired = 0;
    int turn = 0;
};

class runner final : public BulletMLRunner {
  public:
    template <class Source>
    runner(Source *source, host *its_world, object *its_object)
        : BulletMLRunner(source), world(its_world), self(its_object) {
    }

  private:
    host *world;
    object *self;

    object *add_bullet(double direction, double speed) {
        world->bullets.push_back(std::make_unique<object>());
        world->fired++;
        object *bullet = world->bullets.back().get();
        bullet->x = self->x;
        bullet->y = self->y;
        bullet->direction = wrapped(direction);
        bullet->speed = speed;
        return bullet;
    }

    void createSimpleBullet(double direction, double speed) override {
        add_bullet(direction, speed);
    }

    void createBullet(BulletMLState *state, double direction, double speed) override {
        object *bullet = add_bullet(direction, speed);
        bullet->runner = std::make_unique<runner>(state, world, bullet);
    }

    double getAimDirection() override {
        hz_vec2 target = world->spec.target;
        return std::atan2(target.x - self->x, self->y - target.y) * (180 / PI);
    }

    // clang-format off
    double getBulletDirection() override { return self->direction; }
    double getBulletSpeed() override { return self->speed; }
    double getBulletSpeedX() override { return self->extra_x; }
    double getBulletSpeedY() override { return self->extra_y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return world->spec.rank; }
    double getRand() override { return 0.5; }
    int getTurn() override { return world->turn; }
    void doVanish() override { self->has_vanished = true; }
    void doChangeDirection(double direction) override { self->direction = wrapped(direction); }
    void doChangeSpeed(double speed) override { self->speed = speed; }
    void doAccelX(double speed) override { self->extra_x = speed; }
    void doAccelY(double speed) override { self->extra_y = speed; }
    // clang-format on
};

void *create(const world_spec *spec) {
    (void)spec;
    return new host;
}

void destroy(void *world) {
    delete static_cast<host *>(world);
}

void play(object &each) {
    if (each.runner && !each.has_vanished) {
        each.runner->run();
    }
    if (!each.has_vanished) {
        double angle = each.direction * (PI / 180);
        each.x += std::sin(angle) * each.speed + each.extra_x;
        each.y += -std::cos(angle) * each.speed + each.extra_y;
    }
}

void step(void *world) {
    host *self = static_cast<host *>(world);
    auto &bullets = self->bullets;
    size_t count = bullets.size();
    bool some_vanished = false;
    play(self->emitter);
    for (size_t i = 0; i < count; i++) {
        play(*bullets[i]);
        some_vanished |= bullets[i]->has_vanished;
    }
    if (some_vanished) {
        auto is_gone = [](const std::unique_ptr<object> &each) { return each->has_vanished; };
        bullets.erase(std::remove_if(bullets.begin(), bullets.end(), is_gone), bullets.end());
    }
    self->turn++;
}

// Its parser reads only files.
void add_emitter(void *world, const emitter_spec *spec) {
    host *self = static_cast<host *>(world);
    const char *folder = std::getenv("TMPDIR");
    std::string path = std::string(folder ? folder : "/tmp") + "/hazumi-bench-XXXXXX";
    int file = mkstemp(&path[0]);
    size_t size = std::strlen(spec->bulletml);
    if (file < 0 || write(file, spec->bulletml, size) != static_cast<ssize_t>(size) ||
        close(file) != 0) {
        give_up("cannot write %s", path.c_str());
    }
    self->spec = *spec;
    self->parser = std::make_unique<BulletMLParserTinyXML>(path.c_str());
    self->parser->build();
    unlink(path.c_str());
    BulletMLParser *parser = self->parser.get();
    self->emitter.runner = std::make_unique<runner>(parser, self, &self->emitter);
}

census take_census(void *world) {
    const host *self = static_cast<host *>(world);
    census found{};
    found.fired = self->fired;
    found.emitter = {static_cast<float>(self->emitter.x), static_cast<float>(self->emitter.y)};
    for (const auto &bullet : self->bullets) {
        census_add(&found, bullet->x, bullet->y);
    }
    return found;
}

constexpr bench_engine make_engine() noexcept {
    bench_engine engine{};
    engine.name = "libbulletml";
    engine.features = FEATURE_BULLETML;
    engine.create = create;
    engine.destroy = destroy;
    engine.step = step;
    engine.add_emitter = add_emitter;
    engine.take_census = take_census;
    return engine;
}

} // namespace

const bench_engine libbulletml_engine = make_engine();
