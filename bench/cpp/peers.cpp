// The C++ sides of the benchmark, on the standard containers. Each makes the
// same input as its Go side, and prints nanoseconds, states, sum and path.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using Clock = std::chrono::steady_clock;

struct Random {
  uint64_t state = 1;
  int below(int n) {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z ^ z >> 31) % n;
  }
};

struct Report {
  Clock::time_point begin = Clock::now();
  long long states = 0, sum = 0;
  void print(long long path) const {
    long long ns = std::chrono::nanoseconds(Clock::now() - begin).count();
    std::printf("%lld %lld %lld %lld\n", ns, states, sum, path);
  }
};

template <class State, class Parents>
std::vector<State> rebuild(State start, State end, Parents &parent) {
  std::vector<State> path{end};
  while (path.back() != start) path.push_back(parent[path.back()]);
  std::reverse(path.begin(), path.end());
  return path;
}

void pancakes() {
  Report report;
  const uint64_t start = 0x9876543210;
  std::unordered_map<uint64_t, uint64_t> parent{{start, start}};
  std::vector<uint64_t> level{start}, deeper;
  for (long long depth = 0; !level.empty(); depth++) {
    report.sum += depth * level.size();
    for (uint64_t stack : level) {
      uint64_t top = stack & 15;
      for (int n = 8; n <= 40; n += 4) {
        top = top << 4 | (stack >> (n - 4) & 15);
        uint64_t to = stack >> n << n | top;
        if (parent.try_emplace(to, stack).second) deeper.push_back(to);
      }
    }
    level.swap(deeper);
    deeper.clear();
  }
  report.states = parent.size();
  report.print(rebuild<uint64_t>(start, 0x8967452301, parent).size() - 1);
}

struct Arc {
  int to, cost;
};

struct Graph {
  std::vector<int> first{0};
  std::vector<Arc> arcs;
  std::vector<long long> dist;
  std::vector<int> parent;

  // Searches until it settles stop.
  void search(int start, int stop) {
    dist.assign(first.size() - 1, INT64_MAX);
    parent.resize(dist.size());
    using Item = std::pair<long long, int>;
    auto later = [](const Item &a, const Item &b) { return a.first > b.first; };
    std::priority_queue<Item, std::vector<Item>, decltype(later)> queue(later);
    queue.push({dist[start] = 0, start});
    while (!queue.empty()) {
      auto [d, v] = queue.top();
      queue.pop();
      if (d > dist[v]) continue;
      if (v == stop) return;
      for (int i = first[v]; i < first[v + 1]; i++) {
        auto [to, cost] = arcs[i];
        if (d + cost < dist[to]) {
          parent[to] = v;
          queue.push({dist[to] = d + cost, to});
        }
      }
    }
  }
};

void roads(const char *file) {
  std::vector<std::vector<Arc>> lists;
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    int from, to, cost;
    if (std::sscanf(line.c_str(), "p sp %d", &from) == 1) lists.resize(from);
    if (std::sscanf(line.c_str(), "a %d %d %d", &from, &to, &cost) == 3) lists[from - 1].push_back({to - 1, cost});
  }
  Graph g;
  for (auto &list : lists) {
    g.arcs.insert(g.arcs.end(), list.begin(), list.end());
    g.first.push_back(g.arcs.size());
  }
  Report report;
  Random r;
  long long starts = 0;
  for (int k = 0; k < 2000; k++) {
    int from = r.below(lists.size()), to = r.below(lists.size());
    g.search(from, to);
    report.sum += g.dist[to];
    starts += rebuild(from, to, g.parent).front();
  }
  report.print(starts);
}

struct Point {
  int x, y;
};

struct Trip {
  Point start, goal;
};

struct Floor {
  int n = 0;
  std::vector<char> wall;
  bool open(int x, int y) const { return unsigned(x) < unsigned(n) && unsigned(y) < unsigned(n) && !wall[y * n + x]; }
};

long long octile(int x, int y, Point goal) {
  int dx = std::abs(x - goal.x), dy = std::abs(y - goal.y);
  return 1000 * std::max(dx, dy) + 414 * std::min(dx, dy);
}

// A* on arrays. Among equal totals, the cell that is farthest along goes first.
void routeAll(const Floor &m, const std::vector<Trip> &trips) {
  const int dx[] = {1, 0, -1, 0, 1, 1, -1, -1}, dy[] = {0, 1, 0, -1, 1, -1, 1, -1};
  Report report;
  std::vector<long long> dist(m.wall.size());
  std::vector<int> parent(dist.size()), stamp(dist.size());
  using Item = std::pair<long long, int>;
  auto later = [](const Item &a, const Item &b) { return a.first > b.first; };
  int waiting = 0;  // this trip's stamp; one more means settled
  long long starts = 0;
  for (auto [start, goal] : trips) {
    int first = start.y * m.n + start.x, last = goal.y * m.n + goal.x;
    waiting += 2;
    dist[first] = 0;
    stamp[first] = waiting;
    std::priority_queue<Item, std::vector<Item>, decltype(later)> queue(later);
    queue.push({0, first});
    while (!queue.empty()) {
      int v = queue.top().second, x = v % m.n, y = v / m.n;
      queue.pop();
      if (stamp[v] != waiting) continue;
      stamp[v]++;
      if (v == last) break;
      for (int k = 0; k < 8; k++) {
        int tx = x + dx[k], ty = y + dy[k], to = ty * m.n + tx;
        if (!m.open(tx, ty) || (k >= 4 && !(m.open(tx, y) && m.open(x, ty)))) continue;
        long long total = dist[v] + (k < 4 ? 1000 : 1414);
        if (stamp[to] >= waiting && total >= dist[to]) continue;
        dist[to] = total;
        parent[to] = v;
        stamp[to] = waiting;
        queue.push({((total + octile(tx, ty, goal)) << 24) - total, to});
      }
    }
    bool reached = stamp[last] > waiting;
    if (reached) report.sum += dist[last];
    starts += rebuild(first, reached ? last : first, parent).front() % m.n;
  }
  report.print(starts);
}

void mapTrips(const std::string &file) {
  Floor m;
  std::ifstream map(file), scenarios(file + ".scen");
  std::string word;
  while (map >> word && word != "map") continue;
  for (; map >> word; m.n++)
    for (char cell : word) m.wall.push_back(cell != '.');
  std::vector<Trip> trips;
  std::getline(scenarios, word);
  Trip t;
  for (int k = 0; scenarios >> word >> word >> word >> word >> t.start.x >> t.start.y >> t.goal.x >> t.goal.y >> word; k++)
    if (k % 10 == 0) trips.push_back(t);
  routeAll(m, trips);
}

int main(int argc, char **argv) {
  std::string name = argc > 1 ? argv[1] : "";
  if (name == "pancakes") pancakes();
  else if (name == "roads" && argc > 2) roads(argv[2]);
  else if (name == "map" && argc > 2) mapTrips(argv[2]);
  else return 2;
}
