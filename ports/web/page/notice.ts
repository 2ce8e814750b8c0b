import {element} from './program';

/** The words of each problem are in index.html, in both languages. */
export function showProblem(problem: 'unable' | 'unloaded' | 'stopped' | 'lost', cause = ''): void {
  const notice = element('notice');
  notice.hidden = false;
  notice.className = problem;
  element('cause').textContent = cause;
}
