//! Answers by the statements' definitions, or by methods that the product lacks.

use crate::LUNCH;

/// Every distinct order of the values that meets the definition of B.
pub fn search(values: &[u32]) -> Vec<Vec<u32>> {
    fn extend(row: Vec<u32>, mut rest: Vec<u32>, found: &mut Vec<Vec<u32>>) {
        if rest.is_empty() {
            return found.push(row);
        }
        rest.sort();
        for (i, &value) in rest.iter().enumerate() {
            let is_repeat = i > 0 && rest[i - 1] == value;
            if !is_repeat && row.iter().filter(|&&left| left < value).count() == value as usize {
                let others = [&rest[..i], &rest[i + 1..]].concat();
                extend([&row[..], &[value]].concat(), others, found);
            }
        }
    }
    let mut found = Vec::new();
    extend(Vec::new(), values.to_vec(), &mut found);
    found
}

/// At place p, push every copy of p, then pop one to fill the place.
pub fn stack_method(values: &[u32]) -> Option<Vec<u32>> {
    let mut copies = vec![0; values.len()];
    for &value in values {
        copies[value as usize] += 1;
    }
    let mut stack = Vec::new();
    let fill = |(place, copies)| {
        stack.resize(stack.len() + copies, place);
        stack.pop()
    };
    (0..).zip(copies).map(fill).collect()
}

/// Each value v with fewer than v smaller elements, and how many it has.
pub fn shortages(values: &[u32]) -> Vec<(u32, u32)> {
    let smaller = |v| values.iter().filter(|&&other| other < v).count() as u32;
    let present = (0..values.len() as u32).filter(|v| values.contains(v));
    present
        .map(|v| (v, smaller(v)))
        .filter(|(v, smaller)| smaller < v)
        .collect()
}

pub fn swap_forward(draws: &[u32]) -> Vec<u32> {
    let mut line: Vec<u32> = (1..=draws.len() as u32).collect();
    for (back, &draw) in draws.iter().enumerate() {
        for step in 0..draw as usize {
            line.swap(back - step, back - step - 1);
        }
    }
    line
}

pub fn row_text(row: &[u32]) -> String {
    row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn input_text(values: &[u32]) -> String {
    format!("{}\n{}", values.len(), row_text(values))
}

pub fn answer_text(problem: &str, values: &[u32]) -> String {
    if problem == LUNCH {
        return row_text(&swap_forward(values));
    }
    stack_method(values).map_or("No\n".into(), |row| format!("Yes\n{}", row_text(&row)))
}
