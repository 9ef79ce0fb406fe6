"""The papers' equations, transcribed literally with dense matrices and loops. Slow, and easy to check by eye."""

import numpy as np
from scipy.linalg import eigh
from scipy.sparse.csgraph import connected_components


def cosine(x, y):
    lengths = np.linalg.norm(x) * np.linalg.norm(y)
    return x @ y / lengths if lengths else 0.0


def sqrt_cos(x, y):
    return np.sqrt(x / x.sum() * y / y.sum()).sum() if x.any() and y.any() else 0.0


def dissimilarity(x, y):
    return np.linalg.norm(x - y) / (np.linalg.norm(x) * np.linalg.norm(y))


def pairwise(measure, xs, ys):
    return np.array([[measure(x, y) for y in ys] for x in xs]).reshape(len(xs), len(ys))


def graph(measure, xs):
    return pairwise(measure, xs, xs) * (1 - np.eye(len(xs)))


def row_normalised(matrix):
    return np.array([row / row.sum() if row.any() else row for row in matrix]).reshape(matrix.shape)


def l1(vector):
    return vector / vector.sum() if vector.any() else np.ones(len(vector)) / max(len(vector), 1)


def pagerank(matrix, mu=0.85):
    n = len(matrix)
    return np.linalg.solve(np.eye(n) - mu * matrix.T, np.full(n, (1 - mu) / max(n, 1)))


def share(xs, ys):
    """x / (x + y). The paper leaves 0/0 open; it is an even split here."""
    return np.array([x / (x + y) if x + y else 0.5 for x, y in zip(xs, ys, strict=True)])


def wan(a, b, q, share1, constrained, share2=0.7, gamma=0.15, measure=cosine):
    """uᴮ."""
    m_a, m_b = row_normalised(graph(measure, a)), row_normalised(graph(measure, b))
    w_ab, w_ba = row_normalised(pairwise(measure, a, b)), row_normalised(pairwise(measure, b, a))
    m_ab, m_ba = row_normalised(pairwise(dissimilarity, a, b)), row_normalised(pairwise(dissimilarity, b, a))
    r_a, r_b = l1(pairwise(measure, a, [q])[:, 0]), l1(pairwise(measure, b, [q])[:, 0])
    e_a, e_b = pagerank(m_a), pagerank(m_b)
    alpha1, beta1 = (1 - gamma) * share1, (1 - gamma) * (1 - share1)
    alpha2, beta2 = (1 - gamma) * share2, (1 - gamma) * (1 - share2)

    u_a, v_a, u_b, v_b = np.ones(len(a)), np.ones(len(a)), np.ones(len(b)), np.ones(len(b))
    for _ in range(400):
        u_a, u_b = (
            l1(alpha1 * m_a.T @ u_a + beta1 * m_ba.T @ u_b + gamma * r_a),
            l1(alpha1 * m_b.T @ u_b + beta1 * m_ab.T @ u_a + gamma * r_b),
        )
        if constrained:
            v_a, v_b = (
                l1(alpha2 * m_a.T @ v_a + beta2 * w_ba.T @ v_b + gamma * r_a),
                l1(alpha2 * m_b.T @ v_b + beta2 * w_ab.T @ v_a + gamma * r_b),
            )
            u_a, v_a = e_a * share(u_a, v_a), e_a * share(v_a, u_a)
            u_b, v_b = e_b * share(u_b, v_b), e_b * share(v_b, u_b)
    return u_b


def greedy(lengths, words, score):
    """`score(j, chosen)` is sentence j's worth after those already chosen."""
    chosen = []
    while fitting := [j for j, n in enumerate(lengths) if j not in chosen and n + lengths[chosen].sum() <= words]:
        chosen.append(max(fitting, key=lambda j: round(score(j, chosen), 12)))
    return chosen


def penalised(b, scores, lengths, words, omega=8):
    m = row_normalised(graph(cosine, b))
    return greedy(lengths, words, lambda j, chosen: scores[j] - sum(omega * m[j, i] * scores[i] for i in chosen))


def revised_mmr(a, q, lengths, words):
    def score(j, chosen):
        return sqrt_cos(a[j], q) - (np.mean([sqrt_cos(a[j], a[i]) for i in chosen]) if chosen else 0)

    return greedy(lengths, words, score)


def green(w, generalised):
    """Equation 10 or 12, one connected component at a time."""
    g = np.zeros_like(w)
    count, component = connected_components(w > 0)
    for nodes in (np.flatnonzero(component == number) for number in range(count)):
        if len(nodes) > 1:
            part = w[np.ix_(nodes, nodes)]
            d = np.diag(part.sum(axis=1))
            values, vectors = eigh(d - part, d if generalised else None)
            g[np.ix_(nodes, nodes)] = sum(
                np.outer(vectors[:, k], vectors[:, k]) / values[k] for k in range(1, len(nodes))
            )
    return g


def wang(a, b, q, a_lengths, b_lengths, words):
    summary = revised_mmr(a, q, a_lengths, words)
    y0 = np.zeros(len(a) + len(b) + 1)
    y0[[*summary, -1]] = 1
    y = (green(graph(sqrt_cos, [*a, *b, q]), False) @ y0)[len(a) : -1]
    like_b = graph(sqrt_cos, b).sum(axis=1) / (len(b) - 1)

    def score(j, _):
        like_summary = np.mean([sqrt_cos(b[j], a[i]) for i in summary]) if summary else 0
        return 1000 + like_b[j] + sqrt_cos(b[j], q) - like_summary if y[j] > 1e-8 else round(y[j], 8)

    return greedy(b_lengths, words, score)
